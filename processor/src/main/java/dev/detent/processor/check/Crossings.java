package dev.detent.processor.check;

import dev.detent.processor.model.Gap;
import dev.detent.processor.model.Problem;
import dev.detent.processor.model.Ref;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;

/** No transition leads from a region to its sibling. */
final class Crossings implements Check {
    @Override
    public void check(Review review) {
        if (review.hasRegions() && !review.lacks(Gap.HIERARCHY)) {
            review.soundTransitions().forEach(transition -> check(review, transition));
        }
    }

    private static void check(Review review, Transition transition) {
        for (State source : Ref.values(transition.sources())) {
            for (Ref<State> target : transition.targets()) {
                State parallel = review.hierarchy.parallelBetween(source, target.value());
                if (parallel != null) {
                    State region = review.resolved.state(
                            review.resolved.node(parallel).childToward(review.resolved.node(target.value())));
                    review.reject(
                            transition,
                            Problem.BETWEEN_REGIONS.at(
                                    target.site(), transition, source, target.value(), parallel, region));
                    return;
                }
            }
        }
    }
}
