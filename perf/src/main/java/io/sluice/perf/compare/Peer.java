package io.sluice.perf.compare;

import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.procedure.Procedure;
import java.util.concurrent.CompletableFuture;

/** A contestant that takes each withdrawal through {@link Steps} on a thread of its own. */
interface Peer extends Contestant {
    /** Completes after the commit that ends it. */
    CompletableFuture<Procedure> finish(Withdraw order);

    @Override
    default CompletableFuture<Integer> withdraw(Orders orders) {
        return finish(orders.next()).thenApply(procedure -> 1);
    }
}
