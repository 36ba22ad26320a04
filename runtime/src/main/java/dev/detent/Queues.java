package dev.detent;

import org.jspecify.annotations.Nullable;

/** The urgent and the normal queue. The normal one begins with {@link Machine#firstMessage}, if that is set. */
final class Queues {
    private static final int MAY_BE_FULL = Flags.QUEUED | Flags.DELAYED | Flags.REQUESTED | Flags.DEFERRED;

    private Queues() {}

    static <S extends Enum<S>> void send(
            Machine<S> m, MessageType<S, ?> type, @Nullable Object payload, boolean urgent) {
        type.check(m.table(), payload);
        if (m.has(MAY_BE_FULL | Flags.PROBED) || !fitsInTheMachine(m, urgent)) {
            sendWithEverything(m, type, payload, urgent);
        } else {
            keepFirst(m, type, payload);
        }
    }

    /** The machine has no room for a generation or an owner, and a message from outside needs neither. */
    private static boolean fitsInTheMachine(Machine<?> m, boolean urgent) {
        return !urgent && m.firstMessage == Machine.NONE && m.trigger == Step.OUTSIDE;
    }

    private static void keepFirst(Machine<?> m, MessageType<?, ?> type, @Nullable Object payload) {
        m.firstMessage = type.index;
        if (payload != null) {
            m.firstPayload = payload;
        }
    }

    private static <S extends Enum<S>> void sendWithEverything(
            Machine<S> m, MessageType<S, ?> type, @Nullable Object payload, boolean urgent) {
        if (Backlog.isFull(m)) {
            throw Errors.full(m, type);
        }
        if (fitsInTheMachine(m, urgent) && (m.backlog == null || m.backlog.normal == null)) {
            keepFirst(m, type, payload);
        } else {
            Letter letter = Backlog.of(m).letter(Letter.SENT, type.index, payload);
            letter.generation = Generations.ofNewWork(m);
            letter.owner = urgent ? Ownership.NOBODY : Ownership.ofNew(m, type);
            add(m, letter, urgent);
        }
        Listeners.atRest(m);
    }

    static void add(Machine<?> m, Letter letter, boolean urgent) {
        Backlog<?> backlog = Backlog.of(m);
        if (urgent) {
            backlog.urgent = Letter.append(backlog.urgent, letter);
        } else {
            backlog.normal = Letter.append(backlog.normal, letter);
        }
        backlog.size += letter.kind == Letter.POSTED ? 0 : 1;
        m.set(Flags.QUEUED);
    }

    /** Delivers messages until none waits, those sent meanwhile included. */
    static <S extends Enum<S>> int drain(Machine<S> m) {
        int result = Step.NOTHING;
        do {
            if (m.has(Flags.QUEUED) && (m.firstMessage == Machine.NONE || Backlog.of(m).urgent != null)) {
                Delivery.deliver(m, take(m));
            } else if (m.firstMessage != Machine.NONE) {
                MessageType<S, ?> type = m.table().messages[m.firstMessage];
                Delivery.deliver(m, type, takeFirst(m), Letter.SENT);
            } else {
                break;
            }
            result |= Step.end(m);
        } while (!Step.endsTheCall(result));
        return result;
    }

    /** Empties {@link Machine#firstMessage}, and returns its payload. */
    static @Nullable Object takeFirst(Machine<?> m) {
        Object payload = m.firstPayload;
        m.firstMessage = Machine.NONE;
        if (payload != null) {
            m.firstPayload = null;
        }
        return payload;
    }

    /** Takes the oldest urgent letter or, with none, the oldest normal one. */
    static <S extends Enum<S>> Letter take(Machine<S> m) {
        Backlog<S> backlog = Backlog.of(m);
        Letter letter;
        if (backlog.urgent != null) {
            letter = Letter.first(backlog.urgent);
            backlog.urgent = Letter.rest(backlog.urgent);
        } else {
            letter = Letter.first(backlog.normal);
            backlog.normal = Letter.rest(backlog.normal);
        }
        left(m, letter);
        return letter;
    }

    /** Accounts for a letter that was unlinked from either queue. */
    static <S extends Enum<S>> void left(Machine<S> m, Letter letter) {
        Backlog<S> backlog = Backlog.of(m);
        if (letter.kind == Letter.POSTED) {
            Mailbox.of(m).freePlace();
        } else {
            backlog.size--;
        }
        if (backlog.extras != null && backlog.extras.lastUnowned == letter) {
            backlog.extras.lastUnowned = null;
        }
        if (backlog.urgent == null && backlog.normal == null) {
            m.clear(Flags.QUEUED);
        }
    }
}
