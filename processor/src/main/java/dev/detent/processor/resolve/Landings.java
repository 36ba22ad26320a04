package dev.detent.processor.resolve;

import dev.detent.internal.graph.Configuration;
import dev.detent.internal.graph.Descent;
import dev.detent.internal.graph.Landing;
import dev.detent.internal.graph.Node;
import dev.detent.internal.graph.Plan;
import dev.detent.processor.model.State;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The leaves that a start or a switch can end in: the runtime's {@link Landing}, asked for each possible history. */
public final class Landings {
    private final Resolved resolved;
    private final boolean remembers;

    private Landings(Resolved resolved, boolean remembers) {
        this.resolved = resolved;
        this.remembers = remembers;
    }

    /** Where a parent may have been left in any of its leaves. */
    public static Landings withAnyHistory(Resolved resolved) {
        return new Landings(resolved, true);
    }

    /** Where no parent has been left before. */
    public static Landings atFirstVisit(Resolved resolved) {
        return new Landings(resolved, false);
    }

    /** For entering a state from outside it. */
    public List<State> entering(State target) {
        Node node = resolved.node(target);
        return hasRegions() ? amongRegions(descent -> descent.startIn(List.of(node))) : descend(node, 0, null);
    }

    /** For taking a plan while this leaf is active. One that does not switch lands nowhere. */
    public List<State> of(Plan plan, State leaf) {
        if (plan.landing != null) {
            return List.of(resolved.state(plan.landing));
        }
        if (plan.target == null) {
            return List.of();
        }
        return hasRegions()
                ? amongRegions(descent -> descent.follow(plan))
                : descend(plan.target, plan.kept, resolved.node(leaf));
    }

    /** For coming back to each parent that was left in this leaf, where it resumes a state that remembers nothing itself. */
    public List<State> resuming(State leaf) {
        List<State> leaves = new ArrayList<>();
        Node last = resolved.node(leaf);
        for (Node parent = last.parent(); parent != null; parent = parent.parent()) {
            Node resumed = Landing.below(parent, last);
            if (Landing.asksHistory(parent, 0) && !Landing.asksHistory(resumed, 0)) {
                leaves.addAll(descend(resumed, 0, null));
            }
        }
        return leaves;
    }

    private boolean hasRegions() {
        return resolved.graph().scopeCount > 1;
    }

    /** Where the runtime's descent ends if nothing is remembered, and all that the parents which it asks could resume. */
    private List<State> amongRegions(Consumer<Descent> way) {
        Configuration entered = new Configuration(resolved.graph());
        List<Node> asked = new ArrayList<>();
        way.accept(new Descent(entered, (parent, scope) -> {
            asked.add(parent);
            return null;
        }));
        Set<State> leaves = new LinkedHashSet<>();
        entered.list().stream().filter(Node::isLeaf).map(resolved::state).forEach(leaves::add);
        asked.forEach(parent -> leaves.addAll(descend(parent, 0, null)));
        return List.copyOf(leaves);
    }

    private List<State> descend(Node target, int kept, @Nullable Node active) {
        List<State> leaves = new ArrayList<>();
        Set<Node> seen = new HashSet<>(Set.of(target));
        Deque<Node> open = new ArrayDeque<>(seen);
        while (!open.isEmpty()) {
            Node state = open.remove();
            if (state.isLeaf()) {
                leaves.add(resolved.state(state));
            } else {
                next(state, kept, active).filter(seen::add).forEach(open::add);
            }
        }
        return leaves;
    }

    /** The way on without a history comes first, so that a finding tells of the plainest path. */
    private Stream<Node> next(Node parent, int kept, @Nullable Node active) {
        List<State> lastLeaves = remembers && Landing.asksHistory(parent, kept)
                ? resolved.machine().hierarchy().leaves(resolved.state(parent))
                : List.of();
        return Stream.concat(
                parent.isParallel() ? Stream.of(parent.regions()) : Stream.of(Landing.next(parent, kept, active, null)),
                lastLeaves.stream()
                        .map(last -> Landing.next(parent, kept, active, resolved.node(last)))
                        .sorted(Comparator.comparingInt(node -> node.ordinal)));
    }
}
