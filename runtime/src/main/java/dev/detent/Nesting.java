package dev.detent;

import java.util.Arrays;

/**
 * What a nested machine adds to a flat one: its ancestors' exits, enters and times, and their history. Every switch
 * exits a leaf and enters a leaf, so {@link Switch} does that part for both.
 */
final class Nesting {
    /** For each level, how long its active state had been active when the leaf was entered. */
    final long[] ages;
    /** For each parent with history, the leaf that was active when it was last left. */
    final short[] lastLeaves;

    private Nesting(TransitionTable<?> table) {
        ages = new long[table.levels];
        int parentsWithHistory = 0;
        for (StateNode node : table.nodes) {
            parentsWithHistory = node.history == null ? parentsWithHistory : node.ordinal + 1;
        }
        lastLeaves = new short[parentsWithHistory];
        forget();
    }

    static Nesting of(Machine<?> m) {
        Extras<?> extras = Extras.of(m);
        if (extras.nesting == null) {
            extras.nesting = new Nesting(m.table());
        }
        return extras.nesting;
    }

    /** How long this active state had been active when the leaf was entered. */
    static long age(Machine<?> m, StateNode state) {
        return state.isLeaf() ? 0 : of(m).ages[state.depth];
    }

    void forget() {
        Arrays.fill(lastLeaves, Machine.NONE);
    }

    /** The leaf that a switch to this target ends in, if {@code kept} of the active states stay active. */
    static short resolve(Machine<?> m, StateNode target, int kept) {
        StateNode state = target;
        while (state.initial != null) {
            short last = state.history == null || state.depth < kept ? Machine.NONE : lastLeafIn(m, state);
            if (last == Machine.NONE) {
                state = state.initial;
            } else {
                StateNode leaf = m.table().nodes[last];
                state = state.history == History.DEEP ? leaf : leaf.path[state.depth + 1];
            }
        }
        return state.ordinal;
    }

    /** The target is settled before the exits, so a parent that is about to exit has not yet noted its leaf. */
    private static short lastLeafIn(Machine<?> m, StateNode parent) {
        return m.has(Flags.RUNNING) && m.leaf().isIn(parent) ? m.state : of(m).lastLeaves[parent.ordinal];
    }

    static <S extends Enum<S>> void exitAncestors(Machine<S> m, int kept) {
        StateNode[] path = m.leaf().path;
        for (int level = path.length - 2; level >= kept; level--) {
            StateNode state = path[level];
            if (state.history != null) {
                of(m).lastLeaves[state.ordinal] = m.state;
            }
            Switch.exit(m, state.ordinal);
        }
    }

    /**
     * Enters the new leaf's ancestors.
     *
     * @param stay the time spent in the leaf that was left
     */
    static <S extends Enum<S>> void enterAncestors(Machine<S> m, int kept, long stay) {
        long[] ages = of(m).ages;
        for (int level = 0; level < ages.length; level++) {
            ages[level] = level < kept ? Nanos.add(ages[level], stay) : 0;
        }
        StateNode[] path = m.leaf().path;
        for (int level = kept; level < path.length - 1; level++) {
            m.owner = (byte) level;
            Switch.enter(m, path[level].ordinal, null);
            m.owner = Ownership.LEAF;
            if (m.has(Flags.TIMED)) {
                Afters.set(m, path[level]);
            }
        }
    }
}
