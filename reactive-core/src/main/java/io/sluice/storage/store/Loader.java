package io.sluice.storage.store;

import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.document.Document;
import io.sluice.rules.exposure.CoveredDays;
import io.sluice.rules.exposure.CreditedReturns;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.Hands;
import io.sluice.rules.exposure.OwnUploads;
import io.sluice.rules.exposure.Shown;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.exposure.UnshownDeposits;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.payees.OpenTransfers;
import io.sluice.rules.procedure.CallAnswered;
import io.sluice.rules.procedure.OpenWithdrawals;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.restore.LostPayments;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.settings.Settings;
import io.sluice.storage.archive.Recall;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Session;
import io.sluice.storage.sql.Statements;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import reactor.core.publisher.Mono;

/** Begins a batch's transaction, takes its locks, and reads its facts with one statement for each kind. */
public final class Loader {
    /** Every batch holds this lock, shared; one that changes a setting holds it alone. The number spells SLUICE. */
    public static final String SETTINGS_LOCK = "91587313484613";

    /**
     * Drawn after the locks and reads. So of two batches that touch one record, the later has the higher id, and the
     * feed can order them by it.
     */
    private static final String NUMBERS = """
            SELECT nextval('batch_id'), (SELECT coalesce(max(revision), 0) FROM setting),
                   ARRAY(SELECT nextval('record_id') FROM generate_series(1, $1))""";

    @SuppressWarnings("unchecked") // A class literal cannot carry a wildcard.
    private static final Class<Document.Id<?>> DOCUMENTS = (Class<Document.Id<?>>) (Class<?>) Document.Id.class;

    /** How each kind of key is read, in this order. A new kind of fact needs one line here, and one in {@link Writer}. */
    // spotless:off
    private static final List<Kind<?, ?>> KINDS = List.of(
            entries(Account.Identity.class, AccountTable::identify),
            entries(Account.Users.class, AccountTable::users),
            entries(Account.FirstOf.class, AccountTable::firsts),
            new Kind<>(OpenWithdrawals.class, (loader, keys) -> AccountTable.openWithdrawals(loader.session, keys), Loader::foundOpen),
            new Kind<>(BankAccount.Registrations.class, (loader, keys) -> BankAccountTable.registered(loader.session, keys, loader.seal), Loader::foundRegistered),
            records(PaymentFile.Id.class, PaymentFileTable::find, PaymentFile::id),
            new Kind<>(DOCUMENTS, (loader, keys) -> DocumentTable.findAll(loader.session, keys), Loader::foundDocument),
            new Kind<>(ProcedureKey.class, (loader, keys) -> ProcedureTable.identify(loader.session, keys), Loader::foundKey),
            new Kind<>(ProcedureId.class, Loader::procedures, Loader::foundProcedure),
            new Kind<>(BankAccount.Identity.class, (loader, keys) -> BankAccountTable.identify(loader.session, keys, loader.seal), Loader::foundByIdentity),
            new Kind<>(BankAccountId.class, (loader, keys) -> BankAccountTable.load(loader.session, keys, loader.seal), (loader, found) -> loader.facts.found(found.id(), found)),
            records(ReviewId.class, ReviewTable::find, Review::id),
            entries(LostPayments.Among.class, LostPaymentTable::among),
            records(CaseId.class, CaseTable::find, Case::id),
            records(Exposure.Id.class, ExposureTable::find, Exposure::id),
            records(StrayLine.Id.class, Evidence::strayLines, line -> new StrayLine.Id(line.id())),
            entries(Shown.Of.class, Evidence::shown),
            entries(CoveredDays.Ends.class, Evidence::ends),
            entries(Hands.class, Evidence::hands),
            entries(OwnUploads.class, Evidence::ownUploads),
            entries(CreditedReturns.Since.class, Evidence::creditsSince),
            entries(OpenTransfers.class, BankAccountTable::openTransfers),
            entries(UnshownDeposits.class, Evidence::unshownDeposits));
    // spotless:on

    /** One kind of key: the statement that reads such keys, and what to do with each row that it brings. */
    private record Kind<K extends Key<?>, T>(
            Class<K> type, BiFunction<Loader, Collection<K>, Mono<List<T>>> query, BiConsumer<Loader, T> found) {}

    /** A batch's facts, its id, and ids for the records that it may create. */
    public record Loaded(Facts facts, long batchId, List<Long> newIds) {}

    private final Session session;
    private final Map<Class<?>, Set<Key<?>>> wanted = new HashMap<>();
    private final Map<ProcedureId, Procedure> remembered = new HashMap<>();
    private final Facts facts = new Facts();
    private final SettingTable settings;
    private final BankAccountSeal seal;
    private final List<Long> ids = new ArrayList<>();
    private int newIds;
    private long batchId;
    private long settingsRevision;

    public Loader(Session session, SettingTable settings, BankAccountSeal seal) {
        this.seal = seal;
        this.session = session;
        this.settings = settings;
    }

    /** Throws for a kind of key that nothing here reads: waiting would never bring its fact. */
    public static void mustKnow(Key<?> key) {
        boolean isLock = key instanceof AccountId || key instanceof Settings.Lock;
        if (!isLock && KINDS.stream().noneMatch(kind -> kind.type() == key.getClass())) {
            throw new IllegalStateException(
                    "Nothing loads a " + key.getClass().getName() + ". Add it to Loader.KINDS.");
        }
    }

