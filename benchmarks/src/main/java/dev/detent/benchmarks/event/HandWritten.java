package dev.detent.benchmarks.event;

import dev.detent.benchmarks.Force;
import java.util.Arrays;

/**
 * The floor, as lean as it can be written: states and events are ints, and each arrow has its exits and enters inline. It
 * has no queue, no listener and no guard against reentry.
 */
class HandWritten extends Player {
    // The ordinals of Graph.Pose.
    private static final int IDLE = 0;
    private static final int WALK = 1;
    private static final int RUN = 2;
    private static final int ATTACK = 3;
    private static final int HURT = 4;
    private static final int STILL = 5;
    private static final int MOVING = 6;
    private static final int OFFENCE = 7;
    private static final int DEFENCE = 8;
    private static final int CALM = 9;
    private static final int COMBAT = 10;

    // The ordinals of Graph.Event.
    private static final int FASTER = 0;
    private static final int SLOWER = 1;
    private static final int STRIKE = 2;
    private static final int HIT = 3;
    private static final int DONE = 4;

    final int[] events;
    int state = IDLE;

    @SuppressWarnings("EnumOrdinal")
    HandWritten(Script script) {
        super(script);
        events = Arrays.stream(script.events).mapToInt(Enum::ordinal).toArray();
    }

    static Player player(Variant variant, Script script) {
        return switch (variant) {
            case GUARDED -> new WithGuard(script);
            case NESTED -> new WithParents(script);
            default -> new HandWritten(script);
        };
    }

    @Override
    public void play() {
        fire(events[advance()]);
    }

    final void fire(int event) {
        switch (state) {
            case IDLE -> {
                switch (event) {
                    case FASTER -> go(IDLE, WALK);
                    case STRIKE -> go(IDLE, ATTACK);
                    case HIT -> go(IDLE, HURT);
                    default -> throw illegal();
                }
            }
            case WALK -> {
                switch (event) {
                    case FASTER -> go(WALK, RUN);
                    case SLOWER -> go(WALK, IDLE);
                    case STRIKE -> go(WALK, ATTACK);
                    case HIT -> go(WALK, HURT);
                    default -> throw illegal();
                }
            }
            case RUN -> {
                switch (event) {
                    case SLOWER -> go(RUN, WALK);
                    case HIT -> go(RUN, HURT);
                    default -> throw illegal();
                }
            }
            case ATTACK -> {
                switch (event) {
                    case DONE -> go(ATTACK, IDLE);
                    case HIT -> go(ATTACK, HURT);
                    default -> throw illegal();
                }
            }
            case HURT -> {
                switch (event) {
                    case DONE -> go(HURT, IDLE);
                    case STRIKE -> go(HURT, ATTACK);
                    default -> throw illegal();
                }
            }
            default -> throw illegal();
        }
    }

    final void go(int from, int to) {
        tally.exit(from);
        state = to;
        tally.enter(to);
    }

    final IllegalStateException illegal() {
        return new IllegalStateException("Illegal in state " + state);
    }

    private static final class WithGuard extends HandWritten {
        private final Force[] forces;

        WithGuard(Script script) {
            super(script);
            forces = script.forces;
        }

        @Override
        public void play() {
            int step = advance();
            if (forces[step].amount() > 0) {
                fire(events[step]);
            }
        }
    }

    private static final class WithParents extends HandWritten {
        WithParents(Script script) {
            super(script);
        }

        @Override
        public void play() {
            int event = events[advance()];
            switch (state) {
                case IDLE -> {
                    switch (event) {
                        case FASTER -> go(IDLE, STILL, MOVING, WALK);
                        case STRIKE -> go(IDLE, STILL, CALM, COMBAT, OFFENCE, ATTACK);
                        case HIT -> go(IDLE, STILL, CALM, COMBAT, DEFENCE, HURT);
                        default -> throw illegal();
                    }
                }
                case WALK -> {
                    switch (event) {
                        case FASTER -> go(WALK, RUN);
                        case SLOWER -> go(WALK, MOVING, STILL, IDLE);
                        case STRIKE -> go(WALK, MOVING, CALM, COMBAT, OFFENCE, ATTACK);
                        case HIT -> go(WALK, MOVING, CALM, COMBAT, DEFENCE, HURT);
                        default -> throw illegal();
                    }
                }
                case RUN -> {
                    switch (event) {
                        case SLOWER -> go(RUN, WALK);
                        case HIT -> go(RUN, MOVING, CALM, COMBAT, DEFENCE, HURT);
                        default -> throw illegal();
                    }
                }
                case ATTACK -> {
                    switch (event) {
                        case DONE -> go(ATTACK, OFFENCE, COMBAT, CALM, STILL, IDLE);
                        case HIT -> go(ATTACK, OFFENCE, DEFENCE, HURT);
                        default -> throw illegal();
                    }
                }
                case HURT -> {
                    switch (event) {
                        case DONE -> go(HURT, DEFENCE, COMBAT, CALM, STILL, IDLE);
                        case STRIKE -> go(HURT, DEFENCE, OFFENCE, ATTACK);
                        default -> throw illegal();
                    }
                }
                default -> throw illegal();
            }
        }

        private void go(int from, int oldParent, int newParent, int to) {
            tally.exit(from);
            go(oldParent, newParent);
            state = to;
            tally.enter(to);
        }

        private void go(int from, int oldParent, int oldTop, int newTop, int newParent, int to) {
            tally.exit(from);
            go(oldParent, oldTop, newTop, newParent);
            state = to;
            tally.enter(to);
        }
    }
}
