package dev.detent;

/** A {@code fire} or {@code switchTo} was refused. The message says why, and what is possible in that state. */
public final class IllegalTransitionException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    IllegalTransitionException(String message) {
        super(message);
    }
}
