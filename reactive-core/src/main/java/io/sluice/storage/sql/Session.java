package io.sluice.storage.sql;

import io.r2dbc.postgresql.api.PostgresqlConnection;
import io.r2dbc.spi.Connection;
import io.r2dbc.spi.R2dbcException;
import io.r2dbc.spi.R2dbcTransientResourceException;
import io.r2dbc.spi.Readable;
import io.r2dbc.spi.Result;
import io.r2dbc.spi.Statement;
import io.r2dbc.spi.Wrapped;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.dao.DataAccessException;
import org.springframework.data.r2dbc.convert.R2dbcConverter;
import org.springframework.data.r2dbc.core.DefaultReactiveDataAccessStrategy;
import org.springframework.data.r2dbc.core.R2dbcEntityOperations;
import org.springframework.data.r2dbc.core.R2dbcEntityTemplate;
import org.springframework.data.r2dbc.dialect.PostgresDialect;
import org.springframework.r2dbc.connection.SingleConnectionFactory;
import org.springframework.r2dbc.core.DatabaseClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** One connection. */
public final class Session implements Statements {
    /** Shared, so that each class is mapped to its table once. */
    private static final R2dbcConverter MAPPING =
            DefaultReactiveDataAccessStrategy.createConverter(PostgresDialect.INSTANCE, List.of());

    /**
     * Commits a write to the log alone. Standbys take the log in order, so once they have this they have every commit
     * that was visible before it.
     */
    private static final String CONFIRM = """
            SELECT pg_logical_emit_message(true, 'sluice', '') WHERE current_setting('synchronous_standby_names') <> ''""";

    private static final Duration CANCEL_TIMEOUT = Duration.ofSeconds(2);
    private static final int MOST_KEPT = 8;

    private final Connection connection;

    /** The driver scans the text of each new statement, which for a batch's costs more than deciding a payment does. */
    private final Map<String, Statement> kept = new HashMap<>();

    Session(Connection connection) {
        this.connection = connection;
    }

    @Override
    public <T> Mono<List<T>> query(String sql, Function<Readable, T> mapper, Object... values) {
        return rows(run(sql, values), mapper);
    }

    /** Like {@link #query}, for a long statement that this connection keeps running, and never twice at once. */
    public <T> Mono<List<T>> queryAgain(String sql, Function<Readable, T> mapper, Object... values) {
        return rows(run(() -> again(sql), values), mapper);
    }

    @Override
    public Mono<Long> execute(String sql, Object... values) {
        return run(sql, values).concatMap(Result::getRowsUpdated).reduce(0L, Long::sum);
    }

    @Override
    public <T> Mono<T> mapped(Function<R2dbcEntityOperations, Mono<T>> work) {
        DatabaseClient client = DatabaseClient.builder()
                .connectionFactory(new SingleConnectionFactory(connection, () -> "PostgreSQL", true))
                .bindMarkers(PostgresDialect.INSTANCE.getBindMarkersFactory())
                .build();
        // Callers tell failures apart by the driver's SQLSTATE.
        return work.apply(new R2dbcEntityTemplate(client, PostgresDialect.INSTANCE, MAPPING))
                .onErrorMap(DataAccessException.class, e -> e.getCause() instanceof R2dbcException cause ? cause : e);
    }

    /**
     * Runs one connection's statements in order. All are queued at once, and the driver sends each as soon as the one
     * before is answered. After a failure the rest of a transaction fails too, and only the first says why.
     */
    public static Mono<Void> inOrder(List<? extends Mono<?>> statements) {
        return Flux.fromIterable(statements)
                .flatMapSequential(
                        statement -> statement.then(Mono.<Throwable>empty()).onErrorResume(Mono::just),
                        statements.size())
                .collectList()
                .flatMap(failures -> failures.isEmpty() ? Mono.empty() : Mono.error(failures.get(0)));
    }

    /** Fails as an outage does unless the commit is as durable as the server promises. It may then have taken effect. */
    public Mono<Void> commit() {
        return acknowledged("COMMIT");
    }

    /** The same for a statement outside a transaction, which commits by itself. It must give one row. */
    public <T> Mono<T> commitAlone(String sql, Function<Readable, T> mapper, Object... values) {
        return Mono.defer(() -> {
            List<T> rows = new ArrayList<>(1);
            return acknowledged(run(() -> again(sql), values), row -> rows.add(mapper.apply(row)))
                    .then(Mono.fromSupplier(() -> rows.get(0)));
        });
    }

    /**
     * Completes once all that this connection has read is as durable as the server promises. A commit whose wait for
     * the standby was interrupted is visible, and a failover would still lose it.
     */
    public Mono<Void> confirmReads() {
        return acknowledged(CONFIRM);
    }

    /** Ends a transaction that has written nothing, and {@linkplain #confirmReads confirms its reads}, in one round trip. */
    public Mono<Void> rollBackAndConfirmReads() {
        return acknowledged("ROLLBACK; " + CONFIRM);
    }

    private Mono<Void> acknowledged(String sql) {
        return acknowledged(run(sql, new Object[0]), row -> {});
    }

    /** When its wait for a standby is cancelled, PostgreSQL reports success, and only adds a warning after the rows. */
    private Mono<Void> acknowledged(Flux<Result> results, Consumer<Readable> rows) {
        return results.concatMap(result -> result.flatMap(segment -> {
                    if (segment instanceof Result.RowSegment row) {
                        rows.accept(row.row());
                    }
                    return segment instanceof Result.Message message ? Mono.just(message.exception()) : Mono.empty();
                }))
                .filter(said -> !SqlFailures.state(said).startsWith("00"))
                .collectList()
                .flatMap(said -> said.isEmpty() ? Mono.empty() : Mono.error(unacknowledged(said.get(0))));
    }

    private static R2dbcException unacknowledged(R2dbcException said) {
        boolean warning = SqlFailures.state(said).startsWith("01");
        return warning
                ? new R2dbcTransientResourceException("No standby has confirmed the commit: " + said.getMessage())
                : said;
    }

    public Mono<Void> close() {
        return Mono.from(connection.close());
    }

    /**
     * Closes the socket, so that no pool lends it again, and then fails. The statement is cancelled first: a server that
     * waits for a standby does not notice a closed socket, and would run out of connections.
     */
    public <T> Mono<T> abandon() {
        return Mono.defer(() -> {
                    var socket = (PostgresqlConnection)
                            (connection instanceof PostgresqlConnection
                                    ? connection
                                    : ((Wrapped<?>) connection).unwrap());
                    return socket.cancelRequest()
                            .timeout(CANCEL_TIMEOUT)
                            .onErrorComplete()
                            .then(socket.close());
                })
                .then(Mono.error(() -> new TimeoutException("The database has gone silent")));
    }

    private static <T> Mono<List<T>> rows(Flux<Result> results, Function<Readable, T> mapper) {
        return results.concatMap(result -> result.map(mapper)).collectList();
    }

    /** Binding a statement again replaces its values. Each holds its last ones meanwhile, so few are kept. */
    private Statement again(String sql) {
        if (kept.size() >= MOST_KEPT && !kept.containsKey(sql)) {
            kept.clear();
        }
        return kept.computeIfAbsent(sql, connection::createStatement);
    }

    private Flux<Result> run(String sql, Object[] values) {
        return run(() -> connection.createStatement(sql), values);
    }

    private static Flux<Result> run(Supplier<Statement> statements, Object[] values) {
        return Flux.defer(() -> {
            Statement statement = statements.get();
            for (int index = 0; index < values.length; index++) {
                statement.bind(index, values[index]);
            }
            return Flux.<Result>from(statement.execute());
        });
    }
}
