package dev.detent.jackson;

import dev.detent.Snapshot;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/** Writes format 1. What is empty, null or zero by default is left out. */
final class SnapshotWriter {
    /** The line end is fixed, so that the text is the same on every system. */
    private static final DefaultIndenter INDENT = new DefaultIndenter("  ", "\n");

    private static final ObjectWriter WRITER = JsonMapper.shared()
            .writer()
            .with(new DefaultPrettyPrinter(
                            Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER))
                    .withObjectIndenter(INDENT)
                    .withArrayIndenter(INDENT));

    private SnapshotWriter() {}

    static String write(Snapshot snapshot, Payloads payloads) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.put("format", SnapshotJson.FORMAT);
        json.put("machine", snapshot.machine());
        json.put("state", snapshot.state());
        putUnlessNull(json, "previousState", snapshot.previousState());
        putMap(json, "history", snapshot.history());
        putMap(json, "timeInStates", snapshot.timeInStates());
        for (Snapshot.After after : snapshot.afters()) {
            write(after, json.withArrayProperty("afters").addObject());
        }
        for (Snapshot.Waiting waiting : snapshot.waiting()) {
            write(waiting, json.withArrayProperty("waiting").addObject(), payloads);
        }
        putUnlessZero(json, "lastTicket", snapshot.lastTicket());
        return WRITER.writeValueAsString(json) + "\n";
    }

    private static void write(Snapshot.After after, ObjectNode json) {
        json.put("source", after.source());
        putUnlessNull(json, "target", after.target());
        json.put("text", after.text());
        json.put("status", after.status().name());
        if (after.status() == Snapshot.Status.PENDING || !after.timeLeft().isZero()) {
            json.put("timeLeft", after.timeLeft().toString());
        }
        putUnlessZero(json, "lastTicket", after.lastTicket());
    }

    private static void write(Snapshot.Waiting waiting, ObjectNode json, Payloads payloads) {
        json.put("queue", waiting.queue().name());
        json.put("name", waiting.name());
        Object payload = waiting.payload();
        if (payload != null) {
            json.putRawValue("payload", new RawValue(payloads.write(waiting.name(), payload)));
        }
        putUnlessNull(json, "owner", waiting.owner());
        if (waiting.queue() == Snapshot.Queue.DELAYED) {
            json.put("ticket", waiting.ticket());
            json.put("timeLeft", waiting.timeLeft().toString());
        } else if (waiting.isPosted() && waiting.queue() != Snapshot.Queue.MAILBOX) {
            json.put("posted", true);
        }
    }

    private static void putMap(ObjectNode json, String key, Map<String, ?> map) {
        map.forEach((name, value) -> json.withObjectProperty(key).put(name, value.toString()));
    }

    private static void putUnlessNull(ObjectNode json, String key, @Nullable String value) {
        if (value != null) {
            json.put(key, value);
        }
    }

    private static void putUnlessZero(ObjectNode json, String key, long value) {
        if (value != 0) {
            json.put(key, value);
        }
    }
}
