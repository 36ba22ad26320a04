package dev.detent.toolchains;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Machines with nested regions. Half have forks and arrows across the regions' borders, which the tools take badly. */
final class RandomRegions {
    private static final int DEEPEST = 4;
    private static final int TRANSITIONS = 9;

    private static final class State {
        final String name;
        final State parent;
        final boolean parallel;
        final List<State> children = new ArrayList<>();

        State(String name, State parent, boolean parallel) {
            this.name = name;
            this.parent = parent;
            this.parallel = parallel;
        }

        boolean holds(State inner) {
            return inner != null && (inner == this || holds(inner.parent));
        }

        /** The innermost region that holds it, or null. */
        State region() {
            return parent == null ? null : parent.parallel ? this : parent.region();
        }
    }

    private final Random random;
    private final List<State> states = new ArrayList<>();
    private final StringBuilder constants = new StringBuilder();
    private final StringBuilder transitions = new StringBuilder();

    private RandomRegions(long seed) {
        random = new Random(seed);
    }

    static String source(String name, long seed) {
        RandomRegions machine = new RandomRegions(seed);
        State outside = machine.add(null, false, DEEPEST);
        machine.add(null, true, 0);
        boolean crossing = seed % 2 == 1;
        for (int i = 0; i < TRANSITIONS; ) {
            State from = machine.any(machine.states);
            State to = machine.any(machine.states);
            if (crossing ? !areInSiblingRegions(from, to) : from.region() == to.region()) {
                machine.connect(from, to, "when = \"c" + i++ + "\"");
            }
        }
        if (crossing) {
            machine.forkFrom(outside);
        }
        return """
                package random;
                import dev.detent.*;
                @SuppressWarnings({"detent:unreachable", "detent:dead-end"})
                @StateMachine
                %senum %s {
                %s}
                """.formatted(machine.transitions, name, machine.constants);
    }

    private State add(State parent, boolean parallel, int depth) {
        State state = new State("S" + states.size(), parent, parallel);
        states.add(state);
        boolean isParent = parallel || random.nextInt(DEEPEST) > depth + (parent != null && parent.parallel ? -1 : 1);
        isParent &= depth < DEEPEST;
        constants.append("@StateDef(%sparallel = %s, history = History.%s) %s,\n"
                .formatted(
                        parent == null ? "" : "parent = \"" + parent.name + "\", ",
                        parallel,
                        isParent && random.nextInt(4) == 0 ? "DEEP" : "NONE",
                        state.name));
        for (int i = 0; isParent && i < 2; i++) {
            state.children.add(add(state, depth < 2 && random.nextInt(4) == 0, depth + 1));
        }
        return state;
    }

    private void forkFrom(State outside) {
        State parallel = any(states.stream().filter(state -> state.parallel).toList());
        List<State> targets = parallel.children.stream()
                .map(region -> any(states.stream().filter(region::holds).toList()))
                .toList();
        connect(outside, targets.get(0), "fork = \"" + targets.get(1).name + "\", when = \"splits\"");
    }

    private void connect(State from, State to, String attributes) {
        transitions.append("@Transition(from = \"%s\", to = \"%s\", %s)\n".formatted(from.name, to.name, attributes));
    }

    private static boolean areInSiblingRegions(State one, State other) {
        State around = one;
        while (around != null && !around.holds(other)) {
            around = around.parent;
        }
        return around != null && around.parallel && around != one && around != other;
    }

    private State any(List<State> among) {
        return among.get(random.nextInt(among.size()));
    }
}
