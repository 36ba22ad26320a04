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
}
