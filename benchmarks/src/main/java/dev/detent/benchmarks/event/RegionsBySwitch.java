package dev.detent.benchmarks.event;

import static dev.detent.benchmarks.event.HandWritten.ATTACK;
import static dev.detent.benchmarks.event.HandWritten.DONE;
import static dev.detent.benchmarks.event.HandWritten.FASTER;
import static dev.detent.benchmarks.event.HandWritten.HIT;
import static dev.detent.benchmarks.event.HandWritten.HURT;
import static dev.detent.benchmarks.event.HandWritten.IDLE;
import static dev.detent.benchmarks.event.HandWritten.RUN;
import static dev.detent.benchmarks.event.HandWritten.SLOWER;
import static dev.detent.benchmarks.event.HandWritten.STRIKE;
import static dev.detent.benchmarks.event.HandWritten.WALK;

/** A {@link Gunner} by hand: one switch for the legs, then one for the arms. It is as lean as {@link HandWritten}. */
final class RegionsBySwitch extends RegionsPlayer {
    // The ordinals in Gunner.
    private static final int AIM = 5;
    private static final int FIRE = 6;
    private static final int RELOAD = 7;

    private final int[] events;
    private int legs = IDLE;
    private int arms = AIM;

    RegionsBySwitch(Script script) {
        super(script);
        events = script.eventCodes();
    }

    @Override
    public void play() {
        int event = events[advance()];
        offerToLegs(event);
        offerToArms(event);
    }

    private void offerToLegs(int event) {
        switch (legs) {
            case IDLE -> {
                switch (event) {
                    case FASTER -> moveLegs(IDLE, WALK);
                    case STRIKE -> moveLegs(IDLE, ATTACK);
                    case HIT -> moveLegs(IDLE, HURT);
                    default -> {}
                }
            }
            case WALK -> {
                switch (event) {
                    case FASTER -> moveLegs(WALK, RUN);
                    case SLOWER -> moveLegs(WALK, IDLE);
                    case STRIKE -> moveLegs(WALK, ATTACK);
                    case HIT -> moveLegs(WALK, HURT);
                    default -> {}
                }
            }
            case RUN -> {
                switch (event) {
                    case SLOWER -> moveLegs(RUN, WALK);
                    case HIT -> moveLegs(RUN, HURT);
                    default -> {}
                }
            }
            case ATTACK -> {
                switch (event) {
                    case DONE -> moveLegs(ATTACK, IDLE);
                    case HIT -> moveLegs(ATTACK, HURT);
                    default -> {}
                }
            }
            case HURT -> {
                switch (event) {
                    case DONE -> moveLegs(HURT, IDLE);
                    case STRIKE -> moveLegs(HURT, ATTACK);
                    default -> {}
                }
            }
            default -> {}
        }
    }

    private void offerToArms(int event) {
        switch (arms) {
            case AIM -> {
                switch (event) {
                    case FASTER, STRIKE -> moveArms(AIM, FIRE);
                    case SLOWER, HIT, DONE -> moveArms(AIM, RELOAD);
                    default -> {}
                }
            }
            case FIRE -> {
                switch (event) {
                    case SLOWER, DONE -> moveArms(FIRE, AIM);
                    case FASTER, STRIKE, HIT -> moveArms(FIRE, RELOAD);
                    default -> {}
                }
            }
            case RELOAD -> {
                switch (event) {
                    case FASTER, SLOWER, DONE -> moveArms(RELOAD, AIM);
                    case STRIKE, HIT -> moveArms(RELOAD, FIRE);
                    default -> {}
                }
            }
            default -> {}
        }
    }

    private void moveLegs(int from, int to) {
        regions.exitLegs(from);
        legs = to;
        regions.enterLegs(to);
    }

    private void moveArms(int from, int to) {
        regions.exitArms(from);
        arms = to;
        regions.enterArms(to);
    }
}
