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
    /** Four machines take turns. Detent's and the switch's are of four types; the peers get off with four of one. */
    FOUR_TYPES,
    /** Each event switches both regions of a {@link Gunner}. */
    TWO_REGIONS,
    /** The caller names the next state, and the machine checks that the way there is legal. */
    MANUAL,
    /** Events and ticks in a {@link Duelist}, which has parents, guards, actions and timeouts. */
    TIMED,
    /** Like {@link #TIMED}, with a listener that hears each switch. */
    LISTENED
}
