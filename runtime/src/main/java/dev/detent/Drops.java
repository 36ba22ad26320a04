package dev.detent;

import org.jspecify.annotations.Nullable;

/** Drops many messages at once. All are taken out before any is reported, since a listener may send or cancel. */
final class Drops {
    private Drops() {}

    /** Drops all that waits in a machine that has stopped. */
    static <S extends Enum<S>> void dropAll(Machine<S> m) {
        Letter dropped = null;
        while (m.has(Flags.FOLLOW_UP) && Extras.of(m).queued != null) {
            dropped = note(m, dropped, FollowUps.takeQueued(Extras.of(m)));
        }
        Queues.moveFirstToBacklog(m);
        while (m.has(Flags.QUEUED)) {
            dropped = note(m, dropped, Queues.take(m));
        }
        for (Timer timer = Delays.after(m, 0); timer != null; timer = Delays.after(m, timer.ticket)) {
            dropped = note(m, dropped, timer.message, timer.payload);
            Delays.remove(m, timer);
        }
        while (m.has(Flags.DEFERRED)) {
            dropped = note(m, dropped, Deferrals.take(m));
        }
        while (m.has(Flags.REQUESTED)) {
            dropped = note(m, dropped, Requests.take(m));
        }
        if (m.has(Flags.MAILBOX)) {
            Mailbox<S> mailbox = Mailbox.of(m);
            long last = mailbox.sequence.get();
            for (Letter post = mailbox.take(last); post != null; post = mailbox.take(last)) {
                mailbox.freePlace();
                dropped = note(m, dropped, post);
            }
        }
        if (dropped != null) {
            report(m, dropped, DropReason.STOP);
        }
    }

    /** Returns the queue of messages to report, with this one at its end if anyone listens. */
    static @Nullable Letter note(Machine<?> m, @Nullable Letter dropped, int message, @Nullable Object payload) {
        return m.has(Flags.LISTENED)
                ? Letter.append(dropped, Backlog.of(m).letter(Letter.SENT, message, payload))
                : dropped;
    }

    static @Nullable Letter note(Machine<?> m, @Nullable Letter dropped, Letter letter) {
        if (m.has(Flags.LISTENED) && letter.isMessage()) {
            return Letter.append(dropped, letter);
        }
        Backlog.of(m).recycle(letter);
        return dropped;
    }

    static <S extends Enum<S>> void report(Machine<S> m, Letter dropped, DropReason reason) {
        Letter left = dropped;
        while (left != null) {
            Letter letter = Letter.first(left);
            left = Letter.rest(left);
            Listeners.dropped(m, m.table().messages[letter.subject], letter.payload, reason);
            Backlog.of(m).recycle(letter);
        }
    }
}
