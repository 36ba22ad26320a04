package dev.detent.conformance.later.regions;

import static dev.detent.conformance.later.regions.ClashMessages.ASK;
import static dev.detent.conformance.later.regions.ClashMessages.INNER_FIRST;
import static dev.detent.conformance.later.regions.ClashMessages.LEAVE;
import static dev.detent.conformance.later.regions.ClashMessages.NOTE;
import static dev.detent.conformance.later.regions.ClashMessages.OUTER_FIRST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.MessageDef;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import dev.detent.conformance.Script;
import org.junit.jupiter.api.Test;

/** Regions that want different things, by transitions and by their handlers' moves. */
class ConflictsTest {
    @StateMachine(name = "Clash")
    @MessageDef(name = {"LEAVE", "INNER_FIRST", "OUTER_FIRST", "NOTE", "ASK"})
    @Transition(
            from = "A1",
            to = "LEFT",
            on = {"LEAVE", "OUTER_FIRST", "NOTE"},
            action = "actA")
    @Transition(
            from = "B1",
            to = "RIGHT",
            on = {"LEAVE", "INNER_FIRST"},
            guard = "mayB",
            action = "actB")
    @Transition(from = "A1", to = "A2", on = "INNER_FIRST", action = "actA")
    @Transition(from = "B1", to = "B2", on = "OUTER_FIRST", action = "actB")
    @Transition(from = "B1", on = "NOTE", action = "noteB")
    @Transition(
            from = "A1",
            to = {"A2", "LEFT"})
    @Transition(
            from = "B1",
            to = {"B2", "RIGHT"},
            guard = "mayMove")
    @Transition(from = "ON", to = "LEFT")
    enum State {
        @StateDef(parallel = true, handles = "ASK")
        ON,
        @StateDef(parent = "ON")
        A,
        @StateDef(parent = "A", handles = "ASK")
        A1,
        @StateDef(parent = "A")
        A2,
        @StateDef(parent = "ON")
        B,
        @StateDef(parent = "B", handles = "ASK")
        B1,
        @StateDef(parent = "B")
        B2,
        @StateDef(terminal = true)
        LEFT,
        @StateDef(terminal = true)
        RIGHT
    }

    private final Script script = new Script();
    private final ClashMachine m = script.start(new ClashMachine(script.behavior(ClashBehavior.class)));

    @Test
    void ofTwoWaysOutTheEarlierRegionsIsTaken() {
        m.fire(LEAVE);

        script.expect(
                "mayB",
                "actA",
                "exitB1",
                "exitB",
                "exitA1",
                "exitA",
                "exitOn",
                "enterLeft",
                "ON -> LEFT",
                "LEAVE SWITCHED");
    }

    @Test
    void aSwitchWithinAnEarlierRegionBeatsAWayOutOfALaterOne() {
        m.fire(INNER_FIRST);

        script.expect("mayB", "actA", "exitA1", "enterA2", "A1 -> A2", "INNER_FIRST SWITCHED");
    }

    @Test
    void aWayOutOfAnEarlierRegionBeatsASwitchWithinALaterOne() {
        m.fire(OUTER_FIRST);

        assertThat(script.log()).doesNotContain("actB", "enterB2");
        assertThat(m.state()).isEqualTo(State.LEFT);
    }

    @Test
    void anInternalTransitionRunsEvenIfItsStateIsLeft() {
        m.fire(NOTE);

        assertThat(script.log()).startsWith("actA", "noteB", "exitB1").endsWith("ON -> LEFT", "NOTE SWITCHED");
    }

    @Test
    void theMovesOfTwoHandlersAreOneStep() {
        script.answer("onAskInA1", ClashBehavior.FromA1.toA2());
        script.answer("onAskInB1", ClashBehavior.FromB1.toB2());

        m.fire(ASK);

        script.expect(
                "onAskInA1",
                "onAskInB1",
                "mayMove",
                "exitB1",
                "exitA1",
                "enterA2",
                "enterB2",
                "A1 -> A2",
                "B1 -> B2",
                "ASK SWITCHED");
    }

    @Test
    void aMoveThatLosesIsReportedAsRefused() {
        script.answer("onAskInA1", ClashBehavior.FromA1.toA2());
        script.answer("onAskInB1", ClashBehavior.FromB1.toRight());

        m.fire(ASK);

        script.expect(
                "onAskInA1",
                "onAskInB1",
                "mayMove",
                "refused RIGHT BLOCKED",
                "exitA1",
                "enterA2",
                "A1 -> A2",
                "ASK SWITCHED");
    }

    @Test
    void aMoveThatItsGuardRefusesStillUsesUpTheMessage() {
        script.answer("onAskInA1", ClashBehavior.FromA1.pass());
        script.answer("onAskInB1", ClashBehavior.FromB1.toB2());
        script.answer("mayMove", false);

        m.fire(ASK);

        script.expect("onAskInA1", "onAskInB1", "mayMove", "refused B2 BLOCKED", "ASK HANDLED");
    }

    @Test
    void theParallelStatesHandlerRunsOnlyIfEveryRegionPasses() {
        script.answer("onAskInA1", ClashBehavior.FromA1.pass());
        m.fire(ASK);
        script.expect("onAskInA1", "onAskInB1", "ASK HANDLED");

        script.answer("onAskInB1", ClashBehavior.FromB1.pass());
        script.answer("onAskInOn", ClashBehavior.FromOn.pass());
        m.tryFire(ASK);
        script.expect("onAskInA1", "onAskInB1", "onAskInOn", "ASK ILLEGAL");
    }

    @Test
    void aRegionInheritsTheMovesOfTheParallelState() {
        script.answer("onAskInB1", ClashBehavior.FromB1.toLeft());

        m.fire(ASK);

        assertThat(script.log()).endsWith("ON -> LEFT", "ASK SWITCHED");
    }
}
