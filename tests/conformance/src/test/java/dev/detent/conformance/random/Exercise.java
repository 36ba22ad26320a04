package dev.detent.conformance.random;

import dev.detent.History;
import dev.detent.conformance.random.Chart.Arrow;
import dev.detent.conformance.random.Chart.Automatic;
import dev.detent.conformance.random.ModelSwitch.Choice;
import java.util.List;

/** Counts what kind of transition the model is about to commit. */
final class Exercise {
    private Exercise() {}

    static void count(ModelState m, Choice winner, List<Choice> winners) {
        Tally tally = m.tally;
        Chart chart = m.chart;
        Arrow arrow = winner.arrow();
        Route route = winner.route();
        tally.hitIf(!arrow.rule().in().isEmpty(), "in met");
        if (route == null) {
            tally.hit("internal by " + m.trigger);
            tally.hitIf(winners.stream().anyMatch(other -> other.route() != null), "internal beside a switch");
            return;
        }
        Automatic automatic = arrow.rule().automatic();
        String by = automatic != null ? automatic.name() : m.trigger.name();
        tally.hit("switches");
        tally.hit("switch by " + by);
        tally.hitIf(arrow.fromAny(), "switch from any");
        tally.hitIf(arrow.source().equals(arrow.target()), "switch to self");
        tally.hitIf(!arrow.source().equals(route.from()), "switch inherited");
        tally.hitIf(!route.enters().contains(arrow.target()), "switch to own ancestor");
        tally.hitIf(chart.state(route.to()).argument() != null, "switch with argument");
        for (String parent : route.resumed()) {
            History history = chart.state(parent).history();
            tally.hit("history " + history);
            tally.hitIf(
                    history == History.DEEP
                            && route.enters().stream().anyMatch(s -> chart.holds(parent, s) && chart.isParallel(s)),
                    "history DEEP over regions");
        }

        boolean inRegion = !route.scope().equals(Tree.TOP);
        tally.hitIf(inRegion, "switch in a region by " + by);
        tally.hitIf(
                inRegion && !chart.scopeOf(chart.parentOf(route.scope())).equals(Tree.TOP),
                "switch in a nested region");
        tally.hitIf(inRegion && arrow.fromAny(), "switch from any into a region");
        tally.hitIf(
                winners.stream().filter(other -> other.route() != null).count() > 1,
                "switch beside another by " + m.trigger);
        tally.hitIf(!arrow.rule().fork().isEmpty(), "fork");
        tally.hitIf(automatic == Automatic.ON_DONE && chart.isParallel(arrow.source()), "join");
        tally.hitIf(
                chart.isParallel(arrow.target()) && !route.enters().contains(arrow.target()),
                "switch to own parallel state");
        tally.hitIf(route.exits().stream().anyMatch(chart::isParallel), "parallel state left");
        tally.hitIf(route.exits().stream().anyMatch(s -> chart.state(s).terminal()), "nested terminal left");
    }
}
