package io.sluice.backoffice.matching;

import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cash.incoming.MatchTerms;
import io.sluice.rules.cash.incoming.SetAside;
import io.sluice.rules.cash.suspense.BookCase;
import io.sluice.rules.exposure.CreditedReturns;
import io.sluice.rules.exposure.LineKeys;
import io.sluice.rules.exposure.LinePayer;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Name;
import io.sluice.rules.ledger.NearNames;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.reconciliation.BookAsDeposit;
import io.sluice.rules.reconciliation.Difference;
import io.sluice.rules.reconciliation.NoteMatch;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.store.Evidence;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import reactor.core.publisher.Mono;

/** What people can do about a line that only the bank has. */
public record UnmatchedLines(Reconciler reconciler) {

    private static final int MOST_SUGGESTIONS = 20;

    /**
     * Procedures for the same money that have no line that way: those that were missed, those that still wait or that
     * people gave up, and those whose money has come back, perhaps less a charge. One with money open may be of any age.
     */
    private static final String CANDIDATES = """
            WITH unsettled AS (SELECT procedure_id FROM exposure WHERE channel = $1 AND standing <> 'settled')
            SELECT procedure.id, coalesce(payee_name, details::json ->> 'payer_name', holder_name, ''), updated_at
            FROM procedure LEFT JOIN account ON account.id = account_id
            WHERE procedure.id IN (
                    SELECT procedure_id FROM difference WHERE channel = $1 AND NOT explained AND kind = 'book_only'
                    UNION SELECT procedure_id FROM unsettled
                    UNION SELECT procedure_id FROM reconciliation_item
                        WHERE reconciliation_id = (SELECT max(id) FROM reconciliation WHERE channel = $1 AND state = 'done')
                    UNION SELECT id FROM procedure WHERE state NOT LIKE 'end\\_ok/%' AND (
                        state IN ('pending/transfer_manual', 'pending/transfer_auto', 'new/waiting', 'pending/deduct_done',
                            'pending/move_next', 'pending/return', 'end_reverse/transfer_done', 'end_reverse/deposit_ok')
                        OR state = 'end_reject/' AND reason_code IN ('transfer_failed', 'rolled_back', 'bank_took_and_failed')))
                AND channel = $1 AND replace(procedure.ccy, 'CNY', 'CNH') = $2 AND (amount = abs($3::bigint)
                    AND ((biz_type IN ('cash_deposit', 'bank_move_in')) = ($3 > 0) OR state LIKE 'end\\_reverse/%' OR reason_code = 'bank_took_and_failed')
                OR amount BETWEEN $3 AND $6 AND {came back})
                AND (updated_at >= $4 AND created_at < $5 OR procedure.id IN (SELECT procedure_id FROM unsettled))
                AND NOT EXISTS (SELECT FROM statement_line line WHERE procedure_id = procedure.id AND (line.amount > 0) = ($3 > 0))
            LIMIT 10000""".replace("{came back}", Evidence.CAME_BACK);

    /** The ids of deposits that cannot be a line's money: they have another amount, or have had a line of their own. */
    private static final String OF_OTHER_MONEY = """
            SELECT key FROM procedure_key JOIN procedure ON id = procedure_id
            WHERE key = ANY(?) AND scope = 'deposit:' || ? AND biz_type = 'cash_deposit'
                AND (amount <> ? OR EXISTS (SELECT FROM statement_line WHERE procedure_id = procedure.id)
                   OR EXISTS (SELECT FROM retracted_line WHERE procedure_id = procedure.id AND by_hand))""";

    /** A Procedure that a line may belong to. */
    public record Suggestion(ProcedureId procedureId, String name, boolean sameName, long daysApart) {}

    /** Those of the same amount and direction within a few days: the same name first, then the nearest. */
    public Mono<List<Suggestion>> suggestions(Difference difference) {
        return candidates(difference)
                .map(all -> all.stream().limit(MOST_SUGGESTIONS).toList());
    }

