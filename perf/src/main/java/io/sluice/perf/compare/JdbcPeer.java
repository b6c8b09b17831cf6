package io.sluice.perf.compare;

import io.sluice.database.DatabaseAddress;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.bank.BankAnswered;
import io.sluice.rules.procedure.bank.TransferCall;
import io.sluice.runtime.switchboard.Line;
import io.sluice.storage.vault.ServiceKeys;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;

/** Two transactions on HikariCP, with the bank's call between them. A row of {@code job} marks the open attempt. */
final class JdbcPeer implements Peer {
    private final Workers workers;
    private final Steps steps;

    JdbcPeer(DatabaseAddress database, ServiceKeys keys, Line line) {
        workers = new Workers(database, false);
        steps = new Steps(keys, line, true);
    }

    @Override
    public CompletableFuture<Procedure> finish(Withdraw order) {
        return workers.run(() -> {
            TransferCall call;
            try (Connection transaction = workers.connections().getConnection()) {
                call = steps.recordAttempt(transaction, order);
                transaction.commit();
            }
            BankAnswered answered = steps.callBank(call);
            try (Connection transaction = workers.connections().getConnection()) {
                Procedure ended = steps.recordAnswer(transaction, answered);
                transaction.commit();
                return ended;
            }
        });
    }

    @Override
    public void expect(int concurrency) throws SQLException {
        workers.resize(concurrency);
    }

    @Override
    public void close() {
        workers.close();
        steps.close();
    }
}
