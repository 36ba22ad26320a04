package dev.detent.conformance.later.regions;

import static dev.detent.conformance.later.regions.KitchenMessages.STIR;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.Outcome;
import dev.detent.conformance.threads.SetClockFixture;
import dev.detent.internal.host.Runner;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class RunnerOfRegionsTest extends SetClockFixture {
    private final KitchenMachine m = new KitchenMachine();

    @Test
    void itWakesForTheEarliestDeadlineOfAnyRegion() {
        idleRunner(m);
        List<Long> naps = new ArrayList<>();

        while (!executor.timers().isEmpty()) {
            naps.add(sleepUntilTheAlarm().toMinutes());
            executor.runAll();
        }

        assertThat(naps).containsExactly(20L, 10L, 10L, 10L, 15L);
        assertThat(m.state()).isEqualTo(Kitchen.CLEARED);
        assertThat(errors).isEmpty();
    }

    @Test
    void everyRegionCatchesUpBeforeAQuestionIsDelivered() {
        Runner<Kitchen> runner = idleRunner(m);
        letPass(ofMinutes(35));

        CompletableFuture<Outcome> answer = runner.call(machine -> machine.tryFire(STIR));
        executor.runAll();

        assertThat(answer).isCompletedWithValue(Outcome.SWITCHED);
        assertThat(m.activeStates()).contains(Kitchen.BAKING, Kitchen.BOILING);
        assertThat(executor.timers()).containsExactly(ofMinutes(15));
    }
}
