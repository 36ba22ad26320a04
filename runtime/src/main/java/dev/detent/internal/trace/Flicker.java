package dev.detent.internal.trace;

import dev.detent.Trace;
import dev.detent.internal.graph.Graph;
import dev.detent.internal.graph.Node;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** A stretch of switches, at the top or within one region, each of which turns back the one before it. */
final class Flicker {
    /** There and back twice; once can be a fair reaction. */
    private static final int FEWEST_SWITCHES = 4;

    private final Node from;
    private final Node to;
    private final long firstTick;
    private long lastTick;
    private int switches = 1;

    private Flicker(Node from, Node to, long tick) {
        this.from = from;
        this.to = to;
        firstTick = tick;
        lastTick = tick;
    }

    /** A sentence for each stretch that is long enough, in the order they began. */
    @SuppressWarnings("EnumOrdinal") // The graph's states are in the order of the constants.
    static List<String> among(Iterable<? extends Event<?>> events, Graph graph) {
        List<Flicker> all = new ArrayList<>();
        List<Flicker> open = new ArrayList<>();
        for (Event<?> event : events) {
            Enum<?> target = event.target;
            if (event.kind == Trace.Kind.SWITCH && target != null) {
                Node from = graph.states.get(event.state.ordinal());
                Node to = graph.states.get(target.ordinal());
                if (!extendOrEnd(open, from, to, event.tick)) {
                    Flicker begun = new Flicker(from, to, event.tick);
                    all.add(begun);
                    open.add(begun);
                }
            }
        }
        List<String> sentences = new ArrayList<>();
        for (Flicker stretch : all) {
            if (stretch.switches >= FEWEST_SWITCHES && stretch.lastTick > stretch.firstTick) {
                sentences.add(stretch.inWords());
            }
        }
        return sentences;
    }

    /** A switch bears only on the stretch of its own region, and on those inside the state that it leaves. */
    private static boolean extendOrEnd(List<Flicker> open, Node from, Node to, long tick) {
        boolean extended = false;
        for (Iterator<Flicker> each = open.iterator(); each.hasNext(); ) {
            Flicker stretch = each.next();
            if (stretch.isTurnedBackBy(from, to) && tick - stretch.lastTick <= 1) {
                stretch.switches++;
                stretch.lastTick = tick;
                extended = true;
            } else if (stretch.from.scope() == from.scope() || stretch.from.isIn(from)) {
                each.remove();
            }
        }
        return extended;
    }

    private boolean isTurnedBackBy(Node source, Node target) {
        return from != to && (switches % 2 == 1 ? source == to && target == from : source == from && target == to);
    }

    private String inWords() {
        return from + " and " + to + " alternated " + switches + " times in ticks " + firstTick + " to " + lastTick;
    }
}
