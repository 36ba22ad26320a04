package dev.detent;

/**
 * Merges the two kinds of deadline, {@link Delays} and {@link Afters}. Times here count from the leaf's entry, like
 * {@link Machine#elapsed}.
 */
final class Deadlines {
    private Deadlines() {}

    static long earliest(Machine<?> m) {
        long after = m.has(Flags.TIMED) && m.has(Flags.RUNNING) ? Afters.earliestDeadline(m) : Nanos.NEVER;
        return m.has(Flags.DELAYED) ? Math.min(after, Delays.earliestDeadline(m)) : after;
    }

    /** Serves the earliest deadline, and the messages that it causes, with the clock reading that deadline. */
    static <S extends Enum<S>> int serve(Machine<S> m, long deadline) {
        long tickEnd = m.elapsed;
        m.elapsed = Math.max(0, deadline);
        long restOfTick = tickEnd - m.elapsed;

        Route after = m.has(Flags.TIMED) ? Afters.firstDueAt(m, deadline) : null;
        if (after == null || (m.has(Flags.DELAYED) && delayedMessageWasSetFirst(m, deadline, after))) {
            Delays.deliverEarliest(m);
        } else {
            Afters.attempt(m, after, m.has(Flags.SLOTTED) ? AfterSlots.of(m).generation[after.slot] : 0);
        }
        int result = Step.end(m);
        if (!Step.endsTheCall(result)) {
            result |= Queues.drain(m);
        }
        if ((result & Step.STOPPED) == 0) {
            m.elapsed = Nanos.advance(m.elapsed, restOfTick);
        }
        return result;
    }

    private static boolean delayedMessageWasSetFirst(Machine<?> m, long deadline, Route after) {
        return Delays.earliestDeadline(m) == deadline
                && Delays.earliest(Backlog.of(m)).ticket <= Afters.lastTicketBefore(m, after);
    }

    static <S extends Enum<S>> long untilNext(Machine<S> m) {
        if (m.firstMessage != Machine.NONE
                || m.has(Flags.QUEUED | Flags.REQUESTED)
                || (m.has(Flags.MAILBOX) && Mailbox.of(m).hasPostUpTo(Long.MAX_VALUE))
                || (m.has(Flags.RUNNING) && Afters.anyUnset(m))) {
            return 0;
        }
        return Math.max(0, Nanos.since(earliest(m), m.elapsed));
    }
}
