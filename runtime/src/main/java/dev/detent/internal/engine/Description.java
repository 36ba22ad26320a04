package dev.detent.internal.engine;

import dev.detent.Machine;
import dev.detent.Snapshot;
import java.util.List;

/** A machine in one line. */
public final class Description {
    private Description() {}

    /** See {@link Machine#toString()}. */
    public static String of(MachineCore<?> m) {
        StringBuilder text = new StringBuilder(m.plans().name + "[" + Whereabouts.configuration(m));
        text.append(m.isActive() ? "" : ", not running");
        count(text, Backlog.list(m, Snapshot.Queue.URGENT), "urgent");
        count(text, Backlog.list(m, Snapshot.Queue.NORMAL), "queued");
        count(text, Backlog.list(m, Snapshot.Queue.DELAYED), "delayed");
        count(text, Backlog.list(m, Snapshot.Queue.DEFERRED), "deferred");
        count(text, Backlog.list(m, Snapshot.Queue.REQUESTED), "requested");
        count(text, Backlog.list(m, Snapshot.Queue.MAILBOX), "posted");
        return text.append(']').toString();
    }

    private static void count(StringBuilder text, List<?> waiting, String what) {
        if (!waiting.isEmpty()) {
            text.append(", ").append(waiting.size()).append(' ').append(what);
        }
    }
}
