package dev.detent.conformance.later.regions;

import static dev.detent.conformance.later.regions.StageMessages.AGAIN;
import static dev.detent.conformance.later.regions.StageMessages.AIM;
import static dev.detent.conformance.later.regions.StageMessages.BACK;
import static dev.detent.conformance.later.regions.StageMessages.FORK;
import static dev.detent.conformance.later.regions.StageMessages.INTO;
import static dev.detent.conformance.later.regions.StageMessages.LEAVE;
import static dev.detent.conformance.later.regions.StageMessages.REDO;
import static dev.detent.conformance.later.regions.StageMessages.RESTART;
import static dev.detent.conformance.later.regions.StageMessages.STEP;
import static dev.detent.conformance.later.regions.StageMessages.UP;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.History;
import dev.detent.MessageDef;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import dev.detent.conformance.Script;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Which states a transition exits and enters, and where the regions that it does not name go. */
class ExitsTest {
    @StateMachine(name = "Stage")
    @MessageDef(name = {"STEP", "INTO", "REDO", "UP", "AGAIN", "RESTART", "LEAVE", "BACK", "AIM", "FORK"})
    @Transition(from = "A1", to = "A2", on = "STEP")
    @Transition(from = "B1", to = "B2", on = "STEP")
    @Transition(from = "C1", to = "C2", on = "STEP")
    @Transition(from = "ON", to = "B2", on = "INTO")
    @Transition(from = "B", to = "B", on = "REDO")
    @Transition(from = "A2", to = "ON", on = "UP")
    @Transition(from = "A2", to = "A2", on = "AGAIN")
    @Transition(from = "ON", to = "ON", on = "RESTART")
    @Transition(from = "ON", to = "OFF", on = "LEAVE")
    @Transition(from = "OFF", to = "ON", on = "BACK")
    @Transition(from = "OFF", to = "B2", on = "AIM")
    @Transition(from = "OFF", to = "C1", fork = "A2", on = "FORK")
    enum State {
        @StateDef(parallel = true)
        ON,
        @StateDef(parent = "ON")
        A,
        @StateDef(parent = "A")
        A1,
        @StateDef(parent = "A")
        A2,
        @StateDef(parent = "ON")
        B,
        @StateDef(parent = "B")
        B1,
        @StateDef(parent = "B")
        B2,
        @StateDef(parent = "ON", history = History.SHALLOW)
        C,
        @StateDef(parent = "C")
        C1,
        @StateDef(parent = "C")
        C2,
        OFF
    }

    private final Script script = new Script();
    private final StageMachine m = script.start(new StageMachine(script.behavior(StageBehavior.class)));

    @Test
    void aTransitionFromTheParallelStateIntoARegionLeavesTheOthersAlone() {
        m.update(ofSeconds(5));

        m.fire(INTO);

        script.expect("exitB1", "exitB", "enterB", "enterB2", "B1 -> B2", "INTO SWITCHED");
        assertThat(List.of(State.ON, State.A1, State.B, State.C1))
                .map(m::secondsIn)
                .containsExactly(5.0, 5.0, 0.0, 5.0);
    }

    @Test
    void aSelfTransitionOfALeafOrARegionTouchesOnlyThat() {
        step();

        m.fire(AGAIN);
        script.expect("exitA2", "enterA2", "A2 -> A2", "AGAIN SWITCHED");

        m.fire(REDO);
        script.expect("exitB2", "exitB", "enterB", "enterB1", "B2 -> B1", "REDO SWITCHED");
    }

    @Test
    void aTransitionUpToTheParallelStateKeepsItAndBeginsEveryRegionAgain() {
        step();
        m.update(ofSeconds(5));

        m.fire(UP);

        script.expect(
                "exitC2",
                "exitC",
                "exitB2",
                "exitB",
                "exitA2",
                "exitA",
                "enterA",
                "enterA1",
                "enterB",
                "enterB1",
                "enterC",
                "enterC2",
                "ON -> ON",
                "UP SWITCHED");
        assertThat(m.secondsInState()).isEqualTo(5);
    }

    @Test
    void aSelfTransitionOfTheParallelStateExitsItToo() {
        m.update(ofSeconds(5));

        m.fire(RESTART);

        assertThat(script.log()).containsSequence("exitA", "exitOn", "enterOn", "enterA");
        assertThat(m.secondsInState()).isZero();
    }

    @Test
    void eachRegionEntersByItsOwnHistoryOrInitialState() {
        stepAndLeave();

        m.fire(BACK);

        assertThat(m.activeStates()).contains(State.A1, State.B1, State.C2);
    }

    @Test
    void aTargetInOneRegionEntersTheOthersAroundIt() {
        stepAndLeave();

        m.fire(AIM);

        script.expect(
                "exitOff",
                "enterOn",
                "enterA",
                "enterA1",
                "enterB",
                "enterB2",
                "enterC",
                "enterC2",
                "OFF -> ON",
                "AIM SWITCHED");
    }

    @Test
    void aForkNamesSeveralRegionsWhichStillEnterInTheirOwnOrder() {
        stepAndLeave();

        m.fire(FORK);

        script.expect(
                "exitOff",
                "enterOn",
                "enterA",
                "enterA2",
                "enterB",
                "enterB1",
                "enterC",
                "enterC1",
                "OFF -> ON",
                "FORK SWITCHED");
    }

    private void step() {
        m.fire(STEP);
        script.clear();
    }

    private void stepAndLeave() {
        m.fire(STEP);
        m.fire(LEAVE);
        script.clear();
    }
}
