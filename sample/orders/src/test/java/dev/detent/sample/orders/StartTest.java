package dev.detent.sample.orders;

import static dev.detent.sample.orders.OrderStateMessages.PAY;
import static dev.detent.sample.orders.OrderStateMessages.REFUND;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class StartTest extends DatabaseFixture {
    @Test
    void aStartDoesNotWaitForAnOpenTransaction() {
        AtomicBoolean started = new AtomicBoolean();
        PaymentProvider slow = (id, cents, card) -> {
            // A start that asks for a table's lock would wait for this payment, and every write would wait behind it.
            started.set(inThread(() -> {
                        Databases.open(url).close();
                        return true;
                    })
                    .completeOnTimeout(false, 30, SECONDS)
                    .join());
            return true;
        };
        try (HikariDataSource database = Databases.open(url)) {
            OrderService orders = new OrderService(database, slow, () -> NOON);
            orders.place("A", 100);

            orders.send("A", PAY, new Card("visa"));
        }

        assertThat(started).isTrue();
    }

    @Test
    void ofSeveralFirstStartsOneCreatesTheTables() {
        assumeThat(engine).as("only one process can open an H2 file").isEqualTo("PostgreSQL");
        try (HikariDataSource database = connect("TRANSACTION_READ_COMMITTED")) {
            List<Boolean> created = together(6, () -> Schema.createIfMissing(database));

            assertThat(created).containsOnlyOnce(true);
            assertThat(column(database, "SELECT id FROM orders")).isEmpty();
        }
    }

    @Test
    void anH2FileGetsOneTransactionAtATime() {
        try (HikariDataSource database = Databases.open(url)) {
            assertThat(database.getMaximumPoolSize() == 1).isEqualTo(engine.equals("H2"));
        }
    }

    @Test
    void aStartThatWasCutShortIsCompleted() {
        try (HikariDataSource database = Databases.open(url)) {
            Transaction.run(database, sql -> sql.update("DROP TABLE order_payments"));

            assertThat(Schema.createIfMissing(database)).isTrue();
            assertThat(Schema.createIfMissing(database)).isFalse();
        }
    }

    @Test
    void theReleasesTablesOpenWhole() throws IOException {
        String stored = Files.readString(Path.of("src/test/resources/release-tables.sql"));
        try (HikariDataSource database = connect("TRANSACTION_READ_COMMITTED")) {
            Transaction.run(database, sql -> sql.update(stored));
        }

        try (HikariDataSource database = Databases.open(url)) {
            OrderService orders = new OrderService(database, (id, cents, card) -> true, () -> NOON.plusSeconds(3600));
            assertThat(orders.find("paid").nextDeadline()).isEqualTo(NOON.plus(Duration.ofDays(7)));
            assertThat(orders.serveTimeouts(DatabaseFixture::fail)).isOne();
            assertThat(orders.find("placed").state()).isEqualTo(OrderState.EXPIRED);
            assertThat(orders.find("delivered").paidCents()).isEqualTo(300);

            Order refunded = orders.send("delivered", REFUND);
            assertThat(refunded.paidCents()).isZero();
            assertThat(refunded.switches())
                    .map(Order.Switch::cause)
                    .containsExactly("PAY by card", "SHIP as TR-1", "DELIVER", "REFUND");
        }
    }
}
