package dev.detent.processor.model;

import java.util.Locale;

/** The kinds of finding, as users see them. */
public enum Tag {
    UNKNOWN_STATE,
    UNKNOWN_MESSAGE,
    FROM_TERMINAL,
    SHADOWED,
    UNREACHABLE,
    NEVER,
    ARGUMENT,
    DUPLICATE_MESSAGE,
    HIERARCHY,
    NAME_CLASH,
    INVALID,
    DEAD_END,
    DUPLICATE,
    UNUSED_MESSAGE;

    public boolean isWarning() {
        return this == DEAD_END || this == DUPLICATE || this == UNUSED_MESSAGE;
    }

    public boolean isSuppressible() {
        return isWarning() || this == UNREACHABLE;
    }

    /** How messages and {@code @SuppressWarnings} spell it. */
    public String key() {
        return "detent:" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
