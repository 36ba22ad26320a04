package dev.detent.conformance.later.regions;

import static dev.detent.conformance.later.regions.TriageMessages.ASK;
import static dev.detent.conformance.later.regions.TriageMessages.LATER;
import static dev.detent.conformance.later.regions.TriageMessages.NOTE;
import static dev.detent.conformance.later.regions.TriageMessages.SUBMIT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.MessageDef;
import dev.detent.Outcome;
import dev.detent.RunawayException;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import dev.detent.conformance.Script;
import java.util.List;
import org.junit.jupiter.api.Test;

/** {@code always}, in a machine without regions. */
class ChoiceTest {
    @StateMachine(name = "Triage")
    @MessageDef(name = {"SUBMIT", "NOTE", "ASK", "LATER"})
    @Transition(from = "BOOTING", to = "IDLE", always = true)
    @Transition(from = "IDLE", to = "SORTING", on = "SUBMIT", action = "weigh")
    @Transition(from = "IDLE", to = "URGENT", always = true, guard = "isAlarmed")
    @Transition(from = "IDLE", on = "NOTE")
    @Transition(from = "SORTING", to = "URGENT", always = true, guard = "isUrgent")
    @Transition(from = "SORTING", to = "ROUTINE", always = true, action = "file")
    @Transition(from = "URGENT", to = "IDLE", always = true, guard = "isCalm")
    @Transition(
            from = "ROUTINE",
            on = {"NOTE", "LATER"})
    @Transition(from = "ROUTINE", to = "IDLE")
    enum State {
        BOOTING,
        @StateDef(handles = "ASK", defers = "LATER")
        IDLE,
        SORTING,
        URGENT,
        ROUTINE
    }

    private final Script script = new Script();
    private final TriageMachine m = script.start(new TriageMachine(script.behavior(TriageBehavior.class)));

    @Test
    void itIsTriedAfterEveryKindOfStart() {
        assertThat(m.state()).isEqualTo(State.IDLE);

        m.reset();
        script.expect("exitIdle", "enterBooting", "exitBooting", "enterIdle", "BOOTING -> IDLE", "isAlarmed");

        m.stop();
        assertThat(m.startAt(State.SORTING).state()).isEqualTo(State.ROUTINE);
    }

    @Test
    void aStateThatIsPassedThroughIsEnteredAndExitedAfterTheActionThatLedToIt() {
        assertThat(m.fire(SUBMIT)).isEqualTo(Outcome.SWITCHED);

        script.expect(
                "weigh",
                "exitIdle",
                "enterSorting",
                "IDLE -> SORTING",
                "SUBMIT SWITCHED",
                "isUrgent",
                "file",
                "exitSorting",
                "enterRoutine",
                "SORTING -> ROUTINE");
    }

    @Test
    void theFirstWhoseGuardPassesIsTaken() {
        script.answer("isUrgent", true);

        m.fire(SUBMIT);

        assertThat(m.state()).isEqualTo(State.URGENT);
    }

    @Test
    void eachIsAStepOfItsOwnWithNoMessage() {
        List<String> causes = script.probe(() -> m.trigger() + " " + m.message(), "enterSorting", "enterRoutine");

        m.fire(SUBMIT);

        assertThat(causes).containsExactly("MESSAGE " + SUBMIT, "WHEN null");
    }

    @Test
    void itComesBeforeWhatIsQueuedOrDeferred() {
        m.fire(LATER);
        script.once("enterSorting", () -> m.fire(NOTE));

        m.fire(SUBMIT);

        assertThat(script.log()).endsWith("SORTING -> ROUTINE", "NOTE HANDLED", "LATER HANDLED");
    }

    @Test
    void butNotBeforeAStop() {
        script.once("enterSorting", m::stop);

        m.fire(SUBMIT);

        assertThat(script.log()).endsWith("SUBMIT SWITCHED", "exitSorting");
    }

    @Test
    void itIsTriedAfterAnInternalTransitionAndAfterAHandler() {
        assertThat(m.fire(NOTE)).isEqualTo(Outcome.HANDLED);
        script.expect("NOTE HANDLED", "isAlarmed");

        m.fire(ASK);
        script.expect("onAskInIdle", "ASK HANDLED", "isAlarmed");
    }

    @Test
    void itIsNotTriedAfterAStepThatRanNothing() {
        m.fire(LATER);
        m.trySwitchTo(State.ROUTINE);

        script.expect("LATER DEFERRED", "refused ROUTINE ILLEGAL");
    }

    @Test
    void itIsPolledInEachTick() {
        m.update(0f);
        script.expect("isAlarmed");
        script.answer("isAlarmed", true);

        m.update(0f);

        assertThat(m.state()).isEqualTo(State.URGENT);
    }

    @Test
    void oneWhoseActionThrowsIsTakenInTheNextTick() {
        RuntimeException fault = script.fail("file");
        assertThatThrownBy(() -> m.fire(SUBMIT)).isSameAs(fault);
        assertThat(m.state()).isEqualTo(State.SORTING);

        m.update(0f);

        assertThat(m.state()).isEqualTo(State.ROUTINE);
    }

    @Test
    void aLoopThatGuardsAllowIsStoppedAndLeavesTheMachineUsable() {
        script.answer("isAlarmed", true);
        script.answer("isCalm", true);

        assertThatThrownBy(() -> m.fire(NOTE))
                .isInstanceOf(RunawayException.class)
                .hasMessageContainingAll("IDLE", "URGENT");

        script.answer("isAlarmed", false);
        m.update(0f);
        m.fire(SUBMIT);
        assertThat(m.state()).isEqualTo(State.ROUTINE);
    }
}
