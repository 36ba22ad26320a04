package dev.detent.inspector;

import dev.detent.History;
import dev.detent.inspector.Chart.Arrow;
import dev.detent.inspector.Chart.Node;
import dev.detent.inspector.Chart.Shape;
import dev.detent.inspector.Drawing.Area;
import dev.detent.inspector.Drawing.Point;
import dev.detent.inspector.Lettering.Row;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.RecursiveGraphLayoutEngine;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.elk.core.options.Alignment;
import org.eclipse.elk.core.options.BoxLayouterOptions;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.HierarchyHandling;
import org.eclipse.elk.core.options.SizeConstraint;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.core.util.ElkUtil;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkShape;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import org.jspecify.annotations.Nullable;

/** Has the Eclipse Layout Kernel turn a {@link Chart} into a {@link Drawing}. */
final class Layout {
    /** Beyond this the picture is a thicket, and takes the program seconds and much memory to work out. */
    private static final int MOST_ARROWS = 250;

    /** Up to this many, the slowest and most compact placement takes a fraction of a second. */
    private static final int FEW_ARROWS = 60;

    /** Width by height of the part of a usual screen that shows the diagram. */
    private static final double ASPECT = 1.25;

    private static final double TITLE_HEIGHT = 38;
    private static final double MARGIN = 16;
    private static final double DOT = 12;
    private static final double BAR_LENGTH = 72;
    private static final double BAR_THICKNESS = 6;
    private static final double HISTORY_BADGE = 34;

    static {
        // A jar that merges all dependencies often keeps only one of ELK's service files.
        LayoutMetaDataService.getInstance().registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
    }

    private final Chart chart;
    private final Direction outer;
    /** For the parents that are {@linkplain Chart#isSelfContained self-contained}. */
    private final Direction inner;

    private final ElkNode root = ElkGraphUtil.createGraph();
    private final Map<String, ElkNode> shapes = new HashMap<>();
    private final Set<String> parallels = new HashSet<>();

    private Layout(Chart chart, Direction outer, Direction inner) {
        this.chart = chart;
        this.outer = outer;
        this.inner = inner;
    }

    /** Tries it downward and sideways, and keeps what fills a screen best. */
    static synchronized Drawing of(Chart chart) {
        if (chart.arrows().size() > MOST_ARROWS) {
            return statesAlone(chart, "Arrows are left out: there are more than " + MOST_ARROWS + ".");
        }
        List<Layout> attempts = new ArrayList<>();
        // Regions share a layer, which puts them side by side only in a downward layout.
        boolean sideways = chart.nodes().stream().noneMatch(node -> node.shape() == Shape.PARALLEL);
        attempts.add(new Layout(chart, Direction.DOWN, Direction.DOWN));
        if (sideways) {
            attempts.add(new Layout(chart, Direction.RIGHT, Direction.RIGHT));
        }
        if (chart.nodes().stream().anyMatch(chart::isSelfContained)) {
            attempts.add(new Layout(chart, Direction.DOWN, Direction.RIGHT));
            if (sideways) {
                attempts.add(new Layout(chart, Direction.RIGHT, Direction.DOWN));
            }
        }
        Drawing best = null;
        for (Layout attempt : attempts) {
            try {
                Drawing drawing = attempt.draw(null);
                best = best == null || extent(drawing) < extent(best) ? drawing : best;
            } catch (RuntimeException failure) {
                System.getLogger(Inspector.class.getName()).log(System.Logger.Level.WARNING, "ELK failed", failure);
            }
        }
        return best != null ? best : statesAlone(chart, "Arrows are left out: their layout failed. See the log.");
    }

    private static Drawing statesAlone(Chart chart, String note) {
        List<Node> states = chart.nodes().stream()
                .filter(node -> node.shape() != Shape.START && node.shape() != Shape.FORK)
                .toList();
        return new Layout(new Chart(states, List.of()), Direction.UNDEFINED, Direction.UNDEFINED).draw(note);
    }

    /** The width of the smallest screen that holds the drawing. */
    private static double extent(Drawing drawing) {
        return Math.max(drawing.width(), drawing.height() * ASPECT);
    }

    private Drawing draw(@Nullable String note) {
        arrangeChildren(root, false);
        chart.nodes().forEach(this::addShape);
        List<ElkEdge> edges = chart.arrows().stream().map(this::addEdge).toList();
        new RecursiveGraphLayoutEngine().layout(root, new BasicProgressMonitor());

        List<Drawing.Box> boxes = new ArrayList<>();
        for (Node node : chart.nodes()) {
            ElkNode shape = shape(node.id());
            boxes.add(new Drawing.Box(node, area(shape, shape.getParent()), Lettering.rows(node.lines())));
        }
        List<Drawing.Path> paths = new ArrayList<>();
        for (int i = 0; i < edges.size(); i++) {
            paths.add(path(chart.arrows().get(i), edges.get(i)));
        }
        return new Drawing(root.getWidth(), root.getHeight(), boxes, paths, note);
    }

