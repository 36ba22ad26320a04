package dev.detent;

/** The phase of a tick that serves what waits: messages, deadlines, one request, and one poll. */
final class Dispatch {
    private static final int BEYOND_MESSAGES = Flags.DELAYED | Flags.TIMED | Flags.REQUESTED;

    private Dispatch() {}

    static boolean mayHaveWork(Machine<?> m) {
        return m.firstMessage != Machine.NONE || m.has(Flags.QUEUED | Flags.MAILBOX | BEYOND_MESSAGES);
    }

    static <S extends Enum<S>> int run(Machine<S> m) {
        if (m.has(Flags.MAILBOX)) {
            Mailbox.of(m).handOver(m);
        }
        int result = Queues.drain(m);
        return m.has(BEYOND_MESSAGES) && !Step.endsTheCall(result) ? result | runTheRest(m) : result;
    }

    private static <S extends Enum<S>> int runTheRest(Machine<S> m) {
        int result = Step.NOTHING;
        boolean requestServed = false;
        boolean polled = false;
        while (!Step.endsTheCall(result)) {
            long deadline = Deadlines.earliest(m);
            if (deadline <= m.elapsed) {
                result |= Deadlines.serve(m, deadline);
                continue;
            }
            if (!requestServed && m.has(Flags.REQUESTED)) {
                requestServed = true;
                result |= Requests.serveNext(m);
            } else if (!polled && Polling.mayHaveWork(m)) {
                polled = true;
                result |= Polling.run(m);
            } else {
                break;
            }
            if (!Step.endsTheCall(result)) {
                result |= Queues.drain(m);
            }
        }
        return result;
    }
}
