package io.sluice.perf.compare;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Job;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.bank.BankMessage;
import io.sluice.storage.store.AccountTable;
import io.sluice.storage.store.FlowRow;
import io.sluice.storage.store.FlowRun;
import io.sluice.storage.store.History;
import io.sluice.storage.store.PostingRow;
import io.sluice.storage.store.Seals;
import io.sluice.storage.store.StoredJson;
import io.sluice.storage.store.VoucherRow;
import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** The rows of one decision, as Sluice's writer stores and seals them, in plain single-row and multi-row statements. */
final class PeerRows {
    private static final String INSERT_KEY = Pipeline.insert("procedure_key", "key, scope, procedure_id");
    private static final String INSERT_PROCEDURE = Pipeline.insert(
            "procedure",
            VoucherRow.COLUMNS.names() + ", id, state, version, revision, transaction_date, updated_at, progress");
    private static final String UPDATE_PROCEDURE = """
            UPDATE procedure SET state = ?, version = ?, revision = ?, updated_at = ?, transfer_ref_id = ?, progress = ?
            WHERE id = ? AND revision = ?""";
    private static final String UPDATE_ACCOUNT =
            "UPDATE account SET revision = ?, available = ?, frozen = ?, in_transit = ?, day_totals = ? WHERE id = ?";
    private static final String INSERT_JOB = """
            INSERT INTO job (subject, revision, account_id, wake_at, channel, follows_settings, lease_until)
            VALUES (?, ?, ?, ?, ?, false, now() + interval '30 seconds')""";
    private static final String DELETE_JOB = "DELETE FROM job WHERE subject = ?";
    private static final String INSERT_FLOW = Pipeline.insert(
            "flow_run",
            "procedure_id, version, batch_id, created_at, from_state, to_state, operator, remark, seal, later_states, later_seals");
    private static final String INSERT_POSTING = Pipeline.insert("posting", PostingRow.COLUMNS.names());
    private static final String INSERT_MESSAGE =
            Pipeline.insert("bank_message", "procedure_id, revision, created_at, kind, result, sent, received");
    private static final String INSERT_BATCH = Pipeline.insert("batch", "id, content, flows, mac");

    private final Pipeline pipeline = new Pipeline();
    private @Nullable VoucherRow voucher;

    PeerRows(Facts facts, long batchId, Seals seals, boolean keepsJobs) {
        facts.changed().forEach((key, value) -> {
            if (key instanceof ProcedureKey unique) {
                pipeline.add(INSERT_KEY, unique.key(), unique.scope(), ((ProcedureId) value).value());
            }
        });
        for (Object value : facts.changed().values()) {
            if (value instanceof Procedure procedure) {
                Procedure before = facts.before(procedure.id());
                if (before == null) {
                    insert(procedure);
                } else {
                    update(procedure, before.revision());
                }
            } else if (value instanceof Account account) {
                update(account);
            } else if (value instanceof Job job && keepsJobs) {
                replace(job);
            }
        }
        History history = History.seal(facts.effects(), batchId, id -> requireNonNull(voucher), seals);
        history.flows().forEach(this::insert);
        history.postings().forEach(this::insert);
        facts.effects(BankMessage.class).forEach(this::insert);
        pipeline.add(
                INSERT_BATCH,
                batchId,
                history.batch().content(),
                history.batch().flows(),
                history.mac());
    }

    void write(Connection transaction) throws SQLException {
        pipeline.run(transaction);
    }

    private void insert(Procedure procedure) {
        VoucherRow row = VoucherRow.of(procedure.voucher());
        voucher = row;
        pipeline.add(
                INSERT_PROCEDURE,
                row.createdAt(),
                row.accountId(),
                row.bankAccountId(),
                row.amount(),
                row.fee(),
                row.bizType(),
                row.ccy(),
                row.channel(),
                row.userId(),
                row.tradeAccId(),
                row.market(),
                row.businessKey(),
                row.details(),
                row.payeeName(),
                row.bankRef(),
                row.source(),
                row.caller(),
                row.callerAddress(),
                procedure.id().value(),
                procedure.state().label(),
                procedure.version(),
                procedure.revision(),
                TradingDay.digits(procedure.transactionDate()),
                procedure.updatedAt(),
                StoredJson.write(procedure.progress()));
    }

    private void update(Procedure procedure, int readAt) {
        pipeline.add(
                UPDATE_PROCEDURE,
                procedure.state().label(),
                procedure.version(),
                procedure.revision(),
                procedure.updatedAt(),
                procedure.transferRef(),
                StoredJson.write(procedure.progress()),
                procedure.id().value(),
                readAt);
    }

    private void update(Account account) {
        Balance balance = account.balance();
        pipeline.add(
                UPDATE_ACCOUNT,
                account.revision(),
                balance.available(),
                balance.frozen(),
                balance.inTransit(),
                AccountTable.write(account.dayTotals()),
                account.id().value());
    }

    private void replace(Job job) {
        String subject = job.subject().toString();
        if (job.finished()) {
            pipeline.add(DELETE_JOB, subject);
        } else {
            pipeline.add(INSERT_JOB, subject, job.revision(), job.accountId(), job.wakeAt(), job.channel());
        }
    }

    private void insert(FlowRun run) {
        FlowRow row = run.first().row();
        pipeline.add(
                INSERT_FLOW,
                row.procedureId(),
                row.version(),
                row.batchId(),
                row.createdAt(),
                row.fromState(),
                row.toState(),
                row.operator(),
                row.remark(),
                run.first().seal(),
                run.laterStates(),
                run.laterSeals());
    }

    private void insert(PostingRow row) {
        Balance after = row.after();
        pipeline.add(
                INSERT_POSTING,
                row.procedureId(),
                row.version(),
                row.batchId(),
                row.ordinal(),
                row.accountId(),
                row.fromBook(),
                row.toBook(),
                row.amount(),
                row.ccy(),
                after.available(),
                after.frozen(),
                after.inTransit(),
                row.createdAt());
    }

    private void insert(BankMessage message) {
        pipeline.add(
                INSERT_MESSAGE,
                message.procedureId(),
                message.revision(),
                message.createdAt(),
                message.kind(),
                Wire.name(message.result()),
                message.sent(),
                message.received());
    }
}
