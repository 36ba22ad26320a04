package dev.detent.processor.model;

/** One mistake, and where it is. {@link Problem} makes them. */
public record Finding(Tag tag, Site site, String text) {
    public String message() {
        return "[" + tag.key() + "] " + text;
    }
}
