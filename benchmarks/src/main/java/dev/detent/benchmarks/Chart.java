package dev.detent.benchmarks;

import java.awt.Color;
import java.awt.Font;
import java.io.IOException;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.labels.ItemLabelAnchor;
import org.jfree.chart.labels.ItemLabelPosition;
import org.jfree.chart.labels.StandardCategoryItemLabelGenerator;
import org.jfree.chart.plot.CategoryMarker;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.category.DefaultCategoryDataset;

/** Each library's time as a multiple of the hand-written switch's. */
final class Chart {
    private static final Map<String, Color> COLORS = Map.of(
            Plan.DETENT,
            new Color(0xE8590C),
            "gdx-ai",
            new Color(0x1864AB),
            "gdx-ai queued",
            new Color(0x74C0FC),
            "stateless4j",
            new Color(0x2F9E44),
            "COLA",
            new Color(0x9C36B5),
            "squirrel",
            new Color(0xADB5BD),
            "Spring",
            new Color(0x495057));

    private Chart() {}

    static void draw(List<Row> rows, Path file) throws IOException {
        DefaultCategoryDataset data = new DefaultCategoryDataset();
        // Settles the order of the bars, so that gdx-ai's two stand together.
        for (String library : List.of(Plan.DETENT, "gdx-ai", "gdx-ai queued")) {
            data.addValue(null, library, rows.get(0).title);
        }
        for (Row row : rows) {
            Map<String, Figure> times = row.times();
            Figure floor = Objects.requireNonNull(times.remove(Plan.FLOOR));
            times.forEach((library, time) -> data.addValue(time.over(floor).mean(), library, row.title));
        }
        DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(Locale.ROOT);
        BarRenderer bars = new BarRenderer();
        bars.setBarPainter(new StandardBarPainter());
        bars.setShadowVisible(false);
        bars.setItemMargin(0.05);
        bars.setDefaultItemLabelGenerator(
                new StandardCategoryItemLabelGenerator("{2}×", new DecimalFormat("#,##0.0", symbols)));
        bars.setDefaultItemLabelsVisible(true);
        bars.setDefaultPositiveItemLabelPosition(
                new ItemLabelPosition(ItemLabelAnchor.OUTSIDE3, TextAnchor.CENTER_LEFT));
        bars.setItemLabelInsets(new RectangleInsets(0, 4, 0, 4));
        for (int series = 0; series < data.getRowCount(); series++) {
            bars.setSeriesPaint(series, COLORS.get(data.getRowKey(series).toString()));
        }
        LogAxis multiples = new LogAxis("time, as a multiple of a hand-written switch's (shorter is better)");
        multiples.setRange(0.5, 200_000);
        multiples.setTickUnit(new NumberTickUnit(1));
        multiples.setNumberFormatOverride(new DecimalFormat("#,##0", symbols));
        CategoryAxis work = new CategoryAxis();
        work.setTickLabelFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13));
        work.setLowerMargin(0.01);
        work.setUpperMargin(0.01);
        work.setCategoryMargin(0.12);
        CategoryPlot plot = new CategoryPlot(data, work, multiples, bars);
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        // Stripes tie a lone bar to its row's name.
        for (int row = 0; row < rows.size(); row += 2) {
            CategoryMarker stripe = new CategoryMarker(rows.get(row).title);
            stripe.setPaint(new Color(0xF1F3F5));
            stripe.setOutlinePaint(null);
            plot.addDomainMarker(stripe, Layer.BACKGROUND);
        }
        JFreeChart chart = new JFreeChart(plot);
        chart.setBackgroundPaint(Color.WHITE);
        ChartUtils.saveChartAsPNG(file.toFile(), chart, 900, 100 + 95 * rows.size());
    }
}
