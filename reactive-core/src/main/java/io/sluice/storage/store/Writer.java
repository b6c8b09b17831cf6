package io.sluice.storage.store;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.cases.Case;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.document.Document;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.funds.StepLine;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.BankCall;
import io.sluice.rules.kernel.Effect;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Job;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Setting;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Party;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.StepCall;
import io.sluice.rules.procedure.bank.BankMessage;
import io.sluice.rules.review.Review;
import io.sluice.rules.settings.Settings;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Session;
import io.sluice.storage.sql.SqlFailures;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Writes everything that a batch has decided, in one statement. */
public final class Writer {
    /** The records that are inserted when new, and otherwise updated at their revision. A new kind needs one line here. */
    private static final List<Revised<?>> REVISED = List.of(
            new Revised<>(Review.class, ReviewTable.TABLE),
            new Revised<>(Case.class, CaseTable.TABLE),
            new Revised<>(Exposure.class, ExposureTable.TABLE),
            new Revised<>(Document.class, DocumentTable.TABLE));

    /** The effects that have a table of their own. A new kind needs one line here. */
    private static final List<Added<?>> ADDED = List.of(
            new Added<>(BankMessage.class, BankMessageTable::insert),
            new Added<>(StepLine.class, FundsStepTable::insert),
            new Added<>(Party.class, PartyTable::insert),
            new Added<>(Setting.class, SettingTable::insert));

    private record Revised<T>(Class<T> type, RevisedTable<T> table) {
        void addTo(List<Write> writes, Facts facts, List<Key<?>> keys) {
            var rows = table.rows();
            for (Key<?> key : keys) {
                rows.add(
                        type.cast(facts.before(key)),
                        type.cast(requireNonNull(facts.changed().get(key))));
            }
            rows.addTo(writes);
        }
    }

    private record Added<E extends Effect>(Class<E> type, BiConsumer<List<Write>, List<E>> insert) {
        void addTo(List<Write> writes, Facts facts) {
            insert.accept(writes, facts.effects(type));
        }
    }

    /**
     * Names one commit for good. Its id would not do: after a crash or a restore another batch may get the same.
     *
     * @param mac in hex
     */
    public record Receipt(long batchId, String mac) {}

    private static final Write NO_CHECK = new Write("1", new Object[0], Write.ANY);

    private final List<Write> writes = new ArrayList<>();
    private final History history;
    private final @Nullable Write waking;

    /** Throws for a fact or an effect that no table stores. The lane then finds its command, and fails that alone. */
    public Writer(Facts facts, long batchId, Instant now, Seals seals, BankAccountSeal seal) {
        facts.effects().forEach(Writer::mustKnow);
        Map<Long, VoucherRow> vouchers = addRecords(facts, seal);
        history = History.seal(facts.effects(), batchId, id -> requireNonNull(vouchers.get(id)), seals);
        history.addTo(writes);
        ADDED.forEach(kind -> kind.addTo(writes, facts));
        waking = facts.effects(Setting.class).stream().anyMatch(Setting::movesWaitingProcedures)
                ? JobTable.wakeFollowers(now)
                : null;
    }

    /** Whether a failure only means that another writer got there first, so that deciding again will do. */
    public static boolean overtaken(Throwable failure) {
        String state = SqlFailures.state(failure);
        return state.equals("23505") || state.startsWith("40");
    }

    public Receipt receipt() {
        return new Receipt(history.batch().id(), HexFormat.of().formatHex(history.mac()));
    }

    /** For a batch that holds its locks: everything but the COMMIT. */
    public Mono<Void> write(Session session) {
        // Waking comes afterwards, since it must see this batch's jobs.
        return Flux.just(Write.join(NO_CHECK, writes))
                .concatWith(Mono.justOrEmpty(waking))
                .concatMap(write -> session.execute(write.sql(), write.values()))
                .then();
    }

