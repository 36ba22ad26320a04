package dev.detent.processor.check;

import dev.detent.internal.graph.Node;
import dev.detent.internal.graph.Plan;
import dev.detent.internal.graph.Rule;
import dev.detent.processor.model.Gap;
import dev.detent.processor.model.Problem;
import dev.detent.processor.model.Transition;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Each source of an {@code onDone} has the terminal states that it takes to be done. For {@code "*"}, one must. */
final class Completions implements Check {
    @Override
    public void check(Review review) {
        if (review.lacks(Gap.HIERARCHY) || !review.resolved.graph().has(Rule.Kind.DONE)) {
            return;
        }
        List<Plan> plans = review.resolved.plans(rule -> rule.kind() == Rule.Kind.DONE);
        for (Plan plan : plans) {
            Optional<Node> endless = endless(plan.source);
            // Leaving a terminal state is a mistake of its own.
            if (!review.isSound(plan) || endless.isEmpty() || review.leavesTerminal(plan)) {
                continue;
            }
            Transition transition = review.resolved.transition(plan);
            if (!transition.fromAny()) {
                review.reject(
                        transition,
                        Problem.NEVER_DONE.at(
                                transition.site().attribute("onDone"),
                                transition,
                                plan.source,
                                advice(plan.source, endless.get())));
            } else if (plans.stream()
                    .noneMatch(other ->
                            other.rule == plan.rule && endless(other.source).isEmpty())) {
                review.reject(
                        transition, Problem.ANY_NEVER_DONE.at(transition.site().attribute("onDone"), transition));
            }
        }
    }

    /** Leaves that make a state done if they are all active, given that it can be. */
    static Stream<Node> ending(Node state) {
        if (state.isParallel()) {
            return state.children().stream()
                    .flatMap(region -> region.isTerminal() ? Stream.of(region) : ending(region));
        }
        return state.children().stream().filter(Node::isTerminal).limit(1);
    }

    /** What keeps a state from ever being done: itself, or a region inside it. */
    private static Optional<Node> endless(Node state) {
        if (state.isParallel()) {
            return state.children().stream()
                    .filter(region -> !region.isTerminal())
                    .flatMap(region -> endless(region).stream())
                    .findFirst();
        }
        return ending(state).findAny().isPresent() ? Optional.empty() : Optional.of(state);
    }

    private static String advice(Node source, Node endless) {
        if (endless == source && source.isLeaf()) {
            return "it is a leaf. Use always = true, or name the parent of a terminal state in from";
        }
        if (endless.isLeaf()) {
            return "its region " + endless + " is a leaf that is not terminal. Mark that @StateDef(terminal = true)";
        }
        return (endless == source ? "it" : "its region " + endless)
                + " has no terminal child. Mark the state that it ends in @StateDef(terminal = true)";
    }
}
