package io.sluice.backoffice.matching;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cash.incoming.MatchTerms;
import io.sluice.rules.cash.notice.UseNotice;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.sql.Cells;
import reactor.core.publisher.Mono;

/** Ends the waiting notices whose money has been credited without them. */
record UsedNotices(Reconciler reconciler, MatchTerms terms) {
    private static final int AT_ONCE = 256;

    /** The nearest amount first. The rules check the rest. */
    private static final String PAIRS = """
        SELECT substr(document.id, length(kind) + 2), deposit.id, deposit.ccy FROM document, LATERAL (
            SELECT id, amount, ccy FROM procedure
            WHERE account_id = document.account_id AND biz_type = 'cash_deposit' AND channel = $1 AND bank_account_id IS NULL
              AND decided_state(state, progress) IN ('end_ok/deposit_ok', 'new/manual_confirm') AND %2$s - amount BETWEEN 0 AND $3
              AND created_at >= (body::json ->> 'created_at')::timestamptz - make_interval(secs => $4)
              AND EXISTS (SELECT FROM statement_line WHERE procedure_id = procedure.id OFFSET 0)
              AND NOT EXISTS (SELECT FROM procedure_key WHERE key = 'noticed-' || procedure.id AND scope = 'notice' OFFSET 0)
            OFFSET 0) deposit
        WHERE %1$s AND number >= $2 ORDER BY %2$s - deposit.amount, number""".formatted(NoticeTable.WAITS, NoticeTable.AMOUNT);

    /** Of the notices from this number on. */
    Mono<Void> end(long firstNotice) {
        return reconciler
                .database()
                .readers()
                .query(
                        PAIRS,
                        Cells.reading(cells -> new UseNotice(
                                cells.text(),
                                new ProcedureId(cells.int8()),
                                terms.tolerance(new Money(0, Currency.of(cells.text()))))),
                        reconciler.channel().name(),
                        firstNotice,
                        terms.widestTolerance(),
                        (double) UseNotice.LATEST.toSeconds())
                .flatMapIterable(pairs -> pairs)
                .flatMap(reconciler.engine()::submit, AT_ONCE)
                .then();
    }
}
