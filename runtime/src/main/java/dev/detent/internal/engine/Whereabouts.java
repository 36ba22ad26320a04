package dev.detent.internal.engine;

import dev.detent.internal.Nullable;
import dev.detent.internal.graph.Configuration;
import dev.detent.internal.graph.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Answers for any state whether, where and since when the machine is in it. */
public final class Whereabouts {
    private Whereabouts() {}

    public static <S extends Enum<S>> @Nullable S stateIn(MachineCore<S> m, S state) {
        Node node = m.definition().node(state);
        if (!m.isWithin(node.ordinal)) {
            return null;
        }
        return m.definition().state(m.hasRegions() ? m.regions().active.tip(node.scope()) : m.leafNode());
    }

    public static <S extends Enum<S>> Set<S> activeStates(MachineCore<S> m) {
        List<Node> nodes = configuration(m).list();
        nodes.sort((a, b) -> a.ordinal - b.ordinal);
        // An EnumSet would find the constants by reflection, which a shrinker can break.
        Set<S> states = new LinkedHashSet<>();
        for (Node node : nodes) {
            states.add(m.definition().state(node));
        }
        return Collections.unmodifiableSet(states);
    }

    public static <S extends Enum<S>> long nanosIn(MachineCore<S> m, S state) {
        Node node = m.definition().node(state);
        return m.isWithin(node.ordinal) ? Afters.timeIn(m, node) : 0;
    }

    /** For callers that may allocate. They only read it. */
    static Configuration configuration(MachineCore<?> m) {
        if (m.hasRegions()) {
            return m.regions().active;
        }
        Configuration oneLeaf = new Configuration(m.definition().graph);
        oneLeaf.setTip(m.leafNode());
        return oneLeaf;
    }

    /** The active leaves, such as {@code PAID and PICKING}. */
    static String leavesInWords(MachineCore<?> m) {
        List<String> leaves = new ArrayList<>();
        for (Node state : configuration(m).list()) {
            if (state.isLeaf()) {
                leaves.add(state.name);
            }
        }
        return String.join(" and ", leaves);
    }
}
