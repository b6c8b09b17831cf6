package io.sluice.perf.compare;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import io.sluice.database.DatabaseAddress;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;

/** The threads and HikariCP connections of a contestant that blocks: one of each for every call in flight. */
final class Workers implements AutoCloseable {
    /** More than any concurrency: a DBOS step asks for a second connection while it holds its first. */
    private static final int MAX_CONNECTIONS = 160;

    /** The planner settings of Sluice's own writers. */
    private static final String BY_KEY = "-c plan_cache_mode=force_generic_plan -c enable_seqscan=off"
            + " -c enable_hashjoin=off -c enable_mergejoin=off -c enable_bitmapscan=off -c jit=off";

    private final ThreadPoolExecutor threads =
            new ThreadPoolExecutor(1, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
    private final HikariDataSource connections;

    Workers(DatabaseAddress database, boolean autoCommit) {
        var config = new HikariConfig();
        config.setJdbcUrl(database.jdbcUrl());
        config.setUsername(database.user());
        config.setPassword(database.password());
        config.setAutoCommit(autoCommit);
        config.setMinimumIdle(0);
        config.setMaximumPoolSize(MAX_CONNECTIONS);
        config.addDataSourceProperty("prepareThreshold", "1");
        config.addDataSourceProperty("options", BY_KEY);
        connections = new HikariDataSource(config);
    }

    DataSource connections() {
        return connections;
    }

    /** Opens the connections now, so that none is opened while the clock runs. */
    void resize(int concurrency) throws SQLException {
        threads.setMaximumPoolSize(Integer.MAX_VALUE);
        threads.setCorePoolSize(concurrency);
        threads.setMaximumPoolSize(concurrency);
        List<Connection> opened = new ArrayList<>();
        while (opened.size() < Math.min(concurrency, MAX_CONNECTIONS)) {
            opened.add(connections.getConnection());
        }
        for (Connection connection : opened) {
            connection.close();
        }
    }

    <T> CompletableFuture<T> run(Callable<T> work) {
        var result = new CompletableFuture<T>();
        threads.execute(() -> {
            try {
                result.complete(work.call());
            } catch (Exception e) {
                result.completeExceptionally(e);
            }
        });
        return result;
    }

    @Override
    public void close() {
        threads.shutdownNow();
        connections.close();
    }
}
