package io.sluice.storage.sql;

import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Sort;
import org.springframework.data.relational.core.query.Criteria;
import org.springframework.data.relational.core.query.Query;
import reactor.core.publisher.Mono;

/**
 * Pages through one table by a number that each row has, with Spring Data. A search that joins tables, or must steer
 * the planner, is a {@link Search}.
 *
 * @param <R> a record that is annotated with its table, and whose components are named after columns
 */
public final class PlainSearch<R> {
    private final Class<R> row;
    private Criteria criteria = Criteria.empty();

    public PlainSearch(Class<R> row) {
        this.row = row;
    }

    /** Keeps the rows in which a column has this value. Null keeps them all. */
    public PlainSearch<R> where(String column, @Nullable Object value) {
        criteria = value == null ? criteria : criteria.and(column).is(value);
        return this;
    }

    /** Reads one page in the order of one column, whose value {@code number} gives. */
    public Mono<Page<R>> page(Statements database, Sort.Order order, ToLongFunction<R> number, Page.Request page) {
        Long after = page.after();
        Criteria.CriteriaStep sorted = criteria.and(order.getProperty());
        Criteria rest =
                after == null ? criteria : order.isAscending() ? sorted.greaterThan(after) : sorted.lessThan(after);
        Query query = Query.query(rest).sort(Sort.by(order)).limit(page.limit() + 1);
        return database.mapped(tables -> {
            var filler = new PageFiller<R>(page.limit());
            return tables.select(query, row)
                    .doOnNext(found -> {
                        if (filler.hasRoom()) {
                            // A record prints all of its columns.
                            var entry = new Page.Entry<>(found, Long.toString(number.applyAsLong(found)));
                            filler.add(entry, String.valueOf(found).length());
                        }
                    })
                    .count()
                    .map(filler::page);
        });
    }
}
