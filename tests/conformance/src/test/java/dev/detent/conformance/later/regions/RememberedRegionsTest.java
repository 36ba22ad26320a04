package dev.detent.conformance.later.regions;

import static dev.detent.conformance.later.regions.MemoryMessages.STEP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.History;
import dev.detent.MessageDef;
import dev.detent.Snapshot;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RememberedRegionsTest {
    @StateMachine(name = "Memory")
    @MessageDef(name = "STEP")
    @Transition(from = "A1", to = "A2", on = "STEP")
    @Transition(from = "X1", to = "X2", on = "STEP")
    @Transition(from = "Y1", to = "Y2", on = "STEP")
    @Transition(from = "C1", to = "C2", on = "STEP")
    @Transition(from = "QUIET", to = "PLAIN")
    @Transition(
            from = {"DEEP", "SHALLOW"},
            to = "AWAY")
    @Transition(
            from = "AWAY",
            to = {"DEEP", "SHALLOW", "X1"})
    enum State {
        @StateDef(history = History.DEEP)
        DEEP,
        @StateDef(parent = "DEEP", parallel = true)
        OUTER,
        @StateDef(parent = "OUTER")
        A,
        @StateDef(parent = "A")
        A1,
        @StateDef(parent = "A")
        A2,
        @StateDef(parent = "OUTER", parallel = true)
        INNER,
        @StateDef(parent = "INNER")
        X,
        @StateDef(parent = "X")
        X1,
        @StateDef(parent = "X")
        X2,
        @StateDef(parent = "INNER")
        Y,
        @StateDef(parent = "Y")
        Y1,
        @StateDef(parent = "Y")
        Y2,
        @StateDef(history = History.SHALLOW)
        SHALLOW,
        @StateDef(parent = "SHALLOW")
        QUIET,
        @StateDef(parent = "SHALLOW", parallel = true)
        PLAIN,
        @StateDef(parent = "PLAIN")
        C,
        @StateDef(parent = "C")
        C1,
        @StateDef(parent = "C")
        C2,
        @StateDef(parent = "PLAIN")
        D,
        AWAY
    }

    private final MemoryMachine m = new MemoryMachine().start();

    @BeforeEach
    void stepAndLeave() {
        m.fire(STEP);
        m.switchTo(State.AWAY);
    }

    @Test
    void deepHistoryRemembersEveryRegionAtAnyDepth() {
        m.switchTo(State.DEEP);

        assertThat(m.activeStates()).contains(State.A2, State.X2, State.Y2);
    }

    @Test
    void shallowHistoryRemembersOnlyTheParallelState() {
        m.switchTo(State.SHALLOW);
        m.switchTo(State.PLAIN);
        m.fire(STEP);
        m.switchTo(State.AWAY);

        m.switchTo(State.SHALLOW);

        assertThat(m.activeStates()).containsExactly(State.SHALLOW, State.PLAIN, State.C, State.C1, State.D);
    }

    @Test
    void aTargetBelowTheParentGoesPastItsHistory() {
        m.switchTo(State.X1);

        assertThat(m.activeStates()).contains(State.A1, State.X1, State.Y1);
    }

    @Test
    void aStopKeepsItAndAResetForgetsIt() {
        m.stop();
        assertThat(m.start().activeStates()).contains(State.A2, State.X2, State.Y2);

        m.reset();
        assertThat(m.activeStates()).contains(State.A1, State.X1, State.Y1);
    }

    @Test
    void aSnapshotKeepsIt() {
        Snapshot snapshot = m.snapshot();
        assertThat(snapshot.history()).isEqualTo(Map.of("DEEP", "OUTER"));
        assertThat(snapshot.historyInRegions()).isEqualTo(Map.of("DEEP", List.of("A2", "X2", "Y2")));

        MemoryMachine copy = new MemoryMachine().restore(snapshot);
        copy.switchTo(State.DEEP);

        assertThat(copy.activeStates()).contains(State.A2, State.X2, State.Y2);
    }

    @Test
    void aRememberedLeafThatIsGoneIsForgottenAlone() {
        MemoryMachine copy = new MemoryMachine()
                .restore(Snapshot.builder("Memory", "AWAY")
                        .history("DEEP", "OUTER")
                        .historyInRegions("DEEP", List.of("A2", "X9", "Y2"))
                        .build());

        copy.switchTo(State.DEEP);

        assertThat(copy.activeStates()).contains(State.A2, State.X1, State.Y2);
    }
}
