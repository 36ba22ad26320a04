package dev.detent.conformance.later.regions;

import static dev.detent.conformance.later.regions.RelayMessages.GO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.MessageDef;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import dev.detent.conformance.Script;
import org.junit.jupiter.api.Test;

class AutomaticRegionsTest {
    @StateMachine(name = "Relay")
    @MessageDef(name = "GO")
    @Transition(from = "A1", to = "A2", on = "GO")
    @Transition(from = "B1", to = "B2", always = true, in = "A2")
    @Transition(
            from = "C1",
            to = "C2",
            always = true,
            in = {"A2", "B1"})
    @Transition(
            from = "A2",
            to = "A3",
            always = true,
            in = {"B2", "!C1"})
    @Transition(from = "ON", to = "OFF", always = true, in = "!A1", guard = "isOver")
    enum State {
        @StateDef(parallel = true)
        ON,
        @StateDef(parent = "ON")
        A,
        @StateDef(parent = "A")
        A1,
        @StateDef(parent = "A")
        A2,
        @StateDef(parent = "A")
        A3,
        @StateDef(parent = "ON")
        B,
        @StateDef(parent = "B")
        B1,
        @StateDef(parent = "B")
        B2,
        @StateDef(parent = "ON")
        C,
        @StateDef(parent = "C")
        C1,
        @StateDef(parent = "C")
        C2,
        @StateDef(terminal = true)
        OFF
    }

    private final Script script = new Script();
    private final RelayMachine m = script.start(new RelayMachine(script.behavior(RelayBehavior.class)));

    @Test
    void regionsFollowEachOtherWithNoTickAndThoseThatApplyTogetherAreOneStep() {
        m.fire(GO);

        script.expect(
                "exitA1",
                "enterA2",
                "A1 -> A2",
                "GO SWITCHED",
                "exitC1",
                "exitB1",
                "enterB2",
                "enterC2",
                "B1 -> B2",
                "C1 -> C2",
                "exitA2",
                "enterA3",
                "A2 -> A3",
                "isOver");
    }

    @Test
    void theParallelStatesOwnWaitsUntilNoRegionHasOne() {
        script.answer("isOver", true);

        m.fire(GO);

        assertThat(script.log())
                .containsSubsequence("A2 -> A3", "isOver", "ON -> OFF")
                .containsOnlyOnce("isOver");
    }
}
