package dev.detent.conformance.later.regions;

import static dev.detent.conformance.later.regions.JobMessages.ABORT;
import static dev.detent.conformance.later.regions.JobMessages.FINISH_A;
import static dev.detent.conformance.later.regions.JobMessages.FINISH_X;
import static dev.detent.conformance.later.regions.JobMessages.FINISH_Y;
import static dev.detent.conformance.later.regions.JobMessages.REDO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.MessageDef;
import dev.detent.Outcome;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import dev.detent.conformance.Script;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nested terminal states and {@code onDone}. */
class JoinTest {
    @StateMachine(name = "Job")
    @MessageDef(name = {"FINISH_A", "FINISH_X", "FINISH_Y", "REDO", "ABORT"})
    @Transition(from = "PREPARING", to = "PREPARED", on = "FINISH_A")
    @Transition(from = "FIRST", to = "SECOND", onDone = true, guard = "mayGoOn")
    @Transition(from = "SECOND", to = "A_DONE", on = "FINISH_A")
    @Transition(from = "X_BUSY", to = "X_DONE", on = "FINISH_X")
    @Transition(from = "Y_BUSY", to = "Y_DONE", on = "FINISH_Y")
    @Transition(from = "X", to = "X", on = "REDO")
    @Transition(from = "ALL", to = "JOINED", onDone = true, guard = "mayJoin")
    @Transition(from = "*", to = "ABORTED", on = "ABORT")
    enum State {
        @StateDef(parallel = true)
        ALL,
        @StateDef(parent = "ALL")
        A,
        @StateDef(parent = "A")
        FIRST,
        @StateDef(parent = "FIRST")
        PREPARING,
        @StateDef(parent = "FIRST", terminal = true)
        PREPARED,
        @StateDef(parent = "A")
        SECOND,
        @StateDef(parent = "A", terminal = true)
        A_DONE,
        @StateDef(parent = "ALL", parallel = true)
        BOTH,
        @StateDef(parent = "BOTH")
        X,
        @StateDef(parent = "X")
        X_BUSY,
        @StateDef(parent = "X", terminal = true)
        X_DONE,
        @StateDef(parent = "BOTH")
        Y,
        @StateDef(parent = "Y")
        Y_BUSY,
        @StateDef(parent = "Y", terminal = true)
        Y_DONE,
        @StateDef(parent = "ALL", terminal = true)
        NOTHING_TO_DO,
        @StateDef(terminal = true)
        JOINED,
        @StateDef(terminal = true)
        ABORTED
    }

    private final Script script = new Script();
    private final JobMachine m = script.start(new JobMachine(script.behavior(JobBehavior.class)));

    @ParameterizedTest
    @ValueSource(strings = {"AAXY", "AXAY", "XYAA", "YAAX", "AYXA"})
    void theJoinWaitsForTheLastRegionWhicheverThatIs(String order) {
        for (String region : order.split("", order.length())) {
            m.update(1f);
            assertThat(script.log()).doesNotContain("mayJoin");
            m.fire(JobMessages.byName("FINISH_" + region));
        }

        assertThat(m.state()).isEqualTo(State.JOINED);
        assertThat(script.log()).containsOnlyOnce("mayJoin", "ALL -> JOINED");
    }

    @Test
    void aTerminalLeafMakesItsParentDoneButNotItsGrandparent() {
        script.answer("mayGoOn", false);
        m.fire(FINISH_X);
        m.fire(FINISH_Y);

        m.fire(FINISH_A);

        assertThat(script.log()).contains("mayGoOn").doesNotContain("mayJoin");
        assertThat(m.stateIn(State.A)).isEqualTo(State.PREPARED);
    }

    @Test
    void aRegionThatWasDoneAndBeganAgainIsWaitedFor() {
        m.fire(FINISH_X);
        m.fire(REDO);
        m.fire(FINISH_A);
        m.fire(FINISH_A);
        m.fire(FINISH_Y);
        assertThat(m.state()).isEqualTo(State.ALL);

        m.fire(FINISH_X);

        assertThat(m.state()).isEqualTo(State.JOINED);
    }

    @Test
    void anyStateStillAppliesInANestedTerminalLeafButNotInOneAtTheTop() {
        m.fire(FINISH_X);

        assertThat(m.fire(ABORT)).isEqualTo(Outcome.SWITCHED);
        assertThat(m.tryFire(ABORT)).isEqualTo(Outcome.ILLEGAL);
    }

    @Test
    void aJoinThatItsGuardRefusedIsPolled() {
        script.answer("mayJoin", false);
        List.of(FINISH_A, FINISH_A, FINISH_X, FINISH_Y).forEach(m::fire);
        assertThat(m.state()).isEqualTo(State.ALL);
        script.answer("mayJoin", true);

        m.update(0f);

        assertThat(m.state()).isEqualTo(State.JOINED);
    }
}
