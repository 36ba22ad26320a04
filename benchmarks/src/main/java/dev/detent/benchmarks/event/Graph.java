package dev.detent.benchmarks.event;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The five-state character that every library runs. The peers that are configured at run time read it from here. */
final class Graph {
    enum Pose {
        IDLE,
        WALK,
        RUN,
        ATTACK,
        HURT,
        // The parents, for the nested variant.
        STILL,
        MOVING,
        OFFENCE,
        DEFENCE,
        CALM,
        COMBAT;

        /** The number that its callbacks give to the tally. */
        @SuppressWarnings("EnumOrdinal")
        int code() {
            return ordinal();
        }

        @Nullable
        Pose parent() {
            return switch (this) {
                case IDLE -> STILL;
                case WALK, RUN -> MOVING;
                case ATTACK -> OFFENCE;
                case HURT -> DEFENCE;
                case STILL, MOVING -> CALM;
                case OFFENCE, DEFENCE -> COMBAT;
                case CALM, COMBAT -> null;
            };
        }
    }

    enum Event {
        FASTER,
        SLOWER,
        STRIKE,
        HIT,
        DONE
    }

    record Arrow(Pose from, Event on, Pose to) {}

    static final List<Pose> LEAVES = List.of(Pose.IDLE, Pose.WALK, Pose.RUN, Pose.ATTACK, Pose.HURT);

    static final List<Arrow> ARROWS = List.of(
            new Arrow(Pose.IDLE, Event.FASTER, Pose.WALK),
            new Arrow(Pose.IDLE, Event.STRIKE, Pose.ATTACK),
            new Arrow(Pose.IDLE, Event.HIT, Pose.HURT),
            new Arrow(Pose.WALK, Event.FASTER, Pose.RUN),
            new Arrow(Pose.WALK, Event.SLOWER, Pose.IDLE),
            new Arrow(Pose.WALK, Event.STRIKE, Pose.ATTACK),
            new Arrow(Pose.WALK, Event.HIT, Pose.HURT),
            new Arrow(Pose.RUN, Event.SLOWER, Pose.WALK),
            new Arrow(Pose.RUN, Event.HIT, Pose.HURT),
            new Arrow(Pose.ATTACK, Event.DONE, Pose.IDLE),
            new Arrow(Pose.ATTACK, Event.HIT, Pose.HURT),
            new Arrow(Pose.HURT, Event.DONE, Pose.IDLE),
            new Arrow(Pose.HURT, Event.STRIKE, Pose.ATTACK));

    private Graph() {}

    static List<Pose> states(Variant variant) {
        return variant == Variant.NESTED ? List.of(Pose.values()) : LEAVES;
    }
}
