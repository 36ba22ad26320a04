package dev.detent.processor.explore;

import dev.detent.internal.graph.Arrow;
import dev.detent.internal.graph.Configuration;
import dev.detent.internal.graph.Graph;
import dev.detent.internal.graph.Node;
import dev.detent.internal.graph.Plan;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What never happens in a machine. It is told what ought to, and looks for that, going on first from where it last saw
 * something new. So in a sound machine it is soon done, however many combinations there are.
 */
public final class Survey {
    /** What ought to happen: arrows by id that have their turn, and leaves by ordinal that are entered and left. */
    public record Hopes(BitSet asked, BitSet entered, BitSet left) {
        boolean areMet() {
            return asked.isEmpty() && entered.isEmpty() && left.isEmpty();
        }
    }

    private final Graph graph;
    private final Walk walk;
    private final Hopes unmet;
    private final Deque<Integer> promising = new ArrayDeque<>();
    private final Deque<Integer> others = new ArrayDeque<>();
    private final BitSet won = new BitSet();
    private final Map<Plan, Plan> defeats = new LinkedHashMap<>();

    private Survey(Premises premises, Hopes hopes) {
        graph = premises.resolved().graph();
        walk = new Walk(new Steps(premises, premises.needsExactHistory()), Effort.SURVEY);
        unmet = hopes;
    }

    /** Takes the hopes over. The answer is empty if all are met, or if there are too many combinations to tell. */
    public static Optional<Survey> of(Premises premises, List<Node> starts, Hopes hopes) {
        Survey survey = new Survey(premises, hopes);
        return survey.walksEverywhere(starts) ? Optional.of(survey) : Optional.empty();
    }

    public Hopes unmet() {
        return unmet;
    }

    /** The switches that lose a conflict whenever they are chosen, each with one that it loses to. */
    public Map<Plan, Plan> defeats() {
        Map<Plan, Plan> always = new LinkedHashMap<>(defeats);
        always.keySet().removeIf(loser -> hasWon(loser.arrow));
        return always;
    }

    /** Shows each combination that the machine can be in. It is one object, which changes. */
    public void forEachCombination(Consumer<Configuration> visitor) {
        for (int number = 0; number < walk.positions.size(); number++) {
            visitor.accept(walk.at(number));
        }
    }

    private boolean hasWon(Arrow arrow) {
        return won.get(arrow.id);
    }

    private boolean walksEverywhere(List<Node> starts) {
        boolean goOn = true;
        for (Node start : starts) {
            goOn = goOn && walk.starts(List.of(start), step -> note(step, Walk.NOWHERE));
            walk.allowRestart(start);
        }
        while (goOn && !(promising.isEmpty() && others.isEmpty())) {
            int origin = (promising.isEmpty() ? others : promising).removeLast();
            goOn = walk.stepsFrom(origin, step -> note(step, origin));
        }
        return goOn;
    }

    private boolean note(Step step, int origin) {
        boolean isNews = false;
        for (Plan plan : step.asked) {
            isNews |= meet(unmet.asked, plan.arrow.id);
        }
        step.winners.forEach(plan -> won.set(plan.arrow.id));
        step.forEachLoser(defeats::putIfAbsent);
        Configuration before = walk.steps.before;
        for (int scope = 0; step.moves() && scope < graph.scopeCount; scope++) {
            if (step.after.isActive(scope)) {
                isNews |= meet(unmet.entered, step.after.tip(scope).ordinal);
            }
            if (step.startsIn.isEmpty() && before.isActive(scope) && !step.after.isActive(before.tip(scope))) {
                meet(unmet.left, before.tip(scope).ordinal);
            }
        }
        if (walk.follow(step, origin)) {
            (isNews ? promising : others).add(walk.positions.size() - 1);
        }
        return !unmet.areMet();
    }

    private static boolean meet(BitSet hopes, int hope) {
        boolean wasUnmet = hopes.get(hope);
        if (wasUnmet) {
            hopes.clear(hope);
        }
        return wasUnmet;
    }
}
