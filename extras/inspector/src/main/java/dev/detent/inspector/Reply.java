package dev.detent.inspector;

/** An HTTP status, a media type and a body. */
record Reply(int status, String type, String body) {
    static Reply error(int status, String reason) {
        return new Reply(status, "text/plain", reason + "\n");
    }
}
