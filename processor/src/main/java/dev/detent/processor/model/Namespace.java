package dev.detent.processor.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Hands out the names of one generated scope. A name that is taken is noted as a clash, and altered to compile. */
final class Namespace {
    private final Map<String, String> owners = new HashMap<>();
    private final Set<String> given = new HashSet<>();
    private final List<Api.Clash> clashes;

    Namespace(List<Api.Clash> clashes) {
        this.clashes = clashes;
    }

    void reserve(String name, String owner) {
        owners.putIfAbsent(Words.foldCase(name), owner);
        given.add(name);
    }

    String claim(String name, String owner, Site site) {
        String earlier = owners.putIfAbsent(Words.foldCase(name), owner);
        if (earlier != null) {
            clashes.add(new Api.Clash(name, owner, earlier, site));
        }
        String free = name;
        for (int copy = 2; !given.add(free); copy++) {
            free = name + "_" + copy;
        }
        return free;
    }
}
