package dev.detent;

/**
 * The progress of the active states' {@code after}s, by {@link Route#slot}.
 *
 * <p>A fixed {@code after} that is simply waiting needs no record, since the table and the time in state say it all. So
 * a machine gets its slots only when one first differs from that, and an idle machine with timeouts stays small.
 */
final class AfterSlots {
    static final byte PENDING = 0;
    static final byte SPENT = 1;
    /** Refused in this tick, and polled from the next. */
    static final byte REFUSED = 2;

    static final byte POLLED = 3;
    /** Named, and new since the restored snapshot was taken: the next tick asks for its time. */
    static final byte UNSET = 4;

    final byte[] status;
    /** The time in its source state at which it is due. */
    final long[] delay;
    /** The last ticket given out before it was set, which breaks a tie with a delayed message. */
    final long[] lastTicket;

    final short[] generation;

    private AfterSlots(int size) {
        status = new byte[size];
        delay = new long[size];
        lastTicket = new long[size];
        generation = new short[size];
    }

    static AfterSlots of(Machine<?> m) {
        Extras<?> extras = Extras.of(m);
        if (extras.afterSlots == null) {
            extras.afterSlots = new AfterSlots(m.table().afterSlots);
            extras.afterSlots.reset(m.leaf(), 0);
            m.set(Flags.SLOTTED);
        }
        return extras.afterSlots;
    }

    /** Gives the states below the kept ones what holds without slots: fixed afters wait, and named ones are not set. */
    void reset(StateNode leaf, int kept) {
        for (int slot = leaf.path[kept].firstSlot; slot < leaf.afters.length; slot++) {
            Rule rule = leaf.afters[slot].rule;
            put(slot, rule.callback == Machine.NONE ? PENDING : SPENT, rule.nanos, 0);
        }
    }

    void put(int slot, byte newStatus, long newDelay, long newLastTicket) {
        status[slot] = newStatus;
        delay[slot] = newDelay;
        lastTicket[slot] = newLastTicket;
        generation[slot] = 0;
    }
}
