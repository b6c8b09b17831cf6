package io.sluice.store;

import io.sluice.bank.BankAccount;
import io.sluice.bank.BankAccountId;
import io.sluice.cases.CaseId;
import io.sluice.decision.Command;
import io.sluice.decision.Facts;
import io.sluice.decision.Key;
import io.sluice.document.Document;
import io.sluice.ledger.Account;
import io.sluice.ledger.AccountId;
import io.sluice.paymentfile.PaymentFile;
import io.sluice.procedure.Procedure;
import io.sluice.procedure.ProcedureId;
import io.sluice.procedure.ProcedureKey;
import io.sluice.review.ReviewId;
import io.sluice.settings.Settings;
import io.sluice.sql.Cells;
import io.sluice.sql.Session;
import io.sluice.sql.Statements;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import reactor.core.publisher.Mono;

/** Begins a batch's transaction, takes its locks, and reads its facts with one statement for each kind. */
public final class Loader {
    /** Every batch holds this lock, shared; one that changes a setting holds it alone. The number spells SLUICE. */
    private static final String SETTINGS_LOCK = "91587313484613";

    /**
     * Drawn after the locks and reads. So of two batches that touch one record, the later has the higher id, and the
     * feed can order them by it.
     */
    private static final String NUMBERS = """
            SELECT nextval('batch_id'), (SELECT coalesce(max(revision), 0) FROM setting),
                   ARRAY(SELECT nextval('record_id') FROM generate_series(1, $1))""";

    @SuppressWarnings("unchecked") // A class literal cannot carry a wildcard.
    private static final Class<Document.Id<?>> DOCUMENTS = (Class<Document.Id<?>>) (Class<?>) Document.Id.class;

    /** A batch's facts, its id, and ids for the records that it may create. */
    public record Loaded(Facts facts, long batchId, List<Long> newIds) {}

    private final Session session;
    private final Map<Class<?>, Set<Key<?>>> wanted = new HashMap<>();
    private final Map<ProcedureId, Procedure> remembered = new HashMap<>();
    private final Facts facts;
    private final SettingTable settings;
    private int newIds;

    public Loader(Session session, SettingTable settings) {
        this.session = session;
        this.settings = settings;
        this.facts = new Facts(settings.lastRead());
    }

    /** Adds a command's facts to those that will be loaded. */
    public void add(Command<?> command, Collection<Key<?>> needs) {
        needs.forEach(this::want);
        command.remembered().forEach(procedure -> remembered.put(procedure.id(), procedure));
        newIds += command.creates() ? 1 : 0;
    }

    /**
     * Loads them all.
     *
     * @param skipBusy leave out accounts that someone else has locked, rather than wait for them
     */
    public Mono<Loaded> load(boolean skipBusy) {
        boolean alone = !wanted(Settings.Lock.class).isEmpty();
        if (alone) {
            facts.found(Settings.Lock.EXCLUSIVE, Settings.Lock.EXCLUSIVE);
        }
        String lock = alone ? "pg_advisory_xact_lock" : "pg_advisory_xact_lock_shared";
        return session.execute("BEGIN; SELECT " + lock + "(" + SETTINGS_LOCK + ")")
                .then(lockAccounts(skipBusy))
                .then(read(Account.Identity.class, AccountTable::identify, this::foundEntry))
                .then(read(Account.Users.class, AccountTable::users, this::foundEntry))
                .then(read(BankAccount.Registrations.class, BankAccountTable::registered, this::foundRegistered))
                .then(read(PaymentFile.Id.class, PaymentFileTable::find, found -> facts.found(found.id(), found)))
                .then(read(DOCUMENTS, DocumentTable::findAll, this::foundDocument))
                .then(read(ProcedureKey.class, ProcedureTable::identify, this::foundKey))
                .then(read(ProcedureId.class, this::procedures, this::foundProcedure))
                .then(read(BankAccount.Identity.class, BankAccountTable::identify, this::foundByIdentity))
                .then(read(BankAccountId.class, BankAccountTable::find, found -> facts.found(found.id(), found)))
                .then(read(ReviewId.class, ReviewTable::find, found -> facts.found(found.id(), found)))
                .then(read(CaseId.class, CaseTable::find, found -> facts.found(found.id(), found)))
                .then(numbers());
    }

