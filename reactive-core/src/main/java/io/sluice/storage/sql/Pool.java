package io.sluice.storage.sql;

import io.r2dbc.pool.ConnectionPool;
import io.r2dbc.pool.PoolMetrics;
import io.r2dbc.spi.Readable;
import io.sluice.decision.Rejection;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.springframework.data.r2dbc.core.R2dbcEntityOperations;
import reactor.core.publisher.Mono;

/** Runs single statements on pooled connections. A caller that goes away cancels nothing, and so leaks nothing. */
public final class Pool implements Statements {

    private static final int MAX_WAITING = 5000;

    private final ConnectionPool pool;
    private final Duration silence;
    private volatile boolean confirmReads;

    /** A connection that is silent for this long is thrown away, rather than kept until the kernel gives up on it. */
    Pool(ConnectionPool pool, Duration silence) {
        this.pool = pool;
        this.silence = silence;
    }

    @Override
    public <T> Mono<List<T>> query(String sql, Function<Readable, T> mapper, Object... values) {
        return borrow(session -> session.query(sql, mapper, values));
    }

    @Override
    public Mono<Long> execute(String sql, Object... values) {
        return borrow(session -> session.execute(sql, values));
    }

    @Override
    public <T> Mono<T> mapped(Function<R2dbcEntityOperations, Mono<T>> work) {
        return borrow(session -> session.mapped(work));
    }

    /** While the server has synchronous standbys, no result is handed on before {@link Session#confirmReads}. */
    public void confirmReads(boolean synchronousStandbys) {
        confirmReads = synchronousStandbys;
    }

    public int inUse() {
        return pool.getMetrics().map(PoolMetrics::acquiredSize).orElse(0);
    }

    public int size() {
        return pool.getMetrics().map(PoolMetrics::getMaxAllocatedSize).orElse(0);
    }

    /** How many statements wait for a connection. */
    public int waiting() {
        return pool.getMetrics().map(PoolMetrics::pendingAcquireSize).orElse(0);
    }

    Mono<Void> close() {
        return pool.disposeLater();
    }

    private Mono<Void> confirm(Session session, Object result) {
        boolean nothing = result.equals(List.of()) || result.equals(0L);
        return confirmReads && !nothing ? session.confirmReads() : Mono.empty();
    }

    private <T> Mono<T> borrow(Function<Session, Mono<T>> work) {
        return Mono.defer(() -> {
            if (waiting() >= MAX_WAITING) {
                return Mono.error(Rejection.unavailable("Too many reads are waiting for the database."));
            }
            CompletableFuture<T> result = Mono.usingWhen(
                            pool.create().map(Session::new),
                            session -> work.apply(session)
                                    .delayUntil(found -> confirm(session, found))
                                    .timeout(silence, session.abandon()),
                            Session::close)
                    .toFuture();
            return Mono.fromFuture(result, true);
        });
    }
}
