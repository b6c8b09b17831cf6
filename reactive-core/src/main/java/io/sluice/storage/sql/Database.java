package io.sluice.storage.sql;

import io.r2dbc.pool.ConnectionPool;
import io.r2dbc.pool.ConnectionPoolConfiguration;
import io.r2dbc.spi.Connection;
import io.sluice.database.DatabaseAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import reactor.core.publisher.Mono;
import reactor.netty.resources.LoopResources;

/** One node's connections. Writers, background work and readers have their own, so that none can starve another. */
public final class Database implements AutoCloseable {
    private static final Duration LONGEST_WAIT_FOR_CONNECTION = Duration.ofSeconds(5);
    private static final int BACKGROUND_CONNECTIONS = 4;

    /** Past the server's own time-outs: this is for a server that has gone silent. */
    private static final Duration SILENCE = Duration.ofSeconds(30);

    /**
     * These statements all find rows by key. Left to itself, the planner would plan each one anew, or keep a plan that
     * it made while the table was empty.
     */
    private static final Map<String, String> BY_KEY = Map.of(
            "plan_cache_mode", "force_generic_plan",
            "enable_seqscan", "off",
            "enable_hashjoin", "off",
            "enable_mergejoin", "off",
            "enable_bitmapscan", "off",
            "statement_timeout", "10s",
            "lock_timeout", "1s");

    /** The best plan for a search depends on its values. */
    private static final Map<String, String> SEARCHING = Map.of(
            "plan_cache_mode", "force_custom_plan",
            "statement_timeout", "20s",
            "lock_timeout", "5s",
            "default_transaction_read_only", "on");

    private final DatabaseAddress address;
    private final LoopResources loops;
    private final Connector writers;
    private final Pool background;
    private final Pool readers;

    public Database(DatabaseAddress address, int readerConnections) {
        this(address, readerConnections, SILENCE);
    }

    Database(DatabaseAddress address, int readerConnections, Duration silence) {
        this.address = address;
        this.loops = new SpreadLoops();
        this.writers = factory("sluice-writer", BY_KEY);
        this.background = new Pool(pool(factory("sluice-background", BY_KEY), BACKGROUND_CONNECTIONS), silence);
        this.readers = new Pool(pool(factory("sluice-reader", SEARCHING), readerConnections), silence);
    }

    public DatabaseAddress address() {
        return address;
    }

    /** The event loops that its connections run on. */
    public LoopResources loops() {
        return loops;
    }

    /** A connection for one writer to keep. */
    public Mono<Session> openWriter() {
        return writers.create().map((Connection connection) -> new Session(connection));
    }

    /** For jobs and the feed. */
    public Pool background() {
        return background;
    }

    /** For callers' questions. It cannot write. */
    public Pool readers() {
        return readers;
    }

    @Override
    public void close() {
        Mono.whenDelayError(background.close(), readers.close()).block(Duration.ofSeconds(10));
        loops.disposeLater().block(Duration.ofSeconds(10));
    }

    private Connector factory(String name, Map<String, String> settings) {
        Map<String, String> options = new HashMap<>(settings);
        options.put("jit", "off");
        // Whatever the server's defaults are: a commit waits for the disk and the standbys, and says when it has not.
        options.put("synchronous_commit", "on");
        options.put("client_min_messages", "warning");
        // A node that stops in mid-transaction holds its locks for this long, and no longer.
        options.put("idle_in_transaction_session_timeout", "4s");
        return new Connector(address, name, options, loops);
    }

    private static ConnectionPool pool(Connector factory, int size) {
        return new ConnectionPool(ConnectionPoolConfiguration.builder(factory)
                .initialSize(1)
                .maxSize(size)
                .maxAcquireTime(LONGEST_WAIT_FOR_CONNECTION)
                .build());
    }

    /** Reactor Netty's own client loops would put every connection on the thread that opened it. */
    private static final class SpreadLoops implements LoopResources {
        private final LoopResources loops = LoopResources.create(
                "sluice-db", -1, Math.max(2, Runtime.getRuntime().availableProcessors()), true, false);

        @Override
        public io.netty.channel.EventLoopGroup onServer(boolean useNative) {
            return loops.onServer(useNative);
        }

        @Override
        public Mono<Void> disposeLater() {
            return loops.disposeLater(Duration.ZERO, Duration.ofSeconds(5));
        }
    }
}
