package dev.detent.processor.check;

import dev.detent.processor.model.Finding;
import dev.detent.processor.model.Gap;
import dev.detent.processor.model.Problem;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Tag;
import dev.detent.processor.resolve.Landings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A leaf that the machine cannot leave should say so, since it is more often a forgotten transition. */
final class DeadEnds implements Check {
    @Override
    public void check(Review review) {
        if (review.lacks(Gap.HIERARCHY, Gap.PATHS)) {
            return;
        }
        Landings landings = Landings.withAnyHistory(review.resolved);
        Map<State, List<State>> waysOn = new HashMap<>();
        for (State leaf : review.hierarchy.leaves()) {
            if (!needsWayOut(review, leaf) || review.unreachable.contains(leaf) || leadsOn(review, landings, leaf)) {
                continue;
            }
            boolean isTakenAlong = review.hasRegions()
                    && review.hierarchy.leaves().stream()
                            .filter(other -> review.hierarchy.parallelBetween(leaf, other) != null)
                            .flatMap(other ->
                                    waysOn.computeIfAbsent(other, from -> waysOn(review, landings, from)).stream())
                            .anyMatch(next -> !review.allowsTogether(next, leaf));
            if (!isTakenAlong) {
                review.deadEnds.add(leaf);
                review.report(finding(review, leaf));
            }
        }
    }

    /** A leaf that is a whole region has nowhere else to be. */
    static boolean needsWayOut(Review review, State leaf) {
        return !review.machine.traits(leaf).terminal() && !review.hierarchy.isRegion(leaf);
    }

    static Finding finding(Review review, State leaf) {
        String mark =
                review.hierarchy.parent(leaf) == null || review.resolved.graph().needsConfiguration()
                        ? "@StateDef(terminal = true)"
                        : "@SuppressWarnings(\"" + Tag.DEAD_END.key() + "\")";
        return Problem.DEAD_END.at(leaf.site(), leaf, mark);
    }

    private static boolean leadsOn(Review review, Landings landings, State leaf) {
        return review.resolved.transitionsOf(leaf).stream()
                .anyMatch(plan -> !review.isSound(plan)
                        || landings.of(plan, leaf).stream().anyMatch(next -> !review.allowsTogether(next, leaf)));
    }

    private static List<State> waysOn(Review review, Landings landings, State leaf) {
        return review.resolved.transitionsOf(leaf).stream()
                .flatMap(plan -> landings.of(plan, leaf).stream())
                .distinct()
                .toList();
    }
}
