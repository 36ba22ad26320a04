package dev.detent.conformance.threads;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Delayed;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;

/** An executor with no thread and no clock: a task runs when the test says so, on the test's thread. */
public final class ManualExecutor extends AbstractExecutorService implements ScheduledExecutorService {
    private static final int ENDLESS = 10_000;

    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final Queue<Timer> timers = new ConcurrentLinkedQueue<>();
    private volatile boolean shutDown;

    /** Runs the oldest task, and tells whether there was one. */
    boolean runOne() {
        Runnable task = tasks.poll();
        if (task != null) {
            task.run();
        }
        return task != null;
    }

    /** Runs tasks, but no timers, until there is none. */
    public void runAll() {
        for (int count = 0; runOne(); count++) {
            if (count == ENDLESS) {
                throw new AssertionError("The executor never went idle.");
            }
        }
    }

    /** Runs the only timer, whether or not it is due, and the tasks that follow from it. */
    void ring() {
        ringOnly();
        runAll();
    }

    /** Runs the only timer, and leaves the tasks that follow from it waiting. */
    void ringOnly() {
        timers.remove().run();
    }

    /** Takes the oldest task, for the test to run. */
    Runnable take() {
        return tasks.remove();
    }

    int tasks() {
        return tasks.size();
    }

    /** The delays that the waiting timers were given. */
    public List<Duration> timers() {
        return timers.stream().map(timer -> timer.delay).toList();
    }

    @Override
    public void execute(Runnable task) {
        checkOpen();
        tasks.add(task);
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        checkOpen();
        Timer timer = new Timer(task, Duration.ofNanos(unit.toNanos(delay)));
        timers.add(timer);
        return timer;
    }

    private void checkOpen() {
        if (shutDown) {
            throw new RejectedExecutionException("shut down");
        }
    }

    @Override
    public void shutdown() {
        shutDown = true;
    }

    @Override
    public List<Runnable> shutdownNow() {
        shutdown();
        List<Runnable> dropped = new ArrayList<>(tasks);
        tasks.clear();
        timers.clear();
        return dropped;
    }

    @Override
    public boolean isShutdown() {
        return shutDown;
    }

    @Override
    public boolean isTerminated() {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
        throw new UnsupportedOperationException();
    }

    @Override
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long first, long period, TimeUnit unit) {
        throw new UnsupportedOperationException();
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long first, long delay, TimeUnit unit) {
        throw new UnsupportedOperationException();
    }

    private final class Timer extends FutureTask<Void> implements ScheduledFuture<Void> {
        final Duration delay;

        Timer(Runnable task, Duration delay) {
            super(task, null);
            this.delay = delay;
        }

        @Override
        protected void done() {
            timers.remove(this);
        }

        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(delay);
        }

        @Override
        public int compareTo(Delayed other) {
            throw new UnsupportedOperationException();
        }
    }
}
