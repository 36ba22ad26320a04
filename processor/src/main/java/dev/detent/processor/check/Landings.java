package dev.detent.processor.check;

import dev.detent.processor.model.Hierarchy;
import dev.detent.processor.model.History;
import dev.detent.processor.model.Ref;
import dev.detent.processor.model.Route;
import dev.detent.processor.model.State;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out the leaves that a switch or a start can end in, by initial states and history. */
final class Landings {
    private final Hierarchy hierarchy;
    private final boolean remembers;

    private Landings(Hierarchy hierarchy, boolean remembers) {
        this.hierarchy = hierarchy;
        this.remembers = remembers;
    }

    /** Where history may restore anything. */
    static Landings withAnyHistory(Hierarchy hierarchy) {
        return new Landings(hierarchy, true);
    }

    /** Where no parent has been visited before. */
    static Landings atFirstVisit(Hierarchy hierarchy) {
        return new Landings(hierarchy, false);
    }

    /** For entering a state from outside it. */
    List<State> entering(State target) {
        return descend(target, null, null);
    }

    /** For taking a route while this leaf is active. An internal one lands nowhere. */
    List<State> of(Route route, State leaf) {
        Ref<State> target = route.target();
        return target == null ? List.of() : descend(target.value(), route.source(), leaf);
    }

    private List<State> descend(State target, @Nullable State source, @Nullable State leaf) {
        if (hierarchy.isLeaf(target)) {
            return List.of(target);
        }
        List<State> leaves = new ArrayList<>();
        Set<State> seen = new HashSet<>();
        Deque<State> open = new ArrayDeque<>(List.of(target));
        while (!open.isEmpty()) {
            State state = open.remove();
            if (!seen.add(state)) {
                continue;
            }
            if (hierarchy.isLeaf(state)) {
                leaves.add(state);
            } else {
                // The source's own ancestor stays active, and only a parent that is entered asks its history.
                boolean staysActive = state.equals(target)
                        && source != null
                        && !source.equals(state)
                        && hierarchy.holds(state, source);
                open.addAll(below(state, staysActive ? History.NONE : hierarchy.history(state), leaf));
            }
        }
        return leaves;
    }

    private List<State> below(State parent, History history, @Nullable State leaf) {
        if (history != History.NONE && leaf != null && hierarchy.holds(parent, leaf)) {
            List<State> lineage = hierarchy.lineage(leaf);
            return List.of(history == History.DEEP ? leaf : lineage.get(lineage.indexOf(parent) - 1));
        }
        List<State> next = new ArrayList<>(List.of(hierarchy.initial(parent)));
        if (history != History.NONE && remembers) {
            next.addAll(history == History.DEEP ? hierarchy.leaves(parent) : hierarchy.children(parent));
        }
        return next;
    }
}
