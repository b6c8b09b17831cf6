package io.sluice.storage.store;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.CallAnswered;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.settings.Settings;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * Brings the facts of an ordinary payment in one statement at most, and with no lock. The statement that writes the
 * batch takes the locks, and fails whole if any of these facts has changed. Whatever this cannot read and check is left
 * to {@link Loader}.
 */
public final class UnlockedRead {
    /** Well within the four seconds that the database allows between a batch's reading and its writing. */
    private static final long FRESH_NANOS = Duration.ofSeconds(2).toNanos();

    /** The three lists lie side by side, and are as long as the longest. The accounts come with their users' first. */
    private static final String READ =
            """
            WITH once AS MATERIALIZED (
                SELECT nextval('batch_id') AS batch, statement_timestamp() AS read_at,
                       (SELECT coalesce(max(revision), 0) FROM setting) AS settings,
                       EXISTS (SELECT FROM procedure_key JOIN (%s) wanted USING (key, scope)) AS key_taken)
            SELECT once.*, wanted.new_id, payer.*, payee.*
            FROM once
            LEFT JOIN unnest(
                ARRAY(SELECT nextval('record_id') FROM generate_series(1, $3)),
                $4::int8[] || ARRAY(SELECT first_id FROM account WHERE id = ANY($4) AND first_id <> id),
                $5::int8[]) wanted (new_id, account, bank_account) ON true
            LEFT JOIN (%s) payer ON payer.id = wanted.account
            LEFT JOIN (%s) payee ON payee.id = wanted.bank_account""".formatted(ProcedureTable.KEY.select(), AccountTable.SELECT, BankAccountTable.SELECT);

    private static final String CHECK = "hold_as_read($1, $2, $3, $4, $5, $6), statement_timestamp()";

    /**
     * What a commit leaves for the connection's next batch. If that is the bank's answer, it needs no reading at all.
     *
     * @param batchId higher than that of every batch that has written these facts
     */
    public record Remainder(Facts facts, long settingsRevision, long batchId, Instant at, long atNanos) {}

    private final Set<AccountId> accounts = new HashSet<>();
    private final Set<BankAccountId> bankAccounts = new HashSet<>();
    private final Set<ProcedureId> procedures = new HashSet<>();
    private final Set<ProcedureKey> keys = new HashSet<>();
    private final Facts facts = new Facts();
    private final List<Long> ids = new ArrayList<>();
    private int newIds;
    private boolean needsLocks;
    private boolean onlyAnswers = true;
    private long batchId;
    private long settingsRevision;
    private Instant readAt = Instant.EPOCH;

    /** Adds a command's facts to those that will be loaded. */
    public void add(Command<?> command, Collection<Key<?>> needs) {
        needs.forEach(this::want);
        if (command instanceof CallAnswered answered) {
            // As this node committed it with the call.
            Procedure procedure = answered.procedure();
            facts.found(procedure.id(), procedure);
            want(procedure.id());
            procedure.companions().forEach(this::want);
        } else {
            onlyAnswers = false;
        }
        newIds += command.creates() ? 1 : 0;
    }

    /** Empty if the batch needs its locks first: for another kind of fact, a record that is missing, or a repeat. */
    public Mono<Loader.Loaded> load(
            Session session, SettingTable settings, BankAccountSeal seal, @Nullable Remainder last) {
        if (needsLocks || !procedures.stream().allMatch(facts::knows)) {
            return Mono.empty();
        }
        if (last != null && suffices(last)) {
            return Mono.just(takeFrom(last));
        }
        Object[] key = ProcedureTable.KEY.bind(keys);
        return session.queryAgain(
                        READ,
                        Cells.reading(cells -> take(cells, seal)),
                        key[0],
                        key[1],
                        newIds,
                        ColumnArray.int8(accounts, AccountId::value),
                        ColumnArray.int8(bankAccounts, BankAccountId::value))
                .filter(keyTaken -> !keyTaken.get(0)
                        && accounts.stream().allMatch(facts::knows)
                        && bankAccounts.stream().allMatch(facts::knows))
                .flatMap(found -> settings.at(session, settingsRevision))
                .map(current -> {
                    // A batch numbers its new records in the order of its commands.
                    Collections.sort(ids);
                    keys.forEach(facts::sought);
                    return loaded(current);
                });
    }

