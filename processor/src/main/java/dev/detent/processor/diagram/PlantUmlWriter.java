package dev.detent.processor.diagram;

import dev.detent.processor.diagram.Picture.Arrow;
import dev.detent.processor.diagram.Picture.Box;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes a PlantUML state diagram. */
final class PlantUmlWriter {
    private final Lines lines = new Lines();

    String write(Picture picture) {
        lines.add("@startuml");
        lines.add("' " + picture.header());
        lines.add("hide empty description");
        lines.add("skinparam nodesep 60");
        picture.boxes().forEach(this::declare);
        lines.add("[*] --> " + picture.start());
        picture.arrows().forEach(this::draw);
        picture.terminals().forEach(box -> lines.add(box.id() + " --> [*]"));
        lines.add("@enduml");
        return lines.toString();
    }

    private void declare(Box box) {
        String named = "state \"" + escape(box.title()) + "\" as " + box.id();
        String head = switch (box.kind()) {
            case STATE, TERMINAL -> named;
            case STAND_IN -> named + " #transparent ##[dashed]";
            case SHALLOW_HISTORY -> "state " + box.id() + " <<history>>";
            case DEEP_HISTORY -> "state " + box.id() + " <<history*>>";
        };
        if (box.isParent()) {
            lines.block(head, () -> {
                // A state belongs to the first frame that mentions it, so a deeper entry must be declared before this.
                box.children().forEach(this::declare);
                lines.add("[*] --> " + box.entry());
            });
        } else {
            lines.add(head);
        }
        box.notes().forEach(note -> lines.add(box.id() + " : " + escape(note)));
    }

    private void draw(Arrow arrow) {
        String label = arrow.lines().stream().map(PlantUmlWriter::escape).collect(Collectors.joining("\\n"));
        lines.add(arrow.from() + " --> " + arrow.to() + (label.isEmpty() ? "" : " : " + label));
    }

    private static String escape(String text) {
        return Markup.escape(text, character -> String.format(Locale.ROOT, "<U+%04X>", character));
    }
}
