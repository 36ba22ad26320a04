package dev.detent.benchmarks.event;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One event, with its exit and its enter. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init")
public class EventBenchmark {
    @Param
    public Variant variant;

    @Param
    public Library library;

    private Player[] players;
    private int turn;

    @Setup
    public void setUp() {
        players = library.players(variant).toArray(new Player[0]);
    }

    @Benchmark
    public void event() {
        players[turn++ & (players.length - 1)].play();
    }
}
