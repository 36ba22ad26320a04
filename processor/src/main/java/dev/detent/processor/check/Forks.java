package dev.detent.processor.check;

import dev.detent.internal.graph.Plan;
import dev.detent.processor.model.Finding;
import dev.detent.processor.model.Gap;
import dev.detent.processor.model.Problem;
import dev.detent.processor.model.Ref;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Each two targets of a fork lie in different regions of a parallel state that the transition enters. */
final class Forks implements Check {
    @Override
    public void check(Review review) {
        if (review.lacks(Gap.HIERARCHY)
                || review.machine.transitions().stream()
                        .allMatch(transition -> transition.forks().isEmpty())) {
            return;
        }
        for (Plan plan : review.resolved.plans(rule -> !rule.forks().isEmpty())) {
            Transition transition = review.resolved.transition(plan);
            if (review.isSound(plan)) {
                mistake(review, transition, plan).ifPresent(finding -> review.reject(transition, finding));
            }
        }
    }

    private static Optional<Finding> mistake(Review review, Transition transition, Plan plan) {
        List<State> earlier = new ArrayList<>(List.of(review.resolved.target(plan)));
        for (Ref<State> fork : transition.forks()) {
            for (State other : earlier) {
                State parallel = review.hierarchy.parallelBetween(other, fork.value());
                if (parallel == null) {
                    return Optional.of(notApart(review, transition, other, fork));
                }
                if (!plan.exits(review.resolved.node(parallel))) {
                    String advice = transition.fromAny()
                            ? "Add except = \"" + plan.source + "\""
                            : "Take " + plan.source + " out of its sources";
                    return Optional.of(
                            Problem.FORK_NOT_ENTERING.at(fork.site(), transition, parallel, plan.source, advice));
                }
            }
            earlier.add(fork.value());
        }
        return Optional.empty();
    }

    private static Finding notApart(Review review, Transition transition, State other, Ref<State> fork) {
        State state = fork.value();
        if (!state.equals(other) && review.allowsTogether(state, other)) {
            boolean otherHolds = review.hierarchy.holds(other, state);
            return Problem.FORK_NESTED.at(
                    fork.site(), transition, otherHolds ? state : other, otherHolds ? other : state);
        }
        return review.hierarchy.lineage(state).stream()
                .filter(holder -> review.hierarchy.isRegion(holder) && review.hierarchy.holds(holder, other))
                .findFirst()
                .map(region -> Problem.FORK_INTO_ONE_REGION.at(fork.site(), transition, other, state, region))
                .orElseGet(() -> Problem.FORK_OUTSIDE_REGIONS.at(fork.site(), transition, other, state));
    }
}
