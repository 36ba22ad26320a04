package dev.detent;

/** Steps kept causing further steps, with no time passing. The message names the last states and messages. */
public final class RunawayException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    RunawayException(String message) {
        super(message);
    }
}
