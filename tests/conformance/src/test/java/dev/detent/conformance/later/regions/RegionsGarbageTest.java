package dev.detent.conformance.later.regions;

import static dev.detent.conformance.Garbage.steadyBytes;
import static dev.detent.conformance.later.regions.BusyMessages.ASK;
import static dev.detent.conformance.later.regions.BusyMessages.FINISH;
import static dev.detent.conformance.later.regions.BusyMessages.FLIP;
import static dev.detent.conformance.later.regions.BusyMessages.HELD;
import static dev.detent.conformance.later.regions.BusyMessages.LEAVE;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.History;
import dev.detent.MessageDef;
import dev.detent.MessagePolicy;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RegionsGarbageTest {
    @StateMachine(name = "Busy", messagePolicy = MessagePolicy.DISCARD_ON_SWITCH)
    @MessageDef(name = {"FLIP", "ASK", "HELD", "LEAVE", "FINISH"})
    @Transition(from = "A1", to = "A2", on = "FLIP", guard = "allowed", action = "work")
    @Transition(from = "A2", to = "A1", on = "FLIP")
    @Transition(from = "B1", to = "B2", on = "FLIP", in = "!A_DONE")
    @Transition(from = "B2", to = "B1", on = "FLIP")
    @Transition(from = "A1", to = "A2", after = "300ms")
    @Transition(from = "A2", to = "A1", after = "300ms")
    @Transition(from = "B1", to = "B2", after = "200ms")
    @Transition(from = "B2", to = "B1", when = "allowed")
    @Transition(
            from = "A",
            to = {"A1", "A2"})
    @Transition(from = "B", to = "B1")
    @Transition(from = "A2", on = "HELD", action = "work")
    @Transition(from = "A", to = "A_DONE", on = "FINISH")
    @Transition(from = "B", to = "B_DONE", on = "FINISH")
    @Transition(from = "ON", to = "OFF", onDone = true)
    @Transition(from = "OFF", to = "A1", fork = "B1", always = true)
    @Transition(from = "ON", to = "AWAY", on = "LEAVE")
    @Transition(from = "AWAY", to = "ON", always = true)
    enum State {
        @StateDef(parallel = true, history = History.DEEP)
        ON,
        @StateDef(parent = "ON", handles = "ASK")
        A,
        @StateDef(parent = "A", defers = "HELD")
        A1,
        @StateDef(parent = "A")
        A2,
        @StateDef(parent = "A", terminal = true)
        A_DONE,
        @StateDef(parent = "ON", handles = "ASK")
        B,
        @StateDef(parent = "B")
        B1,
        @StateDef(parent = "B")
        B2,
        @StateDef(parent = "B", terminal = true)
        B_DONE,
        OFF,
        AWAY
    }

    private static final Duration DELAY = ofMillis(10);

    private final BusyMachine m = new BusyMachine(new Brain()).start();
    private long switches;

    @BeforeEach
    void listen() {
        m.addListener((machine, from, to) -> switches++);
    }

    @Test
    void aMessageThatSwitchesTwoRegions() {
        assertNoGarbage(() -> m.fire(FLIP));
    }

    @Test
    void theMovesOfHandlersAndManualSwitches() {
        assertNoGarbage(() -> {
            m.switchTo(State.A2);
            m.fire(ASK);
        });
    }

    @Test
    void timersWhensAndUpdates() {
        assertNoGarbage(() -> {
            m.update(0.7f);
            m.fixedUpdate(0.7f);
        });
    }

    @Test
    void deferredDelayedAndDiscardedMessages() {
        assertNoGarbage(() -> {
            m.fire(HELD);
            m.sendAfter(DELAY, FLIP);
            m.update(0.02f);
            m.send(FLIP);
            m.fire(LEAVE);
        });
    }

    @Test
    void aJoinAForkAndDeepHistory() {
        assertNoGarbage(() -> {
            m.fire(FINISH);
            m.fire(LEAVE);
        });
    }

    @Test
    void questionsRefusalsAndResets() {
        assertNoGarbage(() -> {
            if (m.canFire(FLIP)
                    && m.canSwitchTo(State.A2)
                    && m.stateIn(State.B) == State.B1
                    && m.secondsIn(State.B) == 0) {
                m.fire(FLIP);
            }
            m.trySwitchTo(State.OFF);
            m.reset();
        });
    }

    private void assertNoGarbage(Runnable round) {
        assertThat(steadyBytes(round)).isZero();
        long before = switches;
        round.run();
        assertThat(switches).isGreaterThan(before);
    }

    private static final class Brain implements BusyBehavior {
        @Override
        public boolean allowed(BusyMachine m) {
            return true;
        }

        @Override
        public void work(BusyMachine m) {}

        @Override
        public FromA onAskInA(BusyMachine m) {
            return FromA.toA1();
        }

        @Override
        public FromB onAskInB(BusyMachine m) {
            return FromB.toB1();
        }
    }
}
