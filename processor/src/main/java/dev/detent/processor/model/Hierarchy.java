package dev.detent.processor.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How the states nest. It is always a forest: the reader leaves out whatever would break that. */
public final class Hierarchy {
    private final Map<State, State> parents;
    private final Map<State, State> initials;
    private final Map<State, History> histories;
    private final Set<State> parallels;
    private final Map<State, List<State>> children = new HashMap<>();
    private final Map<State, List<State>> leavesOf = new HashMap<>();
    private final List<List<State>> lineages = new ArrayList<>();
    private final List<State> leaves;

    /** Takes only the parents, initial descendants, histories and parallel states that were declared. */
    public Hierarchy(
            List<State> states,
            Map<State, State> parents,
            Map<State, State> initials,
            Map<State, History> histories,
            Set<State> parallels) {
        this.parallels = Set.copyOf(parallels);
        this.parents = Map.copyOf(parents);
        this.initials = Map.copyOf(initials);
        this.histories = Map.copyOf(histories);
        for (State state : states) {
            List<State> lineage =
                    Stream.iterate(state, Objects::nonNull, parents::get).toList();
            lineages.add(lineage);
            if (lineage.size() > 1) {
                children.computeIfAbsent(lineage.get(1), parent -> new ArrayList<>())
                        .add(state);
            }
        }
        leaves = states.stream().filter(this::isLeaf).toList();
        for (State leaf : leaves) {
            for (State holder : lineage(leaf)) {
                leavesOf.computeIfAbsent(holder, state -> new ArrayList<>()).add(leaf);
            }
        }
    }

    public @Nullable State parent(State state) {
        return parents.get(state);
    }

    public List<State> children(State state) {
        return Collections.unmodifiableList(children.getOrDefault(state, List.of()));
    }

    public boolean isLeaf(State state) {
        return !children.containsKey(state);
    }

    /** Whether it has children, and they are active together. */
    public boolean isParallel(State state) {
        return parallels.contains(state);
    }

    /** Whether its parent is parallel. */
    public boolean isRegion(State state) {
        State parent = parent(state);
        return parent != null && isParallel(parent);
    }

    /** The parallel state that has these two in different regions; null if there is none. */
    public @Nullable State parallelBetween(State one, State other) {
        for (State holder : lineage(one)) {
            if (holds(holder, other)) {
                return isParallel(holder) && !holder.equals(one) && !holder.equals(other) ? holder : null;
            }
        }
        return null;
    }

    /** The state and then its ancestors, innermost first. */
    public List<State> lineage(State state) {
        return lineages.get(state.ordinal());
    }

    /** Whether the inner state is the outer one or nested in it. */
    public boolean holds(State outer, State inner) {
        List<State> lineage = lineage(inner);
        int levelsBetween = lineage.size() - lineage(outer).size();
        return levelsBetween >= 0 && lineage.get(levelsBetween).equals(outer);
    }

    public List<State> leaves() {
        return leaves;
    }

    /** The leaves that a state stands for. A leaf stands for itself. */
    public List<State> leaves(State state) {
        return Collections.unmodifiableList(leavesOf.getOrDefault(state, List.of()));
    }

    /** The descendant that a parent names as its {@code initial}, if it names one. */
    public @Nullable State declaredInitial(State parent) {
        return initials.get(parent);
    }

    public History history(State state) {
        return histories.getOrDefault(state, History.NONE);
    }
}
