package dev.detent.conformance.random;

import dev.detent.History;
import dev.detent.conformance.random.Chart.Arrow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What one switch would exit and enter, each outermost first and region by region.
 *
 * @param scope the innermost region that holds all of those, or the top
 * @param resumed the entered states that went by their history
 */
record Route(List<String> exits, List<String> enters, String scope, String from, String to, List<String> resumed) {

    /** @param history for each state, all that was active when it was last left */
    static Route of(Arrow arrow, Configuration now, Map<String, Configuration> history) {
        Chart chart = now.chart();
        String target = arrow.target();
        String stays =
                arrow.source().equals(target) ? chart.parentOf(target) : chart.innermostHolding(arrow.source(), target);
        Predicate<String> isTouched = state -> !chart.isParallel(stays)
                || stays.equals(target)
                || !chart.innermostHolding(state, target).equals(stays);

        Descent descent = new Descent(now, history, new ArrayList<>());
        List<String> exits = now.below(stays).stream().filter(isTouched).toList();
        List<String> enters = descent.below(stays, arrow.targets(), false).stream()
                .filter(isTouched)
                .toList();
        String scope = chart.outward(exits.get(0)).stream()
                .filter(chart::isRegion)
                .filter(region -> Stream.concat(exits.stream(), enters.stream()).allMatch(s -> chart.holds(region, s)))
                .findFirst()
                .orElse(Tree.TOP);
        return new Route(
                exits,
                enters,
                scope,
                now.stateIn(scope),
                now.replacing(exits, enters).stateIn(scope),
                descent.resumed().stream().filter(isTouched).toList());
    }

    /** Where a machine that starts with this state comes to be. */
    static Configuration start(Chart chart, String state, Map<String, Configuration> history) {
        Descent descent = new Descent(new Configuration(chart, List.of()), history, new ArrayList<>());
        return new Configuration(chart, descent.below(Tree.TOP, List.of(state), false));
    }

    boolean conflictsWith(Route other) {
        return exits.stream().anyMatch(other.exits::contains);
    }

    private record Descent(Configuration now, Map<String, Configuration> history, List<String> resumed) {

        /** The states that are entered below a state. */
        List<String> below(String state, List<String> targets, boolean isEntered) {
            Chart chart = now.chart();
            List<String> inside = targets.stream()
                    .filter(target -> !target.equals(state) && chart.holds(state, target))
                    .toList();
            if (inside.isEmpty() && !chart.isLeaf(state)) {
                // An active state that is being entered exits first, so its history is the present.
                Configuration last = now.has(state) ? now : history.get(state);
                History kind = isEntered && last != null ? chart.state(state).history() : History.NONE;
                if (kind != History.NONE) {
                    resumed.add(state);
                }
                if (kind == History.DEEP) {
                    return last.below(state);
                }
                if (!chart.isParallel(state)) {
                    inside = kind == History.SHALLOW ? last.childrenOf(state) : List.of(chart.initialOf(state));
                }
            }
            List<String> entered = new ArrayList<>();
            for (String child : chart.children(state)) {
                if (chart.isParallel(state) || inside.stream().anyMatch(target -> chart.holds(child, target))) {
                    entered.add(child);
                    entered.addAll(below(child, inside, true));
                }
            }
            return entered;
        }
    }
}
