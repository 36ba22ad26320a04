package dev.detent;

import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A runner's one scheduled wake-up. */
final class Alarm {
    /** Further off than this, differences of {@link System#nanoTime} could overflow. Waking early does no harm. */
    private static final long LONGEST_WAIT = Long.MAX_VALUE / 4;

    private final ScheduledExecutorService executor;
    private @Nullable ScheduledFuture<?> scheduled;
    private long ringsAt;

    Alarm(ScheduledExecutorService executor) {
        this.executor = executor;
    }

    /** Rings {@code wait} after {@code origin}, a {@link System#nanoTime}; or not at all for {@link Nanos#NEVER}. */
    synchronized void set(long origin, long wait, Runnable ring) {
        long time = origin + Math.min(wait, LONGEST_WAIT);
        long left = time - System.nanoTime();
        if (wait != Nanos.NEVER && scheduled != null && time == ringsAt && left > 0) {
            return;
        }
        cancel();
        if (wait != Nanos.NEVER) {
            ringsAt = time;
            scheduled = executor.schedule(ring, left, TimeUnit.NANOSECONDS);
        }
    }

    synchronized void cancel() {
        ScheduledFuture<?> future = scheduled;
        scheduled = null;
        // By default a cancelled task stays in the executor's queue until its time comes, which may be in days.
        if (future != null
                && future.cancel(false)
                && executor instanceof ThreadPoolExecutor
                && future instanceof Runnable) {
            ((ThreadPoolExecutor) executor).remove((Runnable) future);
        }
    }
}
