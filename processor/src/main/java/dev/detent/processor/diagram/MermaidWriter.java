package dev.detent.processor.diagram;

import dev.detent.processor.diagram.Picture.Arrow;
import dev.detent.processor.diagram.Picture.Box;
import dev.detent.processor.diagram.Picture.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a Mermaid state diagram. It sets no colours, so that it follows the theme of the page that shows it. */
final class MermaidWriter {
    private final Lines lines = new Lines();
    private final List<String> dashed = new ArrayList<>();
    private final List<String> frameless = new ArrayList<>();
    private final List<String> regions = new ArrayList<>();
    private final Picture picture;
    /** Mermaid 11 fails on some separators in nested parallel states. */
    private final boolean separates;

    MermaidWriter(Picture picture) {
        this.picture = picture;
        separates = picture.allBoxes().noneMatch(MermaidWriter::nestsParallelStates);
    }

    private static boolean nestsParallelStates(Box outer) {
        return outer.kind() == Kind.PARALLEL
                && outer.withDescendants().skip(1).anyMatch(box -> box.kind() == Kind.PARALLEL);
    }

    String write() {
        lines.add("stateDiagram-v2");
        lines.indented(() -> {
            lines.add("%% " + picture.header());
            picture.boxes().forEach(this::declare);
            lines.add("[*] --> " + picture.start());
            picture.arrows().forEach(this::draw);
            end(picture.boxes());
            style("dashed", "fill:transparent,stroke-dasharray:4 3", dashed);
            style("region", "stroke-dasharray:6 4", regions);
            style("frameless", "fill:transparent,stroke:transparent,filter:none", frameless);
        });
        return lines.toString();
    }

    private void declare(Box box) {
        String head = "state \"" + escape(box.title()) + "\" as " + box.id();
        if (box.kind() == Kind.FORK) {
            lines.add("state " + box.id() + " <<fork>>");
        } else if (separates && picture.hasClosedRegions(box) && box.notes().isEmpty()) {
            lines.block(head, () -> divide(box.children()));
        } else if (box.isParent()) {
            lines.block(head, () -> {
                // A state belongs to the last frame that mentions it, so a deeper entry must be declared after this.
                if (box.entry() != null) {
                    lines.add("[*] --> " + box.entry());
                }
                box.children().forEach(this::declare);
                end(box.children());
                if (box.kind() == Kind.PARALLEL) {
                    box.children().stream().filter(Box::isParent).forEach(region -> regions.add(region.id()));
                }
                if (!box.notes().isEmpty()) {
                    // A frame can have only a title.
                    String notes = "notes_" + box.id();
                    lines.add("state \"" + label(box.notes()) + "\" as " + notes);
                    frameless.add(notes);
                }
            });
        } else {
            lines.add(head);
            box.notes().forEach(note -> lines.add(box.id() + " : " + escape(note)));
            if (!box.isState()) {
                dashed.add(box.id());
            }
        }
    }

    private void divide(List<Box> closed) {
        for (Box region : closed) {
            if (!region.equals(closed.get(0))) {
                lines.add("--");
            }
            declare(region);
            end(List.of(region));
        }
    }

    private void end(List<Box> siblings) {
        Picture.terminals(siblings).forEach(box -> lines.add(box.id() + " --> [*]"));
    }

    private void draw(Arrow arrow) {
        lines.add(arrow.from() + " --> " + arrow.to() + (arrow.lines().isEmpty() ? "" : " : " + label(arrow.lines())));
    }

    private void style(String name, String css, List<String> ids) {
        if (!ids.isEmpty()) {
            lines.add("classDef " + name + " " + css);
            ids.forEach(id -> lines.add("class " + id + " " + name));
        }
    }

    private static String label(List<String> texts) {
        return texts.stream().map(MermaidWriter::escape).collect(Collectors.joining("<br>"));
    }

    private static String escape(String text) {
        return Markup.escape(text, character -> "#" + character + ";");
    }
}
