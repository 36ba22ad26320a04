package dev.detent.jackson;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.Snapshot;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import dev.detent.TransitionTable;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FormatChoiceTest {
    @StateMachine(name = "Plain")
    @Transition(from = "A", to = "END", when = "isOver")
    enum Plain {
        TOP,
        @StateDef(parent = "TOP")
        A,
        @StateDef(terminal = true)
        END
    }

    @StateMachine(name = "WithIn")
    @Transition(from = "TOP", to = "END", in = "B")
    @Transition(from = "A", to = "B")
    enum WithIn {
        TOP,
        @StateDef(parent = "TOP")
        A,
        @StateDef(parent = "TOP")
        B,
        @StateDef(terminal = true)
        END
    }

    @StateMachine(name = "WithAlways")
    @Transition(from = "A", to = "END", always = true)
    enum WithAlways {
        A,
        @StateDef(terminal = true)
        END
    }

    @StateMachine(name = "WithNestedEnd")
    @Transition(from = "A", to = "END")
    @Transition(from = "TOP", to = "TOP")
    enum WithNestedEnd {
        TOP,
        @StateDef(parent = "TOP")
        A,
        @StateDef(parent = "TOP", terminal = true)
        END
    }

    static List<TransitionTable<?>> newerMachines() {
        return List.of(
                VoyageTransitions.TABLE,
                WithInTransitions.TABLE,
                WithAlwaysTransitions.TABLE,
                WithNestedEndTransitions.TABLE);
    }

    @Test
    void aPlainMachineKeepsFormat1() {
        assertThat(written(PlainTransitions.TABLE)).contains("\"format\": 1");
    }

    @ParameterizedTest
    @MethodSource("newerMachines")
    void anyOtherWritesFormat2(TransitionTable<?> table) {
        assertThat(written(table)).contains("\"format\": 2");
    }

    @Test
    void aMachineThatLostItsRegionsReadsFormat2AndWritesItBackWhole() {
        SnapshotJson json = SnapshotJson.of(PlainTransitions.TABLE);
        Snapshot old = Snapshot.builder("Plain", "A")
                .historyInRegions("GONE", List.of("LEFT", "RIGHT"))
                .build();

        Snapshot back = json.read(json.write(old));

        assertThat(back).isEqualTo(old);
        assertThat(json.write(new PlainMachine(m -> false).restore(back).snapshot()))
                .contains("\"format\": 1");
    }

    private static String written(TransitionTable<?> table) {
        return SnapshotJson.of(table)
                .withMaxBytes(1000)
                .write(Snapshot.builder(table.name(), table.initial().name()).build());
    }
}
