package dev.detent;

/** What came of a message or a switch. No constant will be added, so a {@code switch} over these stays complete. */
public enum Outcome {
    /** The machine switched. */
    SWITCHED,
    /** A handler or an internal transition took the message, with no switch. */
    HANDLED,
    /** The message is kept aside until the next switch. */
    DEFERRED,
    /** The call came from inside a callback, and runs when the current step is complete. */
    QUEUED,
    /** The machine is in that state already. */
    UNCHANGED,
    /** A guard said no. */
    BLOCKED,
    /** Nothing takes it in this state. */
    ILLEGAL
}
