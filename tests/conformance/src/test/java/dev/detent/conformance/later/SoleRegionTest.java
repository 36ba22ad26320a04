package dev.detent.conformance.later;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.StateDef;
import dev.detent.StateMachine;
import dev.detent.Transition;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A switch is told in terms of the innermost region that holds all that it exits and enters. */
class SoleRegionTest {

    @StateMachine(name = "Kiln")
    @Transition(from = "COLD", to = "HOT")
    @Transition(from = "HOT", to = "IN_USE")
    enum Kiln {
        @StateDef(parallel = true)
        IN_USE,
        @StateDef(parent = "IN_USE")
        HEAT,
        @StateDef(parent = "HEAT")
        COLD,
        @StateDef(parent = "HEAT")
        HOT
    }

    @Test
    void aSwitchToAParallelStateWithOneRegionLiesInThatRegion() {
        KilnMachine kiln = new KilnMachine().startAt(Kiln.HOT);
        List<Kiln> told = new ArrayList<>();
        kiln.addListener((m, from, to) -> told.addAll(List.of(from, to)));

        kiln.switchTo(KilnBehavior.FromHot.toInUse());

        assertThat(told).containsExactly(Kiln.HOT, Kiln.COLD);
    }
}
