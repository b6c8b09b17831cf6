package io.sluice.perf.compare;

import static java.util.Objects.requireNonNull;

import dev.dbos.transact.DBOS;
import dev.dbos.transact.txstep.JdbcStepFactory;
import dev.dbos.transact.workflow.Workflow;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.bank.BankAnswered;
import io.sluice.rules.procedure.bank.TransferCall;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import javax.sql.DataSource;

/**
 * The withdrawal as a DBOS workflow. Steps checkpoint only the Procedure's id, and hand the rest on in memory. Nothing
 * crashes here, so the path that would read it back after a recovery is left out.
 */
public final class DbosWorkflow implements DbosPeer.Withdrawals {
    /** How the work is cut into steps. */
    enum Fusion {
        /** Two transactional steps. The bank's call between them has no checkpoint, as the bank deduplicates. */
        TRANSACTIONAL,
        /** One plain step around both transactions. DBOS only starts it again; making that safe is left to our rows. */
        SINGLE
    }

    private final DBOS dbos;
    private final DataSource connections;
    private final JdbcStepFactory transactions;
    private final Steps steps;
    private final Fusion fusion;
    private final Map<Long, Procedure> ended = new ConcurrentHashMap<>();

    DbosWorkflow(DBOS dbos, DataSource connections, Steps steps, Fusion fusion) {
        this.dbos = dbos;
        this.connections = connections;
        this.transactions = new JdbcStepFactory(dbos, connections);
        this.steps = steps;
        this.fusion = fusion;
    }

    @Override
    @Workflow
    public String withdraw(DbosPeer.Request request) throws SQLException {
        Withdraw order = request.order();
        return fusion == Fusion.SINGLE ? dbos.runStep(() -> inOneStep(order), "withdraw") : inTwoSteps(order);
    }

    /** The Procedure that a workflow has just ended, which spares its caller a read. */
    Procedure take(String id) {
        return requireNonNull(ended.remove(Long.valueOf(id)));
    }

    private String inTwoSteps(Withdraw order) throws SQLException {
        var call = new AtomicReference<TransferCall>();
        transactions.txStep(
                (Connection transaction) -> {
                    TransferCall recorded = steps.recordAttempt(transaction, order);
                    call.set(recorded);
                    return recorded.procedure().id().toString();
                },
                "attempt");
        BankAnswered answered = steps.callBank(requireNonNull(call.get()));
        return transactions.txStep(
                (Connection transaction) -> {
                    return keep(steps.recordAnswer(transaction, answered));
                },
                "answer");
    }

    private String inOneStep(Withdraw order) throws SQLException {
        TransferCall call;
        try (Connection transaction = connections.getConnection()) {
            transaction.setAutoCommit(false);
            call = steps.recordAttempt(transaction, order);
            transaction.commit();
        }
        BankAnswered answered = steps.callBank(call);
        try (Connection transaction = connections.getConnection()) {
            transaction.setAutoCommit(false);
            Procedure procedure = steps.recordAnswer(transaction, answered);
            transaction.commit();
            return keep(procedure);
        }
    }

    private String keep(Procedure procedure) {
        ended.put(procedure.id().value(), procedure);
        return procedure.id().toString();
    }
}
