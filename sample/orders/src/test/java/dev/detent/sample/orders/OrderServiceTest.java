package dev.detent.sample.orders;

import static dev.detent.sample.orders.OrderStateMessages.CANCEL;
import static dev.detent.sample.orders.OrderStateMessages.DELIVER;
import static dev.detent.sample.orders.OrderStateMessages.PAY;
import static dev.detent.sample.orders.OrderStateMessages.REFUND;
import static dev.detent.sample.orders.OrderStateMessages.SHIP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OrderServiceTest extends DatabaseFixture {
    private static final Card CARD = new Card("secret");
    private static final Card DECLINED = new Card("declined");
    private static final Parcel PARCEL = new Parcel("TR-1");

    private final List<String> authorized = new ArrayList<>();
    private final PaymentProvider provider = (id, cents, card) -> !card.equals(DECLINED) && authorized.add(id);
    private Instant now = NOON;
    private HikariDataSource database;
    private OrderService orders;

    @BeforeEach
    void placeAnOrder() {
        database = Databases.open(url);
        database.setMaximumPoolSize(4); // For the races, which H2's one connection would rule out.
        orders = new OrderService(database, provider, () -> now);
        orders.place("A", 1999);
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void eachStateListsWhatItAllows() {
        assertThat(orders.find("A").allowed()).containsExactly("PAY", "CANCEL");
        assertThat(orders.send("A", PAY, CARD).allowed()).containsExactly("SHIP", "CANCEL");
        assertThat(orders.send("A", SHIP, PARCEL).allowed()).containsExactly("DELIVER");
        assertThat(orders.send("A", DELIVER).allowed()).containsExactly("REFUND");
        assertThat(orders.send("A", REFUND).allowed()).isEmpty();
    }

    @Test
    void eachSwitchIsAuditedWithItsCause() {
        orders.send("A", PAY, CARD);
        pass(Duration.ofDays(1));
        orders.send("A", SHIP, PARCEL);

        assertThat(orders.find("A").switches())
                .containsExactly(
                        new Order.Switch(OrderState.PLACED, OrderState.PAID, "PAY by card", NOON),
                        new Order.Switch(OrderState.PAID, OrderState.SHIPPED, "SHIP as TR-1", now));
    }

    @Test
    void anUnpaidOrderIsNotShipped() {
        assertThatThrownBy(() -> orders.send("A", SHIP, PARCEL))
                .hasMessage("Order A is PLACED, and cannot SHIP. Allowed now: [PAY, CANCEL].");
    }

    @Test
    void aDeclinedPaymentRollsBackWhole() {
        Order before = orders.find("A");
        pass(Duration.ofMinutes(1));

        assertThatThrownBy(() -> orders.send("A", PAY, DECLINED)).hasMessageContaining("declined");

        assertThat(orders.find("A")).isEqualTo(before);
        assertThat(column(database, "SELECT version FROM orders")).containsExactly("1");
        assertThat(orders.send("A", PAY, CARD).paidCents()).isEqualTo(1999);
    }

    @Test
    void anErrorInAnActionRollsBackToo() {
        Error error = new LinkageError("on purpose");
        PaymentProvider broken = (id, cents, card) -> {
            throw error;
        };

        assertThatThrownBy(() -> new OrderService(database, broken, () -> now).send("A", PAY, CARD))
                .isSameAs(error);

        assertThat(orders.find("A").paidCents()).isZero();
    }

    @Test
    void cancellingAPaidOrderRefundsIt() {
        orders.place("B", 500);
        orders.send("B", PAY, CARD);

        assertThat(orders.send("A", CANCEL).state()).isEqualTo(OrderState.CANCELLED);
        assertThat(orders.send("B", CANCEL).state()).isEqualTo(OrderState.REFUNDED);
        assertThat(column(database, "SELECT cents FROM order_payments ORDER BY id"))
                .containsExactly("500", "-500");
    }

    @Test
    void aRefundIsAllowedForThirtyDays() {
        orders.send("A", PAY, CARD);
        orders.send("A", SHIP, PARCEL);
        orders.send("A", DELIVER);

        pass(Duration.ofDays(30));
        assertThat(orders.find("A").allowed()).containsExactly("REFUND");
        pass(Duration.ofMillis(1));
        assertThat(orders.find("A").allowed()).isEmpty();
        assertThatThrownBy(() -> orders.send("A", REFUND)).isInstanceOf(OrderException.class);
    }

    @Test
    void aWorkerServesEachTimeoutWhenItIsDue() {
        orders.place("B", 500);
        assertThat(orders.send("B", PAY, CARD).nextDeadline()).isEqualTo(NOON.plus(Duration.ofDays(7)));

        pass(Duration.ofMinutes(30).minusMillis(1));
        assertThat(orders.serveTimeouts(DatabaseFixture::fail)).isZero();
        pass(Duration.ofMillis(1));
        assertThat(orders.serveTimeouts(DatabaseFixture::fail)).isOne();
        assertThat(storedStates()).containsExactly("EXPIRED", "PAID");

        pass(Duration.ofDays(7));
        assertThat(orders.serveTimeouts(DatabaseFixture::fail)).isOne();
        assertThat(storedStates()).containsExactly("EXPIRED", "REFUNDED");
        assertThat(orders.find("B").paidCents()).isZero();
        assertThat(orders.find("B").switches()).map(Order.Switch::cause).containsExactly("PAY by card", "timeout");
    }

    @Test
    void aLatePaymentFindsTheOrderExpiredThoughNoWorkerHasRun() {
        pass(Duration.ofMinutes(30));

        assertThatThrownBy(() -> orders.send("A", PAY, CARD)).hasMessageContaining("is EXPIRED");

        assertThat(authorized).isEmpty();
        assertThat(orders.find("A").switches()).map(Order.Switch::to).containsExactly(OrderState.EXPIRED);
        assertThat(orders.serveTimeouts(DatabaseFixture::fail)).isZero();
    }

    @Test
    void aServerWhoseClockIsBehindShortensNoTimeout() {
        pass(Duration.ofSeconds(-5));

        assertThat(orders.send("A", PAY, CARD).nextDeadline()).isEqualTo(NOON.plus(Duration.ofDays(7)));
    }

    @Test
    void theLoserOfARaceRunsNoActionAndIsJudgedByTheNewState() {
        OrderService loser = interruptedBy(() -> orders.send("A", CANCEL));

        assertThatThrownBy(() -> loser.send("A", PAY, CARD)).hasMessageContaining("is CANCELLED");

        assertThat(authorized).isEmpty();
        assertThat(orders.find("A").switches()).hasSize(1);
    }

    @Test
    void aReaderSeesOneVersionOfAnOrder() {
        Order seen = interruptedBy(() -> orders.send("A", PAY, CARD)).find("A");

        assertThat(seen).isEqualTo(orders.find("A"));
    }

    /** The service asks for the time just after it has read a row, which is where the rival comes in. */
    private OrderService interruptedBy(Runnable rival) {
        AtomicBoolean first = new AtomicBoolean(true);
        return new OrderService(database, provider, () -> {
            if (first.getAndSet(false)) {
                rival.run();
            }
            return now;
        });
    }

    @Test
    void workersShareTheTimeoutsAndServeEachOnce() {
        for (int i = 1; i < 120; i++) {
            orders.place("order " + i, 100);
        }
        pass(Duration.ofHours(1));

        List<Integer> served = together(4, () -> orders.serveTimeouts(DatabaseFixture::fail));

        assertThat(served.stream().mapToInt(Integer::intValue).sum()).isEqualTo(120);
        assertThat(column(database, "SELECT order_id FROM order_switches"))
                .hasSize(120)
                .doesNotHaveDuplicates();
    }

    @Test
    void aDamagedOrderIsReportedAndRetriedWithoutHoldingUpTheRest() {
        orders.place("B", 500);
        String whole =
                column(database, "SELECT snapshot FROM orders WHERE id = 'A'").get(0);
        storeSnapshotOfA(whole.substring(0, 20));
        pass(Duration.ofHours(1));
        List<String> failures = new ArrayList<>();

        orders.serveTimeouts((id, failure) -> failures.add(id + ": " + failure.getMessage()));

        assertThat(failures).singleElement().asString().startsWith("A: Cannot read");
        assertThat(storedStates()).containsExactly("PLACED", "EXPIRED");
        storeSnapshotOfA(whole);
        pass(Duration.ofMinutes(1));
        assertThat(orders.serveTimeouts(DatabaseFixture::fail)).isOne();
    }

    private void storeSnapshotOfA(String snapshot) {
        Transaction.run(database, sql -> sql.update("UPDATE orders SET snapshot = ? WHERE id = 'A'", snapshot));
    }

    @Test
    void badRequestsAreExplained() {
        assertThatThrownBy(() -> orders.place("A", 1)).hasMessage("There is an order A already.");
        assertThatThrownBy(() -> orders.place("B", 0)).hasMessageContaining("above zero");
        assertThatThrownBy(() -> orders.place("B".repeat(65), 1)).hasMessageContaining("1 to 64 characters");
        assertThatThrownBy(() -> orders.find("' OR ''='")).hasMessage("There is no order ' OR ''='.");
    }

    private void pass(Duration time) {
        now = now.plus(time);
    }

    private List<String> storedStates() {
        return column(database, "SELECT state FROM orders ORDER BY id");
    }
}
