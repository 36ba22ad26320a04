package dev.detent;

import org.jspecify.annotations.Nullable;

/** The switches that were requested for a tick. */
final class Requests {
    private Requests() {}

    static <S extends Enum<S>> void add(Machine<S> m, S state, @Nullable Object argument) {
        StateNode target = m.table().node(state);
        Manual.checkArgument(m.table(), target, argument);
        if (!m.has(Flags.RUNNING)) {
            throw Errors.notReady(m, "requestSwitch");
        }
        if (Backlog.isFull(m)) {
            throw Errors.full(m, "a request for " + target);
        }
        // Only the first in line can be served in this tick.
        short generation = m.has(Flags.REQUESTED) ? 0 : Generations.ofNewWork(m);
        append(m, target, argument).generation = generation;
        Listeners.atRest(m);
    }

    static Letter append(Machine<?> m, StateNode target, @Nullable Object argument) {
        Backlog<?> backlog = Backlog.of(m);
        Letter letter = backlog.letter(Letter.SWITCH, target.ordinal, argument);
        backlog.requests = Letter.append(backlog.requests, letter);
        backlog.size++;
        m.set(Flags.REQUESTED);
        return letter;
    }

    static <S extends Enum<S>> int serveNext(Machine<S> m) {
        Manual.run(m, take(m));
        return Step.end(m);
    }

    static Letter take(Machine<?> m) {
        Backlog<?> backlog = Backlog.of(m);
        Letter letter = Letter.first(backlog.requests);
        backlog.requests = Letter.rest(backlog.requests);
        backlog.size--;
        if (backlog.requests == null) {
            m.clear(Flags.REQUESTED);
        }
        return letter;
    }
}
