package dev.detent.conformance;

import static dev.detent.conformance.Garbage.ROUNDS;
import static dev.detent.conformance.Garbage.steadyBytes;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.History;
import dev.detent.Machine;
import dev.detent.MessageDef;
import dev.detent.MessagePolicy;
import dev.detent.MessageType;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import java.time.Duration;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AllocationTest {
    @StateMachine(name = "FlatLoad")
    @MessageDef(name = {"FLIP", "ECHO"})
    @MessageDef(name = "DATA", payload = String.class)
    @Transition(from = "A", to = "B", on = "FLIP", guard = "allowed", action = "work")
    @Transition(from = "B", to = "A", on = "FLIP", action = "work")
    @Transition(from = "A", to = "B")
    @Transition(from = "B", to = "A")
    @Transition(from = "A", to = "B", after = "1s")
    @Transition(from = "B", to = "A", when = "allowed")
    @Transition(from = "*", on = "DATA", action = "work")
    @Transition(from = "*", on = "ECHO", action = "echo")
    enum Flat {
        A,
        B
    }

    @StateMachine(name = "NestedLoad", messagePolicy = MessagePolicy.DISCARD_ON_SWITCH)
    @MessageDef(name = {"FLIP", "ECHO", "HELD"})
    @MessageDef(name = "DATA", payload = String.class)
    @Transition(from = "A", to = "B", on = "FLIP", guard = "allowed", action = "work")
    @Transition(from = "B", to = "A", on = "FLIP", action = "work")
    @Transition(from = "A", to = "B")
    @Transition(from = "B", to = "A")
    @Transition(from = "A", to = "B", after = "1s")
    @Transition(from = "B", to = "A", when = "allowed")
    @Transition(from = "A1", to = "A2", after = "300ms")
    @Transition(from = "A2", to = "A1", after = "300ms")
    @Transition(from = "B", on = "HELD", action = "work")
    @Transition(from = "*", on = "DATA", action = "work")
    @Transition(from = "*", on = "ECHO", action = "echo")
    enum Nested {
        @StateDef(history = History.DEEP, defers = "HELD")
        A,
        @StateDef(parent = "A")
        A1,
        @StateDef(parent = "A")
        A2,
        B,
        @StateDef(parent = "B")
        B1
    }

    private static final Duration DELAY = ofMillis(10);

    /** A running machine of either shape, with the states and messages that both have. */
    private record Load<S extends Enum<S>>(
            String name,
            Machine<S> m,
            S a,
            S b,
            MessageType<S, Void> flip,
            MessageType<S, Void> echo,
            MessageType<S, String> data) {
        S other() {
            return m.isIn(a) ? b : a;
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Load<?>> machines() {
        Load<Nested> watched = nested("nested, with a listener");
        watched.m.addListener((m, from, to) -> {});
        return Stream.of(flat(), nested("nested"), watched);
    }

    @Test
    void theMeasurementSeesAnObjectThatNeverEscapes() {
        assertThat(steadyBytes(() -> Arrays.fill(new int[4], 1))).isGreaterThanOrEqualTo(16L * ROUNDS);
    }

    @ParameterizedTest
    @MethodSource("machines")
    <S extends Enum<S>> void fireAllocatesNothing(Load<S> load) {
        assertThat(steadyBytes(() -> {
                    load.m.fire(load.flip);
                    load.m.fire(load.data, "payload");
                }))
                .isZero();
    }

    @ParameterizedTest
    @MethodSource("machines")
    <S extends Enum<S>> void fireInsideACallbackAllocatesNothing(Load<S> load) {
        assertThat(steadyBytes(() -> load.m.fire(load.echo))).isZero();
    }

    @ParameterizedTest
    @MethodSource("machines")
    <S extends Enum<S>> void switchToAllocatesNothing(Load<S> load) {
        assertThat(steadyBytes(() -> load.m.switchTo(load.other()))).isZero();
    }

    @ParameterizedTest
    @MethodSource("machines")
    <S extends Enum<S>> void sendAllocatesNothing(Load<S> load) {
        assertThat(steadyBytes(() -> {
                    load.m.send(load.data, "payload");
                    load.m.send(load.flip);
                    load.m.send(load.data, "payload");
                    load.m.sendUrgent(load.data, "payload");
                    load.m.update(0.016f);
                }))
                .isZero();
    }

    @ParameterizedTest
    @MethodSource("machines")
    <S extends Enum<S>> void sendAfterAllocatesNothing(Load<S> load) {
        assertThat(steadyBytes(() -> {
                    load.m.sendAfter(DELAY, load.data, "payload");
                    load.m.sendAfter(DELAY, load.flip);
                    load.m.update(0.004f);
                }))
                .isZero();
    }

    @ParameterizedTest
    @MethodSource("machines")
    <S extends Enum<S>> void cancelAllocatesNothing(Load<S> load) {
        assertThat(steadyBytes(() -> {
                    load.m.sendAfter(DELAY, load.data, "payload");
                    load.m.cancel(load.m.sendAfter(DELAY, load.flip));
                    load.m.cancel(load.data);
                }))
                .isZero();
    }

    @ParameterizedTest
    @MethodSource("machines")
    <S extends Enum<S>> void requestSwitchAllocatesNothing(Load<S> load) {
        assertThat(steadyBytes(() -> {
                    load.m.requestSwitch(load.other());
                    load.m.update(0.016f);
                }))
                .isZero();
    }

    @ParameterizedTest
    @MethodSource("machines")
    <S extends Enum<S>> void updateWithTimersAndConditionsAllocatesNothing(Load<S> load) {
        assertThat(steadyBytes(() -> {
                    load.m.update(0.25f);
                    load.m.update(DELAY);
                    load.m.fixedUpdate(0.02f);
                }))
                .isZero();
    }

    @Test
    void movesRefusalsAndDeferringAllocateNothing() {
        Machine<Nested> m = nested("nested").m;

        assertThat(steadyBytes(() -> {
                    m.fire(NestedLoadMessages.HELD);
                    m.trySwitchTo(NestedLoadBehavior.FromB.toA());
                    m.switchTo(NestedLoadBehavior.FromA.toB());
                    m.switchTo(NestedLoadBehavior.FromB.toA());
                }))
                .isZero();
    }

    private static Load<Flat> flat() {
        return new Load<>(
                "flat",
                new FlatLoadMachine(new FlatBrain()).start(),
                Flat.A,
                Flat.B,
                FlatLoadMessages.FLIP,
                FlatLoadMessages.ECHO,
                FlatLoadMessages.DATA);
    }

    private static Load<Nested> nested(String name) {
        return new Load<>(
                name,
                new NestedLoadMachine(new NestedBrain()).start(),
                Nested.A,
                Nested.B,
                NestedLoadMessages.FLIP,
                NestedLoadMessages.ECHO,
                NestedLoadMessages.DATA);
    }

    private static final class FlatBrain implements FlatLoadBehavior {
        @Override
        public boolean allowed(FlatLoadMachine m) {
            return true;
        }

        @Override
        public void work(FlatLoadMachine m) {}

        @Override
        public void echo(FlatLoadMachine m) {
            m.fire(FlatLoadMessages.FLIP);
        }
    }

    private static final class NestedBrain implements NestedLoadBehavior {
        @Override
        public boolean allowed(NestedLoadMachine m) {
            return true;
        }

        @Override
        public void work(NestedLoadMachine m) {}

        @Override
        public void echo(NestedLoadMachine m) {
            m.fire(NestedLoadMessages.FLIP);
        }
    }
}
