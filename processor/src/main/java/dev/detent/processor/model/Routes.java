package dev.detent.processor.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The transitions of a machine, sorted by the states that they apply to. */
public final class Routes {
    private final Machine machine;
    private final Hierarchy hierarchy;
    private final Map<State, List<Route>> declared = new HashMap<>();
    private final List<Transition> fromAny = new ArrayList<>();

    public Routes(Machine machine) {
        this.machine = machine;
        this.hierarchy = machine.hierarchy();
        for (Transition transition : machine.transitions()) {
            if (transition.fromAny()) {
                fromAny.add(transition);
            }
            for (Ref<State> source : transition.sources()) {
                List<Route> routes = declared.computeIfAbsent(source.value(), state -> new ArrayList<>());
                if (transition.isInternal()) {
                    routes.add(new Route(transition, source.value(), null));
                }
                transition.targets().forEach(target -> routes.add(new Route(transition, source.value(), target)));
            }
        }
    }

    /** The routes that name this very state as their source, in declaration order. */
    public List<Route> declaredOn(State state) {
        return Collections.unmodifiableList(declared.getOrDefault(state, List.of()));
    }

    /** The {@code "*"} routes that cover a leaf, in declaration order. */
    public List<Route> fromAny(State leaf) {
        List<Route> routes = new ArrayList<>();
        if (machine.traits(leaf).terminal()) {
            return routes;
        }
        for (Transition transition : fromAny) {
            if (transition.except().stream().anyMatch(excepted -> hierarchy.holds(excepted, leaf))) {
                continue;
            }
            if (transition.isInternal()) {
                routes.add(new Route(transition, leaf, null));
            }
            for (Ref<State> target : transition.targets()) {
                if (transition.trigger() == Transition.Trigger.MESSAGE || !hierarchy.holds(target.value(), leaf)) {
                    routes.add(new Route(transition, leaf, target));
                }
            }
        }
        return routes;
    }

    /** All that a leaf has or inherits, in the order that a message tries them. */
    public List<Route> of(State leaf) {
        List<Route> routes = fromAny(leaf);
        hierarchy.lineage(leaf).forEach(state -> routes.addAll(declaredOn(state)));
        return routes;
    }

    /** The targets of a state's moves: its own, its ancestors', and those of {@code "*"} that all its leaves have. */
    public Set<State> moves(State state) {
        Set<State> moves = new LinkedHashSet<>();
        hierarchy.lineage(state).forEach(holder -> moves.addAll(manualTargets(declaredOn(holder))));
        List<State> leaves = hierarchy.leaves(state);
        Set<State> shared = manualTargets(fromAny(leaves.get(0)));
        for (int i = 1; i < leaves.size() && !shared.isEmpty(); i++) {
            shared.retainAll(manualTargets(fromAny(leaves.get(i))));
        }
        moves.addAll(shared);
        return moves;
    }

    private static Set<State> manualTargets(List<Route> routes) {
        Set<State> targets = new LinkedHashSet<>();
        for (Route route : routes) {
            Ref<State> target = route.target();
            if (target != null && route.transition().trigger() == Transition.Trigger.MANUAL) {
                targets.add(target.value());
            }
        }
        return targets;
    }
}
