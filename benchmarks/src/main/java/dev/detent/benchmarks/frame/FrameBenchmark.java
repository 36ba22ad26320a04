package dev.detent.benchmarks.frame;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One frame of a {@link Crowd}. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init")
public class FrameBenchmark {
    /** In so many frames every agent has set a delayed message, and so has all that it will ever allocate. */
    private static final int FRAMES_TO_STEADY_STATE = 100;

    @Param({"10000", "100000"})
    public int agents;

    @Param({"false", "true"})
    public boolean payloads;

    @Param
    public Engine library;

    private Crowd crowd;

    @Setup
    public void setUp() {
        crowd = library.crowd(agents, payloads);
        for (int i = 0; i < FRAMES_TO_STEADY_STATE; i++) {
            crowd.frame();
        }
        // A game's agents have long been moved to the old generation, where storing a reference costs most.
        System.gc();
    }

    @Benchmark
    public void frame() {
        crowd.frame();
    }
}
