package dev.detent.conformance.later;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A switch out of a parallel state ends the tick's updates and polls for all of its regions. */
class LeftRegionsTest {

    @StateMachine(name = "Glider")
    @Transition(from = "WINGS", to = "LANDED")
    @Transition(from = "CLIMBING", to = "LANDED", when = "stalls")
    @Transition(from = "CLIMBING", to = "CLIMBING", when = "findsLift")
    @Transition(from = "LISTENING", to = "LISTENING", when = "isCalled")
    enum Glider {
        @StateDef(parallel = true)
        FLYING,
        @StateDef(parent = "FLYING")
        WINGS,
        @StateDef(parent = "WINGS")
        CLIMBING,
        @StateDef(parent = "FLYING")
        LISTENING,
        @StateDef(terminal = true)
        LANDED
    }

    private final List<String> calls = new ArrayList<>();

    private class Pilot implements GliderBehavior {
        @Override
        public boolean stalls(GliderMachine m) {
            return calls.add("stalls");
        }

        @Override
        public boolean findsLift(GliderMachine m) {
            return calls.add("findsLift");
        }

        @Override
        public boolean isCalled(GliderMachine m) {
            return calls.add("isCalled");
        }

        @Override
        public FromClimbing updateClimbing(GliderMachine m, float dt) {
            calls.add("updateClimbing");
            return FromClimbing.stay();
        }
    }

    @Test
    void noStateThatHasExitedIsUpdated() {
        GliderMachine glider = new GliderMachine(new Pilot() {
            @Override
            public FromWings updateWings(GliderMachine m, float dt) {
                return FromWings.toLanded();
            }
        });

        glider.start().update(Duration.ZERO);

        assertThat(glider.state()).isEqualTo(Glider.LANDED);
        assertThat(calls).isEmpty();
    }

    @Test
    void noFurtherConditionIsPolled() {
        GliderMachine glider = new GliderMachine(new Pilot());

        glider.start().update(Duration.ZERO);

        assertThat(glider.state()).isEqualTo(Glider.LANDED);
        assertThat(calls).containsExactly("updateClimbing", "stalls");
    }
}
