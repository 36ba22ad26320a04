package dev.detent.processor.explore;

import dev.detent.internal.graph.Arrow;
import dev.detent.internal.graph.Node;
import dev.detent.internal.graph.Plan;
import dev.detent.processor.resolve.Resolved;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What a walk takes as given.
 *
 * @param takesPart false for a plan that is to be treated as if it were not declared
 * @param lateTimers for a tip, the {@code after}s that never run out while it is active
 */
public record Premises(Resolved resolved, Predicate<Plan> takesPart, Function<Node, Set<Arrow>> lateTimers) {
    /** Whether it has history, and regions whose states that could pair wrongly if it resumed just anything. */
    boolean needsExactHistory() {
        return resolved.graph().scopeCount > 1
                && resolved.graph().states.stream().anyMatch(state -> state.recall() != Node.Recall.NONE);
    }
}
