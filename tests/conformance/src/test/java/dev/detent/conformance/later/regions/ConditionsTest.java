package dev.detent.conformance.later.regions;

import static dev.detent.conformance.later.regions.OrderMessages.CANCEL;
import static dev.detent.conformance.later.regions.OrderMessages.PACK;
import static dev.detent.conformance.later.regions.OrderMessages.PAY;
import static dev.detent.conformance.later.regions.OrderMessages.PLACE;
import static dev.detent.conformance.later.regions.OrderMessages.SHIP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.IllegalTransitionException;
import dev.detent.Outcome;
import dev.detent.conformance.Script;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code in}, and what a refusal says. */
class ConditionsTest {
    private final Script script = new Script();
    private final OrderMachine order = script.start(new OrderMachine(script.behavior(OrderBehavior.class)));

    @BeforeEach
    void pack() {
        order.fire(PLACE);
        order.fire(PACK);
        script.clear();
    }

    @Test
    void aMissIsBlockedBeforeTheGuardIsAsked() {
        assertThat(order.canFire(SHIP)).isFalse();
        assertThat(order.tryFire(SHIP)).isEqualTo(Outcome.BLOCKED);

        script.expect("SHIP BLOCKED");
    }

    @Test
    void onceItHoldsTheGuardDecides() {
        order.fire(PAY);
        assertThat(order.canFire(SHIP)).isTrue();
        script.answer("mayShip", false);
        script.clear();

        order.tryFire(SHIP);

        script.expect("mayShip", "SHIP BLOCKED");
    }

    @Test
    void aNegatedStateMustNotBeActive() {
        assertThat(order.canFire(CANCEL)).isTrue();

        order.fire(PAY);

        assertThat(order.tryFire(CANCEL)).isEqualTo(Outcome.BLOCKED);
    }

    @Test
    void aRefusalNamesWhereEachRegionIsAndTheStateThatWasMissed() {
        assertThat(refusalOf(() -> order.fire(SHIP)))
                .isEqualTo("Order in UNPAID and PACKED refused message SHIP: it applies only while PAID is active."
                        + " Possible here: messages PAY, CANCEL.");

        order.fire(PAY);

        assertThat(refusalOf(() -> order.fire(CANCEL))).contains("it applies only while PAID is not active.");
    }

    @Test
    void aRefusalListsWhatEveryRegionTakesButNothingThatAnInRulesOut() {
        assertThat(refusalOf(() -> order.fire(PLACE)))
                .endsWith("nothing takes it. Possible here: messages PAY, CANCEL.");

        order.fire(PAY);

        assertThat(refusalOf(() -> order.fire(PLACE))).endsWith("Possible here: messages SHIP.");
    }

    @Test
    void aRefusalNamesTheGuardOfARegion() {
        order.fire(PAY);
        script.answer("mayShip", false);

        assertThat(refusalOf(() -> order.fire(SHIP))).contains("the guard mayShip said no");
    }

    @Test
    void aQueuedCallNamesTheRegionsSwitchThatMadeIt() {
        script.once("enterPaid", () -> order.fire(PLACE));

        assertThat(refusalOf(() -> order.fire(PAY)))
                .contains("the switch from UNPAID to PAID, in the step of message PAY");
    }

    private static String refusalOf(Runnable call) {
        return assertThatThrownBy(call::run)
                .isInstanceOf(IllegalTransitionException.class)
                .actual()
                .getMessage();
    }
}
