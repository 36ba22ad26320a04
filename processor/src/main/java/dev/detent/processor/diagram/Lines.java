package dev.detent.processor.diagram;

/** Indented text, with the same line ends on every platform. */
final class Lines {
    private final StringBuilder text = new StringBuilder();
    private int depth;

    void add(String line) {
        text.append("    ".repeat(depth)).append(line).append('\n');
    }

    void indented(Runnable body) {
        depth++;
        body.run();
        depth--;
    }

    void block(String head, Runnable body) {
        add(head + " {");
        indented(body);
        add("}");
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
