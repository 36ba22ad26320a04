package dev.detent.jackson;

import dev.detent.MessageType;
import dev.detent.Snapshot;
import dev.detent.TransitionTable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.util.TokenBuffer;

/** Maps messages' payloads and requests' arguments, by the classes that a table declares for them. */
final class Payloads {
    private static final String REMEDY = "Declare a record or another concrete class that holds plain data,"
            + " or give SnapshotJson.of() a mapper that can map it";

    private final Map<String, Class<?>> ofMessages = new LinkedHashMap<>();
    private final Map<String, Class<?>> ofStates = new LinkedHashMap<>();
    private final ObjectMapper mapper;

    <S extends Enum<S>> Payloads(TransitionTable<S> table, ObjectMapper mapper) {
        for (MessageType<S, ?> message : table.messages()) {
            ofMessages.put(message.name(), message.payloadType());
        }
        for (S state : table.states()) {
            Class<?> argument = table.argumentType(state);
            ofStates.put(state.name(), argument == null ? Void.class : argument);
        }
        this.mapper = Mappers.withoutClassNames(mapper);
    }

    String write(String name, Object payload) {
        try {
            return mapper.writeValueAsString(payload);
        } catch (JacksonException e) {
            throw new Unfit(
                    "the payload of " + name + " cannot be written (" + e.getOriginalMessage() + "). " + REMEDY, e);
        }
    }

    /** Reads the payload of the entry at {@code where}; {@code json} is null if the entry has none. */
    @Nullable
    Object read(String where, Snapshot.Queue queue, String name, @Nullable TokenBuffer json) {
        boolean request = queue == Snapshot.Queue.REQUESTED;
        Map<String, Class<?>> classes = request ? ofStates : ofMessages;
        Class<?> type = classes.get(name);
        if (type == null) {
            throw new Unfit(where + " names the " + (request ? "state" : "message") + " \"" + Unfit.brief(name)
                    + "\", which is not one of " + Unfit.brief(classes.keySet())
                    + ". If it was renamed, rename it in the stored text too");
        }
        String subject = where + " (" + name + ")";
        if (json == null) {
            // Whether a request needs its argument depends on the transitions, and is for restore() to say.
            if (type != Void.class && !request) {
                throw new Unfit(subject + " has no payload, but needs a " + type.getName());
            }
            return null;
        }
        if (type == Void.class) {
            throw new Unfit(subject + " has a payload, but takes none");
        }
        try {
            return mapper.readValue(json, type);
        } catch (JacksonException e) {
            throw new Unfit(
                    "the payload of " + subject + " cannot be read as a " + type.getName() + ": "
                            + e.getOriginalMessage(),
                    e);
        }
    }

    static void checkCameBack(Snapshot.Waiting written, Snapshot.Waiting read) {
        if (!Likeness.same(written.payload(), read.payload())) {
            String type = Objects.requireNonNull(written.payload()).getClass().getName();
            throw new Unfit(
                    "the payload of " + written.name() + ", a " + type + ", would not come back as it was. " + REMEDY);
        }
    }
}
