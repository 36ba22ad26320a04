package dev.detent.processor.model;

/** One constant of the enum. */
public record State(int ordinal, String name) {
    public Site site() {
        return Site.declaration(name);
    }

    /** The place of one attribute of its {@code @StateDef}. */
    public Site site(String attribute) {
        return site().annotation("StateDef", 0).attribute(attribute);
    }

    @Override
    public String toString() {
        return name;
    }
}
