package dev.detent.processor.check;

import dev.detent.internal.graph.Plan;
import dev.detent.processor.model.Finding;
import dev.detent.processor.model.Gap;
import dev.detent.processor.model.Problem;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Tag;
import dev.detent.processor.model.Words;
import dev.detent.processor.resolve.Landings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Some path must lead to every state. Shadowed and misspelt transitions count as paths, since they are reported
 * themselves. So does a start in a state that suppresses this check.
 */
final class Reachability implements Check {
    @Override
    public void check(Review review) {
        if (review.lacks(Gap.HIERARCHY, Gap.PATHS)) {
            return;
        }
        Search<State> search = new Search<>(leaf -> steps(review, leaf));
        Set<State> reached = new HashSet<>();
        Landings landings = Landings.atFirstVisit(review.resolved);
        search.flood(landings.entering(review.machine.initial()), reached);
        review.hierarchy.leaves().stream()
                .filter(leaf -> !reached.contains(leaf) && Suppressions.covers(review.machine, Tag.UNREACHABLE, leaf))
                .forEach(review.onlyStartedAt::add);
        review.onlyStartedAt.forEach(leaf -> search.flood(landings.entering(leaf), reached));

        Set<State> explained = new HashSet<>(reached);
        List<Finding> findings = new ArrayList<>();
        for (State root : rootsOfTheRest(review, search, reached)) {
            if (!explained.contains(root)) {
                State outermost = outermostUnreached(review, root, reached);
                List<State> inside = review.hierarchy.leaves(outermost);
                List<State> cutOff = search.flood(inside, explained);
                review.unreachable.addAll(cutOff);
                cutOff.removeAll(inside);
                String others = cutOff.isEmpty() ? "" : ", and so none to " + Words.list(cutOff, "or");
                findings.add(0, Problem.UNREACHABLE.at(outermost.site(), outermost, review.machine.initial(), others));
            }
        }
        findings.forEach(review::report);
    }

    /**
     * Leaves from which all the unreached ones can be reached. Taken in this order, each comes before those that it
     * leads to, so that a whole island of states is one mistake.
     */
    private static List<State> rootsOfTheRest(Review review, Search<State> search, Set<State> reached) {
        Set<State> covered = new HashSet<>(reached);
        List<State> roots = new ArrayList<>();
        for (State leaf : review.hierarchy.leaves()) {
            if (!search.flood(List.of(leaf), covered).isEmpty()) {
                roots.add(leaf);
            }
        }
        Collections.reverse(roots);
        return roots;
    }

    private static State outermostUnreached(Review review, State leaf, Set<State> reached) {
        State outermost = leaf;
        for (State holder : review.hierarchy.lineage(leaf)) {
            if (review.hierarchy.leaves(holder).stream().anyMatch(reached::contains)) {
                break;
            }
            outermost = holder;
        }
        return outermost;
    }

    /** History mostly leads back to where the machine has been, so each parent is entered as if for the first time. */
    private static Set<State> steps(Review review, State leaf) {
        Landings landings = Landings.atFirstVisit(review.resolved);
        Set<State> next = new LinkedHashSet<>();
        for (Plan plan : review.resolved.transitionsOf(leaf)) {
            next.addAll(landings.of(plan, leaf));
            if (!review.isSound(plan)) {
                plan.rule.forks().forEach(fork -> next.addAll(landings.entering(review.resolved.state(fork))));
            }
        }
        // But shallow history resumes a child afresh, which can open a leaf that nothing else leads to.
        next.addAll(landings.resuming(leaf));
        return next;
    }
}
