package dev.detent;

import org.jspecify.annotations.Nullable;

/** The messages that are kept aside. {@link FollowUps} offers them again after each switch, in a pass. */
final class Deferrals {
    private Deferrals() {}

    /**
     * Keeps a message aside.
     *
     * @param again whether the current pass has just offered it, so that it keeps its place
     */
    static void add(Machine<?> m, MessageType<?, ?> type, @Nullable Object payload, boolean again) {
        Backlog<?> backlog = Backlog.of(m);
        Extras<?> extras = Extras.of(m);
        Letter letter = backlog.letter(Letter.DEFERRED, type.index, payload);
        if (again) {
            extras.deferredAgain = Letter.append(extras.deferredAgain, letter);
        } else {
            extras.deferred = Letter.append(extras.deferred, letter);
        }
        extras.deferredCount++;
        backlog.size++;
        m.set(Flags.DEFERRED);
    }

    static <S extends Enum<S>> void offerNext(Machine<S> m, int generation) {
        Letter letter = take(m);
        letter.generation = (short) generation;
        Step.leave(m);
        Delivery.deliver(m, letter);
    }

    static void endPass(Extras<?> extras) {
        if (extras.deferredAgain != null) {
            extras.deferred = Letter.join(extras.deferredAgain, extras.deferred);
            extras.deferredAgain = null;
        }
    }

    static Letter take(Machine<?> m) {
        Extras<?> extras = Extras.of(m);
        Letter letter = Letter.first(extras.deferred);
        extras.deferred = Letter.rest(extras.deferred);
        Backlog.of(m).size--;
        if (--extras.deferredCount == 0) {
            m.clear(Flags.DEFERRED);
        }
        return letter;
    }
}
