package dev.detent.processor.explore;

import dev.detent.internal.graph.Configuration;
import dev.detent.internal.graph.Node;
import dev.detent.internal.graph.Recollection;
import dev.detent.processor.resolve.Resolved;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the parents with history remember, at the position that a step begins in. */
final class Memory implements Recollection {
    /** What one parent remembers of one scope: under shallow history a child, and else a tip. */
    private record Slot(Node parent, int scope) {}

    private final Configuration before;
    private final Odometer odometer;
    private final boolean exact;
    private final List<Node> states;
    private final int firstCell;
    private final List<Slot> slots = new ArrayList<>();
    private final Map<Slot, Integer> cells = new HashMap<>();
    private final Map<Slot, List<@Nullable Node>> possible = new HashMap<>();
    private char[] position = {};

    /** @param exact whether positions hold it; otherwise a parent may resume anything inside it */
    Memory(Resolved resolved, Configuration before, Odometer odometer, boolean exact) {
        this.before = before;
        this.odometer = odometer;
        this.exact = exact;
        states = resolved.graph().states;
        firstCell = resolved.graph().scopeCount;
        for (Node parent : states) {
            if (parent.recall() == Node.Recall.DEEP) {
                addSlot(parent, parent, resolved.tips(parent));
                states.stream()
                        .filter(inner -> inner.region() == inner && inner != parent && inner.isIn(parent))
                        .forEach(region -> addSlot(parent, region, resolved.tips(region)));
            } else if (parent.recall() == Node.Recall.SHALLOW && !parent.isParallel()) {
                addSlot(parent, parent, parent.children());
            }
        }
    }

    private void addSlot(Node parent, Node holder, List<Node> values) {
        Slot slot = new Slot(parent, holder.scope());
        if (exact) {
            cells.put(slot, firstCell + slots.size());
            slots.add(slot);
            return;
        }
        List<@Nullable Node> answers = new ArrayList<>(values);
        if (holder == parent && !values.contains(parent.initial())) {
            answers.add(0, null); // It has never been left.
        }
        possible.put(slot, answers);
    }

    /** How many cells it adds to a position. */
    int width() {
        return slots.size();
    }

    void read(char[] current) {
        position = current;
    }

    /** An active parent remembers nothing, since it will have recorded anew before it is asked. */
    void write(Configuration after, char[] next) {
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            if (after.isActive(slot.parent)) {
                next[firstCell + i] = Steps.NONE;
            } else {
                next[firstCell + i] =
                        before.isActive(slot.parent) ? Steps.cell(present(slot)) : position[firstCell + i];
            }
        }
    }

    @Override
    public @Nullable Node tipWhenLeft(Node parent, int scope) {
        Slot slot = new Slot(parent, scope);
        if (before.isActive(parent)) {
            return present(slot);
        }
        Integer cell = cells.get(slot);
        if (cell != null) {
            return position[cell] == Steps.NONE ? null : states.get(position[cell] - 1);
        }
        List<@Nullable Node> answers = possible.get(slot);
        return answers == null ? null : answers.get(odometer.pick(answers.size()));
    }

    private @Nullable Node present(Slot slot) {
        if (!before.isActive(slot.scope)) {
            return null;
        }
        Node tip = before.tip(slot.scope);
        return slot.parent.recall() == Node.Recall.DEEP || tip == slot.parent ? tip : slot.parent.childToward(tip);
    }
}
