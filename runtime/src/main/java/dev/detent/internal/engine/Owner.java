package dev.detent.internal.engine;

import dev.detent.internal.graph.Node;

/**
 * The state that a waiting message belongs to, for {@link Discards}. An owner is always active, so a parent is known by its
 * depth. A state in a region is known by a number above {@link #TARGET}. The others are these.
 */
final class Owner {
    static final byte NOBODY = -1;
    /** The current leaf, at whichever depth. */
    static final byte LEAF = 125;
    /** The leaf that the current switch is about to enter. */
    static final byte TARGET = 127;

    /** No owner, but what stands in for a region's where there is only a byte. */
    static final byte SEE_REGIONS = -2;

    /** Then come two numbers for each ordinal: that of its visit, and that of its coming visit. */
    private static final int FIRST_IN_REGION = TARGET + 1;

    private Owner() {}

    static short of(Node state) {
        if (state.scope() != 0) {
            return (short) (FIRST_IN_REGION + 2 * state.ordinal);
        }
        return state.isLeaf() || state.isParallel() ? LEAF : (short) state.depth();
    }

    /** The owner for a tip that the current switch is about to enter. */
    static short ofComingVisit(Node tip) {
        return tip.scope() == 0 ? TARGET : (short) (of(tip) + 1);
    }

    static boolean isInRegion(int owner) {
        return owner >= FIRST_IN_REGION;
    }

    /** For an owner in a region. */
    static boolean isComing(int owner) {
        return (owner - FIRST_IN_REGION) % 2 == 1;
    }

    /** For an owner in a region. */
    static int ordinalOf(int owner) {
        return (owner - FIRST_IN_REGION) / 2;
    }
}
