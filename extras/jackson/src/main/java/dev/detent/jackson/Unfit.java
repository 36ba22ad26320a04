package dev.detent.jackson;

import org.jspecify.annotations.Nullable;

/** Why a snapshot cannot be written or read. {@link SnapshotJson} says which of the two it was. */
final class Unfit extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 80;

    Unfit(String reason) {
        super(reason);
    }

    Unfit(String reason, @Nullable Throwable cause) {
        super(reason, cause);
    }

    /** Shortens a value from the file, which may be of any size, for a message. */
    static String brief(Object value) {
        String text = value.toString();
        return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
    }

    IllegalArgumentException explain(String failure) {
        // The reason quotes the file, whose line ends and escape codes must not reach a log as such.
        String reason = String.valueOf(getMessage()).replaceAll("\\p{Cc}", "?");
        return new IllegalArgumentException(failure + ": " + reason + ".", getCause());
    }
}
