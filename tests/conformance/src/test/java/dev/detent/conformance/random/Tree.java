package dev.detent.conformance.random;

import dev.detent.conformance.random.Chart.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** How a chart's states nest. */
class Tree {
    /** Stands for the machine itself, which holds every state. */
    static final String TOP = "(top)";

    private final List<State> states;
    private final Map<String, State> byName = new HashMap<>();
    private final Map<String, List<String>> children = new HashMap<>();

    Tree(List<State> states) {
        this.states = states;
        for (State state : states) {
            byName.put(state.name(), state);
            children.computeIfAbsent(parentOf(state.name()), parent -> new ArrayList<>())
                    .add(state.name());
        }
    }

    List<State> states() {
        return states;
    }

    State state(String name) {
        return Objects.requireNonNull(byName.get(name), name);
    }

    List<String> stateNames() {
        return states.stream().map(State::name).toList();
    }

    final String parentOf(String state) {
        return Objects.requireNonNullElse(byName.get(state).parent(), TOP);
    }

    /** In the order of their constants. */
    List<String> children(String state) {
        return children.getOrDefault(state, List.of());
    }

    /** The state's ancestors, outermost first, and then itself. */
    List<String> path(String state) {
        List<String> path = outward(state);
        Collections.reverse(path);
        return path;
    }

    /** The state itself, and then its ancestors, innermost first. */
    List<String> outward(String state) {
        List<String> outward = new ArrayList<>();
        for (String s = state; !s.equals(TOP); s = parentOf(s)) {
            outward.add(s);
        }
        return outward;
    }

    /** All that a state holds but itself: outermost first, and child by child. */
    List<String> below(String state) {
        List<String> below = new ArrayList<>();
        for (String child : children(state)) {
            below.add(child);
            below.addAll(below(child));
        }
        return below;
    }

    boolean holds(String outer, String inner) {
        return outer.equals(inner) || (!inner.equals(TOP) && holds(outer, parentOf(inner)));
    }

    String innermostHolding(String one, String other) {
        return holds(one, other) ? one : innermostHolding(parentOf(one), other);
    }

    boolean isLeaf(String state) {
        return children(state).isEmpty();
    }

    boolean isParallel(String state) {
        return !state.equals(TOP) && state(state).parallel();
    }

    boolean isRegion(String state) {
        return isParallel(parentOf(state));
    }

    /** Whether two states lie in different regions of one parallel state. */
    boolean areSideBySide(String one, String other) {
        return !holds(one, other) && !holds(other, one) && isParallel(innermostHolding(one, other));
    }

    /** What {@code state()} is while this leaf is active. */
    String tipAbove(String leaf) {
        return path(leaf).stream().filter(this::isParallel).findFirst().orElse(leaf);
    }

    /** The innermost region that holds a state, or the top. */
    String scopeOf(String state) {
        return outward(state).stream().filter(this::isRegion).findFirst().orElse(TOP);
    }

    boolean isFlat() {
        return states.stream().allMatch(s -> s.parent() == null);
    }

    boolean hasRegions() {
        return states.stream().anyMatch(State::parallel);
    }

    List<String> leaves() {
        return stateNames().stream().filter(this::isLeaf).toList();
    }

    List<String> leavesIn(String state) {
        return leaves().stream().filter(leaf -> holds(state, leaf)).toList();
    }

    String initialOf(String parent) {
        return Objects.requireNonNullElse(
                state(parent).initial(), children(parent).get(0));
    }
}