    /** An operator confirms a suggestion. The case records who did. */
    public Mono<ProcedureId> match(
            Difference difference, CaseId caseId, ProcedureId procedure, Actor actor, String remark) {
        return reconciler.underLock(session -> {
            long line = unmatchedLine(session, difference);
            if (requireNonNull(candidates(difference).block()).stream()
                    .noneMatch(one -> one.procedureId().equals(procedure))) {
                throw Rejection.invalid(
                        "procedure_id",
                        "must be a Procedure of this amount and direction, within " + LineKeys.NEAR_DAYS
                                + " days or with money open, that has no such line yet");
            }
            reconciler
                    .engine()
                    .submit(new NoteMatch(caseId, procedure, actor, remark))
                    .block();
            session.execute("""
                    WITH matched AS (
                        UPDATE statement_line SET procedure_id = ?, by_hand = true WHERE procedure_id IS NULL AND id = ?
                        RETURNING procedure_id, id, channel)
                    INSERT INTO exposure_due SELECT procedure_id, 0, channel FROM matched UNION ALL SELECT 0, id, channel FROM matched
                    ON CONFLICT DO NOTHING""", procedure.value(), line);
            reconciler.recheck(session, procedure);
            return procedure;
        });
    }

    public Mono<Created<Procedure>> book(Difference difference, AccountId account, Caller caller, String remark) {
        return reconciler.underLock(session -> {
            ProcedureKey line =
                    StrayLine.bookedAs(difference.channel(), line(difference).id());
            // If the line has been booked, the request is a repeat or a duplicate, and the rules say which.
            BookAsDeposit command = session
                    .list(
                            "SELECT business_key FROM procedure_key JOIN procedure ON id = procedure_id WHERE key = ? AND scope = ?",
                            cells -> new BookAsDeposit(
                                    difference, cells.text(), List.of(), LinePayer.UNKNOWN, account, caller, remark),
                            line.key(),
                            line.scope())
                    .stream()
                    .findFirst()
                    .orElseGet(() -> firstBooking(session, difference, account, caller, remark));
            Created<Procedure> deposit =
                    requireNonNull(reconciler.engine().submit(command).block());
            reconciler.recheck(session, deposit.value().id());
            MatchTerms terms = MatchSettings.of(reconciler.channel());
            if (terms.automatic()) {
                new UsedNotices(reconciler, terms).end(0).block();
            }
            return deposit;
        });
    }

    private BookAsDeposit firstBooking(
            BulkSession session, Difference difference, AccountId account, Caller caller, String remark) {
        List<String> ids = ownIds(session, difference);
        return new BookAsDeposit(
                difference, transactionId(session, difference, ids), ids, payer(difference), account, caller, remark);
    }

    /** Sets a credit aside, unless this is a repeat, and asks for its return. */
    public Mono<Created<Procedure>> sendBack(Difference difference, BookCase back) {
        return reconciler.underLock(session -> {
            ProcedureKey line =
                    StrayLine.bookedAs(difference.channel(), line(difference).id());
            ProcedureId deposit = session
                    .list(
                            "SELECT procedure_id FROM procedure_key WHERE key = ? AND scope = ?",
                            cells -> new ProcedureId(cells.int8()),
                            line.key(),
                            line.scope())
                    .stream()
                    .findFirst()
                    .orElseGet(() -> setAside(session, difference, back));
            reconciler.recheck(session, deposit);
            return requireNonNull(reconciler
                    .engine()
                    .submit(SetAside.outOfSuspense(back, deposit))
                    .block());
        });
    }

    private ProcedureId setAside(BulkSession session, Difference difference, BookCase back) {
        List<String> ids = ownIds(session, difference);
        var command = new SetAside(difference, transactionId(session, difference, ids), ids, payer(difference), back);
        return requireNonNull(reconciler.engine().submit(command).block());
    }

