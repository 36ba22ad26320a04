package dev.detent.processor.diagram;

import dev.detent.processor.diagram.Picture.Arrow;
import dev.detent.processor.diagram.Picture.Box;
import dev.detent.processor.diagram.Picture.Kind;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a Graphviz graph. A parent is a cluster, and edges join only nodes. So an edge aims at the parent's initial
 * dot, which has the parent's id, or at a hidden point at its bottom, and is cut off at the frame.
 */
final class GraphvizWriter {
    private static final String START = "start";
    private static final String DOT = "shape=point, width=0.14, fillcolor=\"#334155\"";
    private static final String HIDDEN = "shape=point, width=0, style=invis";

    private final Lines lines = new Lines();
    private final Set<String> parents = new HashSet<>();
    private final Map<String, Integer> placesOfStates = new HashMap<>();

    String write(Picture picture) {
        picture.allBoxes().filter(Box::isParent).forEach(box -> parents.add(box.id()));
        picture.allBoxes()
                .filter(box -> box.kind() != Kind.STAND_IN)
                .forEachOrdered(box -> placesOfStates.put(box.id(), placesOfStates.size()));
        lines.add("// " + picture.header());
        lines.block("digraph \"" + picture.origin() + "\"", () -> {
            // The older way of ranking fails on some arrows between clusters.
            lines.add("graph [compound=true, newrank=true]");
            lines.add("graph [fontname=Helvetica, fontsize=12, nodesep=0.45, ranksep=0.35, pad=0.2]");
            lines.add("node [shape=box, style=\"rounded,filled\", fontname=Helvetica, fontsize=12, height=0.4,"
                    + " margin=\"0.16,0.08\", color=\"#334155\", fillcolor=\"#e8effc\"]");
            lines.add("edge [fontname=Helvetica, fontsize=10, arrowsize=0.7, color=\"#64748b\"]");
            lines.add(START + " [" + DOT + "]");
            picture.boxes().forEach(box -> declare(box, false));
            draw(new Arrow(START, picture.start(), List.of()));
            picture.arrows().forEach(this::draw);
        });
        return lines.toString();
    }

    private void declare(Box box, boolean isRegion) {
        if (box.isParent()) {
            lines.block("subgraph cluster_" + box.id(), () -> frame(box, isRegion));
            return;
        }
        String circle = ", shape=circle, fixedsize=true, width=0.32, fontsize=10, fillcolor=white";
        String attributes = switch (box.kind()) {
            case STATE, PARALLEL -> label(box);
            case FORK -> "label=\"\", style=filled, fixedsize=true, width=0.9, height=0.06, fillcolor=\"#334155\"";
            case TERMINAL -> label(box) + ", peripheries=2";
            case STAND_IN -> label(box) + ", style=\"rounded,dashed\"";
            case SHALLOW_HISTORY -> "label=H" + circle;
            case DEEP_HISTORY -> "label=\"H*\"" + circle;
        };
        lines.add(box.id() + " [" + attributes + "]");
    }

    private void frame(Box box, boolean isRegion) {
        String entry = box.entry();
        lines.add("graph [" + label(box) + ", labeljust=l, margin=12, style=\"rounded,filled"
                + (isRegion ? ",dashed" : "") + "\", color=\"#94a3b8\", fillcolor=\"#94a3b818\"]");
        lines.add(box.id() + " [" + (entry == null ? HIDDEN : DOT) + "]");
        lines.add(bottom(box.id()) + " [" + HIDDEN + "]");
        box.children().forEach(child -> declare(child, entry == null));
        if (entry == null) {
            box.children().forEach(child -> edge(box.id(), child.id(), "style=invis"));
        } else {
            edge(box.id(), entry, clip("lhead", entry));
        }
        box.children().forEach(child -> edge(bottom(child.id()), bottom(box.id()), "style=invis"));
    }

    /** An arrow at a frame is laid out downwards, in the order of the constants, to keep its label out of the frame. */
    private void draw(Arrow arrow) {
        boolean upwards = (parents.contains(arrow.from()) || parents.contains(arrow.to()))
                && placesOfStates.getOrDefault(arrow.from(), -1) > placesOfStates.getOrDefault(arrow.to(), -1);
        String upper = upwards ? arrow.to() : arrow.from();
        String lower = upwards ? arrow.from() : arrow.to();
        String roomForTitle = parents.contains(lower) && !arrow.lines().isEmpty() ? "minlen=2" : "";
        edge(
                bottom(upper),
                lower,
                clip("ltail", upper),
                clip("lhead", lower),
                upwards ? "dir=back" : "",
                roomForTitle,
                label(arrow));
    }

    private String bottom(String id) {
        return parents.contains(id) ? "bottom_" + id : id;
    }

    private String clip(String end, String id) {
        return parents.contains(id) ? end + "=cluster_" + id : "";
    }

    private void edge(String from, String to, String... attributes) {
        String list =
                Stream.of(attributes).filter(attribute -> !attribute.isEmpty()).collect(Collectors.joining(", "));
        lines.add(from + " -> " + to + (list.isEmpty() ? "" : " [" + list + "]"));
    }

    private static String label(Arrow arrow) {
        return arrow.lines().isEmpty()
                ? ""
                : arrow.lines().stream()
                        .map(line -> " " + escape(line) + " ")
                        .collect(Collectors.joining("<br/>", "label=<", ">"));
    }

    private static String label(Box box) {
        String lineEnd = box.isParent() ? "<br align=\"left\"/>" : "<br/>";
        String notes = box.notes().stream()
                .map(note -> "<font point-size=\"10\" color=\"#475569\">" + escape(note) + "</font>" + lineEnd)
                .collect(Collectors.joining());
        return "label=<" + escape(box.title()) + (notes.isEmpty() ? "" : lineEnd + notes) + ">";
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
