package dev.detent.processor.model;

import org.jspecify.annotations.Nullable;

/**
 * A place in an enum's source, from a whole declaration down to one string of one annotation.
 *
 * @param constant the constant that it is on, or null for the type itself
 * @param annotation the annotation's simple name, or null for the whole declaration
 * @param occurrence which of the repeated annotations of that name
 * @param attribute the annotation's attribute, or null for all of it
 * @param item which of an array's values, or {@link #WHOLE}
 */
public record Site(
        @Nullable String constant,
        @Nullable String annotation,
        int occurrence,
        @Nullable String attribute,
        int item) {
    public static final int WHOLE = -1;
    public static final Site TYPE = declaration(null);

    public static Site declaration(@Nullable String constant) {
        return new Site(constant, null, 0, null, WHOLE);
    }

    public Site annotation(String name, int index) {
        return new Site(constant, name, index, null, WHOLE);
    }

    public Site attribute(String name) {
        return new Site(constant, annotation, occurrence, name, WHOLE);
    }

    public Site item(int index) {
        return new Site(constant, annotation, occurrence, attribute, index);
    }
}
