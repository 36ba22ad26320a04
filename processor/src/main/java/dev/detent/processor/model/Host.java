package dev.detent.processor.model;

import java.util.Set;

/**
 * The annotated enum as a Java type.
 *
 * @param deprecated whether it, a type around it or one of its constants is deprecated
 * @param hidesJavaLang whether its package has a type of its own called {@code Object}, {@code String} or the like
 */
public record Host(
        ClassRef type, boolean isPublic, boolean deprecated, boolean hidesJavaLang, Set<String> suppressedWarnings) {
    public String packageName() {
        return type.packageName();
    }
}
