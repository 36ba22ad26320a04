package dev.detent.processor.diagram;

import dev.detent.processor.diagram.Picture.Arrow;
import dev.detent.processor.diagram.Picture.Box;
import dev.detent.processor.diagram.Picture.Kind;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes a PlantUML state diagram. */
final class PlantUmlWriter {
    private enum Place {
        PLAIN,
        /** A region among others with no separator, since arrows cross their borders. */
        OPEN_REGION,
        CLOSED_REGION
    }

    private final Lines lines = new Lines();
    private final Picture picture;
    private final Set<Arrow> undrawn;

    PlantUmlWriter(Picture picture) {
        this.picture = picture;
        undrawn = new LinkedHashSet<>(picture.arrows());
    }

    String write() {
        lines.add("@startuml");
        lines.add("' " + picture.header());
        lines.add("hide empty description");
        lines.add("skinparam nodesep 60");
        picture.boxes().forEach(box -> declare(box, Place.PLAIN));
        lines.add("[*] --> " + picture.start());
        picture.arrows().forEach(this::draw);
        end(picture.boxes());
        lines.add("@enduml");
        return lines.toString();
    }

    private void declare(Box box, Place place) {
        String named = "state \"" + escape(box.title()) + "\" as " + box.id();
        String head = switch (box.kind()) {
            case STATE, TERMINAL, PARALLEL -> place == Place.OPEN_REGION ? named + " ##[dashed]" : named;
            case FORK -> "state " + box.id() + " <<fork>>";
            case STAND_IN -> named + " #transparent ##[dashed]";
            case SHALLOW_HISTORY -> "state " + box.id() + " <<history>>";
            case DEEP_HISTORY -> "state " + box.id() + " <<history*>>";
        };
        if (picture.hasClosedRegions(box)) {
            lines.block(head, () -> divide(box.children()));
        } else if (box.isParent()) {
            lines.block(head, () -> {
                // A state belongs to the first frame that mentions it, so a deeper entry must be declared before this.
                box.children()
                        .forEach(child -> declare(
                                child,
                                box.kind() == Kind.PARALLEL && child.isParent() ? Place.OPEN_REGION : Place.PLAIN));
                if (box.entry() != null) {
                    lines.add("[*] --> " + box.entry());
                }
                if (place == Place.CLOSED_REGION) {
                    drawWithin(box);
                }
                end(box.children());
            });
        } else {
            lines.add(head);
        }
        box.notes().forEach(note -> lines.add(box.id() + " : " + escape(note)));
    }

    private void divide(List<Box> regions) {
        for (Box region : regions) {
            if (!region.equals(regions.get(0))) {
                lines.add("||");
            }
            declare(region, Place.CLOSED_REGION);
            drawWithin(region);
            end(List.of(region));
        }
    }

    /** PlantUML refuses a region's states outside its frame, and a region that is a leaf outside its division. */
    private void drawWithin(Box region) {
        picture.arrows().stream().filter(arrow -> region.holds(arrow.from())).forEach(this::draw);
    }

    private void end(List<Box> siblings) {
        Picture.terminals(siblings).forEach(box -> lines.add(box.id() + " --> [*]"));
    }

    private void draw(Arrow arrow) {
        if (!undrawn.remove(arrow)) {
            return;
        }
        String label = arrow.lines().stream().map(PlantUmlWriter::escape).collect(Collectors.joining("\\n"));
        lines.add(arrow.from() + " --> " + arrow.to() + (label.isEmpty() ? "" : " : " + label));
    }

    private static String escape(String text) {
        return Markup.escape(text, character -> String.format(Locale.ROOT, "<U+%04X>", character));
    }
}
