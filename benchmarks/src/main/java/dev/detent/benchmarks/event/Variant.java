package dev.detent.benchmarks.event;

/** The kinds of event that are measured. */
public enum Variant {
    PLAIN,
    /** Like {@link #PLAIN}, on a script short enough for the branch predictor to learn, as it learns a program's habits. */
    REPEATING,
    /** Each event has a payload, which a guard reads. One in eight is refused. */
    GUARDED,
    /** Each leaf lies three levels deep. */
    NESTED,
    /** Four machines take turns. Detent's are of four generated types; the others get off with four of one. */
    FOUR_TYPES
}
