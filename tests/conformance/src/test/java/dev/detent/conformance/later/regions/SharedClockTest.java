package dev.detent.conformance.later.regions;

import static dev.detent.conformance.later.regions.KitchenMessages.RING;
import static dev.detent.conformance.later.regions.KitchenMessages.STIR;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.conformance.Script;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedClockTest {
    private final Script script = new Script();
    private final KitchenMachine m = script.start(new KitchenMachine(script.behavior(KitchenBehavior.class)));

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 35, 70})
    void deadlinesOfTwoRegionsComeInTimeOrderHoweverLongTheTicks(int minutes) {
        for (int passed = 0; passed < 70; passed += minutes) {
            m.update(ofMinutes(minutes));
        }

        assertThat(switches())
                .containsExactly(
                        "SOAKING -> BOILING",
                        "HEATING -> BAKING",
                        "BOILING -> RESTING",
                        "BAKING -> BAKED",
                        "RESTING -> BOILED",
                        "COOKING -> SERVED",
                        "SERVED -> CLEARED");
        assertThat(m.secondsInState()).isEqualTo(5 * 60);
    }

    @Test
    void whileOneIsServedEveryRegionsTimeReadsThatDeadline() {
        List<Double> inPot = script.probe(() -> m.secondsIn(Kitchen.BOILING) / 60, "enterBaking");

        m.update(ofMinutes(39));

        assertThat(inPot).containsExactly(10.0);
        assertThat(m.secondsIn(Kitchen.BAKING)).isEqualTo(9 * 60);
    }

    @Test
    void aDelayedMessageTakesItsPlaceBetweenThem() {
        m.sendAfter(ofMinutes(25), RING);

        m.update(ofMinutes(35));

        assertThat(script.log()).containsSubsequence("SOAKING -> BOILING", "RING HANDLED", "HEATING -> BAKING");
    }

    @Test
    void aSwitchRestartsTheTimersOfItsOwnRegionAlone() {
        m.update(ofMinutes(25));
        m.fire(STIR);
        assertThat(m.untilNextDeadline()).contains(ofMinutes(5));

        m.update(ofMinutes(5));

        assertThat(m.untilNextDeadline()).contains(ofMinutes(15));
    }

    @Test
    void aFaultAtOneDeadlineLeavesTheOtherRegionsForTheNextTick() {
        RuntimeException fault = script.fail("enterBoiling");

        assertThatThrownBy(() -> m.update(ofMinutes(45))).isSameAs(fault);
        m.update(Duration.ZERO);

        assertThat(switches()).containsExactly("SOAKING -> BOILING", "HEATING -> BAKING", "BOILING -> RESTING");
        assertThat(m.secondsIn(Kitchen.BAKING)).isEqualTo(15 * 60);
    }

    @Test
    void aStopCancelsTheTimersOfEveryRegion() {
        m.update(ofMinutes(19));

        m.reset();

        assertThat(m.untilNextDeadline()).contains(ofMinutes(20));
    }

    @Test
    void startingAtALeafCountsTheTimeInEveryRegion() {
        m.stop();

        m.startAt(Kitchen.RESTING, ofMinutes(35)).update(Duration.ZERO);

        assertThat(switches()).containsExactly("RESTING -> BOILED", "HEATING -> BAKING");
    }

    private List<String> switches() {
        return script.log().stream().filter(line -> line.contains("->")).toList();
    }
}
