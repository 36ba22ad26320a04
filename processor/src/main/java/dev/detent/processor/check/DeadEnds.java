package dev.detent.processor.check;

import dev.detent.processor.model.Gap;
import dev.detent.processor.model.Problem;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Tag;

/** A leaf that the machine cannot leave should say so, since it is more often a forgotten transition. */
final class DeadEnds implements Rule {
    @Override
    public void check(Review review) {
        if (review.lacks(Gap.HIERARCHY, Gap.PATHS)) {
            return;
        }
        Landings landings = Landings.withAnyHistory(review.hierarchy);
        for (State leaf : review.hierarchy.leaves()) {
            if (review.machine.traits(leaf).terminal() || review.unreachable.contains(leaf)) {
                continue;
            }
            boolean leadsOn = review.routes.of(leaf).stream()
                    .anyMatch(route -> !route.transition().sound()
                            || landings.of(route, leaf).stream().anyMatch(next -> !next.equals(leaf)));
            if (!leadsOn) {
                String mark = review.hierarchy.parent(leaf) == null
                        ? "@StateDef(terminal = true)"
                        : "@SuppressWarnings(\"" + Tag.DEAD_END.key() + "\")";
                review.report(Problem.DEAD_END.at(leaf.site(), leaf, mark));
            }
        }
    }
}
