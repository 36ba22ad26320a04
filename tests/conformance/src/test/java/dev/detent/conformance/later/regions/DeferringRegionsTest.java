package dev.detent.conformance.later.regions;

import static dev.detent.conformance.later.regions.DeskMessages.JOB;
import static dev.detent.conformance.later.regions.DeskMessages.MAIL;
import static dev.detent.conformance.later.regions.DeskMessages.OPEN_A;
import static dev.detent.conformance.later.regions.DeskMessages.OPEN_B;
import static dev.detent.conformance.later.regions.DeskMessages.OPEN_BOTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.MessageDef;
import dev.detent.Outcome;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import dev.detent.conformance.Script;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class DeferringRegionsTest {
    @StateMachine(name = "Desk")
    @MessageDef(name = {"OPEN_A", "OPEN_B", "OPEN_BOTH"})
    @MessageDef(
            name = {"JOB", "MAIL"},
            payload = Integer.class)
    @Transition(
            from = "A_SHUT",
            to = "A_OPEN",
            on = {"OPEN_A", "OPEN_BOTH"})
    @Transition(
            from = "B_SHUT",
            to = "B_OPEN",
            on = {"OPEN_B", "OPEN_BOTH"})
    @Transition(from = "B_SHUT", to = "B_OPEN", after = "1s")
    @Transition(from = "B_OPEN", on = "JOB", action = "work")
    @Transition(from = "A_OPEN", on = "MAIL", action = "read")
    @Transition(from = "ON", on = "JOB", guard = "mayPassUp")
    @Transition(from = "B_SHUT", to = "B_AWAY")
    @Transition(from = "ON", to = "OFF")
    enum State {
        @StateDef(parallel = true)
        ON,
        @StateDef(parent = "ON")
        A,
        @StateDef(parent = "A")
        A_SHUT,
        @StateDef(parent = "A")
        A_OPEN,
        @StateDef(parent = "ON", defers = "MAIL")
        B,
        @StateDef(parent = "B", defers = "JOB")
        B_SHUT,
        @StateDef(parent = "B")
        B_OPEN,
        @StateDef(parent = "B")
        B_AWAY,
        @StateDef(terminal = true)
        OFF
    }

    private final Script script = new Script();
    private final DeskMachine m = script.start(new DeskMachine(script.behavior(DeskBehavior.class)));

    @Test
    void aRegionThatDefersKeepsTheMessageFromTheParallelState() {
        m.fire(JOB, 1);
        script.expect("JOB(1) DEFERRED");

        m.switchTo(State.B_AWAY);

        assertThat(script.log()).endsWith("mayPassUp(1)", "JOB(1) HANDLED");
    }

    @Test
    void theyAreOfferedAgainWhenTheLastRegionMoves() {
        m.fire(JOB, 1);
        m.fire(JOB, 2);
        m.fire(OPEN_A);
        assertThat(script.log()).doesNotContain("work(1)");

        m.fire(OPEN_B);

        assertThat(script.log()).endsWith("OPEN_B SWITCHED", "work(1)", "JOB(1) HANDLED", "work(2)", "JOB(2) HANDLED");
    }

    @Test
    void andWhenItsTimerMovesIt() {
        m.fire(JOB, 1);

        m.update(1f);

        assertThat(script.log()).endsWith("B_SHUT -> B_OPEN", "work(1)", "JOB(1) HANDLED");
    }

    @Test
    void andWhenAnotherRegionMovesThanTheOneThatDefers() {
        m.fire(MAIL, 1);

        m.fire(OPEN_A);

        assertThat(script.log()).endsWith("read(1)", "MAIL(1) HANDLED");
    }

    @Test
    void oneThatARegionTakesIsUsedUpThoughAnotherDefersIt() {
        m.fire(OPEN_A);

        assertThat(m.fire(MAIL, 1)).isEqualTo(Outcome.HANDLED);
        m.fire(OPEN_B);

        assertThat(script.log()).containsOnlyOnce("read(1)");
        assertThat(m.snapshot().waiting()).isEmpty();
    }

    @Test
    void afterAStepOfTwoRegionsTheyAreOfferedOnceOldestFirst() {
        m.fire(JOB, 1);
        m.fire(MAIL, 2);
        m.fire(JOB, 3);

        m.fire(OPEN_BOTH);

        assertThat(script.log())
                .endsWith(
                        "OPEN_BOTH SWITCHED",
                        "work(1)",
                        "JOB(1) HANDLED",
                        "read(2)",
                        "MAIL(2) HANDLED",
                        "work(3)",
                        "JOB(3) HANDLED");
    }

    @Test
    void thoseThatAFaultLeftAreOfferedInTheNextCallEvenAfterARestore() {
        m.fire(JOB, 1);
        RuntimeException fault = script.fail("enterBOpen");
        assertThatThrownBy(() -> m.fire(OPEN_B)).isSameAs(fault);
        DeskMachine copy = script.watch(new DeskMachine(script.behavior(DeskBehavior.class)))
                .restore(m.snapshot());
        script.clear();

        assertThat(copy.untilNextDeadline()).contains(Duration.ZERO);
        copy.update(0f);

        script.expect("work(1)", "JOB(1) HANDLED");
    }

    @Test
    void onceNoRegionIsLeftToTakeThemTheyAreRefused() {
        m.fire(MAIL, 1);

        m.switchTo(State.OFF);

        assertThat(script.log()).endsWith("ON -> OFF", "MAIL(1) ILLEGAL");
    }
}
