package io.sluice.storage.store;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.cases.Case;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.document.Document;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Job;
import io.sluice.rules.kernel.Setting;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.bank.BankMessage;
import io.sluice.rules.review.Review;
import io.sluice.rules.settings.Settings;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Session;
import io.sluice.storage.sql.SqlFailures;
import io.sluice.storage.sql.Statements;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import reactor.core.publisher.Mono;

/** Writes everything that a batch has decided, with one statement for each table and kind of change. */
public final class Writer {
    private final List<Write> writes = new ArrayList<>();
    private final History history;

    public Writer(Facts facts, long batchId, Instant now, Seals seals) {
        Map<Long, VoucherRow> vouchers = addRecords(facts);
        history = History.seal(facts.effects(), batchId, id -> requireNonNull(vouchers.get(id)), seals);
        history.addTo(writes);
        BankMessageTable.insert(writes, facts.effects(BankMessage.class));
        List<Setting> settings = facts.effects(Setting.class);
        SettingTable.insert(writes, settings);
        if (settings.stream().anyMatch(Setting::movesWaitingProcedures)) {
            writes.add(JobTable.wakeFollowers(now));
        }
    }

    /** Whether a failure only means that another writer got there first, so that deciding again will do. */
    public static boolean overtaken(Throwable failure) {
        String state = SqlFailures.state(failure);
        return failure instanceof Write.Overtaken || state.equals("23505") || state.startsWith("40");
    }

    /** Everything but the COMMIT. */
    public Mono<Void> write(Session session) {
        return Session.inOrder(writes.stream().map(write -> write.run(session)).toList());
    }

    /**
     * Settles whether a COMMIT whose answer was lost took effect. Inserting the batch's id waits for that transaction to
     * end, and if the insert wins, the transaction never can commit.
     */
    public Mono<Boolean> committed(Statements database) {
        long id = history.batch().id();
        return database.execute("INSERT INTO batch (id, content, flows) VALUES ($1, 0, '') ON CONFLICT DO NOTHING", id)
                .then(database.first(
                        // After a crash the server may have given the same id to another batch.
                        "SELECT mac IS NOT DISTINCT FROM $2 FROM batch WHERE id = $1",
                        Cells.reading(Cells::bool),
                        id,
                        history.mac()));
    }

    /** Returns the vouchers of the new Procedures. */
    private Map<Long, VoucherRow> addRecords(Facts facts) {
        var accounts = AccountTable.WHOLE.rows();
        var balances = AccountTable.MONEY_ONLY.rows();
        var bankAccounts = BankAccountTable.TABLE.rows();
        var procedures = ProcedureTable.TABLE.rows();
        var reviews = ReviewTable.TABLE.rows();
        var cases = CaseTable.TABLE.rows();
        var documents = DocumentTable.TABLE.rows();
        List<Map.Entry<ProcedureKey, ProcedureId>> keys = new ArrayList<>();
        Map<Long, VoucherRow> vouchers = new HashMap<>();
        List<Job> jobs = new ArrayList<>();
        facts.changed().forEach((key, value) -> {
            if (value instanceof Procedure procedure) {
                Procedure before = facts.before(procedure.id());
                VoucherRow voucher = before == null ? VoucherRow.of(procedure.voucher()) : null;
                if (voucher != null) {
                    vouchers.put(procedure.id().value(), voucher);
                }
                procedures.add(
                        before == null ? null : new ProcedureTable.Row(before, null),
                        new ProcedureTable.Row(procedure, voucher));
            } else if (value instanceof Account account) {
                Account before = facts.before(account.id());
                boolean sameProfile = before != null && before.profile().equals(account.profile());
                (sameProfile ? balances : accounts).add(before, account);
            } else if (value instanceof Job job) {
                jobs.add(job);
            } else if (key instanceof ProcedureKey procedureKey) {
                keys.add(Map.entry(procedureKey, (ProcedureId) value));
            } else if (value instanceof BankAccount account) {
                bankAccounts.add(facts.before(account.id()), account);
            } else if (value instanceof Review review) {
                reviews.add(facts.before(review.id()), review);
            } else if (value instanceof Case found) {
                cases.add(facts.before(found.id()), found);
            } else if (value instanceof Document document) {
                documents.add(facts.before(document.key()), document);
            } else if (value instanceof PaymentFile file) {
                PaymentFileTable.insert(writes, List.of(file));
            } else if (!(key instanceof Account.Identity
                    || key instanceof BankAccount.Identity
                    || value instanceof Settings)) {
                // An identity is columns of the record that it names, and settings are stored as their changes.
                throw new IllegalStateException("No table stores " + key.getClass());
            }
        });
        // Keys first: they are what a racing batch is most likely to hold.
        ProcedureTable.insertKeys(writes, keys);
        Stream.<RevisedTable<?>.Rows>of(accounts, balances, bankAccounts, procedures, reviews, cases, documents)
                .forEach(rows -> rows.addTo(writes));
        Map<Boolean, List<Job>> fresh = jobs.stream()
                .collect(Collectors.partitioningBy(job -> job.subject().kind() == Job.Kind.PROCEDURE
                        && vouchers.containsKey(Long.parseLong(job.subject().id()))));
        JobTable.write(writes, requireNonNull(fresh.get(true)), requireNonNull(fresh.get(false)));
        return vouchers;
    }
}
