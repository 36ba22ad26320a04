package dev.detent.benchmarks.event;

import dev.detent.benchmarks.Tally;

/** Plays a script on one library's machine. */
public abstract class Player {
    final Tally tally = new Tally();
    final Script script;
    private final int length;
    private int position;

    Player(Script script) {
        this.script = script;
        length = script.events.length;
    }

    /** Fires the next event. */
    public abstract void play();

    /** The checksum of the callbacks so far. */
    public long sum() {
        return tally.sum();
    }

    final int advance() {
        int current = position;
        position = current + 1 == length ? 0 : current + 1;
        return current;
    }
}
