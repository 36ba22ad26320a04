package dev.detent;

/** The phase of a tick that serves what waits: messages, deadlines, one request, and one poll. */
final class Dispatch {
    private Dispatch() {}

    static boolean mayHaveWork(Machine<?> m) {
        return m.firstMessage != Machine.NONE
                || m.has(Flags.QUEUED | Flags.MAILBOX | Flags.REQUESTED)
                || Deadlines.mayBeDue(m);
    }

    /**
     * Serves the first kind of work that there is, until there is none.
     *
     * <p>It is one method on purpose. HotSpot inlines none of more than 325 bytes, so the tick, which seldom needs it, stays
     * small enough to be inlined into a game's loop.
     */
    static <S extends Enum<S>> int run(Machine<S> m) {
        if (m.has(Flags.MAILBOX)) {
            Mailbox.of(m).handOver(m);
        }
        int result = Step.NOTHING;
        boolean requestServed = false;
        boolean polled = false;
        // The clock reads a deadline while that, and the messages that it causes, are served.
        long restOfTick = 0;
        while (!Step.endsTheCall(result)) {
            if (m.has(Flags.QUEUED) && (m.firstMessage == Machine.NONE || Backlog.of(m).urgent != null)) {
                Delivery.deliver(m, Queues.take(m));
            } else if (m.firstMessage != Machine.NONE) {
                Delivery.deliver(m, Queues.takeFirst(m), m.payload, Letter.SENT);
            } else if (restOfTick > 0) {
                m.elapsed = Nanos.advance(m.elapsed, restOfTick);
                restOfTick = 0;
                continue;
            } else if (!m.has(Flags.REQUESTED) && !Deadlines.mayBeDue(m)) {
                break;
            } else {
                long deadline = Deadlines.earliest(m);
                if (deadline <= m.elapsed) {
                    restOfTick = m.elapsed - Math.max(0, deadline);
                    m.elapsed -= restOfTick;
                    Route after = Deadlines.afterToServe(m, deadline);
                    if (after == null) {
                        Delays.deliverEarliest(m);
                    } else {
                        Afters.attempt(m, after, m.has(Flags.SLOTTED) ? AfterSlots.of(m).generation[after.slot] : 0);
                    }
                } else if (!requestServed && m.has(Flags.REQUESTED)) {
                    requestServed = true;
                    Manual.run(m, Manual.takeRequest(m));
                } else if (!polled && mayHavePolls(m)) {
                    polled = true;
                    result |= pollAll(m);
                    continue;
                } else {
                    Deadlines.expectNothingBefore(m, mayHavePolls(m) ? 0 : deadline);
                    break;
                }
            }
            result |= Step.end(m);
        }
        if (restOfTick > 0 && (result & Step.STOPPED) == 0) {
            m.elapsed = Nanos.advance(m.elapsed, restOfTick);
        }
        return result;
    }

    private static boolean mayHavePolls(Machine<?> m) {
        return m.has(Flags.TIMED) && (m.leaf().hasWhen || Afters.anyFrom(m, AfterSlots.REFUSED));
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
