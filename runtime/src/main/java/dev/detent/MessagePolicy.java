package dev.detent;

/** What a switch does to the messages that still wait. */
public enum MessagePolicy {
    /** The next state gets them. */
    CARRY_TO_NEXT,
    /**
     * Normal and delayed messages have an owner, and are dropped when it exits. A state owns what its enter, update and
     * handlers send. The leaf that a switch enters owns what that switch sends, and the current leaf owns the rest. There is
     * no owner for a {@link MessageDef#keepOnSwitch} message, a post, a deferred message, a queued {@code fire}, or an
     * urgent message with no delay.
     */
    DISCARD_ON_SWITCH
}
