package dev.detent.inspector;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Chart} with a place for everything, in pixels from its top left corner.
 *
 * @param note tells the reader what is left out, if anything
 */
record Drawing(
        double width,
        double height,
        List<Box> boxes,
        List<Path> paths,
        @Nullable String note) {
    record Point(double x, double y) {}

    record Area(double x, double y, double width, double height) {}

    record Box(Chart.Node node, Area area, List<Lettering.Row> rows) {}

    record Path(
            Chart.Arrow arrow, List<Point> points, @Nullable Area label, List<Lettering.Row> rows) {}
}
