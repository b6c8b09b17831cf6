package io.sluice.backoffice.payouts;

import io.sluice.rules.exposure.Assessment;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.payments.merchant.Payout;
import io.sluice.rules.payments.merchant.RunPayout;
import io.sluice.rules.payments.merchant.RunPayoutOnce;
import io.sluice.rules.payments.merchant.Schedule;
import io.sluice.rules.payments.refund.Refunds;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.AccountTable;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.store.ExposureTable;
import io.sluice.storage.store.ProcedureTable;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Works out what a merchant is due, and has it paid out. */
public record SettlementRun(Engine engine, Database database, InstantSource clock, CurrentSettings currentSettings) {
    private static final String PAYOUTS = """
            FROM document JOIN procedure ON procedure.id = substr(document.id, length('payout:') + 1)::bigint
                LEFT JOIN exposure ON procedure_id = procedure.id
            WHERE kind = 'payout' AND state LIKE 'end%'""";

    private static final String NOT_CARRIED = "document.body::jsonb ->> 'carried_into' IS NULL";

    private static final String FAILED_IN_BOOKS =
            NOT_CARRIED + " AND reason_code IS NOT NULL AND NOT (document.body::jsonb -> 'paid_anyway')::boolean";

    /** Payouts whose withdrawal has failed, and whose lines no later one has taken over. */
    static final String FAILED = PAYOUTS + " AND " + FAILED_IN_BOOKS;

    /** Those, and the payouts whose exposure has changed since they were last looked at. */
    private static final String MAYBE_DUE = """
            SELECT procedure.id %s AND document.account_id = $1 AND standing IS DISTINCT FROM 'open'
                AND (%s OR exposure.revision <> coalesce((document.body::jsonb ->> 'exposure_seen')::int, 0)
                  AND (%s OR document.body::jsonb ->> 'passed_on' IS NOT NULL))
            ORDER BY 1 LIMIT 20""".formatted(PAYOUTS, FAILED_IN_BOOKS, NOT_CARRIED);

    /**
     * The exposures that change what an account is due: of its refunds, and of its sales up to one of its commits. An
     * order that has posted it no line counts from when it was asked for.
     */
    private static final String DISPUTED = """
            SELECT body FROM exposure JOIN procedure ON procedure.id = procedure_id, LATERAL (
                SELECT max(batch_id) AS batch, max(posting.created_at) AS at FROM flow JOIN posting USING (procedure_id, batch_id)
                WHERE procedure_id = procedure.id AND posting.account_id = $1 AND (%s OR %s)) line
            WHERE disputes_sales AND body::jsonb #> '{assessment,disputed_sales}'
                    @> jsonb_build_array(jsonb_build_object('side', jsonb_build_object('account_id', $1::bigint::text)))
                AND coalesce(line.at, procedure.created_at) >= $3
                AND (biz_type = 'refund' OR coalesce(line.batch <= $2, procedure.created_at < $4))""".formatted(MerchantLines.SALE, MerchantLines.REFUND);

    /** Refunds that cannot be covered, or whose parts are frozen. The payees are only in their terms. */
    private static final String REFUNDS = ProcedureTable.SELECT + " " + """
        WHERE state IN ('new/waiting', 'pending/submitting', 'pending/accepted') AND state NOT LIKE 'end\\_ok/%'
          AND biz_type = 'refund' AND (state <> 'new/waiting' OR attention = 'refund_uncovered')
          AND details::jsonb -> 'payees' @> jsonb_build_array(jsonb_build_object('side', jsonb_build_object('account_id', $1::text)))""";

    /** Empty if there is nothing to pay now. */
    public Mono<Optional<Payout>> run(Schedule schedule, Actor actor) {
        return addUp(schedule, actor).flatMap(engine::submit);
    }

    /** The same for a caller, who may give an idempotency key. */
    public Mono<Optional<Created<Payout>>> run(Schedule schedule, Actor actor, @Nullable String key) {
        return key == null
                ? run(schedule, actor).map(made -> made.map(payout -> new Created<>(payout, true)))
                : addUp(schedule, actor).flatMap(run -> engine.submit(new RunPayoutOnce(run, key)));
    }

    private Mono<RunPayout> addUp(Schedule schedule, Actor actor) {
        Statements readers = database.readers();
        Instant now = clock.instant();
        return Mono.zip(
                        currentSettings.read(),
                        AccountTable.find(readers, schedule.accountId()),
                        (settings, account) -> schedule.maturedBefore(
                                settings.calendar(),
                                account.profile().identity().market(),
                                now))
                .flatMap(matured -> Mono.zip(
                        MerchantLines.after(readers, schedule, MerchantLines.SALE, schedule.salesThrough(), matured),
                        MerchantLines.after(
                                readers,
                                schedule,
                                MerchantLines.REFUND,
                                schedule.refundsThrough(),
                                now.plus(Duration.ofDays(1))),
                        readers.query(
                                MAYBE_DUE,
                                Cells.reading(cells -> new ProcedureId(cells.int8())),
                                schedule.accountId().value()),
                        readers.query(
                                REFUNDS,
                                Cells.reading(ProcedureTable::read),
                                schedule.accountId().toString()),
                        Mono.just(matured)))
                .flatMap(found -> disputed(schedule, found.getT1(), found.getT5())
                        .map(disputed -> new RunPayout(
                                schedule.accountId(),
                                schedule.revision(),
                                found.getT1(),
                                found.getT2(),
                                found.getT3(),
                                disputed,
                                found.getT4().stream()
                                        .map(refund -> Refunds.stillOwed(refund, schedule.accountId()))
                                        .reduce(Long::sum)
                                        .orElse(null),
                                actor)));
    }

    private Mono<Long> disputed(Schedule schedule, Payout.Lines newSales, Instant matured) {
        return database.readers()
                .query(
                        DISPUTED,
                        Cells.reading(ExposureTable::read),
                        schedule.accountId().value(),
                        newSales.through(schedule.salesThrough()),
                        schedule.startsAt(),
                        matured)
                .map(all -> all.stream()
                        .mapToLong(one ->
                                Assessment.of(one.assessment().disputedSales(), Side.customer(schedule.accountId())))
                        .sum());
    }
}
