package dev.detent.inspector;

import dev.detent.inspector.Chart.Line;
import java.util.ArrayList;
import java.util.List;

/** Breaks labels into rows and measures them. The page's font is monospaced, and diagram.js uses these sizes. */
final class Lettering {
    static final double TITLE_SIZE = 14;
    static final double ROW_SIZE = 12;
    static final double ROW_HEIGHT = 16;

    private static final int LONGEST_ROW = 20;
    private static final double NARROW_EM = 0.61;
    /** From here on come the scripts whose letters are square. */
    private static final int FIRST_WIDE_LETTER = 0x1100;

    private Lettering() {}

    record Row(String transition, List<String> parts) {}

    static List<Row> rows(List<Line> lines) {
        List<Row> rows = new ArrayList<>();
        for (Line line : lines) {
            List<String> row = new ArrayList<>();
            for (String part : line.parts()) {
                if (row.isEmpty() || String.join(" ", row).length() + 1 + part.length() > LONGEST_ROW) {
                    row = new ArrayList<>();
                    rows.add(new Row(line.transition(), row));
                }
                row.add(part);
            }
            // A bare arrow means a manual transition, but beside other labels it would be lost.
            if (row.isEmpty() && lines.size() > 1) {
                rows.add(new Row(line.transition(), List.of("by code")));
            }
        }
        return rows;
    }

    static double width(List<Row> rows) {
        return rows.stream()
                .mapToDouble(row -> width(String.join(" ", row.parts()), ROW_SIZE))
                .max()
                .orElse(0);
    }

    static double width(String text, double size) {
        return Math.ceil(size
                * text.codePoints()
                        .mapToDouble(letter -> letter < FIRST_WIDE_LETTER ? NARROW_EM : 1.05)
                        .sum());
    }
}
