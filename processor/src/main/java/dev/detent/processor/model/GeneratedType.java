package dev.detent.processor.model;

/** The four types that are generated for each enum. */
public enum GeneratedType {
    MESSAGES("Messages"),
    TRANSITIONS("Transitions"),
    BEHAVIOR("Behavior"),
    MACHINE("Machine");

    private final String suffix;

    GeneratedType(String suffix) {
        this.suffix = suffix;
    }

    public String simpleName(String prefix) {
        return prefix + suffix;
    }

    /** Whether its source compiles only beside what is generated for the other. */
    public boolean needs(GeneratedType other) {
        return this == other || this == MACHINE || (this == TRANSITIONS && other == MESSAGES);
    }
}
