package dev.detent;

/**
 * The bits of {@link Machine#flags}. They let a hot path rule out every feature that is not in use with one test, and
 * without touching a second object.
 */
final class Flags {
    // Fixed by the table.
    static final int NESTED = 1;
    static final int DISCARDS = 1 << 1;
    /** Some state has an {@code after} or a {@code when}. */
    static final int TIMED = 1 << 2;

    static final int DISPATCHES_FIRST = 1 << 3;

    static final int RUNNING = 1 << 4;
    static final int LISTENED = 1 << 5;
    /** A listener is a {@link dev.detent.spi.Probe}. */
    static final int PROBED = 1 << 6;

    static final int MAILBOX = 1 << 7;
    /** {@link AfterSlots} are in use. */
    static final int SLOTTED = 1 << 8;

    // What waits in the backlog.
    static final int QUEUED = 1 << 9;
    static final int DELAYED = 1 << 10;
    static final int REQUESTED = 1 << 11;
    static final int DEFERRED = 1 << 12;

    /** The current step has left something for {@link FollowUps}. */
    static final int FOLLOW_UP = 1 << 13;
    /** Something changes its meaning when the next tick begins. */
    static final int CARRY_OVER = 1 << 14;
    /** The stop that is pending or under way is a reset's. */
    static final int RESTART = 1 << 15;

    private Flags() {}
}
