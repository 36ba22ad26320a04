package dev.detent.benchmarks.scale;

import dev.detent.MachineRunner;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** 100,000 runners on two threads. Each message wakes a sleeping runner, switches its machine, and moves its timeout. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class RunnersBenchmark {
    private static final int RUNNERS = 100_000;

    private final ScheduledExecutorService executor = Executors.newScheduledThreadPool(2);
    private final List<MachineRunner<Sleeper>> runners = new ArrayList<>();

    /** The heap that one idle runner holds, with its machine, its mailbox and its scheduled timeout. */
    public static long bytesPerRunner() {
        RunnersBenchmark benchmark = new RunnersBenchmark();
        long before = usedHeap();
        benchmark.setUp();
        long after = usedHeap();
        benchmark.tearDown();
        return (after - before) / RUNNERS;
    }

    private static long usedHeap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    @Setup
    public void setUp() {
        for (int i = 0; i < RUNNERS; i++) {
            runners.add(MachineRunner.start(new SleeperMachine(), executor, Throwable::printStackTrace));
        }
        ask();
    }

    @TearDown
    public void tearDown() {
        runners.forEach(MachineRunner::close);
        executor.shutdown();
    }

    /** Asks every runner once, and waits for all the answers. */
    @Benchmark
    @OperationsPerInvocation(RUNNERS)
    public void ask() {
        runners.stream()
                .map(runner -> runner.ask(SleeperMessages.TURN))
                .toList()
                .forEach(CompletableFuture::join);
    }
}
