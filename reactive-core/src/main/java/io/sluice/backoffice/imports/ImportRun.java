package io.sluice.backoffice.imports;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.cash.opening.BookOpening;
import io.sluice.rules.cash.opening.ProposeImport;
import io.sluice.rules.cash.opening.ReserveKeys;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.mandates.AdoptBankAccount;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.Particulars;
import io.sluice.rules.review.Review;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.BulkWork;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.StoredJson;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Applies an approved import through the engine, page by page. Every step is safe to repeat, so any node can carry on. */
public final class ImportRun {
    private static final int PAGE = 4000;
    /** Enough to fill the engine's batches, and little for other callers to queue behind. */
    private static final int AT_ONCE = 1024;

    private static final int KEYS_IN_ONE = 500;

    private record Stored(int ordinal, ImportRow row) {}

    private record Fault(int ordinal, String why) {}

    private final Engine engine;
    private final Database database;
    private final ProposeImport approved;
    private final Actor actor;
    private final String remark;

    private ImportRun(Engine engine, Database database, Review review) {
        this.engine = engine;
        this.database = database;
        this.approved = (ProposeImport) review.question();
        // The approval is what lets the requester do here what otherwise only a service may.
        this.actor = Actor.service(approved.requester(), Grant.ALL);
        this.remark = "Import " + approved.importId() + ", review " + review.id();
    }

    public static Mono<Long> of(Engine engine, Database database, Review review) {
        return BulkWork.run(() -> new ImportRun(engine, database, review).run());
    }

    private long run() {
        long id = approved.importId();
        try (var session = new BulkSession(database.address())) {
            session.begin();
            String digest = ImportStaging.digest(
                    session, "SELECT body FROM import_row WHERE import_id = ? ORDER BY ordinal", id);
            session.commit();
            if (!digest.equals(approved.digest())) {
                session.execute(
                        "UPDATE firm_import SET finished = true, failure = 'Its rows are not the ones that were approved.' WHERE id = ?",
                        id);
                return id;
            }
            int applied = session.one("SELECT applied FROM firm_import WHERE id = ?", Cells::int4, id);
            for (List<Stored> page = pageAfter(session, applied); !page.isEmpty(); page = pageAfter(session, applied)) {
                Set<Account.Identity> failed = failedAccounts(session);
                for (Fault fault :
                        apply(page, failed).collectList().blockOptional().orElseThrow()) {
                    session.execute(
                            "UPDATE import_row SET fault = ? WHERE import_id = ? AND ordinal = ?",
                            fault.why(),
                            id,
                            fault.ordinal());
                }
                applied = page.get(page.size() - 1).ordinal();
                session.execute("UPDATE firm_import SET applied = ? WHERE id = ?", applied, id);
            }
            session.execute("""
                    UPDATE firm_import SET finished = true, failure = (
                        SELECT string_agg(place || ': ' || fault, E'\\n' ORDER BY ordinal) FROM import_row WHERE import_id = id AND fault IS NOT NULL)
                    WHERE id = ?""", id);
            return id;
        }
    }

    /** A page has one kind of row, so every account is there before the first hold. */
    private List<Stored> pageAfter(BulkSession session, int applied) {
        List<Stored> rows = session.list(
                "SELECT ordinal, kind, body FROM import_row WHERE import_id = ? AND ordinal > ? AND ordinal <= ? ORDER BY ordinal",
                cells -> {
                    int ordinal = cells.int4();
                    Class<? extends ImportRow> type = Wire.parse(ImportRow.Kind.class, cells.text()).type;
                    return new Stored(ordinal, StoredJson.read(cells.text(), type));
                },
                approved.importId(),
                applied,
                applied + PAGE);
        return rows.stream()
                .takeWhile(one -> one.row().kind() == rows.get(0).row().kind())
                .toList();
    }

    /** Their trading accounts may be someone else's by now, so their holds must fail with them. */
    private Set<Account.Identity> failedAccounts(BulkSession session) {
        return Set.copyOf(session.list(
                "SELECT body FROM import_row WHERE import_id = ? AND kind = 'account' AND fault IS NOT NULL",
                cells -> StoredJson.read(cells.text(), ImportRow.NewAccount.class)
                        .identity(),
                approved.importId()));
    }

    private Flux<Fault> apply(List<Stored> page, Set<Account.Identity> failed) {
        if (page.get(0).row().kind() == ImportRow.Kind.KEY) {
            return Flux.fromIterable(page)
                    .map(one -> one.row().key())
                    .buffer(KEYS_IN_ONE)
                    .concatMap(keys -> engine.submit(new ReserveKeys(keys, actor, remark)))
                    .thenMany(Flux.empty());
        }
        // The books may have changed since the rows were checked. That fails the row; an outage stops the run.
        return Flux.fromIterable(page)
                .flatMap(
                        one -> apply(one.row(), failed)
                                .then(Mono.<Fault>empty())
                                .onErrorResume(
                                        failure -> failure instanceof Rejection rejection
                                                && rejection.code() != Rejection.Code.UNAVAILABLE,
                                        failure -> Mono.just(
                                                new Fault(one.ordinal(), String.valueOf(failure.getMessage())))),
                        AT_ONCE);
    }

    private Mono<?> apply(ImportRow row, Set<Account.Identity> failed) {
        if (row instanceof ImportRow.NewAccount account) {
            return engine.submit(new OpenAccount(account.profile(), Set.of(OpenAccount.Term.FUNDS), actor))
                    .flatMap(opened -> book(account, opened.value().id(), actor));
        }
        if (row instanceof ImportRow.Hold hold) {
            if (failed.contains(hold.identity())) {
                return Mono.error(Rejection.invalid("trade_acc_id", "names an account whose own row has failed"));
            }
            return engine.submit(new FindAccount(hold.identity()))
                    .flatMap(id ->
                            book(hold, id, hold.service() == null ? actor : Actor.of(hold.service(), Role.SERVICE)));
        }
        if (row instanceof ImportRow.PayeeRow payee) {
            return engine.submit(new AdoptBankAccount(
                    new BankAccount.Identity(
                            payee.userId(), payee.channel(), payee.number().digest()),
                    payee.number(),
                    payee.holderName(),
                    payee.bankCode(),
                    Objects.requireNonNullElse(payee.particulars(), Particulars.NONE),
                    payee.mandate(),
                    actor,
                    remark));
        }
        return book((ImportRow.BankBalance) row, null, actor);
    }

    private Mono<?> book(ImportRow.Funded row, @Nullable AccountId account, Actor creator) {
        var amount = new Money(Math.abs(row.amount().minorUnits()), row.amount().ccy());
        return amount.minorUnits() == 0
                ? Mono.empty()
                : engine.submit(new BookOpening(account, amount, row.details(), row.key(), creator, remark));
    }

    private record FindAccount(Account.Identity identity) implements Command<AccountId> {
        @Override
        public List<Key<?>> needs() {
            return List.of(identity);
        }

        @Override
        public AccountId decide(Decision decision) {
            return decision.getOrReject(identity, () -> Rejection.notFound("account"));
        }
    }
}