    private void arrangeChildren(ElkNode parent, boolean apart) {
        if (chart.arrows().isEmpty()) {
            parent.setProperty(CoreOptions.ALGORITHM, BoxLayouterOptions.ALGORITHM_ID);
            parent.setProperty(CoreOptions.ASPECT_RATIO, ASPECT);
            return;
        }
        parent.setProperty(CoreOptions.ALGORITHM, LayeredOptions.ALGORITHM_ID);
        parent.setProperty(
                CoreOptions.HIERARCHY_HANDLING,
                apart ? HierarchyHandling.SEPARATE_CHILDREN : HierarchyHandling.INCLUDE_CHILDREN);
        parent.setProperty(CoreOptions.DIRECTION, apart ? inner : outer);
        parent.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
        if (chart.arrows().size() <= FEW_ARROWS) {
            parent.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.NETWORK_SIMPLEX);
        } else {
            parent.setProperty(LayeredOptions.THOROUGHNESS, 2);
        }
        parent.setProperty(LayeredOptions.SPACING_NODE_NODE, 32.0);
        parent.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 20.0);
        parent.setProperty(LayeredOptions.SPACING_EDGE_NODE, 18.0);
        parent.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 16.0);
        parent.setProperty(LayeredOptions.SPACING_EDGE_EDGE, 14.0);
        parent.setProperty(LayeredOptions.SPACING_NODE_SELF_LOOP, 22.0);
    }

    private void addShape(Node node) {
        ElkNode shape = ElkGraphUtil.createNode(node.parent() == null ? root : shape(node.parent()));
        shapes.put(node.id(), shape);
        if (node.parent() != null && parallels.contains(node.parent())) {
            placeAsRegion(shape);
        }
        if (node.shape() == Shape.PARALLEL) {
            parallels.add(node.id());
        }
        List<Row> rows = Lettering.rows(node.lines());
        double title = Lettering.width(node.title(), Lettering.TITLE_SIZE)
                + (node.history() == History.NONE ? 0 : HISTORY_BADGE);
        double width = Math.max(title, Lettering.width(rows)) + 2 * MARGIN;
        double height = TITLE_HEIGHT + (rows.isEmpty() ? 0 : rows.size() * Lettering.ROW_HEIGHT + MARGIN / 2);
        switch (node.shape()) {
            case START -> shape.setDimensions(DOT, DOT);
            case FORK -> shape.setDimensions(BAR_LENGTH, BAR_THICKNESS);
            case PARENT, PARALLEL -> {
                boolean apart = inner != outer && chart.isSelfContained(node);
                arrangeChildren(shape, apart);
                shape.setProperty(CoreOptions.PADDING, new ElkPadding(height + MARGIN / 2, MARGIN, MARGIN, MARGIN));
                shape.setProperty(CoreOptions.NODE_SIZE_CONSTRAINTS, EnumSet.of(SizeConstraint.MINIMUM_SIZE));
                // ELK turns a nested graph to lay it out downward, but not its minimum size.
                shape.setProperty(
                        CoreOptions.NODE_SIZE_MINIMUM,
                        outer == Direction.DOWN && !apart ? new KVector(height, width) : new KVector(width, height));
            }
            default -> shape.setDimensions(Math.max(width, 6 * MARGIN), height);
        }
    }

    /** Level with the regions before it, and to their right. */
    private static void placeAsRegion(ElkNode region) {
        int place = region.getParent().getChildren().size();
        region.getParent().setProperty(LayeredOptions.CROSSING_MINIMIZATION_SEMI_INTERACTIVE, true);
        region.setProperty(LayeredOptions.POSITION, new KVector(place, place));
        region.setProperty(CoreOptions.ALIGNMENT, Alignment.TOP);
    }

    private ElkEdge addEdge(Arrow arrow) {
        ElkEdge edge = ElkGraphUtil.createSimpleEdge(shape(arrow.source()), shape(arrow.target()));
        List<Row> rows = Lettering.rows(arrow.lines());
        if (!rows.isEmpty()) {
            ElkLabel label = ElkGraphUtil.createLabel("label", edge); // ELK passes over a label with no text.
            label.setDimensions(Lettering.width(rows) + MARGIN / 2, rows.size() * Lettering.ROW_HEIGHT + MARGIN / 4);
            label.setProperty(CoreOptions.EDGE_LABELS_INLINE, !arrow.source().equals(arrow.target()));
        }
        return edge;
    }

    private static Drawing.Path path(Arrow arrow, ElkEdge edge) {
        ElkNode container = edge.getContainingNode();
        List<Point> points = ElkUtil.createVectorChain(edge.getSections().get(0)).stream()
                .map(point -> ElkUtil.toAbsolute(point, container))
                .map(point -> new Point(point.x, point.y))
                .toList();
        Area label = edge.getLabels().isEmpty() ? null : area(edge.getLabels().get(0), container);
        return new Drawing.Path(arrow, points, label, Lettering.rows(arrow.lines()));
    }

    private static Area area(ElkShape shape, ElkNode container) {
        KVector corner = ElkUtil.toAbsolute(new KVector(shape.getX(), shape.getY()), container);
        return new Area(corner.x, corner.y, shape.getWidth(), shape.getHeight());
    }

    private ElkNode shape(String id) {
        return Objects.requireNonNull(shapes.get(id), id);
    }
}
