package dev.detent.processor.explore;

import dev.detent.internal.graph.Node;
import dev.detent.internal.graph.Plan;
import dev.detent.processor.resolve.Resolved;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Follows automatic transitions that nothing can refuse, to see whether they ever end. */
public final class Cycles {
    /** Regions that go round at different lengths can take ages to repeat. The runtime gives up here too. */
    private static final int LONGEST_CHAIN = 10_000;

    private final Walk walk;

    /** @param takesPart false for every transition that has a guard, so that there is only one way on */
    public Cycles(Resolved resolved, Predicate<Plan> takesPart) {
        walk = new Walk(new Steps(new Premises(resolved, takesPart, tip -> Set.of()), true), Effort.SURVEY);
    }

    /** The switches that go round for ever after a start in these states; none if they end, or were found before. */
    public List<Plan> after(List<Node> start) {
        int first = walk.positions.size();
        walk.starts(start, step -> walk.follow(step, Walk.NOWHERE));
        List<List<Plan>> chain = new ArrayList<>();
        List<Plan> cycle = new ArrayList<>();
        for (int number = first; number < walk.positions.size() && !walk.isPastLimit(); number++) {
            int origin = number;
            walk.at(origin);
            walk.steps.automatic(step -> {
                if (step.moves()) {
                    chain.add(List.copyOf(step.winners));
                    int next = chain.size() > LONGEST_CHAIN
                            ? origin - LONGEST_CHAIN / 2
                            : walk.positions.add(step.position, origin);
                    if (next >= first && next <= origin) {
                        chain.subList(next - first, chain.size()).forEach(cycle::addAll);
                    }
                }
                return false;
            });
        }
        return cycle;
    }
}
