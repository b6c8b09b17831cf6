package io.sluice.perf.compare;

import static java.util.Objects.requireNonNull;

import io.sluice.database.DatabaseAddress;
import io.sluice.jobs.JobRunner;
import io.sluice.jobs.Routine;
import io.sluice.routines.Routines;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.node.Node;
import io.sluice.storage.vault.ServiceKeys;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Sluice without its HTTP server: the engine with its usual limits, the sequencer, the job runner and its routines. */
public final class SluiceEngine implements Contestant {
    private final Node node;
    private final JobRunner jobs;
    private final Map<String, CompletableFuture<Procedure>> unfinishedByTask = new ConcurrentHashMap<>();

    public SluiceEngine(DatabaseAddress database, ServiceKeys keys, InstantBank bank) {
        this(database, keys, bank, InstantSource.system());
    }

    SluiceEngine(DatabaseAddress database, ServiceKeys keys, InstantBank bank, InstantSource clock) {
        this(database, keys, bank, clock, node -> Routines.of(node, List.of()));
    }

    SluiceEngine(
            DatabaseAddress database,
            ServiceKeys keys,
            InstantBank bank,
            InstantSource clock,
            Function<Node, List<Routine>> routines) {
        node = Node.start(new Node.Plan(
                database,
                keys,
                Clientele.settings(List.of(bank.rules())),
                List.of(bank.line()),
                clock,
                Engine.Limits.DEFAULT));
        node.engine().afterCommit(this::committed);
        jobs = new JobRunner(
                node.engine(), node.database(), node.clock(), node.switchboard(), node.wakeUps(), routines.apply(node));
        jobs.start();
    }

    Node node() {
        return node;
    }

    @Override
    public CompletableFuture<Integer> withdraw(Orders orders) {
        return finish(orders.next()).thenApply(procedure -> 1);
    }

    /** Completes after the commit that ends it. */
    CompletableFuture<Procedure> finish(Withdraw order) {
        var finished = new CompletableFuture<Procedure>();
        unfinishedByTask.put(requireNonNull(order.taskId()), finished);
        node.engine().submit(order).subscribe(null, finished::completeExceptionally);
        return finished;
    }

    @Override
    public void close() {
        jobs.close();
        node.close();
    }

    private void committed(Facts facts) {
        for (Object changed : facts.changed().values()) {
            if (changed instanceof Procedure procedure && procedure.atRest()) {
                String task = procedure.terms().businessKey();
                CompletableFuture<Procedure> finished = task == null ? null : unfinishedByTask.remove(task);
                if (finished != null && procedure.state() == State.TRANSFER_DONE) {
                    finished.complete(procedure);
                } else if (finished != null) {
                    finished.completeExceptionally(new IllegalStateException("It stopped in " + procedure.state()));
                }
            }
        }
    }
}