    /** Adds a command's facts to those that will be loaded. */
    public void add(Command<?> command, Collection<Key<?>> needs) {
        needs.forEach(this::want);
        if (command instanceof CallAnswered answered) {
            // As this node committed it with the call. Unless it has been written since, it need not be read again.
            Procedure procedure = answered.procedure();
            remembered.put(procedure.id(), procedure);
            procedure.companions().forEach(this::want);
        }
        newIds += command.creates() ? 1 : 0;
    }

    /**
     * Loads them all.
     *
     * @param skipBusy leave out accounts that someone else has locked, rather than wait for them
     */
    public Mono<Loaded> load(boolean skipBusy) {
        boolean alone = !unread(Settings.Lock.class).isEmpty();
        if (alone) {
            facts.found(Settings.Lock.EXCLUSIVE, Settings.Lock.EXCLUSIVE);
        }
        String lock = alone ? "pg_advisory_xact_lock" : "pg_advisory_xact_lock_shared";
        return readUntilDone(List.of(
                        session.execute("BEGIN; SELECT " + lock + "(" + SETTINGS_LOCK + ")"), lockAccounts(skipBusy)))
                .then(Mono.defer(() -> settings.at(session, settingsRevision)))
                .map(current -> {
                    facts.found(Settings.CURRENT, current);
                    return new Loaded(facts, batchId, ids);
                });
    }

    /** Queues all reads together, which is usually the end of it. What they bring may name more facts: a repeat's Procedure, say. */
    private Mono<Void> readUntilDone(List<Mono<?>> first) {
        List<Mono<?>> statements = new ArrayList<>(first);
        KINDS.forEach(kind -> read(statements, kind));
        if (statements.isEmpty()) {
            return Mono.empty();
        }
        statements.add(numbers());
        return Session.inOrder(statements).then(Mono.defer(() -> readUntilDone(List.of())));
    }

    private Mono<?> lockAccounts(boolean skipBusy) {
        Set<AccountId> accounts = unread(AccountId.class);
        if (accounts.isEmpty()) {
            return Mono.empty();
        }
        Mono<?> locked = AccountTable.lock(session, accounts, skipBusy)
                .doOnNext(rows -> rows.forEach(account -> facts.found(account.id(), account)));
        // A busy account stays unknown, so its commands come out incomplete and wait their turn.
        Mono<List<AccountId>> unknown = skipBusy ? AccountTable.existing(session, accounts) : Mono.just(List.of());
        return locked.then(unknown).doOnNext(existing -> {
            Set<AccountId> others = Set.copyOf(existing);
            accounts.stream().filter(id -> !others.contains(id)).forEach(facts::sought);
        });
    }

    private Mono<List<Procedure>> procedures(Collection<ProcedureId> wantedIds) {
        Map<ProcedureId, Integer> revisions = new HashMap<>();
        for (ProcedureId id : wantedIds) {
            Procedure known = remembered.get(id);
            revisions.put(id, known == null ? 0 : known.revision());
        }
        return ProcedureTable.findChanged(session, revisions).flatMap(changed -> {
            changed.forEach(procedure -> remembered.put(procedure.id(), procedure));
            List<Long> absent = wantedIds.stream()
                    .filter(id -> !remembered.containsKey(id))
                    .map(ProcedureId::value)
                    .toList();
            return Recall.noneNeeded(session, absent)
                    .thenReturn(wantedIds.stream()
                            .map(remembered::get)
                            .filter(Objects::nonNull)
                            .toList());
        });
    }

    private void foundOpen(Map.Entry<OpenWithdrawals, List<ProcedureId>> found) {
        facts.found(found.getKey(), found.getValue());
        found.getValue().forEach(this::want);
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

    private Mono<?> numbers() {
        int count = newIds;
        newIds = 0;
        return session.query(
                NUMBERS,
                Cells.reading(cells -> {
                    batchId = cells.int8();
                    settingsRevision = cells.int8();
                    return Collections.addAll(ids, cells.value(Long[].class));
                }),
                count);
    }

    private <K extends Key<?>, T> void read(List<Mono<?>> statements, Kind<K, T> kind) {
        Set<K> keys = unread(kind.type());
        if (!keys.isEmpty()) {
            keys.forEach(facts::sought);
            statements.add(kind.query()
                    .apply(this, keys)
                    .doOnNext(rows -> rows.forEach(row -> kind.found().accept(this, row))));
        }
    }

    /** For a query that brings records which know their own keys. */
    private static <V, K extends Key<V>> Kind<K, V> records(
            Class<K> type, BiFunction<Statements, Collection<K>, Mono<List<V>>> query, Function<V, K> key) {
        return new Kind<>(
                type,
                (loader, keys) -> query.apply(loader.session, keys),
                (loader, found) -> loader.facts.found(key.apply(found), found));
    }

    /** For a query that brings each key with its fact. */
    private static <V, K extends Key<V>> Kind<K, Map.Entry<K, V>> entries(
            Class<K> type, BiFunction<Statements, Collection<K>, Mono<List<Map.Entry<K, V>>>> query) {
        return new Kind<>(
                type,
                (loader, keys) -> query.apply(loader.session, keys),
                (loader, found) -> loader.facts.found(found.getKey(), found.getValue()));
    }

    private void want(Key<?> key) {
        if (!facts.knows(key)) {
            wanted.computeIfAbsent(key.getClass(), kind -> new HashSet<>()).add(key);
        }
    }

    /** Takes the wanted keys of one kind. */
    @SuppressWarnings("unchecked") // Each set holds only keys of the class that it is filed under.
    private <K extends Key<?>> Set<K> unread(Class<K> kind) {
        return (Set<K>) Objects.requireNonNullElse(wanted.remove(kind), Set.of());
    }
}