    /** Whether all that the decisions rest on can be checked. That a key is still free shows only by taking it. */
    public boolean checkable() {
        return facts.changed().keySet().containsAll(keys);
    }

    Write check() {
        // A Procedure that is written is checked by its update.
        List<ProcedureId> onlyRead = procedures.stream()
                .filter(id -> !facts.changed().containsKey(id))
                .toList();
        long revisions = settingsRevision
                + sum(accounts, Account::revision)
                + sum(bankAccounts, BankAccount::revision)
                + sum(onlyRead, Procedure::revision);
        Object[] values = {
            batchId,
            readAt,
            revisions,
            ColumnArray.int8(accounts, AccountId::value),
            ColumnArray.int8(bankAccounts, BankAccountId::value),
            ColumnArray.int8(onlyRead, ProcedureId::value)
        };
        return new Write(CHECK, values, Write.ANY);
    }

    /** Reads the answer to {@link #check}. */
    Remainder remainder(Cells cells) {
        return new Remainder(facts, settingsRevision, cells.int8(), cells.time(), System.nanoTime());
    }

    private void want(Key<?> key) {
        if (key instanceof AccountId id) {
            accounts.add(id);
        } else if (key instanceof BankAccountId id) {
            bankAccounts.add(id);
        } else if (key instanceof ProcedureKey unique) {
            keys.add(unique);
        } else if (key instanceof ProcedureId id) {
            procedures.add(id);
        } else {
            needsLocks = true;
        }
    }

    /** Its batch id is later than the writing of the records in it, and of no others. So it must hold them all. */
    private boolean suffices(Remainder last) {
        return onlyAnswers
                && keys.isEmpty()
                && procedures.stream().allMatch(id -> revisionIn(last.facts(), id) == revisionIn(facts, id))
                && System.nanoTime() - last.atNanos() < FRESH_NANOS
                && accounts.stream().allMatch(last.facts()::knows)
                && bankAccounts.stream().allMatch(last.facts()::knows);
    }

    private static int revisionIn(Facts known, ProcedureId id) {
        Procedure procedure = known.current(id);
        return procedure == null ? 0 : procedure.revision();
    }

    private Loader.Loaded takeFrom(Remainder last) {
        Facts known = last.facts();
        for (AccountId id : List.copyOf(accounts)) {
            Account account = requireNonNull(known.current(id));
            found(account);
            found(requireNonNull(known.current(account.firstId())));
        }
        bankAccounts.forEach(id -> facts.found(id, requireNonNull(known.current(id))));
        batchId = last.batchId();
        readAt = last.at();
        settingsRevision = last.settingsRevision();
        return loaded(requireNonNull(known.current(Settings.CURRENT)));
    }

    /** Returns whether one of the keys is taken. */
    private boolean take(Cells cells, BankAccountSeal seal) {
        batchId = cells.int8();
        readAt = cells.time();
        settingsRevision = cells.int8();
        boolean keyTaken = cells.bool();
        long newId = cells.int8();
        if (newId != 0) {
            ids.add(newId);
        }
        if (!cells.skipIfNull(AccountTable.WHOLE.columnCount())) {
            found(AccountTable.read(cells));
        }
        if (!cells.skipIfNull(BankAccountTable.TABLE.columnCount())) {
            BankAccount payee = BankAccountTable.readChecked(cells, seal);
            facts.found(payee.id(), payee);
        }
        return keyTaken;
    }

    private void found(Account account) {
        accounts.add(account.id());
        facts.found(account.id(), account);
    }

    private Loader.Loaded loaded(Settings settings) {
        facts.found(Settings.CURRENT, settings);
        return new Loader.Loaded(facts, batchId, ids);
    }

    private <V> long sum(Collection<? extends Key<V>> read, ToIntFunction<V> revision) {
        long sum = 0;
        for (Key<V> key : read) {
            sum += revision.applyAsInt(requireNonNull(facts.before(key)));
        }
        return sum;
    }
}