    private Mono<Void> lockAccounts(boolean skipBusy) {
        Set<AccountId> ids = wanted(AccountId.class);
        if (!skipBusy || ids.isEmpty()) {
            return read(
                    AccountId.class,
                    (statements, keys) -> AccountTable.lock(statements, keys, false),
                    account -> facts.found(account.id(), account));
        }
        // A busy account stays unknown, so its commands come out incomplete and wait their turn.
        return AccountTable.lock(session, ids, true)
                .doOnNext(accounts -> accounts.forEach(account -> facts.found(account.id(), account)))
                .then(AccountTable.existing(session, ids))
                .doOnNext(existing -> {
                    Set<AccountId> absent = new HashSet<>(ids);
                    existing.forEach(absent::remove);
                    absent.forEach(facts::sought);
                })
                .then();
    }

    private Mono<List<Procedure>> procedures(Statements statements, Collection<ProcedureId> ids) {
        Map<ProcedureId, Integer> revisions = new HashMap<>();
        for (ProcedureId id : ids) {
            Procedure known = remembered.get(id);
            revisions.put(id, known == null ? 0 : known.revision());
        }
        return ProcedureTable.findChanged(statements, revisions).map(changed -> {
            changed.forEach(procedure -> remembered.put(procedure.id(), procedure));
            return List.copyOf(remembered.values());
        });
    }

    private <V> void foundEntry(Map.Entry<? extends Key<V>, V> found) {
        facts.found(found.getKey(), found.getValue());
    }

    private void foundRegistered(List<BankAccount> sameNumber) {
        facts.found(
                sameNumber.get(0).registrations(),
                sameNumber.stream().map(BankAccount::id).toList());
        sameNumber.forEach(this::foundByIdentity);
    }

    @SuppressWarnings("unchecked") // A document's key is of its own kind.
    private void foundDocument(Document document) {
        facts.found((Key<Document>) document.key(), document);
    }

    private void foundKey(Map.Entry<ProcedureKey, ProcedureId> found) {
        facts.found(found.getKey(), found.getValue());
        want(found.getValue());
    }

    private void foundProcedure(Procedure procedure) {
        facts.found(procedure.id(), procedure);
        procedure.companions().forEach(this::want);
    }

    private void foundByIdentity(BankAccount account) {
        facts.found(account.identity(), account.id());
        facts.found(account.id(), account);
    }

    private Mono<Loaded> numbers() {
        record Numbers(long batchId, long settingsRevision, List<Long> ids) {}
        return session.first(
                        NUMBERS,
                        Cells.reading(
                                cells -> new Numbers(cells.int8(), cells.int8(), List.of(cells.value(Long[].class)))),
                        newIds)
                .flatMap(numbers -> settings.at(session, numbers.settingsRevision())
                        .doOnNext(facts::use)
                        .thenReturn(new Loaded(facts, numbers.batchId(), numbers.ids())));
    }

    private <K extends Key<?>, T> Mono<Void> read(
            Class<K> kind, BiFunction<Statements, Collection<K>, Mono<List<T>>> query, Consumer<T> found) {
        return Mono.defer(() -> {
            Set<K> keys = wanted(kind);
            if (keys.isEmpty()) {
                return Mono.empty();
            }
            return query.apply(session, keys)
                    .doOnNext(rows -> {
                        rows.forEach(found);
                        keys.forEach(facts::sought);
                    })
                    .then();
        });
    }

    private void want(Key<?> key) {
        wanted.computeIfAbsent(key.getClass(), kind -> new HashSet<>()).add(key);
    }

    @SuppressWarnings("unchecked") // Each set holds only keys of the class that it is filed under.
    private <K extends Key<?>> Set<K> wanted(Class<K> kind) {
        return (Set<K>) wanted.getOrDefault(kind, Set.of());
    }
}