    /** For a batch that holds none: the same statement, which also checks what was read, and commits by itself. */
    public Mono<UnlockedRead.Remainder> commit(Session session, UnlockedRead read) {
        Write all = Write.join(read.check(), writes);
        return session.commitAlone(all.sql(), Cells.reading(read::remainder), all.values());
    }

    /**
     * Settles whether a COMMIT whose answer was lost took effect. Inserting the batch's id waits for that transaction to
     * end, and if the insert wins, the transaction never can commit. Either answer is given only once a failover could
     * not undo it.
     */
    public Mono<Boolean> committed(Session database) {
        long id = history.batch().id();
        return database.execute("INSERT INTO batch (id, content, flows) VALUES ($1, 0, '') ON CONFLICT DO NOTHING", id)
                .then(database.first(
                        // After a crash the server may have given the same id to another batch.
                        "SELECT mac IS NOT DISTINCT FROM $2 FROM batch WHERE id = $1",
                        Cells.reading(Cells::bool),
                        id,
                        history.mac()))
                .delayUntil(committed -> database.confirmReads());
    }

    /** {@link History} stores the first three, and a call is made after the commit. */
    private static void mustKnow(Effect effect) {
        boolean handledElsewhere = effect instanceof Flow
                || effect instanceof Posting
                || effect instanceof AuditEntry
                || effect instanceof BankCall
                || effect instanceof StepCall;
        if (!handledElsewhere && ADDED.stream().noneMatch(kind -> kind.type().isInstance(effect))) {
            throw new IllegalStateException(
                    "Nothing stores a " + effect.getClass().getName() + ". Add it to Writer.ADDED.");
        }
    }

    private static Revised<?> tableOf(Object fact) {
        return REVISED.stream()
                .filter(table -> table.type().isInstance(fact))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "Nothing stores a " + fact.getClass().getName() + ". Add it to Writer.REVISED."));
    }

    /** Returns the vouchers of the new Procedures. */
    private Map<Long, VoucherRow> addRecords(Facts facts, BankAccountSeal seal) {
        var accounts = AccountTable.WHOLE.rows();
        var balances = AccountTable.MONEY_ONLY.rows();
        var procedures = ProcedureTable.TABLE.rows();
        var bankAccounts = BankAccountTable.TABLE.rows();
        Map<Revised<?>, List<Key<?>>> revised = new HashMap<>();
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
                boolean sameProfile = before != null && before.sameButForMoney(account);
                (sameProfile ? balances : accounts).add(before, account);
            } else if (value instanceof Job job) {
                jobs.add(job);
            } else if (key instanceof ProcedureKey procedureKey) {
                keys.add(Map.entry(procedureKey, (ProcedureId) value));
            } else if (value instanceof BankAccount account) {
                BankAccount before = facts.before(account.id());
                bankAccounts.add(
                        before == null ? null : new History.Sealed<>(before, BankAccountSeal.NONE),
                        new History.Sealed<>(account, seal.of(account)));
            } else if (value instanceof PaymentFile file) {
                PaymentFileTable.insert(writes, List.of(file));
            } else if (!(key instanceof Account.Identity
                    || key instanceof Account.FirstOf
                    || key instanceof BankAccount.Identity
                    || value instanceof Settings)) {
                // An identity is columns of the record that it names, and settings are stored as their changes.
                revised.computeIfAbsent(tableOf(value), table -> new ArrayList<>())
                        .add(key);
            }
        });

        ProcedureTable.insertKeys(writes, keys);
        Stream.<RevisedTable<?>.Rows>of(accounts, balances, bankAccounts, procedures)
                .forEach(rows -> rows.addTo(writes));
        REVISED.forEach(table -> table.addTo(writes, facts, revised.getOrDefault(table, List.of())));
        Map<Boolean, List<Job>> fresh = jobs.stream()
                .collect(Collectors.partitioningBy(job -> job.subject().kind() == Job.Kind.PROCEDURE
                        && vouchers.containsKey(Long.parseLong(job.subject().id()))));
        JobTable.write(writes, requireNonNull(fresh.get(true)), requireNonNull(fresh.get(false)));
        return vouchers;
    }
}
