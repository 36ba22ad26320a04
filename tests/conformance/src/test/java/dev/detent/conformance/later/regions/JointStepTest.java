package dev.detent.conformance.later.regions;

import static dev.detent.conformance.later.regions.PairMessages.GO;
import static dev.detent.conformance.later.regions.PairMessages.NEXT;
import static dev.detent.conformance.later.regions.PairMessages.NOTE;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.MessageDef;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Trace;
import dev.detent.Transition;
import dev.detent.conformance.Script;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The two halves of a step that switches two regions, and faults in each. */
class JointStepTest {
    @StateMachine(name = "Pair")
    @MessageDef(name = {"NEXT", "NOTE"})
    @MessageDef(name = "GO", payload = String.class)
    @Transition(from = "A1", to = "A2", on = "GO", guard = "mayA", action = "actA")
    @Transition(from = "B1", to = "B2", on = "GO", guard = "mayB", action = "actB")
    @Transition(from = "A2", to = "A1", on = "NEXT")
    @Transition(from = "B2", to = "B1", after = "1s")
    @Transition(from = "ON", on = "NOTE")
    enum State {
        @StateDef(parallel = true)
        ON,
        @StateDef(parent = "ON")
        A,
        @StateDef(parent = "A")
        A1,
        @StateDef(parent = "A1")
        A11,
        @StateDef(parent = "A")
        A2,
        @StateDef(parent = "A2")
        A21,
        @StateDef(parent = "ON")
        B,
        @StateDef(parent = "B")
        B1,
        @StateDef(parent = "B", argument = String.class)
        B2
    }

    private static final List<String> STEP = List.of(
            "mayA(x)",
            "mayB(x)",
            "actA(x)",
            "actB(x)",
            "exitB1",
            "exitA11",
            "exitA1",
            "enterA2",
            "enterA21",
            "enterB2(x)",
            "A11 -> A21",
            "B1 -> B2",
            "GO(x) SWITCHED");

    private final Script script = new Script();
    private final PairMachine m = script.start(new PairMachine(script.behavior(PairBehavior.class)));

    @Test
    void allGuardsThenAllActionsThenExitsBackwardThenEntersForward() {
        m.fire(GO, "x");

        assertThat(script.log()).isEqualTo(STEP);
    }

    @Test
    void theStatesOfAllRegionsChangeBetweenTheLastExitAndTheFirstEnter() {
        List<String> seen = script.probe(() -> m.stateIn(State.A) + " " + m.stateIn(State.B), "exitA1", "enterA2");

        m.fire(GO, "x");

        assertThat(seen).containsExactly("A11 B1", "A21 B2");
    }

    @Test
    void eachCallbackSeesTheEndsOfItsOwnTransition() {
        List<String> ofA = script.probe(this::ends, "mayA", "actA", "exitA11", "exitA1", "enterA2", "enterA21");
        List<String> ofB = script.probe(this::ends, "mayB", "actB", "exitB1", "enterB2");
        List<String> heard = script.probe(this::ends, "switched");

        m.fire(GO, "x");

        assertThat(ofA).hasSize(6).containsOnly("A11 A21");
        assertThat(ofB).hasSize(4).containsOnly("B1 B2");
        assertThat(heard).containsExactly("A11 A21", "B1 B2");
    }

    @Test
    void aCallFromTheFirstRegionWaitsForTheSecond() {
        script.once("enterA2", () -> m.fire(NEXT));

        m.fire(GO, "x");

        assertThat(script.log()).startsWith(STEP.toArray(String[]::new)).endsWith("A21 -> A11", "NEXT SWITCHED");
    }

    @Test
    void soDoesAStop() {
        script.once("exitB1", m::stop);

        m.fire(GO, "x");

        assertThat(script.log().subList(STEP.size(), script.log().size()))
                .containsExactly("exitB2", "exitB", "exitA21", "exitA2", "exitA", "exitOn");
    }

    @Test
    void aDryRunFromAGuardDoesNotDisturbTheStep() {
        List<Boolean> answers = script.probe(() -> m.canFire(NOTE) && !m.canFire(NEXT), "mayB", "actA", "exitB1");

        m.fire(GO, "x");

        assertThat(answers).containsExactly(true, true, true);
        assertThat(script.log()).isEqualTo(STEP);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mayA", "mayB", "actA", "actB"})
    void aThrowWhileDecidingChangesNoRegion(String callback) {
        RuntimeException fault = script.fail(callback);

        assertThatThrownBy(() -> m.fire(GO, "x")).isSameAs(fault);

        assertThat(script.log()).endsWith(callback + "(x)", "dropped GO(x) FAULT");
        assertThat(m.activeStates()).contains(State.A11, State.B1);
        script.clear();
        m.fire(GO, "x");
        assertThat(script.log()).isEqualTo(STEP);
    }

    @ParameterizedTest
    @ValueSource(strings = {"exitB1", "exitA1", "enterA2", "enterB2", "switched"})
    void aThrowWhileCommittingStopsNoRegion(String callback) {
        RuntimeException fault = script.fail(callback);

        assertThatThrownBy(() -> m.fire(GO, "x")).isSameAs(fault);

        assertThat(script.log()).isEqualTo(STEP);
        assertThat(m.untilNextDeadline()).contains(ofSeconds(1));
    }

    @Test
    void theFaultOfASecondRegionIsSuppressedByTheFirst() {
        RuntimeException first = script.fail("enterA21");
        RuntimeException second = script.fail("enterB2");

        assertThatThrownBy(() -> m.fire(GO, "x")).isSameAs(first);

        assertThat(first.getSuppressed()).containsExactly(second);
    }

    @Test
    void aTraceHasBothSwitchesAndCountsBothAsTaken() {
        Trace<State> trace = Trace.attach(m, 20);
        assertThat(trace.untaken()).filteredOn(edge -> edge.contains("on GO")).hasSize(2);

        m.fire(GO, "x");

        assertThat(script.log()).isEqualTo(STEP);
        assertThat(trace.toString()).contains("A11 -> A21", "B1 -> B2");
        assertThat(trace.untaken()).hasSize(3).noneMatch(edge -> edge.contains("on GO"));
    }

    private String ends() {
        return m.previousState() + " " + m.nextState();
    }
}
