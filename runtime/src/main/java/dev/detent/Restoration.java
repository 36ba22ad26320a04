package dev.detent;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Starts a machine from a {@link Snapshot}. What was sent to the machine beforehand waits behind the snapshot's. */
final class Restoration<S extends Enum<S>> {
    private final Machine<S> m;
    private final Snapshot snapshot;
    private final SnapshotCheck<S> names;

    private Restoration(Machine<S> m, Snapshot snapshot) {
        this.m = m;
        this.snapshot = snapshot;
        names = new SnapshotCheck<>(m.table());
    }

    static <S extends Enum<S>> void restore(Machine<S> m, Snapshot snapshot) {
        Lifecycle.checkCanStart(m, "restore");
        Restoration<S> restoration = new Restoration<>(m, snapshot);
        restoration.names.check(snapshot);
        restoration.checkTicketsAreFree();

        restoration.restoreStates();
        if (snapshot.lastTicket() > 0) {
            Backlog.of(m).lastTicket = Math.max(Backlog.of(m).lastTicket, snapshot.lastTicket());
        }
        if (!snapshot.waiting().isEmpty()) {
            restoration.restoreLetters();
            restoration.restoreTimers();
        }
        restoration.restoreAfters();
        Listeners.atRest(m);
    }

    private void checkTicketsAreFree() {
        for (Snapshot.Waiting waiting : snapshot.waiting()) {
            if (Delays.withTicket(m, waiting.ticket()) != null) {
                throw new IllegalStateException(m.table().name() + " cannot restore this snapshot: ticket "
                        + waiting.ticket() + " was given out here too. Call sendAfter() after restore(), not before.");
            }
        }
    }

    private void restoreStates() {
        StateNode leaf = names.leaf(snapshot.state());
        long[] times = SnapshotCheck.times(snapshot, leaf);
        Lifecycle.place(m, leaf.ordinal, times[leaf.depth]);
        String previous = snapshot.previousState();
        m.previous = previous == null ? Machine.NONE : names.state(previous).ordinal;
        if (m.has(Flags.NESTED)) {
            Nesting nesting = Nesting.of(m);
            for (int level = 0; level < leaf.depth; level++) {
                nesting.ages[level] = times[level] - m.elapsed;
            }
            nesting.forget();
            for (Map.Entry<String, String> entry : snapshot.history().entrySet()) {
                StateNode parent = names.state(entry.getKey());
                if (parent.history != null) {
                    nesting.lastLeaves[parent.ordinal] = names.state(entry.getValue()).ordinal;
                }
            }
        }
    }

    private void restoreLetters() {
        Backlog<S> backlog = Backlog.of(m);
        Queues.moveFirstToBacklog(m);
        Letter laterUrgent = backlog.urgent;
        Letter laterNormal = backlog.normal;
        backlog.urgent = null;
        backlog.normal = null;
        for (Snapshot.Waiting waiting : snapshot.waiting()) {
            restoreLetter(waiting);
        }
        backlog.urgent = Letter.join(backlog.urgent, laterUrgent);
        backlog.normal = Letter.join(backlog.normal, laterNormal);
    }

    private void restoreLetter(Snapshot.Waiting waiting) {
        Snapshot.Queue queue = waiting.queue();
        if (queue == Snapshot.Queue.REQUESTED) {
            Requests.append(m, names.state(waiting.name()), waiting.payload());
            return;
        }
        MessageType<S, ?> type = names.message(waiting.name());
        if (queue == Snapshot.Queue.DEFERRED) {
            Deferrals.add(m, type, waiting.payload(), false);
        } else if (queue == Snapshot.Queue.MAILBOX) {
            m.mailbox().putBack(m.mailbox().revive(type, waiting.payload()));
        } else if (waiting.isPosted()) {
            Queues.add(m, m.mailbox().revive(type, waiting.payload()), queue == Snapshot.Queue.URGENT);
        } else if (queue != Snapshot.Queue.DELAYED) {
            Letter letter = Backlog.of(m).letter(Letter.SENT, type.index, waiting.payload());
            letter.owner = queue == Snapshot.Queue.URGENT ? Ownership.NOBODY : owner(waiting);
            Queues.add(m, letter, queue == Snapshot.Queue.URGENT);
        }
    }

    /** Timers must be added in ticket order, so those that were here already are taken out and sorted in. */
    private void restoreTimers() {
        Snapshot.Builder earlier = Snapshot.builder(snapshot.machine(), snapshot.state());
        Capture.addTimers(m, earlier);
        for (Timer timer = Delays.after(m, 0); timer != null; timer = Delays.after(m, timer.ticket)) {
            Delays.remove(m, timer);
        }
        Backlog.of(m).heap = null;
        List<Snapshot.Waiting> all = new ArrayList<>(snapshot.waiting());
        all.addAll(earlier.waiting);
        all.sort((a, b) -> Long.compare(a.ticket(), b.ticket()));
        for (Snapshot.Waiting waiting : all) {
            if (waiting.queue() == Snapshot.Queue.DELAYED) {
                short message = names.message(waiting.name()).index;
                Timer timer =
                        Delays.add(m, Nanos.signed(waiting.timeLeft()), waiting.ticket(), message, waiting.payload());
                timer.owner = owner(waiting);
                timer.generation = 0;
            }
        }
    }

    /** An owner that is no longer an ancestor, since the enum has changed, hands its messages to the leaf. */
    private byte owner(Snapshot.Waiting waiting) {
        if (waiting.owner() == null || !m.has(Flags.DISCARDS)) {
            return Ownership.NOBODY;
        }
        StateNode owner = names.state(waiting.owner());
        return m.leaf().isIn(owner) ? Ownership.of(owner) : Ownership.LEAF;
    }

    private void restoreAfters() {
        List<Snapshot.After> unmatched = new ArrayList<>(snapshot.afters());
        for (Route after : m.leaf().afters) {
            Snapshot.After stored = takeMatch(unmatched, after);
            if (stored != null) {
                long timeInSource = Nanos.add(Nesting.age(m, after.sourceIn(m.leaf())), m.elapsed);
                long delay = Nanos.since(Nanos.signed(stored.timeLeft()), -timeInSource);
                byte status = stored.status() == Snapshot.Status.PENDING
                        ? AfterSlots.PENDING
                        : stored.status() == Snapshot.Status.SPENT ? AfterSlots.SPENT : AfterSlots.POLLED;
                boolean simplyWaiting = status == AfterSlots.PENDING
                        && after.rule.callback == Machine.NONE
                        && delay == after.rule.nanos;
                if (!simplyWaiting || stored.lastTicket() != 0) {
                    AfterSlots.of(m).put(after.slot, status, delay, stored.lastTicket());
                }
            } else if (after.rule.callback == Machine.NONE) {
                Afters.setLate(m, after);
            } else {
                AfterSlots.of(m).status[after.slot] = AfterSlots.UNSET;
                m.set(Flags.CARRY_OVER);
            }
        }
    }

    private Snapshot.@Nullable After takeMatch(List<Snapshot.After> unmatched, Route after) {
        for (int i = 0; i < unmatched.size(); i++) {
            Snapshot.After stored = unmatched.get(i);
            if (stored.source().equals(after.sourceIn(m.leaf()).name)
                    && Objects.equals(stored.target(), after.target == null ? null : after.target.name)
                    && stored.text().equals(after.rule.text)) {
                return unmatched.remove(i);
            }
        }
        return null;
    }
}
