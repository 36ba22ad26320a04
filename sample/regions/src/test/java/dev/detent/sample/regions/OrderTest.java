package dev.detent.sample.regions;

import static dev.detent.sample.regions.OrderMessages.CANCEL;
import static dev.detent.sample.regions.OrderMessages.PACK;
import static dev.detent.sample.regions.OrderMessages.PAY;
import static dev.detent.sample.regions.OrderMessages.SHIP;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.Outcome;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OrderTest {
    private final OrderMachine order = new OrderMachine().start();

    @Test
    void itClosesOnlyWhenItIsPaidAndShipped() {
        order.fire(PAY);
        order.fire(PACK);
        assertThat(order.state()).isEqualTo(Order.OPEN);

        order.fire(SHIP);

        assertThat(order.state()).isEqualTo(Order.CLOSED);
    }

    @Test
    void itMayBePackedButNotShippedUnpaid() {
        order.fire(PACK);

        assertThat(order.tryFire(SHIP)).isEqualTo(Outcome.BLOCKED);
    }

    @Test
    void itCanBeCancelledUntilItIsPaid() {
        order.fire(PACK);
        assertThat(order.canFire(CANCEL)).isTrue();

        order.fire(PAY);

        assertThat(order.canFire(CANCEL)).isFalse();
    }

    @Test
    void packingDoesNotExtendTheTimeToPay() {
        order.update(ofMinutes(10));
        order.fire(PACK);

        order.update(ofMinutes(20));

        assertThat(order.state()).isEqualTo(Order.EXPIRED);
    }

    @Test
    void aPaidOrderWaitsForItsGoods() {
        order.fire(PAY);

        order.update(ofHours(100));

        assertThat(order.activeStates()).contains(Order.PAID, Order.BACKORDERED);
        assertThat(order.canFire(PACK)).isTrue();
    }

    @Test
    void afterAnOutageTheShorterTimeoutComesFirstThoughItsRegionIsSecond() {
        OrderMachine restarted = new OrderMachine().restore(order.snapshot());
        List<Order> reached = new ArrayList<>();
        restarted.addListener((m, from, to) -> reached.add(to));

        restarted.update(ofHours(1));

        assertThat(reached).containsExactly(Order.BACKORDERED, Order.EXPIRED);
    }
}
