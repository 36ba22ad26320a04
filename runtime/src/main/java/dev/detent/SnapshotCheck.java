package dev.detent;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Looks up a snapshot's names in a table, and refuses a snapshot that does not fit it. */
final class SnapshotCheck<S extends Enum<S>> {
    private final TransitionTable<S> table;
    private final Map<String, StateNode> states = new HashMap<>();
    private final Map<String, MessageType<S, ?>> messages = new HashMap<>();

    SnapshotCheck(TransitionTable<S> table) {
        this.table = table;
        for (StateNode node : table.nodes) {
            states.put(node.name, node);
        }
        for (MessageType<S, ?> message : table.messages) {
            messages.put(message.name(), message);
        }
    }

    /** Once this has passed, nothing in a restore can fail. */
    void check(Snapshot snapshot) {
        if (!snapshot.machine().equals(table.name())) {
            throw unfit("it is of the machine \"" + snapshot.machine() + "\"");
        }
        StateNode leaf = leaf(snapshot.state());
        if (snapshot.previousState() != null) {
            state(snapshot.previousState());
        }
        for (Map.Entry<String, String> entry : snapshot.history().entrySet()) {
            StateNode parent = state(entry.getKey());
            if (!state(entry.getValue()).isIn(parent) || entry.getValue().equals(parent.name)) {
                throw unfit("its history has " + entry.getValue() + " in " + parent + ", where it is not nested");
            }
        }
        checkTimes(snapshot, leaf);
        Set<Long> tickets = new HashSet<>();
        for (Snapshot.Waiting waiting : snapshot.waiting()) {
            check(waiting);
            if (waiting.queue() == Snapshot.Queue.DELAYED
                    && (waiting.ticket() <= 0 || !tickets.add(waiting.ticket()))) {
                throw unfit("ticket " + waiting.ticket() + " is not above zero, or is used twice");
            }
        }
        if (snapshot.lastTicket() > Long.MAX_VALUE / 2) {
            throw unfit("its last ticket, " + snapshot.lastTicket() + ", leaves no room for more");
        }
    }

    private void checkTimes(Snapshot snapshot, StateNode leaf) {
        for (Map.Entry<String, Duration> entry : snapshot.timeInStates().entrySet()) {
            if (entry.getValue().isNegative()) {
                throw unfit("its time in " + state(entry.getKey()) + " is negative");
            }
            state(entry.getKey());
        }
        long[] times = times(snapshot, leaf);
        for (int level = 0; level < leaf.depth; level++) {
            if (times[level] < times[level + 1]) {
                throw unfit("its time in " + leaf.path[level] + " is shorter than in " + leaf.path[level + 1]);
            }
        }
    }

    /** The time in each active state, by level. A parent that the snapshot does not know of has its child's. */
    static long[] times(Snapshot snapshot, StateNode leaf) {
        long[] times = new long[leaf.depth + 1];
        long time = 0;
        for (int level = leaf.depth; level >= 0; level--) {
            Duration stored = snapshot.timeInStates().get(leaf.path[level].name);
            time = stored == null ? time : Nanos.advance(0, Nanos.of(stored));
            times[level] = time;
        }
        return times;
    }

    private void check(Snapshot.Waiting waiting) {
        if (waiting.owner() != null) {
            state(waiting.owner());
        }
        if (waiting.queue() == Snapshot.Queue.REQUESTED) {
            Manual.checkArgument(table, state(waiting.name()), waiting.payload());
        } else {
            message(waiting.name()).check(table, waiting.payload());
        }
    }

    StateNode leaf(String name) {
        StateNode state = state(name);
        if (!state.isLeaf()) {
            throw unfit("it is in " + name + ", which is a parent of " + Errors.list(state.children));
        }
        return state;
    }

    StateNode state(String name) {
        StateNode state = states.get(name);
        if (state == null) {
            throw unknown("state", name, table.nodes);
        }
        return state;
    }

    MessageType<S, ?> message(String name) {
        MessageType<S, ?> message = messages.get(name);
        if (message == null) {
            throw unknown("message", name, table.messages);
        }
        return message;
    }

    private RuntimeException unknown(String kind, String name, Object[] known) {
        return unfit("it names the " + kind + " \"" + name + "\", which is not one of ["
                + Errors.list(Arrays.asList(known)) + "]");
    }

    private RuntimeException unfit(String reason) {
        return new IllegalArgumentException(table.name() + " cannot restore this snapshot: " + reason
                + ". Restore it into the machine that took it, or migrate it with Snapshot.builder().");
    }
}
