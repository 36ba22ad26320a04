package dev.detent.conformance.threads;

import dev.detent.Machine;
import dev.detent.internal.Nanos;
import dev.detent.internal.host.Runner;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Runners whose real time is a number that the test moves. */
public class SetClockFixture {
    protected final RuntimeException fault = new IllegalStateException("on purpose");
    protected final ManualExecutor executor = new ManualExecutor();
    protected final List<Throwable> errors = new ArrayList<>();

    /** It wraps round within a second, as {@link System#nanoTime} may. */
    private long now = Long.MAX_VALUE - 900_000_000;

    protected <S extends Enum<S>> Runner<S> idleRunner(Machine<S> machine) {
        Runner<S> runner = Runner.start(machine, executor, errors::add, Nanos.NEVER, () -> now);
        executor.runAll();
        return runner;
    }

    protected void letPass(Duration time) {
        now += time.toNanos();
    }

    /** Lets the time pass that the runner's alarm was set for, and gives it. The turn is then ready to be run. */
    protected Duration sleepUntilTheAlarm() {
        Duration delay = executor.timers().get(0);
        letPass(delay.isNegative() ? Duration.ZERO : delay);
        executor.ringOnly();
        return delay;
    }
}
