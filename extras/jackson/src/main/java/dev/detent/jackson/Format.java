package dev.detent.jackson;

import dev.detent.Edge;
import dev.detent.Snapshot;
import dev.detent.TransitionTable;

/** Which format a snapshot is written in: the oldest that will do, so that older instances can still read it. */
final class Format {
    static final int FIRST = 1;
    static final int WITH_REGIONS = 2;
    static final int NEWEST = WITH_REGIONS;

    private Format() {}

    static <S extends Enum<S>> int of(TransitionTable<S> table) {
        boolean first = table.states().stream().allMatch(state -> isPlain(table, state))
                && table.edges().stream().allMatch(Format::isPlain);
        return first ? FIRST : WITH_REGIONS;
    }

    /** A snapshot may be from when its machine had regions, and writing it must lose nothing. */
    static int of(Snapshot snapshot) {
        return snapshot.historyInRegions().isEmpty() ? FIRST : WITH_REGIONS;
    }

    private static <S extends Enum<S>> boolean isPlain(TransitionTable<S> table, S state) {
        return !table.isParallel(state) && (!table.isTerminal(state) || table.parent(state) == null);
    }

    private static boolean isPlain(Edge<?> edge) {
        return edge.in().isEmpty() && !edge.isAlways() && !edge.isOnDone();
    }
}
