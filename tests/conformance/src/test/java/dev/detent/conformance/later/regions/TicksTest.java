package dev.detent.conformance.later.regions;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import dev.detent.conformance.Script;
import org.junit.jupiter.api.Test;

/** Update callbacks and polled transitions. */
class TicksTest {
    @StateMachine(name = "Ticked")
    @Transition(
            from = "A1",
            to = {"A2", "OFF"})
    @Transition(from = "A", to = "A2")
    @Transition(from = "B1", to = "B2")
    @Transition(from = "ON", to = "OFF", when = "whenOn")
    @Transition(from = "A", to = "A2", when = "whenA")
    @Transition(from = "A1", to = "A2", when = "whenA1")
    @Transition(from = "B1", to = "B2", when = "whenB1")
    @Transition(from = "B1", to = "B2", after = "1m", in = "A2")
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
        @StateDef(terminal = true)
        OFF
    }

    private final Script script = new Script();
    private final TickedMachine m = script.start(new TickedMachine(script.behavior(TickedBehavior.class)));

    @Test
    void updatesAndWhensGoOutermostFirstAndRegionByRegion() {
        script.recordUpdates();

        m.update(1f);

        script.expect(
                "updateOn(1.0)",
                "updateA(1.0)",
                "updateA1(1.0)",
                "updateB(1.0)",
                "updateB1(1.0)",
                "whenOn",
                "whenA",
                "whenA1",
                "whenB1");
    }

    @Test
    void aSwitchEndsTheUpdateOfItsRegionAlone() {
        script.recordUpdates();
        script.answer("fixedUpdateA", TickedBehavior.FromA.toA2());
        script.answer("fixedUpdateB1", TickedBehavior.FromB1.toB2());

        m.fixedUpdate(1f);

        script.expect(
                "fixedUpdateOn(1.0)",
                "fixedUpdateA(1.0)",
                "exitA1",
                "enterA2",
                "A1 -> A2",
                "fixedUpdateB(1.0)",
                "fixedUpdateB1(1.0)",
                "exitB1",
                "enterB2",
                "B1 -> B2");
    }

    @Test
    void aRegionThatAnEarlierUpdateSwitchedIsNotUpdated() {
        script.recordUpdates();
        script.once("updateA", () -> m.switchTo(State.B2));

        m.update(1f);

        assertThat(script.log())
                .containsSubsequence("B1 -> B2", "updateA1(1.0)")
                .noneMatch(line -> line.startsWith("updateB"));
    }

    @Test
    void leavingTheParallelStateEndsTheWholeUpdate() {
        script.recordUpdates();
        script.answer("updateA1", TickedBehavior.FromA1.toOff());

        m.update(1f);

        assertThat(script.log()).endsWith("ON -> OFF").noneMatch(line -> line.startsWith("updateB"));
    }

    @Test
    void aWhenEndsTheRoundOfItsRegionAlone() {
        script.answer("whenA", true);
        script.answer("whenB1", true);

        m.update(0f);

        script.expect("whenOn", "whenA", "exitA1", "enterA2", "A1 -> A2", "whenB1", "exitB1", "enterB2", "B1 -> B2");
    }

    @Test
    void aWhenOfTheParallelStateEndsTheWholeRound() {
        script.answer("whenOn", true);

        m.update(0f);

        assertThat(script.log()).filteredOn(line -> line.startsWith("when")).containsExactly("whenOn");
    }

    @Test
    void anAfterThatMissedItsConditionIsPolledUntilItHolds() {
        m.update(ofMinutes(2));
        m.switchTo(State.A2);
        assertThat(m.stateIn(State.B)).isEqualTo(State.B1);

        m.update(0f);

        assertThat(m.stateIn(State.B)).isEqualTo(State.B2);
    }
}
