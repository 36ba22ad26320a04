package dev.detent;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Owns a machine on a server, and drives it by the real time on a shared executor. Any thread may use the runner; until
 * it is closed, none may use the machine but through it.
 *
 * <p>It wakes only for a post, a call or a deadline, and holds no thread in between. On waking it ticks to the real
 * time, and only then delivers, so a message that comes after a timeout finds the timeout taken. Posts, asks and calls
 * from one thread are served in that thread's order.
 *
 * <p>Futures complete on the executor. A callback, or a stage attached to such a future, must not wait for another.
 *
 * @param <S> the enum of states
 */
public final class MachineRunner<S extends Enum<S>> implements AutoCloseable {
    /** After so many calls, or faults, a runner gives the others on its executor their turn. */
    private static final int TURN = 256;

    private static final long NO_POST = -1;

    private final Machine<S> machine;
    private final Mailbox<S> mailbox;
    private final ScheduledExecutorService executor;
    private final Consumer<Throwable> onError;
    private final Alarm alarm;
    private final long tickInterval;

    private final ConcurrentLinkedQueue<Call<S, ?>> calls = new ConcurrentLinkedQueue<>();
    /** Wake-ups not yet answered. Whoever raises it from zero submits a turn, so only one turn runs at a time. */
    private final AtomicInteger wakeUps = new AtomicInteger();

    private volatile boolean closed;
    private volatile boolean rejected;

    // Used only within a turn, which holds the monitor of `calls`.
    private boolean begun;
    private long lastTick;
    private long nextIntervalTick;
    /** Keeps posts in the mailbox while the machine catches up, and while an earlier call waits. */
    long lastPostLetIn = NO_POST;

    private MachineRunner(
            Machine<S> machine, ScheduledExecutorService executor, Consumer<Throwable> onError, long tickInterval) {
        this.machine = machine;
        this.executor = Objects.requireNonNull(executor, "executor");
        this.onError = Objects.requireNonNull(onError, "onError");
        this.tickInterval = tickInterval;
        mailbox = machine.mailbox();
        alarm = new Alarm(executor);
        lastTick = System.nanoTime();
        nextIntervalTick = lastTick;
    }

    /**
     * Takes a machine over from the calling thread, and starts it on the executor unless it is running. Its {@code
     * when}s and refused {@code after}s are polled only when the runner wakes.
     *
     * @param onError gets the exceptions that have no caller: those of the start, of ticks and of posts
     * @throws RejectedExecutionException if the executor was shut down
     * @throws IllegalStateException if the machine has a runner already, or inside one of its callbacks
     */
    public static <S extends Enum<S>> MachineRunner<S> start(
            Machine<S> machine, ScheduledExecutorService executor, Consumer<Throwable> onError) {
        return begin(machine, executor, onError, Nanos.NEVER);
    }

    /** Like {@link #start(Machine, ScheduledExecutorService, Consumer)}, but also ticks at least this often. */
    public static <S extends Enum<S>> MachineRunner<S> start(
            Machine<S> machine, ScheduledExecutorService executor, Consumer<Throwable> onError, Duration tickInterval) {
        if (tickInterval.isNegative() || tickInterval.isZero()) {
            throw new IllegalArgumentException("The tick interval must be above zero, but was " + tickInterval + ".");
        }
        return begin(machine, executor, onError, Nanos.of(tickInterval));
    }

    private static <S extends Enum<S>> MachineRunner<S> begin(
            Machine<S> machine, ScheduledExecutorService executor, Consumer<Throwable> onError, long tickInterval) {
        MachineRunner<S> runner = new MachineRunner<>(machine, executor, onError, tickInterval);
        if (runner.mailbox.runner != null) {
            throw new IllegalStateException(machine.table().name() + " has a runner already. Close that one first.");
        }
        if (machine.trigger != Step.OUTSIDE) {
            throw Errors.cannotStart(machine, "MachineRunner.start");
        }
        runner.mailbox.runner = runner;
        runner.wakeUps.set(1);
        if (!runner.submitTurn()) {
            runner.letGo(true);
            throw runner.failure();
        }
        return runner;
    }

    /** The machine's mailbox, for messages whose outcome nobody waits for. */
    public Mailbox<S> mailbox() {
        return mailbox;
    }

    /** {@link Machine#tryFire(MessageType)}, from any thread. */
    public CompletableFuture<Outcome> ask(MessageType<S, ? super Void> type) {
        return call(m -> m.tryFire(type));
    }

    /** {@link Machine#tryFire(MessageType, Object)}, from any thread. */
    public <P> CompletableFuture<Outcome> ask(MessageType<S, P> type, @Nullable P payload) {
        return call(m -> m.tryFire(type, payload));
    }

    /**
     * Applies a function to the machine, between steps: to read it, to take a snapshot, or to drive it. The future fails
     * with what the function throws, with an {@link IllegalStateException} if the runner is closed first, and with a
     * {@link RejectedExecutionException} if the executor is found shut down.
     */
    public <R extends @Nullable Object> CompletableFuture<R> call(Function<Machine<S>, R> function) {
        Call<S, R> call = new Call<>(Objects.requireNonNull(function, "function"), mailbox.sequence.incrementAndGet());
        calls.add(call);
        wake();
        if (closed) {
            failCalls();
        }
        return call.future;
    }

