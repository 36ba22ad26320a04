package dev.detent.processor.check;

import dev.detent.processor.model.Finding;
import dev.detent.processor.model.Gap;
import dev.detent.processor.model.History;
import dev.detent.processor.model.Problem;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Tag;
import dev.detent.processor.model.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Some path must lead to every state. Shadowed and misspelt transitions count as paths, since they are reported
 * themselves. So does a start in a state that suppresses this rule.
 */
final class Reachability implements Rule {
    @Override
    public void check(Review review) {
        if (review.lacks(Gap.HIERARCHY, Gap.PATHS)) {
            return;
        }
        Set<State> reached = new HashSet<>();
        List<State> starts =
                new ArrayList<>(Landings.atFirstVisit(review.hierarchy).entering(review.machine.initial()));
        review.hierarchy.leaves().stream()
                .filter(leaf -> Suppressions.covers(review.machine, Tag.UNREACHABLE, leaf))
                .forEach(starts::add);
        flood(review, starts, reached);

        Set<State> explained = new HashSet<>(reached);
        List<Finding> findings = new ArrayList<>();
        for (State root : rootsOfTheRest(review, reached)) {
            if (!explained.contains(root)) {
                State outermost = outermostUnreached(review, root, reached);
                List<State> inside = review.hierarchy.leaves(outermost);
                List<State> cutOff = flood(review, inside, explained);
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
    private static List<State> rootsOfTheRest(Review review, Set<State> reached) {
        Set<State> covered = new HashSet<>(reached);
        List<State> roots = new ArrayList<>();
        for (State leaf : review.hierarchy.leaves()) {
            if (!flood(review, List.of(leaf), covered).isEmpty()) {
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

    /** Adds all the leaves that the starts lead to, and gives those that are new. */
    private static List<State> flood(Review review, List<State> starts, Set<State> reached) {
        Landings landings = Landings.atFirstVisit(review.hierarchy);
        List<State> found = new ArrayList<>();
        Consumer<List<State>> visit =
                leaves -> leaves.stream().filter(reached::add).forEach(found::add);
        visit.accept(starts);
        for (int i = 0; i < found.size(); i++) {
            State leaf = found.get(i);
            review.routes.of(leaf).forEach(route -> visit.accept(landings.of(route, leaf)));
            // Shallow history resumes a child afresh, which can open a leaf that nothing else leads to.
            for (State holder : review.hierarchy.lineage(leaf)) {
                State parent = review.hierarchy.parent(holder);
                if (parent != null
                        && review.hierarchy.history(parent) == History.SHALLOW
                        && review.hierarchy.history(holder) == History.NONE) {
                    visit.accept(landings.entering(holder));
                }
            }
        }
        return found;
    }
}
