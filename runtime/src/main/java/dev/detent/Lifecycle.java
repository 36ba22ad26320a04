package dev.detent;

import java.util.Arrays;

/** Starting and stopping. */
final class Lifecycle {
    private Lifecycle() {}

    static void checkCanStart(Machine<?> m, String call) {
        if (m.trigger != Step.OUTSIDE || m.has(Flags.RUNNING)) {
            throw Texts.cannotStart(m, call);
        }
    }

    static <S extends Enum<S>> void start(Machine<S> m) {
        checkCanStart(m, "start");
        enterInitial(m);
        Step.finish(m, Step.end(m));
    }

    static <S extends Enum<S>> void startAt(Machine<S> m, S state, long alreadyThere) {
        StateNode leaf = m.table().node(state);
        checkCanStart(m, "startAt");
        if (!leaf.isLeaf()) {
            throw Texts.notALeaf(m.table(), leaf);
        }
        m.trigger = Step.START;
        place(m, leaf.ordinal, alreadyThere);
        for (Route after : leaf.afters) {
            Afters.setLate(m, after);
        }
        Step.finish(m, Step.end(m));
    }

    /** Makes the machine run in a leaf, with no callback. */
    static <S extends Enum<S>> void place(Machine<S> m, short leaf, long alreadyThere) {
        long elapsed = alreadyThere == Nanos.NEVER ? Nanos.NEVER - 1 : alreadyThere;
        if (m.backlog != null) {
            m.backlog.leafEntry = Nanos.add(m.backlog.now(m), -elapsed);
        }
        m.state = leaf;
        m.previous = Machine.NONE;
        m.elapsed = elapsed;
        m.quietUntil = 0;
        m.set(Flags.RUNNING);
        if (m.has(Flags.NESTED)) {
            Arrays.fill(Nesting.of(m).ages, 0);
        }
        if (m.has(Flags.SLOTTED)) {
            AfterSlots.of(m).reset(m.leaf(), 0);
        }
    }

    private static <S extends Enum<S>> void enterInitial(Machine<S> m) {
        m.trigger = Step.START;
        boolean nested = m.has(Flags.NESTED);
        place(m, nested ? Nesting.resolve(m, m.table().initial, 0) : m.table().initialLeaf, 0);
        if (nested) {
            Nesting.enterAncestors(m, 0, 0);
        }
        Switch.enter(m, m.state, null);
        if (m.has(Flags.TIMED)) {
            Afters.set(m, m.leaf());
        }
    }

    static <S extends Enum<S>> void stop(Machine<S> m, boolean restart) {
        m.clear(Flags.RESTART);
        m.set(restart ? Flags.RESTART : 0);
        if (m.trigger == Step.OUTSIDE) {
            stopNow(m, 0);
            Step.finish(m, Step.end(m));
        } else {
            Extras.of(m).stopPending = true;
            m.set(Flags.FOLLOW_UP);
        }
    }

    /** The step of a stop, and for a reset the step of the new start as well. */
    static <S extends Enum<S>> void stopNow(Machine<S> m, int generation) {
        boolean isReset = m.has(Flags.RESTART);
        Step.leave(m);
        m.trigger = Step.STOP;
        Generations.set(m, generation);
        if (m.has(Flags.RUNNING)) {
            Switch.exit(m, m.state);
            if (m.has(Flags.NESTED)) {
                Nesting.exitAncestors(m, 0);
            }
            m.clear(Flags.RUNNING);
        }
        dropAll(m);
        if (m.has(Flags.FOLLOW_UP)) {
            // A stop from one of this stop's own callbacks has nothing left to do.
            Extras.of(m).stopPending = false;
        }
        // Its callbacks can turn a reset into a stop, but a stop always ends stopped.
        boolean restarts = isReset && m.has(Flags.RESTART);
        m.clear(Flags.RESTART);
        if (restarts) {
            if (m.has(Flags.NESTED)) {
                Nesting.of(m).forget();
            }
            if (Generations.admit(m, generation, "reset")) {
                enterInitial(m);
            }
        }
    }

    /** Drops all that waits in a machine that has stopped. */
    private static <S extends Enum<S>> void dropAll(Machine<S> m) {
        Letter dropped = null;
        while (m.has(Flags.FOLLOW_UP) && Extras.of(m).queued != null) {
            dropped = Listeners.noteDrop(m, dropped, FollowUps.takeQueued(Extras.of(m)));
        }
        Queues.moveFirstToBacklog(m);
        while (m.has(Flags.QUEUED)) {
            dropped = Listeners.noteDrop(m, dropped, Queues.take(m));
        }
        for (Timer timer = Delays.after(m, 0); timer != null; timer = Delays.after(m, timer.ticket)) {
            dropped = Listeners.noteDrop(m, dropped, timer.message, timer.payload);
            Delays.remove(m, timer);
        }
        while (m.has(Flags.DEFERRED)) {
            dropped = Listeners.noteDrop(m, dropped, FollowUps.takeDeferred(m));
        }
        while (m.has(Flags.REQUESTED)) {
            dropped = Listeners.noteDrop(m, dropped, Manual.takeRequest(m));
        }
        if (m.has(Flags.MAILBOX)) {
            Mailbox<S> mailbox = Mailbox.of(m);
            long last = mailbox.sequence.get();
            for (Letter post = mailbox.take(last); post != null; post = mailbox.take(last)) {
                mailbox.freePlace();
                dropped = Listeners.noteDrop(m, dropped, post);
            }
        }
        if (dropped != null) {
            Listeners.reportDrops(m, dropped, DropReason.STOP);
        }
    }
}
