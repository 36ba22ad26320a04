package dev.detent.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Rows as Markdown tables. */
final class Tables {
    private Tables() {}

    static String times(String unit, List<Row> rows) {
        return table(unit, rows, Row::times);
    }

    /** Detent's time over the floor's, and each peer's over Detent's. */
    static String ratios(List<Row> rows) {
        return table("ratio", rows, row -> {
            Map<String, Figure> times = row.times();
            Figure detent = Objects.requireNonNull(times.remove(Plan.DETENT));
            Map<String, Figure> ratios = new LinkedHashMap<>();
            ratios.put("Detent ÷ switch", detent.over(Objects.requireNonNull(times.remove(Plan.FLOOR))));
            times.forEach((peer, time) -> ratios.put(peer + " ÷ Detent", time.over(detent)));
            return ratios;
        });
    }

    static String garbage(List<Row> rows) {
        return table("bytes of garbage", rows, row -> {
            Map<String, String> cells = new LinkedHashMap<>();
            row.garbage().forEach((column, bytes) -> cells.put(column, String.format(Locale.ROOT, "%,.0f", bytes)));
            return cells;
        });
    }

    /** For rows whose columns are sizes, which differ from row to row. */
    static String bySize(List<Row> rows) {
        StringBuilder table = new StringBuilder(header(List.of("work", "size", "ns", "bytes of garbage")));
        for (Row row : rows) {
            row.times()
                    .forEach((size, time) -> table.append(line(List.of(
                            row.title,
                            size,
                            time.toString(),
                            String.format(Locale.ROOT, "%,.0f", row.garbage().get(size))))));
        }
        return table.toString();
    }

    static String header(List<String> cells) {
        return line(cells) + "| --- |" + String.join("", Collections.nCopies(cells.size() - 1, " ---: |")) + "\n";
    }

    static String line(List<String> cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }

    private static String table(String corner, List<Row> rows, Function<Row, Map<String, ?>> cellsOf) {
        List<String> columns = rows.stream()
                .flatMap(row -> cellsOf.apply(row).keySet().stream())
                .distinct()
                .toList();
        List<String> heads = new ArrayList<>(columns);
        heads.add(0, corner);
        StringBuilder table = new StringBuilder(header(heads));
        for (Row row : rows) {
            Map<String, ?> cells = cellsOf.apply(row);
            List<String> line = new ArrayList<>(List.of(row.title));
            columns.forEach(column -> line.add(Objects.toString(cells.get(column), "")));
            table.append(line(line));
        }
        return table.toString();
    }
}
