package dev.detent.processor.diagram;

import dev.detent.processor.model.Machine;
import java.util.Optional;
import java.util.stream.Stream;

/** The languages that a diagram is written in. */
enum Format {
    MERMAID("mmd"),
    GRAPHVIZ("dot"),
    PLANTUML("puml");

    private final String extension;

    Format(String extension) {
        this.extension = extension;
    }

    /** People know a format by its tool or by its extension, so either will do. */
    static Optional<Format> called(String name) {
        return Stream.of(values())
                .filter(format -> format.name().equalsIgnoreCase(name) || format.extension.equalsIgnoreCase(name))
                .findFirst();
    }

    String fileName(Machine machine) {
        return machine.settings().name() + "." + extension;
    }

    String write(Picture picture) {
        return switch (this) {
            case MERMAID -> new MermaidWriter(picture).write();
            case GRAPHVIZ -> new GraphvizWriter().write(picture);
            case PLANTUML -> new PlantUmlWriter(picture).write();
        };
    }
}