    /**
     * Lets go of the machine without stopping it, and fails the calls that still wait. Posts stay in the mailbox. It waits
     * for a callback that is running on another thread, so that the caller may then use the machine.
     */
    @Override
    public void close() {
        letGo(false);
        synchronized (calls) {
            alarm.cancel();
        }
    }

    void wake() {
        if (closed) {
            return;
        }
        // A turn that shutdownNow() took out of the executor's queue would never answer.
        if (executor.isShutdown() || (wakeUps.getAndIncrement() == 0 && !submitTurn())) {
            giveUp();
        }
    }

    private boolean submitTurn() {
        try {
            executor.execute(this::takeTurn);
            return true;
        } catch (RejectedExecutionException shutDown) {
            return false;
        }
    }

    private void takeTurn() {
        int answered = wakeUps.get();
        synchronized (calls) {
            if (closed) {
                return;
            }
            catchUp();
            deliver();
            setAlarm();
        }
        if ((wakeUps.addAndGet(-answered) != 0 || (!calls.isEmpty() && wakeUps.getAndIncrement() == 0))
                && !closed
                && !submitTurn()) {
            giveUp();
        }
    }

    private void catchUp() {
        long now = System.nanoTime();
        long time = now - lastTick;
        lastTick = now;
        try {
            if (!begun && !machine.isRunning()) {
                begun = true;
                time = 0;
                machine.start();
            }
            begun = true;
            if (machine.isRunning() && !closed) {
                machine.update(Duration.ofNanos(time));
            }
        } catch (Throwable thrown) {
            report(thrown);
            dispatch(NO_POST);
        }
    }

    private void deliver() {
        // Read before the calls are: a post up to here has all its sender's earlier calls in the queue.
        long last = mailbox.sequence.get();
        boolean called = false;
        for (int served = 0; !closed; served++) {
            Call<S, ?> call = calls.peek();
            if (call == null) {
                if (called || mailbox.hasPostUpTo(last)) {
                    dispatch(last);
                }
                return;
            }
            if (served == TURN || call.number > last) {
                return;
            }
            if (mailbox.hasPostUpTo(call.number)) {
                dispatch(call.number);
            }
            if (!closed && calls.remove(call)) {
                call.run(machine);
                called = true;
            }
        }
    }

    /** A fault ends a dispatch, and what it left must still go before whatever comes next. */
    private void dispatch(long lastPost) {
        lastPostLetIn = lastPost;
        for (int faults = 0; machine.isRunning() && !closed; faults++) {
            try {
                Tick.runDispatch(machine);
                break;
            } catch (Throwable thrown) {
                report(thrown);
                if (!machine.has(Flags.QUEUED) && Deadlines.earliest(machine) > machine.elapsed) {
                    break;
                }
                if (faults >= TURN + machine.table().capacity) {
                    break;
                }
            }
        }
        lastPostLetIn = NO_POST;
    }

    private void setAlarm() {
        long wait = closed || !machine.isRunning() ? Nanos.NEVER : Deadlines.untilNext(machine);
        if (tickInterval != Nanos.NEVER && machine.isRunning()) {
            if (nextIntervalTick - lastTick <= 0) {
                nextIntervalTick = lastTick + tickInterval - (lastTick - nextIntervalTick) % tickInterval;
            }
            wait = Math.min(wait, nextIntervalTick - lastTick);
        }
        try {
            alarm.set(lastTick, wait, this::wake);
        } catch (RejectedExecutionException shutDown) {
            giveUp();
        }
        if (closed) {
            alarm.cancel();
        }
    }

    /** It does not wait for a running turn: two runners whose callbacks post to each other would deadlock. */
    private void giveUp() {
        if (letGo(true)) {
            report(failure());
        }
    }

    private boolean letGo(boolean executorIsShutDown) {
        boolean first;
        synchronized (wakeUps) {
            first = !closed;
            if (first) {
                rejected = executorIsShutDown;
                closed = true;
                mailbox.runner = null;
            }
        }
        alarm.cancel();
        failCalls();
        return first;
    }

    private void failCalls() {
        for (Call<S, ?> call = calls.poll(); call != null; call = calls.poll()) {
            call.future.completeExceptionally(failure());
        }
    }

    private RuntimeException failure() {
        String runner = "The runner of " + machine.table().name();
        return rejected
                ? new RejectedExecutionException(
                        runner + " cannot go on: its executor was shut down. Close runners before their executor.")
                : new IllegalStateException(runner + " is closed.");
    }

    private void report(Throwable thrown) {
        try {
            onError.accept(thrown);
        } catch (Throwable second) {
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, second);
        }
    }

    private static final class Call<S extends Enum<S>, R extends @Nullable Object> {
        final CompletableFuture<R> future = new CompletableFuture<>();
        final Function<Machine<S>, R> function;
        final long number;

        Call(Function<Machine<S>, R> function, long number) {
            this.function = function;
            this.number = number;
        }

        void run(Machine<S> machine) {
            try {
                future.complete(function.apply(machine));
            } catch (Throwable thrown) {
                future.completeExceptionally(thrown);
            }
        }
    }
}
