package dev.detent.jackson;

import dev.detent.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads {@code historyInRegions}: an object whose values are arrays of names. */
final class RegionHistory {
    private final JsonParser parser;
    private final String path;
    /** Each name is held once, or a text full of short ones would take ten times its size. */
    private final Map<String, String> names = new HashMap<>();

    RegionHistory(JsonParser parser, String path) {
        this.parser = parser;
        this.path = path;
    }

    void readInto(Snapshot.Builder snapshot) {
        for (String parent = parser.nextName(); parent != null; parent = parser.nextName()) {
            if (parser.nextToken() != JsonToken.VALUE_NULL) {
                snapshot.historyInRegions(shared(parent), readLeaves(path + "/" + Unfit.brief(parent)));
            }
        }
    }

    private List<String> readLeaves(String place) {
        if (!parser.hasToken(JsonToken.START_ARRAY)) {
            throw Fields.mistyped(place, "an array", parser);
        }
        List<String> leaves = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (!parser.hasToken(JsonToken.VALUE_STRING)) {
                throw Fields.mistyped(place + "/" + leaves.size(), "a string", parser);
            }
            leaves.add(shared(parser.getString()));
        }
        return leaves;
    }

    private String shared(String name) {
        String known = names.putIfAbsent(name, name);
        if (names.size() > Fields.MOST_KEYS) {
            throw new Unfit(path + " names more than " + Fields.MOST_KEYS + " states, which no snapshot does");
        }
        return known == null ? name : known;
    }
}
