package dev.detent;

/** The order of a tick's two phases: the update callbacks, and the dispatch of all that waits. */
public enum TickOrder {
    /** A state that the dispatch enters is first updated in the next tick. */
    UPDATE_THEN_DISPATCH,
    /** A state that the dispatch enters is updated in the same tick. */
    DISPATCH_THEN_UPDATE,
    /** The dispatch comes first, and no update follows if it switched. */
    DISPATCH_OR_UPDATE
}
