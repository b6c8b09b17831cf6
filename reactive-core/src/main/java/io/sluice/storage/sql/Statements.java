package io.sluice.storage.sql;

import io.r2dbc.spi.Readable;
import java.util.List;
import java.util.function.Function;
import org.springframework.data.r2dbc.core.R2dbcEntityOperations;
import reactor.core.publisher.Mono;

/** Something that runs SQL. Every result is read to its end. */
public interface Statements {
    <T> Mono<List<T>> query(String sql, Function<Readable, T> mapper, Object... values);

    /** Returns the number of rows that it changed. */
    Mono<Long> execute(String sql, Object... values);

    /** Runs Spring Data's statements on one connection. It is for cold tables and plain searches, and never for a batch. */
    <T> Mono<T> mapped(Function<R2dbcEntityOperations, Mono<T>> work);

    default <T> Mono<T> first(String sql, Function<Readable, T> mapper, Object... values) {
        return query(sql, mapper, values).flatMap(rows -> rows.isEmpty() ? Mono.empty() : Mono.just(rows.get(0)));
    }
}
