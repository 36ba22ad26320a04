package dev.detent.inspector;

import dev.detent.Edge;
import dev.detent.History;
import dev.detent.Transition;
import dev.detent.TransitionTable;
import dev.detent.Trigger;
import dev.detent.inspector.Chart.Arrow;
import dev.detent.inspector.Chart.Line;
import dev.detent.inspector.Chart.Node;
import dev.detent.inspector.Chart.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the {@link Chart} of a table. */
final class Charts<S extends Enum<S>> {
    private static final int MOST_EXCEPTIONS = 4;

    private final TransitionTable<S> table;
    private final Map<@Nullable S, List<S>> children = new HashMap<>();
    private final Map<String, List<Line>> internals = new HashMap<>();
    private final Map<List<String>, Arrow> arrows = new LinkedHashMap<>();
    private final List<Node> nodes = new ArrayList<>();

    private Charts(TransitionTable<S> table) {
        this.table = table;
        for (S state : table.states()) {
            children.computeIfAbsent(table.parent(state), parent -> new ArrayList<>())
                    .add(state);
        }
    }

    static <S extends Enum<S>> Chart of(TransitionTable<S> table) {
        return new Charts<>(table).make();
    }

    private Chart make() {
        // The table has an edge for each leaf that "*" covers. Here they become one transition again.
        Map<String, List<Edge<S>>> transitions = table.edges().stream()
                .collect(Collectors.groupingBy(Charts::asDeclared, LinkedHashMap::new, Collectors.toList()));
        transitions.forEach(this::addTransition);
        addStates(null, table.initial());
        if (table.edges().stream().anyMatch(Edge::isFromAny)) {
            nodes.add(new Node(Transition.ANY, null, Shape.ANY, "any state", History.NONE, linesIn(Transition.ANY)));
        }
        return new Chart(nodes, List.copyOf(arrows.values()));
    }

    private static String asDeclared(Edge<?> edge) {
        String text = edge.toString();
        return edge.isFromAny()
                ? Transition.ANY + text.substring(edge.source().name().length())
                : text;
    }

    private void addTransition(String declared, List<Edge<S>> edges) {
        Edge<S> edge = edges.get(0);
        String source = edge.isFromAny() ? Transition.ANY : edge.source().name();
        Line line = new Line(
                declared,
                trigger(edge),
                edge.guard() == null ? "" : "[" + edge.guard() + "]",
                edge.actions().isEmpty() ? "" : "/ " + String.join(", ", edge.actions()),
                edge.isFromAny() ? exceptions(edges) : "");
        S target = edge.target();
        if (target == null) {
            internals.computeIfAbsent(source, state -> new ArrayList<>()).add(line);
        } else {
            arrow(source, target.name()).lines().add(line);
        }
    }

    private static String trigger(Edge<?> edge) {
        return switch (edge.trigger()) {
            case MESSAGE -> String.valueOf(edge.triggerName());
            case AFTER -> "after " + edge.triggerName();
            case WHEN -> "when " + edge.triggerName();
            default -> "";
        };
    }

    /** Names the states that these edges from "*" leave out, apart from those that "*" never means. */
    private String exceptions(List<Edge<S>> edges) {
        Set<S> touched = new HashSet<>();
        for (Edge<S> edge : edges) {
            for (S state = edge.source(); state != null; state = table.parent(state)) {
                touched.add(state);
            }
        }
        S ownTarget =
                edges.get(0).trigger() == Trigger.MESSAGE ? null : edges.get(0).target();
        List<String> names = table.states().stream()
                .filter(state -> !touched.contains(state) && !table.isTerminal(state) && state != ownTarget)
                .filter(state -> table.parent(state) == null || touched.contains(table.parent(state)))
                .map(Enum::name)
                .toList();
        if (names.size() > MOST_EXCEPTIONS) {
            return "except " + names.size() + " states";
        }
        return names.isEmpty() ? "" : "except " + String.join(", ", names);
    }

    private void addStates(@Nullable S parent, S initial) {
        String parentId = parent == null ? null : parent.name();
        String start = "start of " + (parentId == null ? "the machine" : parentId);
        nodes.add(new Node(start, parentId, Shape.START, "", History.NONE, List.of()));
        arrow(start, initial.name());
        for (S state : children.getOrDefault(parent, List.of())) {
            S inner = table.initial(state);
            Shape shape = inner != null ? Shape.PARENT : table.isTerminal(state) ? Shape.TERMINAL : Shape.LEAF;
            nodes.add(
                    new Node(state.name(), parentId, shape, state.name(), table.history(state), linesIn(state.name())));
            if (inner != null) {
                addStates(state, inner);
            }
        }
    }

    private Arrow arrow(String source, String target) {
        return arrows.computeIfAbsent(List.of(source, target), ends -> new Arrow(source, target, new ArrayList<>()));
    }

    private List<Line> linesIn(String id) {
        return internals.getOrDefault(id, List.of());
    }
}
