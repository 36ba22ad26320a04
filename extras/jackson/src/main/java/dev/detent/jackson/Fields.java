package dev.detent.jackson;

import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/**
 * One JSON object, read without coercion. A null counts as a key left out. Errors say where, as a JSON pointer. Of a
 * nested object or array it keeps only the kind: a tree of the whole text would take twenty times the text's size.
 */
final class Fields {
    /** No enum has so many constants. */
    static final int MOST_KEYS = 65_536;

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private final Map<String, JsonNode> values = new LinkedHashMap<>();
    private final String path;
    private final Set<String> known = new LinkedHashSet<>();

    /** Reads the object that the parser is at, up to its end. */
    Fields(JsonParser parser, String path) {
        this.path = path;
        String subject = path.isEmpty() ? "it" : path;
        if (!parser.hasToken(JsonToken.START_OBJECT)) {
            throw mistyped(subject, "a JSON object", parser);
        }
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            if (values.size() == MOST_KEYS) {
                throw new Unfit(subject + " has more than " + MOST_KEYS + " keys, which no snapshot has");
            }
            parser.nextToken();
            values.put(key, shallow(parser));
        }
    }

    /** Refuses the value that the parser is at. */
    static Unfit mistyped(String place, String expected, JsonParser parser) {
        return mistyped(place, expected, shallow(parser));
    }

    private static Unfit mistyped(String place, String expected, JsonNode value) {
        return new Unfit(place + " must be " + expected + ", but is " + describe(value));
    }

    private static JsonNode shallow(JsonParser parser) {
        if (parser.currentToken().isScalarValue()) {
            return parser.readValueAsTree();
        }
        JsonNode kind = parser.hasToken(JsonToken.START_OBJECT) ? NODES.objectNode() : NODES.arrayNode();
        parser.skipChildren();
        return kind;
    }

    private static String describe(JsonNode value) {
        if (value.isContainer()) {
            return value.isObject() ? "an object" : "an array";
        }
        return Unfit.brief(value);
    }

    String path() {
        return path;
    }

    Collection<String> keys() {
        return values.keySet();
    }

    boolean has(String key) {
        known.add(key);
        return !values.getOrDefault(key, NODES.nullNode()).isNull();
    }

    String text(String key) {
        check(key, get(key).isString(), "a string");
        return get(key).stringValue();
    }

    boolean flag(String key) {
        check(key, get(key).isBoolean(), "true or false");
        return get(key).booleanValue();
    }

    long count(String key) {
        JsonNode value = get(key);
        boolean fits = value.isIntegralNumber() && value.canConvertToLong() && value.longValue() >= 0;
        check(key, fits, "a whole number from 0 to " + Long.MAX_VALUE);
        return value.longValue();
    }

    Duration time(String key) {
        try {
            return Duration.parse(get(key).isString() ? get(key).stringValue() : "");
        } catch (DateTimeParseException e) {
            throw mistypedKey(key, "an ISO 8601 duration such as \"PT1M30.5S\"");
        }
    }

    <E extends Enum<E>> E choice(String key, E[] choices) {
        String name = text(key);
        return Arrays.stream(choices)
                .filter(choice -> choice.name().equals(name))
                .findFirst()
                .orElseThrow(() -> mistypedKey(key, "one of " + Arrays.toString(choices)));
    }

    /** Lets a key be there, if it holds an object. */
    void allowObject(String key) {
        check(key, !has(key) || get(key).isObject(), "a JSON object");
    }

    void allowArray(String key) {
        check(key, !has(key) || get(key).isArray(), "an array");
    }

    /** Refuses the keys that nobody asked for: a misspelt one would silently lose what it holds. */
    void checkNoOtherKeys() {
        for (String key : keys()) {
            if (!known.contains(key)) {
                throw new Unfit(pathOf(key) + " does not belong there. The keys there are " + known);
            }
        }
    }

    private JsonNode get(String key) {
        if (!has(key)) {
            throw new Unfit(pathOf(key) + " is missing");
        }
        return Objects.requireNonNull(values.get(key));
    }

    private void check(String key, boolean fits, String expected) {
        if (!fits) {
            throw mistypedKey(key, expected);
        }
    }

    private Unfit mistypedKey(String key, String expected) {
        return mistyped(pathOf(key), expected, get(key));
    }

    private String pathOf(String key) {
        return path + "/" + Unfit.brief(key);
    }
}
