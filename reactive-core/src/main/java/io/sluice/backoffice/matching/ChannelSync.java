package io.sluice.backoffice.matching;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.reconciliation.ChannelCases;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Database;
import java.time.Instant;
import java.util.List;
import reactor.core.publisher.Flux;

/** Makes the cases about a channel as a whole follow its standing statements, after a file is taken or retracted. */
record ChannelSync(BulkSession session, Engine engine, Database database, String channel) {
    /** A day that is not over cannot be covered to its end, so any statement of it will do. */
    void closeMissing(Reconciliation.Request request, Instant now) {
        Flux.fromStream(request.firstDay().datesUntil(request.lastDay().plusDays(1)))
                .filterWhen(
                        day -> {
                            Instant end = DifferenceFinder.startOf(day.plusDays(1));
                            return ReconciliationTable.lacking(
                                            database.readers(),
                                            channel,
                                            day,
                                            now.isBefore(end) ? DifferenceFinder.startOf(day) : end)
                                    .map(List::isEmpty);
                        },
                        1)
                .flatMap(day -> engine.submit(ChannelCases.came(channel, day)))
                .blockLast();
    }

    /** Each of these currencies' cases follows the latest closing balance that stands, and closes if none does. */
    void followBalances(List<Reconciliation.HouseBalance> changed) {
        for (Reconciliation.HouseBalance balance : changed) {
            Currency ccy = balance.closing().ccy();
            Money unexplained = session
                    .list(ReconciliationTable.SELECT + " " + """
                            WHERE channel = ? AND state <> 'failed'
                                AND result::jsonb -> 'balances' @> jsonb_build_array(jsonb_build_object('closing', jsonb_build_object('ccy', ?::text)))
                            ORDER BY last_day DESC, id DESC LIMIT 1""", ReconciliationTable::read, channel, ccy.code())
                    .stream()
                    .flatMap(run -> requireNonNull(run.result()).balances().stream())
                    .map(Reconciliation.HouseBalance::unexplained)
                    .filter(gap -> gap.ccy().equals(ccy))
                    .findFirst()
                    .orElse(new Money(0, ccy));
            engine.submit(ChannelCases.balance(channel, unexplained)).block();
        }
    }
}
