package io.sluice.matching;

import static java.util.Objects.requireNonNull;

import io.sluice.calendar.TradingDay;
import io.sluice.cases.WorkCase;
import io.sluice.decision.Actor;
import io.sluice.decision.Created;
import io.sluice.decision.Rejection;
import io.sluice.ledger.AccountId;
import io.sluice.ledger.Names;
import io.sluice.money.Money;
import io.sluice.procedure.Caller;
import io.sluice.procedure.Procedure;
import io.sluice.procedure.ProcedureId;
import io.sluice.procedure.ProcedureKey;
import io.sluice.reconciliation.BookAsDeposit;
import io.sluice.reconciliation.Difference;
import io.sluice.sql.BulkSession;
import io.sluice.sql.BulkWork;
import io.sluice.sql.Cells;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import reactor.core.publisher.Mono;

/** What people can do about a line that only the bank has. */
public record UnmatchedLines(Reconciler reconciler) {
    private static final int NEAR_DAYS = 5;
    private static final int MOST_SUGGESTIONS = 20;

    /** Procedures for the same money that have no line: those that were missed, and those that still wait. */
    private static final String CANDIDATES = """
            SELECT procedure.id, coalesce(payee_name, details::json ->> 'payer_name', holder_name, ''), updated_at
            FROM procedure LEFT JOIN account ON account.id = account_id
            WHERE procedure.id IN (
                    SELECT procedure_id FROM difference WHERE channel = $1 AND NOT explained AND kind = 'book_only'
                    UNION SELECT procedure_id FROM reconciliation_item
                        WHERE reconciliation_id = (SELECT max(id) FROM reconciliation WHERE channel = $1 AND state = 'done')
                    UNION SELECT id FROM procedure WHERE state NOT LIKE 'end\\_ok/%'
                        AND state IN ('pending/transfer_manual', 'pending/transfer_auto', 'new/waiting'))
                AND channel = $1 AND replace(procedure.ccy, 'CNY', 'CNH') = $2
                AND CASE biz_type WHEN 'cash_deposit' THEN amount ELSE -amount END = $3
                AND updated_at >= $4 AND created_at < $5
                AND NOT EXISTS (SELECT FROM statement_line WHERE procedure_id = procedure.id)
            LIMIT 10000""";

    /** A Procedure that a line may belong to. */
    public record Suggestion(ProcedureId procedureId, String name, boolean sameName, long daysApart) {}

    /** Those of the same amount and direction within a few days: the same name first, then the nearest. */
    public Mono<List<Suggestion>> suggestions(Difference difference) {
        return candidates(difference)
                .map(all -> all.stream().limit(MOST_SUGGESTIONS).toList());
    }

    /** An operator confirms a suggestion. The case records who did. */
    public Mono<ProcedureId> match(Difference difference, ProcedureId procedure, Actor actor, String remark) {
        return underLock(session -> {
            long line = unmatchedLine(session, difference);
            if (requireNonNull(candidates(difference).block()).stream()
                    .noneMatch(one -> one.procedureId().equals(procedure))) {
                throw Rejection.invalid(
                        "procedure_id",
                        "must be a Procedure of this amount and direction, within " + NEAR_DAYS
                                + " days, that has no line yet");
            }
            var note = new WorkCase(
                    difference.caseId(),
                    WorkCase.Action.COMMENT,
                    actor,
                    "Matched to Procedure " + procedure + ". " + remark);
            reconciler.node().engine().submit(note).block();
            session.execute(
                    "UPDATE statement_line SET procedure_id = ?, by_hand = true WHERE procedure_id IS NULL AND id = ?",
                    procedure.value(),
                    line);
            reconciler.recheck(session, procedure);
            return procedure;
        });
    }

    public Mono<Created<Procedure>> book(Difference difference, AccountId account, Caller caller, String remark) {
        return underLock(session -> {
            String transactionId = transactionId(session, difference);
            var key = ProcedureKey.deposit(difference.channel(), transactionId);
            // If a deposit has this key, the request is a repeat or a duplicate, and the rules say which.
            if (!session.one(
                    "SELECT EXISTS (SELECT FROM procedure_key WHERE key = ? AND scope = ?)",
                    Cells::bool,
                    key.key(),
                    key.scope())) {
                unmatchedLine(session, difference);
            }
            var command = new BookAsDeposit(difference, transactionId, account, caller, remark);
            Created<Procedure> deposit =
                    requireNonNull(reconciler.node().engine().submit(command).block());
            reconciler.recheck(session, deposit.value().id());
            return deposit;
        });
    }

    /** The bank's reference if it tells this line from all others, so that a later report of the same money is a repeat. */
    private static String transactionId(BulkSession session, Difference difference) {
        Difference.Theirs line = line(difference);
        String reference = Objects.requireNonNullElse(line.bankReference(), difference.reference());
        boolean shared = session.one("""
                SELECT EXISTS (SELECT FROM statement_line
                               WHERE procedure_id IS NULL AND channel = ? AND ? IN (reference, bank_reference) AND id <> ?)""", Cells::bool, difference.channel(), reference, line.id());
        return reference.isEmpty() || shared ? "line-" + line.id() : reference;
    }

    /** A report under one of its references may have come since the channel was last judged. */
    private static long unmatchedLine(BulkSession session, Difference difference) {
        long id = line(difference).id();
        if (!session.one(
                "SELECT procedure_id IS NULL AND cardinality(%s) = 0 FROM statement_line line WHERE id = ?"
                        .formatted(Intake.BY_BANKS_REFERENCE),
                Cells::bool,
                id)) {
            throw Rejection.illegal("This line has found its Procedure already.");
        }
        return id;
    }

    private Mono<List<Suggestion>> candidates(Difference difference) {
        Difference.Theirs line = line(difference);
        Money amount = requireNonNull(difference.bank());
        String said = Names.fold(Objects.toString(line.counterparty(), "") + Objects.toString(line.narrative(), ""));
        return reconciler
                .node()
                .database()
                .readers()
                .query(
                        CANDIDATES,
                        Cells.reading(cells -> {
                            var id = new ProcedureId(cells.int8());
                            String name = cells.text();
                            long apart = Math.abs(ChronoUnit.DAYS.between(line.day(), TradingDay.dateAt(cells.time())));
                            return new Suggestion(id, name, !name.isEmpty() && said.contains(Names.fold(name)), apart);
                        }),
                        difference.channel(),
                        amount.ccy().code(),
                        amount.minorUnits(),
                        Judging.startOf(line.day().minusDays(NEAR_DAYS)),
                        Judging.startOf(line.day().plusDays(NEAR_DAYS + 1)))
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

    private <T> Mono<T> underLock(Function<BulkSession, T> work) {
        return BulkWork.run(() -> {
            try (BulkSession session = reconciler.lock()) {
                return work.apply(session);
            }
        });
    }
}
