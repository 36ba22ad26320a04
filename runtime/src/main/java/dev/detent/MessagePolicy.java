package dev.detent;

/** What a switch does to the messages that still wait. */
public enum MessagePolicy {
    /** The next state gets them. */
    CARRY_TO_NEXT,
    /**
     * A normal or delayed message is dropped when the state that it belongs to exits. It belongs to the state whose
     * enter, update or handler sent it; to the target leaf if a switch's action, exit or listener sent it; otherwise to
     * the current leaf. Spared are {@link MessageDef#keepOnSwitch} messages, urgent ones that are not delayed, deferred
     * and posted ones, and whatever {@code fire} queued.
     */
    DISCARD_ON_SWITCH
}
