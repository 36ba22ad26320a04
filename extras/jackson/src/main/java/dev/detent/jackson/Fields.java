package dev.detent.jackson;

import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** One JSON object, read without coercion. A null counts as a key left out. Errors say where, as a JSON pointer. */
final class Fields {
    private final JsonNode json;
    private final String path;
    private final Set<String> known = new LinkedHashSet<>();

    Fields(JsonNode json, String path) {
        if (!json.isObject()) {
            throw new Unfit((path.isEmpty() ? "it" : path) + " must be a JSON object, but is " + Unfit.brief(json));
        }
        this.json = json;
        this.path = path;
    }

    String path() {
        return path;
    }

    Collection<String> keys() {
        return json.propertyNames();
    }

    boolean has(String key) {
        known.add(key);
        return json.hasNonNull(key);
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
            throw mistyped(key, "an ISO 8601 duration such as \"PT1M30.5S\"");
        }
    }

    <E extends Enum<E>> E choice(String key, E[] choices) {
        String name = text(key);
        return Arrays.stream(choices)
                .filter(choice -> choice.name().equals(name))
                .findFirst()
                .orElseThrow(() -> mistyped(key, "one of " + Arrays.toString(choices)));
    }

    /** An empty one if the key is left out. */
    Fields object(String key) {
        return new Fields(has(key) ? get(key) : JsonNodeFactory.instance.objectNode(), pathOf(key));
    }

    /** None if the key is left out. */
    List<Fields> objects(String key) {
        List<Fields> objects = new ArrayList<>();
        if (has(key)) {
            check(key, get(key).isArray(), "an array");
            for (JsonNode element : get(key)) {
                objects.add(new Fields(element, pathOf(key) + "/" + objects.size()));
            }
        }
        return objects;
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
        return json.get(key);
    }

    private void check(String key, boolean fits, String expected) {
        if (!fits) {
            throw mistyped(key, expected);
        }
    }

    private Unfit mistyped(String key, String expected) {
        return new Unfit(pathOf(key) + " must be " + expected + ", but is " + Unfit.brief(get(key)));
    }

    private String pathOf(String key) {
        return path + "/" + Unfit.brief(key);
    }
}
