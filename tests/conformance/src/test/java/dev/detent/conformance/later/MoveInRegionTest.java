package dev.detent.conformance.later;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.Outcome;
import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import org.junit.jupiter.api.Test;

/** In a region as elsewhere, a parent's move tries {@code "*"} first. */
class MoveInRegionTest {

    @StateMachine(name = "Crane")
    @Transition(from = "*", to = "RAISED")
    @Transition(from = "HOOK", to = "RAISED", guard = "isLight")
    @Transition(from = "RAISED", to = "LOWERED")
    enum Crane {
        @StateDef(parallel = true)
        WORKING,
        @StateDef(parent = "WORKING")
        HOOK,
        @StateDef(parent = "HOOK")
        LOWERED,
        @StateDef(parent = "HOOK")
        RAISED,
        @StateDef(parent = "WORKING", terminal = true)
        LIT
    }

    private final CraneMachine crane = new CraneMachine(m -> false).start();

    @Test
    void anyComesFirstThoughItsTargetLiesInThatParent() {
        assertThat(crane.trySwitchTo(CraneBehavior.FromHook.toRaised())).isEqualTo(Outcome.SWITCHED);
    }

    @Test
    void anyStepsAsideWhileItsTargetIsActive() {
        crane.switchTo(Crane.RAISED);

        assertThat(crane.trySwitchTo(CraneBehavior.FromHook.toRaised())).isEqualTo(Outcome.BLOCKED);
    }
}
