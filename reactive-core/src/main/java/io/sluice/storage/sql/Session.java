package io.sluice.storage.sql;

import io.r2dbc.spi.Connection;
import io.r2dbc.spi.Readable;
import io.r2dbc.spi.Result;
import io.r2dbc.spi.Statement;
import io.r2dbc.spi.Wrapped;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** One connection. */
public final class Session implements Statements {
    private final Connection connection;

    Session(Connection connection) {
        this.connection = connection;
    }

    @Override
    public <T> Mono<List<T>> query(String sql, Function<Readable, T> mapper, Object... values) {
        return run(sql, values).concatMap(result -> result.map(mapper)).collectList();
    }

    @Override
    public Mono<Long> execute(String sql, Object... values) {
        return run(sql, values).concatMap(Result::getRowsUpdated).reduce(0L, Long::sum);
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

    public Mono<Void> close() {
        return Mono.from(connection.close());
    }

    /** Closes the socket under a pooled connection, so that its pool will not lend it again, and then fails. */
    <T> Mono<T> abandon() {
        return Mono.defer(() -> Mono.from(((Connection) ((Wrapped<?>) connection).unwrap()).close()))
                .then(Mono.error(() -> new TimeoutException("The database has gone silent")));
    }

    private Flux<Result> run(String sql, Object[] values) {
        return Flux.defer(() -> {
            Statement statement = connection.createStatement(sql);
            for (int index = 0; index < values.length; index++) {
                statement.bind(index, values[index]);
            }
            return Flux.<Result>from(statement.execute());
        });
    }
}
