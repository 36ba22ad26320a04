package dev.detent.benchmarks.event;

import dev.detent.benchmarks.Tally;

/** Plays a script on one library's machine. */
public abstract class Player {
    final Tally tally = new Tally();
    private final int length;
    private int position;

    Player(int length) {
        this.length = length;
    }

    /** Takes the script's next step. */
    public abstract void play();

    /** The checksum of the callbacks so far. */
    public long sum() {
        return tally.sum();
    }

    void clear() {
        tally.clear();
    }

    final int advance() {
        int current = position;
        position = current + 1 == length ? 0 : current + 1;
        return current;
    }
}
