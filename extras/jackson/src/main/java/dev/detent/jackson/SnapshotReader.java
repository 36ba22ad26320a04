package dev.detent.jackson;

import dev.detent.Snapshot;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.util.TokenBuffer;

/** Reads format 1. */
final class SnapshotReader {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private final Snapshot.Builder snapshot;
    private final Payloads payloads;
    private final Map<String, TokenBuffer> payloadTokens;

    private SnapshotReader(Snapshot.Builder snapshot, Payloads payloads, Map<String, TokenBuffer> payloadTokens) {
        this.snapshot = snapshot;
        this.payloads = payloads;
        this.payloadTokens = payloadTokens;
    }

    static Snapshot read(byte[] json, String machine, Payloads payloads) {
        Fields root = new Fields(parse(json), "");
        // First, since nothing else in a newer format can be judged.
        long format = root.count("format");
        if (format != SnapshotJson.FORMAT) {
            throw new Unfit("it is in format " + format + ", and this release reads format " + SnapshotJson.FORMAT
                    + (format > SnapshotJson.FORMAT ? ". Upgrade detent-jackson" : ""));
        }
        if (!root.text("machine").equals(machine)) {
            throw new Unfit("it is of the machine \"" + Unfit.brief(root.text("machine"))
                    + "\". Give SnapshotJson.of() that machine's table");
        }
        Snapshot.Builder snapshot = Snapshot.builder(machine, root.text("state"));
        new SnapshotReader(snapshot, payloads, payloadTokens(json)).readContents(root);
        return snapshot.build();
    }

    private static JsonNode parse(byte[] json) {
        try (JsonParser parser = JSON.createParser(json)) {
            if (parser.nextToken() == null) {
                throw new Unfit("it is empty. Restore it from a backup");
            }
            JsonNode root = JSON.readTree(parser);
            if (parser.nextToken() != null) {
                throw new Unfit("more follows its end" + at(parser.currentTokenLocation()) + ". Store one at a time");
            }
            return root;
        } catch (UnexpectedEndOfInputException e) {
            throw new Unfit("it is cut short" + at(e.getLocation()) + ". Restore it from a backup", e);
        } catch (JacksonException e) {
            throw new Unfit("it is not valid JSON" + at(e.getLocation()) + ": " + e.getOriginalMessage(), e);
        }
    }

    private static String at(@Nullable TokenStreamLocation place) {
        return place == null ? "" : " at line " + place.getLineNr() + ", column " + place.getColumnNr();
    }

    /** Each payload, by its path. A tree would hold a number as a double or a decimal, and either loses something. */
    private static Map<String, TokenBuffer> payloadTokens(byte[] json) {
        Map<String, TokenBuffer> found = new HashMap<>();
        try (JsonParser parser = JSON.createParser(json)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.PROPERTY_NAME && parser.currentName().equals("payload")) {
                    String path = parser.streamReadContext().pathAsPointer().toString();
                    TokenBuffer tokens = TokenBuffer.forBuffering(parser, parser.objectReadContext());
                    parser.nextToken();
                    tokens.copyCurrentStructure(parser);
                    found.put(path, tokens);
                }
            }
        }
        return found;
    }

    private void readContents(Fields root) {
        snapshot.previousState(textOrNull(root, "previousState"));
        Fields history = root.object("history");
        history.keys().forEach(parent -> snapshot.history(parent, history.text(parent)));
        Fields times = root.object("timeInStates");
        times.keys().forEach(state -> snapshot.timeInState(state, times.time(state)));
        root.objects("afters").forEach(this::readAfter);
        root.objects("waiting").forEach(this::readWaiting);
        snapshot.lastTicket(lastTicket(root));
        root.checkNoOtherKeys();
    }

    private void readAfter(Fields after) {
        Snapshot.Status status = after.choice("status", Snapshot.Status.values());
        boolean timed = after.has("timeLeft") || status == Snapshot.Status.PENDING;
        snapshot.after(
                after.text("source"),
                textOrNull(after, "target"),
                after.text("text"),
                status,
                timed ? after.time("timeLeft") : Duration.ZERO,
                lastTicket(after));
        after.checkNoOtherKeys();
    }

    private void readWaiting(Fields waiting) {
        Snapshot.Queue queue = waiting.choice("queue", Snapshot.Queue.values());
        String name = waiting.text("name");
        TokenBuffer tokens = waiting.has("payload") ? payloadTokens.get(waiting.path() + "/payload") : null;
        Object payload = payloads.read(waiting.path(), queue, name, tokens);
        boolean mayHoldPosts = queue == Snapshot.Queue.URGENT || queue == Snapshot.Queue.NORMAL;
        if (queue == Snapshot.Queue.DELAYED) {
            snapshot.delayed(
                    name, payload, textOrNull(waiting, "owner"), waiting.count("ticket"), waiting.time("timeLeft"));
        } else if (mayHoldPosts && waiting.has("posted") && waiting.flag("posted")) {
            snapshot.posted(queue, name, payload);
        } else {
            snapshot.waiting(queue, name, payload, textOrNull(waiting, "owner"));
        }
        waiting.checkNoOtherKeys();
    }

    private static @Nullable String textOrNull(Fields fields, String key) {
        return fields.has(key) ? fields.text(key) : null;
    }

    private static long lastTicket(Fields fields) {
        return fields.has("lastTicket") ? fields.count("lastTicket") : 0;
    }
}
