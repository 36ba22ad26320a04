package dev.detent.conformance.later.regions;

import static dev.detent.conformance.later.regions.KitchenMessages.RING;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.detent.Snapshot;
import dev.detent.conformance.Script;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RestoredRegionsTest {
    private final Script script = new Script();
    private final KitchenMachine m = script.watch(new KitchenMachine(script.behavior(KitchenBehavior.class)));

    @Test
    void aRestoreLosesNoRegionAndRunsNoCallback() {
        KitchenMachine first = cookedFor(35);

        m.restore(first.snapshot());

        script.expectNothing();
        assertThat(m.activeStates()).isEqualTo(first.activeStates()).contains(Kitchen.BAKING, Kitchen.BOILING);
        assertThat(List.of(Kitchen.COOKING, Kitchen.BAKING, Kitchen.BOILING))
                .map(m::secondsIn)
                .containsExactly(2100.0, 300.0, 900.0);
        assertThat(m.snapshot()).isEqualTo(first.snapshot());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20, 25, 30, 45, 50})
    void itGoesOnAsTheOriginalDoesTiesIncluded(int minutes) {
        Script original = new Script();
        KitchenMachine first = original.start(new KitchenMachine(original.behavior(KitchenBehavior.class)));
        first.update(ofMinutes(minutes));
        first.sendAfter(ofMinutes(50 - minutes), RING);
        original.clear();
        m.restore(first.snapshot());

        first.update(ofHours(2));
        m.update(ofHours(2));

        assertThat(script.log()).isEqualTo(original.log()).contains("SERVED -> CLEARED");
    }

    @Test
    void aRegionOfWhichNothingIsSaidIsInItsInitialState() {
        m.restore(Snapshot.builder("Kitchen", "COOKING")
                .timeInState("RESTING", ofMinutes(1))
                .build());

        assertThat(m.activeStates()).contains(Kitchen.HEATING, Kitchen.RESTING);
    }

    @Test
    void aRestoreTakesNoAutomaticTransitionButTheNextTickDoes() {
        m.restore(Snapshot.builder("Kitchen", "COOKING")
                .timeInState("BAKED", Duration.ZERO)
                .timeInState("BOILED", Duration.ZERO)
                .build());
        assertThat(m.state()).isEqualTo(Kitchen.COOKING);

        m.update(Duration.ZERO);

        assertThat(m.state()).isEqualTo(Kitchen.SERVED);
    }

    @Test
    void aSnapshotThatPutsARegionInTwoStatesChangesNothing() {
        Snapshot torn = Snapshot.builder("Kitchen", "COOKING")
                .timeInState("BAKING", Duration.ZERO)
                .timeInState("BAKED", Duration.ZERO)
                .build();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> m.restore(torn))
                .withMessageContainingAll("BAKING", "BAKED");

        assertThat(m.isRunning()).isFalse();
        assertThat(m.stateIn(Kitchen.OVEN)).isEqualTo(Kitchen.HEATING);
    }

    @Test
    void aRegionCannotBeOlderThanItsParallelState() {
        Snapshot odd = Snapshot.builder("Kitchen", "COOKING")
                .timeInState("COOKING", ofMinutes(1))
                .timeInState("RESTING", ofMinutes(2))
                .build();

        assertThatIllegalArgumentException().isThrownBy(() -> m.restore(odd)).withMessageContaining("is shorter than");
    }

    private static KitchenMachine cookedFor(int minutes) {
        KitchenMachine kitchen = new KitchenMachine().start();
        kitchen.update(ofMinutes(minutes));
        return kitchen;
    }
}
