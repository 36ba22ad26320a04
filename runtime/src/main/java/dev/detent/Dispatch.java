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
                result |= Manual.serveRequest(m);
            } else if (!polled && mayHavePolls(m)) {
                polled = true;
                result |= pollAll(m);
            } else {
                break;
            }
            if (!Step.endsTheCall(result)) {
                result |= Queues.drain(m);
            }
        }
        return result;
    }

    private static boolean mayHavePolls(Machine<?> m) {
        return m.has(Flags.TIMED) && (m.has(Flags.SLOTTED) || m.leaf().hasWhen);
    }

    /** Polls the whens, and the afters refused in an earlier tick. Each is a step. The first that is taken, or that causes a switch, ends the poll. */
    private static <S extends Enum<S>> int pollAll(Machine<S> m) {
        for (Route route : m.leaf().polls) {
            boolean taken;
            if (route.rule.trigger == Step.WHEN) {
                taken = poll(m, route);
            } else if (m.has(Flags.SLOTTED) && AfterSlots.of(m).status[route.slot] == AfterSlots.POLLED) {
                taken = Afters.attempt(m, route, 0);
            } else {
                continue;
            }
            int result = Step.end(m);
            if (taken || result != Step.NOTHING) {
                return result;
            }
        }
        return Step.NOTHING;
    }

    private static <S extends Enum<S>> boolean poll(Machine<S> m, Route route) {
        m.trigger = Step.WHEN;
        try {
            return m.callbacks.test(m, route.rule.callback, null) != route.rule.whenNegated
                    && Switch.attempt(m, route, null);
        } catch (Throwable thrown) {
            Step.fail(m, thrown);
            return false;
        }
    }
}
