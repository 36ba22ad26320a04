package dev.detent.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;

/** A small machine with regions, called {@code Subject}, whose states are numbered. It may have mistakes. */
final class RandomRegions {
    private static final int TOP = -1;

    private final Random random;
    private final List<Integer> parents = new ArrayList<>();
    private final List<String> constants = new ArrayList<>();
    private final List<Integer> parallels = new ArrayList<>();
    private final List<Integer> terminals = new ArrayList<>();
    private final List<String> transitions = new ArrayList<>();

    final List<Integer> leaves = new ArrayList<>();

    RandomRegions(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        addLeaf(TOP, false);
        addParallel(TOP, true);
        transitions.add("from = \"S0\", to = \"S1\", on = \"M0\", guard = \"may\"");
        // A way into each leaf, so that there is no state to start in but the initial one.
        for (int leaf : leaves) {
            if (leaf > 0 && parents.get(leaf - 1).equals(parents.get(leaf)) && !terminals.contains(leaf - 1)) {
                addTransition(leaf - 1, leaf);
            }
        }
        for (int i = 0; i < 4; i++) {
            int source = anyState();
            int target = anyState();
            if (!terminals.contains(source) && !areInSiblingRegions(source, target)) {
                addTransition(source, target);
            }
        }
    }

    String source(String claims) {
        return "@SuppressWarnings({\"detent:unreachable\", \"detent:dead-end\", \"detent:unused-message\"})\n"
                + "@StateMachine @MessageDef(name = {\"M0\", \"M1\"})\n" + claims
                + transitions.stream()
                        .map(text -> "@Transition(" + text + ")\n")
                        .collect(Collectors.joining())
                + "enum Subject {\n" + String.join(",\n", constants) + "\n}\n";
    }

    boolean areInSiblingRegions(int one, int other) {
        int holder = one;
        while (holder != TOP && !holds(holder, other)) {
            holder = parents.get(holder);
        }
        return parallels.contains(holder) && holder != one && holder != other;
    }

    private boolean holds(int outer, int inner) {
        return inner != TOP && (inner == outer || holds(outer, parents.get(inner)));
    }

    private void addParallel(int parent, boolean mayNest) {
        int parallel = add(parent, "parallel = true" + (chance(0.3) ? ", history = History.DEEP" : ""));
        parallels.add(parallel);
        for (int i = 0; i < 2; i++) {
            int region = add(parallel, "history = History." + oneOf("NONE", "NONE", "NONE", "SHALLOW", "DEEP"));
            addLeaf(region, false);
            addLeaf(region, chance(0.3));
            if (mayNest && i == 0 && chance(0.3)) {
                transitions.add("from = \"S%d\", to = \"S%d\"".formatted(region + 1, parents.size()));
                addParallel(region, false);
            } else if (mayNest && !terminals.contains(parents.size() - 1)) {
                addLeaf(region, false);
            }
        }
    }

    private void addLeaf(int parent, boolean terminal) {
        int leaf = add(parent, "terminal = " + terminal + (chance(0.2) ? ", handles = \"M1\"" : ""));
        leaves.add(leaf);
        if (terminal) {
            terminals.add(leaf);
            transitions.add("from = \"S%d\", to = \"S0\", onDone = true, guard = \"may\"".formatted(parent));
        }
    }

    private int add(int parent, String attributes) {
        String nesting = parent == TOP ? "" : "parent = \"S" + parent + "\", ";
        constants.add("@StateDef(" + nesting + attributes + ") S" + parents.size());
        parents.add(parent);
        return parents.size() - 1;
    }

    private void addTransition(int source, int target) {
        String trigger = oneOf("on = \"M0\"", "on = \"M0\"", "on = \"M1\"", "when = \"may\"", "always = true", "");
        List<String> attributes = new ArrayList<>(List.of("from = \"S" + source + '"', "to = \"S" + target + '"'));
        if (!trigger.isEmpty()) {
            attributes.add(trigger);
        }
        if (chance(0.7)) {
            besides(source).ifPresent(other -> attributes.add("in = \"" + oneOf("", "!") + "S" + other + '"'));
        }
        if (source == 0 && chance(0.7)) {
            besides(target).ifPresent(other -> attributes.add("fork = \"S" + other + '"'));
        }
        if (trigger.startsWith("always") || chance(0.3)) {
            attributes.add("guard = \"may\"");
        }
        transitions.add(String.join(", ", attributes));
    }

    /** One leaf of another region, if there is any. */
    private Optional<Integer> besides(int state) {
        List<Integer> others =
                leaves.stream().filter(leaf -> areInSiblingRegions(state, leaf)).toList();
        return others.isEmpty() ? Optional.empty() : Optional.of(others.get(random.nextInt(others.size())));
    }

    private int anyState() {
        return random.nextInt(parents.size());
    }

    private String oneOf(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private boolean chance(double probability) {
        return random.nextDouble() < probability;
    }
}
