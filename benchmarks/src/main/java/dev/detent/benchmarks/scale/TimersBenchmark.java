package dev.detent.benchmarks.scale;

import java.time.Duration;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Many delayed messages in one machine, at random times. Their number stays the same throughout. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init")
public class TimersBenchmark {
    private static final int DELAYS = 4096;

    @Param({"50", "500", "5000", "50000"})
    public int timers;

    private final Duration[] delays = new Duration[DELAYS];
    private SleeperMachine machine;
    private long[] tickets;
    private int turn;

    @Setup
    public void setUp() {
        Random random = new Random(1);
        for (int i = 0; i < DELAYS; i++) {
            delays[i] = Duration.ofNanos(1 + random.nextInt(1_000_000_000));
        }
        machine = new SleeperMachine().start();
        tickets = new long[timers];
        for (int i = 0; i < timers; i++) {
            tickets[i] = machine.sendAfter(delays[i % DELAYS].plusNanos(i), SleeperMessages.TURN);
        }
        machine.addListener((m, from, to) -> m.sendAfter(delays[turn++ & (DELAYS - 1)], SleeperMessages.TURN));
    }

    /** Takes one back by its ticket, and sets another. */
    @Benchmark
    public void replace() {
        int slot = Math.floorMod(turn * 7919L, timers);
        machine.cancel(tickets[slot]);
        tickets[slot] = machine.sendAfter(delays[turn++ & (DELAYS - 1)], SleeperMessages.TURN);
    }

    /** Ticks to the earliest, which is delivered; the listener sets another. */
    @Benchmark
    public void expire() {
        machine.update(machine.untilNextDeadline().orElseThrow());
    }
}
