package io.sluice.perf.compare;

import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;

/** One way of making withdrawals, started on its own database. */
public interface Contestant extends AutoCloseable {
    /** Draws one order or more, and completes with their number once all have ended well. It must not block. */
    CompletableFuture<Integer> withdraw(Orders orders);

    /** Gets its threads and connections ready for this many calls at once. */
    default void expect(int concurrency) throws SQLException {}

    @Override
    default void close() {}
}
