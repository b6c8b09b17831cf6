package io.sluice.backoffice.payouts;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.payments.merchant.Payout;
import io.sluice.rules.payments.merchant.RunPayout;
import io.sluice.rules.payments.merchant.Schedule;
import io.sluice.rules.payments.refund.Refunds;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.AccountTable;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.store.ProcedureTable;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import reactor.core.publisher.Mono;

/** Works out what a merchant is due, and has it paid out. */
public record SettlementRun(Engine engine, Database database, InstantSource clock, CurrentSettings currentSettings) {
    /** Payouts whose withdrawal has failed, and whose lines no later one has taken over. */
    static final String FAILED = """
            FROM document JOIN procedure ON procedure.id = substr(document.id, length('payout:') + 1)::bigint
            WHERE kind = 'payout' AND state LIKE 'end%' AND reason_code IS NOT NULL AND body::jsonb ->> 'carried_into' IS NULL
              AND NOT (body::jsonb -> 'paid_anyway')::boolean""";

    private static final String CAME_BACK = """
            (SELECT coalesce(2 * sum(line.amount) > -procedure.amount, false)
             FROM statement_line line WHERE procedure_id = procedure.id)
            """;

    /** Refunds that cannot be covered, or whose parts are frozen. The payees are only in their terms. */
    private static final String REFUNDS = ProcedureTable.SELECT + " " + """
        WHERE state IN ('new/waiting', 'pending/submitting', 'pending/accepted') AND state NOT LIKE 'end\\_ok/%'
          AND biz_type = 'refund' AND (state <> 'new/waiting' OR attention = 'refund_uncovered')
          AND details::jsonb -> 'payees' @> jsonb_build_array(jsonb_build_object('side', jsonb_build_object('account_id', $1::text)))""";

    /** Empty if there is nothing to pay now. */
    public Mono<Optional<Payout>> run(Schedule schedule, Actor actor) {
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
                                "SELECT procedure.id, " + CAME_BACK + FAILED
                                        + " AND document.account_id = $1 ORDER BY 1 LIMIT 20",
                                Cells.reading(cells -> Map.entry(new ProcedureId(cells.int8()), cells.bool())),
                                schedule.accountId().value()),
                        readers.query(
                                REFUNDS,
                                Cells.reading(ProcedureTable::read),
                                schedule.accountId().toString())))
                .flatMap(found -> engine.submit(new RunPayout(
                        schedule.accountId(),
                        schedule.revision(),
                        found.getT1(),
                        found.getT2(),
                        found.getT3().stream().map(Map.Entry::getKey).toList(),
                        found.getT3().stream()
                                .filter(Map.Entry::getValue)
                                .map(Map.Entry::getKey)
                                .collect(Collectors.toSet()),
                        found.getT4().stream()
                                .map(refund -> Refunds.stillOwed(refund, schedule.accountId()))
                                .reduce(Long::sum)
                                .orElse(null),
                        actor)));
    }
}
