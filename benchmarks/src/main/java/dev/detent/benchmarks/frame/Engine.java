package dev.detent.benchmarks.frame;

/** Who runs the crowd. The other peers have no tick and no delayed messages on a game's clock. */
public enum Engine {
    SWITCH,
    DETENT,
    GDX_AI_IMMEDIATE,
    GDX_AI_QUEUED;

    /** A crowd of this many agents, a multiple of 100. */
    public Crowd crowd(int size, boolean payloads) {
        return switch (this) {
            case SWITCH -> new HandWrittenCrowd(size, payloads);
            case DETENT -> DetentCrowd.of(size, payloads);
            case GDX_AI_IMMEDIATE -> new GdxAiCrowd(size, payloads, false);
            case GDX_AI_QUEUED -> new GdxAiCrowd(size, payloads, true);
        };
    }
}
