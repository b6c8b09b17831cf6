package io.sluice.perf.compare;

import dev.dbos.transact.DBOS;
import dev.dbos.transact.config.DBOSConfig;
import dev.dbos.transact.context.WorkflowOptions;
import io.sluice.database.DatabaseAddress;
import io.sluice.money.Money;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.runtime.switchboard.Line;
import io.sluice.storage.vault.ServiceKeys;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** DBOS Transact, called directly rather than through a queue, with its tables beside ours and on the same pool. */
public final class DbosPeer implements Peer {
    /** What DBOS makes a proxy of. */
    public interface Withdrawals {
        String withdraw(Request request) throws SQLException;
    }

    /** A workflow's input, which DBOS stores. */
    public record Request(
            String key,
            @Nullable String address,
            long account,
            long bankAccount,
            long amount,
            @Nullable String task) {
        static Request of(Withdraw order) {
            return new Request(
                    order.caller().idempotencyKey(),
                    order.caller().address(),
                    order.accountId().value(),
                    order.bankAccountId().value(),
                    order.amount().minorUnits(),
                    order.taskId());
        }

        Withdraw order() {
            return new Withdraw(
                    new Caller(Clientele.SERVICE, address, key),
                    new AccountId(account),
                    new Money(amount, Clientele.HKD),
                    0,
                    new BankAccountId(bankAccount),
                    null,
                    task,
                    WithdrawalDetails.PLAIN);
        }
    }

    private final Workers workers;
    private final Steps steps;
    private final DBOS dbos;
    private final DbosWorkflow workflow;
    private final Withdrawals proxy;

    DbosPeer(DatabaseAddress database, ServiceKeys keys, Line line, DbosWorkflow.Fusion fusion) {
        // DBOS calls its vendor only with a Conductor key, which it would also take from these.
        if (System.getenv().keySet().stream().anyMatch(name -> name.startsWith("DBOS_"))) {
            throw new IllegalStateException("Unset the DBOS_ variables: they can make DBOS call an outside host.");
        }
        workers = new Workers(database, true);
        steps = new Steps(keys, line, false);
        dbos = new DBOS(DBOSConfig.defaults("compare")
                .withDataSource(workers.connections())
                .withAppVersion("1")
                .withUseListenNotify(false)
                .withSchedulerPollingInterval(Duration.ofHours(1)));
        workflow = new DbosWorkflow(dbos, workers.connections(), steps, fusion);
        proxy = dbos.registerProxy(Withdrawals.class, workflow);
        dbos.launch();
    }

    @Override
    @SuppressWarnings("try") // The guard names the workflow for as long as it is open.
    public CompletableFuture<Procedure> finish(Withdraw order) {
        return workers.run(() -> {
            try (var named = new WorkflowOptions(order.caller().idempotencyKey()).setContext()) {
                return workflow.take(proxy.withdraw(Request.of(order)));
            }
        });
    }

    @Override
    public void expect(int concurrency) throws SQLException {
        workers.resize(concurrency);
    }

    @Override
    public void close() {
        dbos.shutdown();
        workers.close();
        steps.close();
    }
}
