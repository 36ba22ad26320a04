package dev.detent.sample.orders;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;

/** Opens the orders' database. */
final class Databases {
    private Databases() {}

    /** Connects to H2 or PostgreSQL, and creates the tables that are missing. */
    static HikariDataSource open(String url) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setMinimumIdle(1);
        if (url.startsWith("jdbc:h2:")) {
            // By default H2 keeps a commit in memory for half a second, and waits only two seconds for a row.
            config.addDataSourceProperty("WRITE_DELAY", "0");
            config.addDataSourceProperty("LOCK_TIMEOUT", "60000");
            // A commit makes H2 write its tables one by one, whatever other connections are doing. A crash can then
            // leave half of their transaction, or a row that is locked for good:
            // https://github.com/h2database/h2database/issues/2080
            config.setMaximumPoolSize(1);
        }
        HikariDataSource database = new HikariDataSource(config);
        try {
            Schema.createIfMissing(database);
        } catch (RuntimeException failure) {
            database.close();
            throw failure;
        }
        return database;
    }
}