    private LinePayer payer(Difference difference) {
        return new LinePayers(reconciler.database(), reconciler.vault())
                .ofLine(line(difference).id());
    }

    private List<String> ownIds(BulkSession session, Difference difference) {
        List<String> ids =
                new ArrayList<>(new LineText(session, reconciler.vault()).ids(unmatchedLine(session, difference)));
        ids.removeAll(session.list(
                OF_OTHER_MONEY,
                Cells::text,
                ids.toArray(String[]::new),
                difference.channel(),
                requireNonNull(difference.bank()).minorUnits()));
        return ids;
    }

    /** The bank's reference if it is not masked and tells this line from all others, so that a refund can find it. */
    private static String transactionId(BulkSession session, Difference difference, List<String> ids) {
        Difference.Theirs line = line(difference);
        String reference = Objects.requireNonNullElse(line.bankReference(), difference.reference());
        ProcedureKey carried = LineKeys.carried(difference.channel(), reference, requireNonNull(difference.bank()))
                .get(0);
        boolean shared = session.one(
                """
                SELECT EXISTS (SELECT FROM statement_line
                        WHERE procedure_id IS NULL AND channel = ? AND ? IN (reference, bank_reference) AND id <> ?)
                    OR EXISTS (SELECT FROM procedure_key WHERE key = ? AND scope = ?)""", Cells::bool, difference.channel(), reference, line.id(), carried.key(), carried.scope());
        return ids.contains(reference) && !shared
                ? reference
                : StrayLine.bookedAs(difference.channel(), line.id()).key();
    }

    /** A report under one of its references may have come since the channel was last judged. */
    private long unmatchedLine(BulkSession session, Difference difference) {
        long id = line(difference).id();
        new LineText(session, reconciler.vault()).revealKeys(difference.channel());
        if (!session.one(
                "SELECT EXISTS (SELECT FROM statement_line line WHERE procedure_id IS NULL AND id = ? AND cardinality(%s) = 0)"
                        .formatted(Intake.BY_BANKS_REFERENCE),
                Cells::bool,
                id)) {
            throw Rejection.illegal("This line has found its Procedure already, or its file has been retracted.");
        }
        return id;
    }

    private Mono<List<Suggestion>> candidates(Difference difference) {
        Difference.Theirs line = line(difference);
        Money amount = requireNonNull(difference.bank());
        Name payer = Name.of(Objects.toString(line.counterparty(), ""));
        Name text = Name.of(payer + " " + Objects.toString(line.narrative(), ""));
        return reconciler
                .database()
                .readers()
                .query(
                        CANDIDATES,
                        Cells.reading(cells -> {
                            var id = new ProcedureId(cells.int8());
                            String name = cells.text();
                            long apart = Math.abs(ChronoUnit.DAYS.between(line.day(), TradingDay.dateAt(cells.time())));
                            Name own = Name.of(name);
                            boolean same = !own.blank() && (payer.is(own) || NearNames.mentions(text, own));
                            return new Suggestion(id, name, same, apart);
                        }),
                        difference.channel(),
                        amount.ccy().code(),
                        amount.minorUnits(),
                        DifferenceFinder.startOf(line.day().minusDays(LineKeys.NEAR_DAYS)),
                        DifferenceFinder.startOf(line.day().plusDays(LineKeys.NEAR_DAYS + 1)),
                        amount.minorUnits() > 0 ? CreditedReturns.largestReturnedAs(amount.minorUnits()) : 0L)
                .map(all -> all.stream()
                        .sorted(Comparator.comparing((Suggestion one) -> !one.sameName())
                                .thenComparing(Suggestion::daysApart))
                        .toList());
    }

    private static Difference.Theirs line(Difference difference) {
        if (difference.theirs() == null) {
            throw Rejection.illegal("This is only for a bank_only difference.");
        }
        return difference.theirs();
    }
}
