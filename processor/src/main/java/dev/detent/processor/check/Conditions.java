package dev.detent.processor.check;

import dev.detent.internal.graph.Plan;
import dev.detent.internal.graph.Rule;
import dev.detent.processor.model.Finding;
import dev.detent.processor.model.Gap;
import dev.detent.processor.model.Hierarchy;
import dev.detent.processor.model.Problem;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The nesting must let an {@code in} hold, in at least one of the transition's sources. */
final class Conditions implements Check {
    @Override
    public void check(Review review) {
        if (review.lacks(Gap.HIERARCHY) || !review.resolved.graph().needsConfiguration()) {
            return;
        }
        BitSet canHold = new BitSet();
        Map<Integer, Finding> obstacles = new LinkedHashMap<>();
        for (Plan plan : review.resolved.plans(Rule::hasIn)) {
            Transition transition = review.resolved.transition(plan);
            if (review.isSound(plan) && !canHold.get(transition.index())) {
                obstacle(review, transition, review.resolved.state(plan.source))
                        .ifPresentOrElse(
                                finding -> obstacles.putIfAbsent(transition.index(), finding),
                                () -> canHold.set(transition.index()));
            }
        }
        obstacles.forEach((index, finding) -> {
            if (!canHold.get(index)) {
                review.reject(review.machine.transitions().get(index), finding);
            }
        });
    }

    private static Optional<Finding> obstacle(Review review, Transition transition, State source) {
        List<State> active = new ArrayList<>(List.of(source));
        for (Transition.In item : items(transition, false).toList()) {
            for (State other : active) {
                if (!review.allowsTogether(item.state(), other)) {
                    return Optional.of(Problem.IN_EXCLUDED.at(item.site(), transition, item.state(), other));
                }
            }
            active.add(item.state());
        }
        return items(transition, true)
                .flatMap(item -> active.stream()
                        .filter(other -> comesWith(review.hierarchy, item.state(), other))
                        .map(other -> Problem.IN_IMPLIED.at(item.site(), transition, item.state(), other)))
                .findFirst();
    }

    private static Stream<Transition.In> items(Transition transition, boolean negated) {
        return transition.in().stream().filter(item -> item.negated() == negated);
    }

    /** Whether a state is active whenever another is. */
    private static boolean comesWith(Hierarchy hierarchy, State state, State other) {
        State parent = hierarchy.parent(state);
        return hierarchy.holds(state, other)
                || (parent != null
                        && (hierarchy.isParallel(parent)
                                || hierarchy.children(parent).size() == 1)
                        && comesWith(hierarchy, parent, other));
    }
}
