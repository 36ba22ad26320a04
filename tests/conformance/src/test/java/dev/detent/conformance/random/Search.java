package dev.detent.conformance.random;

import dev.detent.conformance.random.Chart.Arrow;
import dev.detent.conformance.random.Chart.Automatic;
import dev.detent.conformance.random.Chart.Rule;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * One search for who takes a message, a manual switch or an automatic step.
 *
 * @param wanted the transitions that it is about
 * @param takes tries one of them
 */
record Search(Configuration now, Tally tally, Predicate<Arrow> wanted, Predicate<Arrow> takes) {

    enum Answer {
        NO,
        DEFERS,
        TAKES
    }

    /** @param otherwise asks a state none of whose transitions took it */
    Answer inEveryRegion(Function<String, Answer> otherwise) {
        return fromTheTop(otherwise, false);
    }

    Answer untilOneTakes(Function<String, Answer> otherwise) {
        return fromTheTop(otherwise, true);
    }

    /** As a move is looked up. */
    boolean outwardFrom(String state) {
        Set<Rule> tried = new HashSet<>();
        return oneTakes(now.chart().fromAny(now.state()), tried)
                || now.chart().outward(state).stream()
                        .anyMatch(s -> oneTakes(now.chart().declaredBy(s), tried));
    }

    private Answer fromTheTop(Function<String, Answer> otherwise, boolean oneIsEnough) {
        if (oneTakes(now.chart().fromAny(now.state()), new HashSet<>())) {
            return Answer.TAKES;
        }
        return in(now.states().get(0), new HashSet<>(), otherwise, oneIsEnough);
    }

    private Answer in(String state, Set<Rule> tried, Function<String, Answer> otherwise, boolean oneIsEnough) {
        Set<Answer> answers = new HashSet<>();
        for (String child : now.childrenOf(state)) {
            Set<Rule> triedThere = new HashSet<>();
            Answer answer = in(child, triedThere, otherwise, oneIsEnough);
            if (oneIsEnough && answer == Answer.TAKES) {
                return answer;
            }
            answers.add(answer);
            tally.hitIf(triedThere.stream().anyMatch(tried::contains), "one transition tried in two regions");
            tried.addAll(triedThere);
        }
        if (answers.contains(Answer.TAKES)) {
            tally.hitIf(answers.contains(Answer.DEFERS), "taken in one region and deferred in another");
            return Answer.TAKES;
        }
        if (answers.contains(Answer.DEFERS)) {
            return Answer.DEFERS;
        }
        return oneTakes(now.chart().declaredBy(state), tried) ? Answer.TAKES : otherwise.apply(state);
    }

    /** A transition that names a state and its ancestor is tried once, but each source is done on its own. */
    private boolean oneTakes(List<Arrow> arrows, Set<Rule> tried) {
        for (Arrow arrow : arrows) {
            if (wanted.test(arrow) && now.offers(arrow)) {
                boolean isNew = tried.add(arrow.rule()) || arrow.rule().automatic() == Automatic.ON_DONE;
                tally.hitIf(!isNew, "guard not asked again");
                if (isNew && takes.test(arrow)) {
                    return true;
                }
            }
        }
        return false;
    }
}
