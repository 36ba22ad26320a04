package dev.detent.processor.diagram;

import dev.detent.processor.diagram.Picture.Arrow;
import dev.detent.processor.diagram.Picture.Box;
import dev.detent.processor.diagram.Picture.Kind;
import dev.detent.processor.model.Hierarchy;
import dev.detent.processor.model.History;
import dev.detent.processor.model.Machine;
import dev.detent.processor.model.Ref;
import dev.detent.processor.model.State;
import dev.detent.processor.model.StateTraits;
import dev.detent.processor.model.Transition;
import dev.detent.processor.resolve.Resolved;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which boxes and arrows show a machine. */
final class Sketcher {
    /** Mermaid calls the initial dot of X "X_start", so such a name cannot be part of an id. */
    private static final Pattern FITS_IN_ID = Pattern.compile("(?!.*_(start|end)$)\\w+");

    private record Ends(String from, String to) {}

    private record Fork(String from, List<State> targets) {}

    private final Resolved resolved;
    private final Machine machine;
    private final Hierarchy hierarchy;
    private final Map<Ends, Set<String>> arrows = new LinkedHashMap<>();
    private final Map<String, Set<String>> notesById = new HashMap<>();
    private final Map<Set<State>, String> anyIdsByExcepted = new LinkedHashMap<>();
    private final Set<State> parentsSeenFromInside = new HashSet<>();
    private final Map<Fork, String> idsOfForks = new LinkedHashMap<>();

    private Sketcher(Resolved resolved) {
        this.resolved = resolved;
        this.machine = resolved.machine();
        this.hierarchy = machine.hierarchy();
    }

    static Picture sketch(Resolved resolved) {
        return new Sketcher(resolved).picture();
    }

    private Picture picture() {
        machine.transitions().forEach(this::add);
        // The tools break cycles in the order of the boxes. With a bar first, its regions come below it, side by side.
        List<Box> boxes = new ArrayList<>(forksIn(null));
        for (State state : machine.states()) {
            if (hierarchy.parent(state) == null) {
                boxes.add(box(state));
            }
        }
        anyIdsByExcepted.forEach(
                (excepted, id) -> boxes.add(Box.leaf(id, Kind.STAND_IN, Labels.anyState(excepted), notes(id))));
        List<Arrow> drawn = arrows.entrySet().stream()
                .map(arrow -> new Arrow(arrow.getKey().from(), arrow.getKey().to(), Labels.together(arrow.getValue())))
                .toList();
        return new Picture(machine.host().type().toString(), id(machine.initial()), boxes, drawn);
    }

    private void add(Transition transition) {
        String label = Labels.of(transition);
        List<State> targets = Ref.values(transition.targets());
        List<State> further = Ref.values(transition.forks());
        if (transition.fromAny()) {
            String any = anyIdsByExcepted.computeIfAbsent(
                    new LinkedHashSet<>(transition.except()), excepted -> "any" + (anyIdsByExcepted.size() + 1));
            if (transition.isInternal()) {
                addNote(any, label);
            }
            targets.forEach(
                    target -> addArrow(any, further.isEmpty() ? id(target) : fork(any, target, further), label));
        }
        for (State source : Ref.values(transition.sources())) {
            if (transition.isInternal()) {
                addNote(id(source), label);
            }
            for (State target : targets) {
                if (!further.isEmpty()) {
                    addArrow(end(source, target), fork(end(source, target), target, further), label);
                } else if (source.equals(target) && !hierarchy.isLeaf(source)) {
                    // The tools draw a loop on a frame badly, or not at all.
                    addNote(id(source), Labels.reentry(label));
                } else {
                    addArrow(end(source, target), end(target, source), label);
                }
            }
        }
    }

    /** The id of the bar that leads from this box to all these targets. */
    private String fork(String from, State target, List<State> further) {
        Fork fork = new Fork(
                from, Stream.concat(Stream.of(target), further.stream()).toList());
        String id = idsOfForks.computeIfAbsent(fork, unseen -> "fork" + (idsOfForks.size() + 1));
        fork.targets().forEach(each -> addArrow(id, id(each), ""));
        return id;
    }

    private List<Box> forksIn(@Nullable State parent) {
        return idsOfForks.entrySet().stream()
                .filter(fork -> Objects.equals(around(fork.getKey().targets()), parent))
                .map(fork -> Box.leaf(fork.getValue(), Kind.FORK, "", List.of()))
                .toList();
    }

    /** A bar stands beside the parallel state that it enters. */
    private @Nullable State around(List<State> targets) {
        return hierarchy.lineage(targets.get(0)).stream()
                .skip(1)
                .filter(outer ->
                        !hierarchy.isParallel(outer) && targets.stream().allMatch(each -> hierarchy.holds(outer, each)))
                .findFirst()
                .orElse(null);
    }

    /** None of the tools can join a frame to what is in it, so such an arrow ends at a stand-in for the frame. */
    private String end(State state, State otherEnd) {
        if (state.equals(otherEnd) || !hierarchy.holds(state, otherEnd)) {
            return id(state);
        }
        parentsSeenFromInside.add(state);
        return insideId(state);
    }

    /** Transitions with the same ends share an arrow: it is tidier, and Mermaid draws only one loop on a box. */
    private void addArrow(String from, String to, String label) {
        arrows.computeIfAbsent(new Ends(from, to), ends -> new LinkedHashSet<>())
                .add(label);
    }

    private void addNote(String id, String label) {
        notesById.computeIfAbsent(id, key -> new LinkedHashSet<>()).add(label);
    }

    private List<String> notes(String id) {
        return List.copyOf(notesById.getOrDefault(id, Set.of()));
    }

    private Box box(State state) {
        StateTraits traits = machine.traits(state);
        List<String> notes = new ArrayList<>(notes(id(state)));
        notes.addAll(Labels.of(traits));
        if (hierarchy.isLeaf(state)) {
            return Box.leaf(id(state), traits.terminal() ? Kind.TERMINAL : Kind.STATE, state.name(), notes);
        }
        List<Box> children = new ArrayList<>(forksIn(state));
        String entry = hierarchy.isParallel(state) ? null : id(resolved.initial(state));
        if (entry == null && hierarchy.history(state) == History.DEEP) {
            // Among regions, a box would pass for one more of them.
            notes.add(history(state).title());
        } else if (entry != null && hierarchy.history(state) != History.NONE) {
            Box history = history(state);
            children.add(history);
            addArrow(history.id(), entry, "");
            entry = history.id();
        }
        hierarchy.children(state).forEach(child -> children.add(box(child)));
        if (parentsSeenFromInside.contains(state)) {
            children.add(Box.leaf(insideId(state), Kind.STAND_IN, state.name(), List.of()));
        }
        return new Box(
                id(state),
                hierarchy.isParallel(state) ? Kind.PARALLEL : Kind.STATE,
                state.name(),
                notes,
                children,
                entry);
    }

    private Box history(State parent) {
        String id = "history_" + id(parent);
        return hierarchy.history(parent) == History.DEEP
                ? Box.leaf(id, Kind.DEEP_HISTORY, "deep history", List.of())
                : Box.leaf(id, Kind.SHALLOW_HISTORY, "history", List.of());
    }

    private static String insideId(State parent) {
        return "inside_" + id(parent);
    }

    /** The prefix keeps states such as NODE, NOTE and RESTORE from being read as commands. */
    private static String id(State state) {
        String named = "s_" + state.name();
        return FITS_IN_ID.matcher(named).matches() ? named : "s" + state.ordinal();
    }
}
