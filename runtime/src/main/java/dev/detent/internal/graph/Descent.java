package dev.detent.internal.graph;

import dev.detent.internal.Nullable;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Where a switch ends among regions: it follows its targets down, and elsewhere does as a {@link Landing} would. */
public final class Descent {
    private final Configuration result;
    private final Recollection history;

    /** One that writes into {@code result}, as often as it is asked. */
    public Descent(Configuration result, Recollection history) {
        this.result = result;
        this.history = history;
    }

    /** Writes the plan's {@link Plan#region}, and leaves the rest of the result as it is. */
    public void follow(Plan plan) {
        Node target = Objects.requireNonNull(plan.target);
        result.clear(plan.region);
        // From the innermost state that stays active, unless that lies outside the region.
        int level = Math.max(plan.kept - 1, plan.region == null ? 0 : plan.region.depth());
        Node aim = level > target.depth() ? Objects.requireNonNull(plan.region) : target;
        descend(aim.at(level), aim, plan.rule.forks, plan.kept);
    }

    /** Writes all that is active after a start in this state. */
    public void startIn(Node state) {
        result.clear(null);
        descend(state.at(0), state, Rule.NO_STATES, 0);
    }

    /** These states, which can be active together, with their ancestors and the initial states of all that they leave open. */
    public static Configuration withoutHistory(Graph graph, List<Node> states) {
        Configuration result = new Configuration(graph);
        new Descent(result, (parent, scope) -> null).startIn(states);
        return result;
    }

    /** The tip at the top of a machine that has just started. */
    public static Node initialTip(Graph graph) {
        return withoutHistory(graph, Collections.singletonList(graph.initial)).tip(0);
    }

    /** Writes all that is active after a start in these states, which can be active together. */
    public void startIn(List<Node> states) {
        result.clear(null);
        descend(states.get(0).at(0), states.get(0), states.toArray(Rule.NO_STATES), 0);
    }

    private void descend(Node state, Node target, Node[] forks, int kept) {
        Node goal = goalBelow(state, target, forks);
        Node resumed =
                goal == null && Landing.asksHistory(state, kept) ? history.tipWhenLeft(state, state.scope()) : null;
        if (resumed != null && state.recall() == Node.Recall.DEEP) {
            resume(state, resumed, kept);
        } else if (state.isLeaf() || state.isParallel()) {
            result.setTip(state);
            for (Node region : state.regions()) {
                descend(region, target, forks, kept);
            }
        } else if (goal != null) {
            descend(state.childToward(goal), target, forks, kept);
        } else {
            Node next = Landing.below(state, resumed);
            descend(state.childToward(next), next, forks, kept);
        }
    }

    /** Deep history remembers every region. */
    private void resume(Node parent, Node tip, int kept) {
        if (!tip.isLeaf() && !tip.isParallel()) {
            descend(tip, tip, Rule.NO_STATES, kept); // A snapshot named it while it was still a leaf.
            return;
        }
        result.setTip(tip);
        for (Node region : tip.regions()) {
            Node inner = history.tipWhenLeft(parent, region.scope());
            resume(parent, inner == null ? region : inner, kept);
        }
    }

    private static @Nullable Node goalBelow(Node state, Node target, Node[] forks) {
        if (target != state && target.isIn(state)) {
            return target;
        }
        for (Node fork : forks) {
            if (fork != state && fork.isIn(state)) {
                return fork;
            }
        }
        return null;
    }
}
