package dev.detent.benchmarks.frame;

import dev.detent.benchmarks.Force;
import dev.detent.benchmarks.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Agents that each walk a ring of five states. In a frame all are updated, a tenth get a message that moves them on by one
 * or two states, and a hundredth set a delayed message that moves them on by one.
 */
public abstract class Crowd {
    /** Exact as a float, so that every library's clock agrees. */
    static final float FRAME_SECONDS = 1 / 64f;
    /** Off the frames' grid, for the same reason. */
    static final int DELAY_MILLIS = 490;

    private static final Force FORCE = new Force(3);

    final int size;
    final @Nullable Force payload;
    /** Shuffled, and longer than a branch predictor remembers. No agent gets two messages in one frame. */
    private final int[] receivers;

    private final int[] sleepers;
    private int nextReceiver;
    private int nextSleeper;

    Crowd(int size, boolean payloads) {
        this.size = size;
        payload = payloads ? FORCE : null;
        Random random = new Random(1);
        receivers = shuffles(size, Math.max(1, 500_000 / size), random);
        sleepers = shuffles(size, 1, random);
    }

    /** Each entry is an agent's index, doubled, plus a coin toss. */
    private static int[] shuffles(int size, int count, Random random) {
        List<Integer> agents = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            agents.add(i);
        }
        int[] all = new int[size * count];
        for (int round = 0; round < count; round++) {
            Collections.shuffle(agents, random);
            for (int i = 0; i < size; i++) {
                all[round * size + i] = agents.get(i) * 2 + random.nextInt(2);
            }
        }
        return all;
    }

    /** Runs one frame. */
    public void frame() {
        setDelayed();
        sendMessages();
        tick();
    }

    final void sendMessages() {
        int end = nextReceiver + size / 10;
        for (int i = nextReceiver; i < end; i++) {
            send(receivers[i] >> 1, (receivers[i] & 1) == 1);
        }
        nextReceiver = end % receivers.length;
    }

    final void setDelayed() {
        int end = nextSleeper + size / 100;
        for (int i = nextSleeper; i < end; i++) {
            sendDelayed(sleepers[i] >> 1);
        }
        nextSleeper = end % sleepers.length;
    }

    /** The checksum of all agents' callbacks so far. */
    public final long sum() {
        long sum = 0;
        for (int i = 0; i < size; i++) {
            sum = sum * 31 + tally(i).sum();
        }
        return sum;
    }

    abstract void send(int agent, boolean leap);

    abstract void sendDelayed(int agent);

    abstract void tick();

    abstract Tally tally(int agent);
}
