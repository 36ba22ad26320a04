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

    String write(Picture picture) {
        lines.add("stateDiagram-v2");
        lines.indented(() -> {
            lines.add("%% " + picture.header());
            picture.boxes().forEach(this::declare);
            lines.add("[*] --> " + picture.start());
            picture.arrows().forEach(this::draw);
            picture.terminals().forEach(box -> lines.add(box.id() + " --> [*]"));
            style("dashed", "fill:transparent,stroke-dasharray:4 3", dashed);
            style("frameless", "fill:transparent,stroke:transparent,filter:none", frameless);
        });
        return lines.toString();
    }

    private void declare(Box box) {
        String head = "state \"" + escape(box.title()) + "\" as " + box.id();
        if (box.isParent()) {
            lines.block(head, () -> {
                // A state belongs to the last frame that mentions it, so a deeper entry must be declared after this.
                lines.add("[*] --> " + box.entry());
                box.children().forEach(this::declare);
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
            if (box.kind() != Kind.STATE && box.kind() != Kind.TERMINAL) {
                dashed.add(box.id());
            }
        }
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
