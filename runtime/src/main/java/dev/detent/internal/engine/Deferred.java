package dev.detent.internal.engine;

import dev.detent.internal.Nullable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The messages that were kept aside, and the pass that offers them again, oldest first.
 *
 * <p>Each type of message has a lane of its own. A pass skips a whole lane if the state would defer it without asking any
 * callback, so a worker drains its jobs in linear time.
 */
final class Deferred {
    private final List<Lane> lanes = new ArrayList<>();
    private @Nullable Letter spares;
    private int size;
    private long lastNumber;

    /** The current pass offers the messages up to this number; 0 outside a pass. */
    private long passEnd;

    private boolean mustStartOver;
    private @Nullable Kept onOffer;
    /** Counts the outer calls, since a generation holds only within one. */
    private long call;

    int size() {
        return size;
    }

    void add(int message, @Nullable Object payload, int generation) {
        Kept kept = spares == null ? new Kept() : (Kept) Letter.first(spares);
        spares = Letter.rest(spares);
        kept.fill(message, payload);
        kept.number = ++lastNumber;
        setGeneration(kept, generation);
        Lane lane = laneOf(message);
        lane.waiting = Letter.append(lane.waiting, kept);
        size++;
    }

    /** After a switch, all are offered anew. */
    void startOver() {
        mustStartOver = true;
    }

    /** Whether the last call ended before it had made all its offers. */
    boolean isOwed() {
        return mustStartOver;
    }

    /** Takes out the next message of the pass, until {@link #endOffer}; null if the pass is complete. */
    @Nullable
    Parcel beginOffer(MachineCore<?> m) {
        Lane lane = nextLane(m);
        if (lane == null) {
            return null;
        }
        Kept kept = lane.oldest();
        lane.waiting = Letter.rest(lane.waiting);
        size--;
        setGeneration(kept, kept.call == call ? kept.generation : 0);
        onOffer = kept;
        return kept;
    }

    /**
     * A message that causes work while it is on offer, or in the automatic steps that follow, is as deep as that work.
     * Otherwise a guard could fire a switch each time it is asked, and so be asked for ever.
     */
    void noteWorkCaused(int generation) {
        if (onOffer != null) {
            setGeneration(onOffer, generation);
        }
    }

    void endOffer(boolean deferredAgain) {
        Kept kept = Objects.requireNonNull(onOffer);
        if (deferredAgain) {
            Lane lane = laneOf(kept.subject);
            lane.offered = Letter.append(lane.offered, kept);
            size++;
        } else {
            recycle(kept);
        }
    }

    /** The steps from now on are none of the last offer's doing. */
    void forgetOffer() {
        onOffer = null;
    }

    /** If the pass had offers left, the next call starts over. */
    void endPass(MachineCore<?> m) {
        onOffer = null;
        mustStartOver = nextLane(m) != null;
        passEnd = 0;
    }

    void endCall() {
        call++;
    }

    /** The oldest of one or more. It ends any pass. */
    Parcel oldest() {
        return laneOfOldest().oldest();
    }

    void removeOldest() {
        Lane lane = laneOfOldest();
        Kept kept = lane.oldest();
        lane.waiting = Letter.rest(lane.waiting);
        size--;
        recycle(kept);
    }

    private Lane laneOfOldest() {
        beginPass();
        return Objects.requireNonNull(oldestLane(null));
    }

    private void recycle(Kept kept) {
        kept.payload = null;
        spares = Letter.append(spares, kept);
    }

    /** Oldest first. */
    List<Letter> list() {
        List<Letter> all = new ArrayList<>();
        for (Lane lane : lanes) {
            all.addAll(Letter.list(lane.offered));
            all.addAll(Letter.list(lane.waiting));
        }
        all.sort((a, b) -> Long.compare(((Kept) a).number, ((Kept) b).number));
        return all;
    }

    private @Nullable Lane nextLane(MachineCore<?> m) {
        if (mustStartOver) {
            beginPass();
        }
        return oldestLane(m);
    }

    private void beginPass() {
        mustStartOver = false;
        passEnd = lastNumber;
        for (int i = 0; i < lanes.size(); i++) {
            Lane lane = lanes.get(i);
            lane.waiting = Letter.join(lane.offered, lane.waiting);
            lane.offered = null;
        }
    }

    /** The lane with the pass's oldest message, leaving out those that this machine now simply defers. */
    private @Nullable Lane oldestLane(@Nullable MachineCore<?> m) {
        Lane oldest = null;
        long number = passEnd;
        for (int i = 0; i < lanes.size(); i++) {
            Lane lane = lanes.get(i);
            if (lane.waiting != null
                    && lane.oldest().number <= number
                    && (m == null || !Questions.simplyDefers(m, lane.message))) {
                oldest = lane;
                number = lane.oldest().number;
            }
        }
        return oldest;
    }

    private Lane laneOf(int message) {
        for (int i = 0; i < lanes.size(); i++) {
            if (lanes.get(i).message == message) {
                return lanes.get(i);
            }
        }
        Lane lane = new Lane(message);
        lanes.add(lane);
        return lane;
    }

    private void setGeneration(Kept kept, int generation) {
        kept.generation = (short) generation;
        kept.call = call;
    }

    private static final class Kept extends Letter {
        long number;
        /** The call in which it got its generation. */
        long call;
    }

    private static final class Lane {
        final int message;

        /** Those that a pass has offered, and that were deferred again. They are older than the others. */
        @Nullable
        Letter offered;

        @Nullable
        Letter waiting;

        Lane(int message) {
            this.message = message;
        }

        Kept oldest() {
            return (Kept) Letter.first(waiting);
        }
    }
}
