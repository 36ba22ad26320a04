package dev.detent.benchmarks.event;

import dev.detent.Edge;
import dev.detent.benchmarks.event.Graph.Event;
import java.util.List;
import java.util.Objects;

/** Plays a script on one library's {@link Gunner}. */
abstract class RegionsPlayer extends Player {
    record Arrow(Gunner from, Event on, Gunner to) {
        private Arrow(Edge<Gunner> edge) {
            this(
                    edge.source(),
                    Event.valueOf(Objects.requireNonNull(edge.triggerName())),
                    Objects.requireNonNull(edge.target()));
        }
    }

    final RegionsTally regions = new RegionsTally();

    RegionsPlayer(Script script) {
        super(script.events.length);
    }

    static Player of(Library library, Script script) {
        return switch (library) {
            case SWITCH -> new RegionsBySwitch(script);
            case DETENT -> new RegionsByDetent(script);
            case SQUIRREL -> new RegionsBySquirrel(script);
            case SPRING -> new RegionsBySpring(script);
            case GDX_AI, STATELESS4J, COLA -> throw new IllegalArgumentException(library + " has no regions.");
        };
    }

    static List<Arrow> arrows() {
        return GunnerTransitions.TABLE.edges().stream().map(Arrow::new).toList();
    }

    /** What a peer runs when it enters this leaf. */
    @SuppressWarnings("EnumOrdinal")
    final Runnable enter(Gunner leaf) {
        int code = leaf.ordinal();
        return isOfLegs(leaf) ? () -> regions.enterLegs(code) : () -> regions.enterArms(code);
    }

    @SuppressWarnings("EnumOrdinal")
    final Runnable exit(Gunner leaf) {
        int code = leaf.ordinal();
        return isOfLegs(leaf) ? () -> regions.exitLegs(code) : () -> regions.exitArms(code);
    }

    private static boolean isOfLegs(Gunner leaf) {
        return GunnerTransitions.TABLE.parent(leaf) == Gunner.LEGS;
    }

    @Override
    public final long sum() {
        return regions.sum();
    }

    @Override
    final void clear() {
        regions.clear();
    }
}
