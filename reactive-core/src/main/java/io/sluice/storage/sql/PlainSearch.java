package io.sluice.storage.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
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
    /** A page ends with the row that takes its text past this, however few rows that makes. */
    private static final int PAGE_CHARACTERS = 1 << 20;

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
            List<R> kept = new ArrayList<>();
            var characters = new AtomicLong();
            return tables.select(query, row)
                    .map(found -> kept.size() < page.limit()
                            && characters.getAndAdd(found.toString().length()) < PAGE_CHARACTERS
                            && kept.add(found))
                    .reduce(true, Boolean::logicalAnd)
                    .map(all -> new Page<>(
                            kept, all ? null : Long.toString(number.applyAsLong(kept.get(kept.size() - 1)))));
        });
    }
}
