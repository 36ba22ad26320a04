package dev.detent.benchmarks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One kind of work, and what it cost in each of the cases that are compared. */
final class Row {
    final String title;
    private final double operations;
    private final Map<Case, List<Case.Sample>> samples = new LinkedHashMap<>();

    /** A sample's time and garbage are divided by {@code operations}: for a frame, its agents. */
    Row(String title, double operations, List<Case> cases) {
        this.title = title;
        this.operations = operations;
        cases.forEach(each -> samples.put(each, new ArrayList<>()));
    }

    /** Samples each case once, so that a slow minute of the machine falls on all alike. */
    void sampleEachCase() throws Exception {
        for (Map.Entry<Case, List<Case.Sample>> entry : samples.entrySet()) {
            entry.getValue().add(entry.getKey().sampler().sample());
        }
    }

    /** By column. */
    Map<String, Figure> times() {
        Map<String, Figure> times = new LinkedHashMap<>();
        samples.forEach((each, taken) -> times.put(
                each.column(),
                Figure.of(taken.stream().mapToDouble(Case.Sample::nanos).toArray())
                        .scaled(1 / operations)));
        return times;
    }

    /** By column: the most that any sample saw. */
    Map<String, Double> garbage() {
        Map<String, Double> garbage = new LinkedHashMap<>();
        samples.forEach((each, taken) -> garbage.put(
                each.column(),
                taken.stream().mapToDouble(Case.Sample::bytes).max().orElseThrow() / operations));
        return garbage;
    }
}
