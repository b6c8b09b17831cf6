package io.sluice.backoffice.payouts;

import io.sluice.bank.ChannelRules;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.SplitProvider;
import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.OpenCase;
import io.sluice.rules.exposure.ProviderReported;
import io.sluice.rules.payments.merchant.Payout;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.restore.CoverByLists;
import io.sluice.rules.settings.Settings;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.switchboard.SplitOrders;
import io.sluice.runtime.switchboard.Switchboard;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.CaseTable;
import io.sluice.storage.store.DocumentTable;
import io.sluice.storage.store.ProcedureTable;
import java.time.LocalDate;
import java.util.List;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * The third reconciliation check: what was due to merchants against what was paid out, and a provider's lines against
 * the snapshots. A difference opens a case and changes no money.
 */
public record MerchantCheck(Engine engine, Database database, Switchboard switchboard) {
    private static final int AT_ONCE = 500;

    /** Splits and refunds that were asked of a provider on one day, and that the books have as done. */
    private static final String BOOKED = ProcedureTable.SELECT + " " + """
            WHERE biz_type IN ('split', 'refund') AND channel = $1 AND created_at >= $2 AND created_at < $3
              AND state LIKE 'end_ok%' AND id > $4 ORDER BY id LIMIT $5""";

    /** The cases of all differences, whether this check or an earlier one opened them. */
    public Flux<Case> run(LocalDate day) {
        Flux<Case> atProviders = Flux.fromIterable(switchboard.lines())
                .concatMap(line -> line.channel()
                        .splitProvider()
                        .map(provider ->
                                coverLostTimes(line.name(), provider).thenMany(compare(line.name(), provider, day)))
                        .orElse(Flux.empty()));
        return unpaid().concatMap(engine::submit).concatWith(atProviders);
    }

    private Flux<OpenCase> unpaid() {
        return database.readers()
                .query("SELECT document.body, state " + SettlementRun.FAILED, Cells.reading(cells -> {
                    Payout payout = DocumentTable.read(Payout.class, cells);
                    String summary = "%s was due to the merchant, and its withdrawal %s is in %s. "
                            .formatted(payout.amount(), payout.withdrawal(), cells.text());
                    return Payout.unpaid(payout.accountId(), summary);
                }))
                .flatMapIterable(cases -> cases);
    }

    /** After a restore the provider's channel stays paused until every order of the lost time has its case. */
    private Flux<Settings> coverLostTimes(String channel, SplitProvider provider) {
        return engine.submit(new CoverByLists.Due(channel))
                .flatMapIterable(times -> times)
                .concatMap(lost -> Flux.fromStream(lost.firstDay()
                                .datesUntil(TradingDay.dateAt(lost.until()).plusDays(1)))
                        .concatMap(day -> compare(channel, provider, day))
                        .then(Mono.defer(() -> engine.submit(new CoverByLists(lost)))));
    }

    private Flux<Case> compare(String channel, SplitProvider provider, LocalDate day) {
        var list = new ProviderList(channel);
        Mono<Void> theirs = provider.done(day)
                .onErrorMap(failure -> silent(channel))
                .buffer(AT_ONCE)
                .concatMap(orders -> ProcedureTable.find(
                                database.readers(),
                                orders.stream()
                                        .map(order -> new ProcedureId(ChannelRules.procedureIdIn(order.reference())))
                                        .toList())
                        .doOnNext(ours -> list.add(orders, ours)))
                .then();
        // One that is not listed may have been done on a later day, so the provider is asked about it.
        Flux<ProviderReported> denied = Mono.defer(() -> booked(channel, day, 0))
                .expand(page -> page.size() < AT_ONCE
                        ? Mono.empty()
                        : booked(channel, day, page.get(AT_ONCE - 1).id().value()))
                .concatMapIterable(page -> page)
                .filter(one -> !list.has(one))
                .concatMap(one -> provider.query(SplitOrders.of(one))
                        .timeout(ChannelConfig.LONGEST_CALL)
                        .onErrorMap(failure -> silent(channel))
                        .mapNotNull(answer -> switch (answer.result()) {
                            case PAID -> null;
                            case UNKNOWN, NOT_SENT, TRY_AGAIN -> throw silent(channel);
                            default -> new ProviderReported(one, List.of());
                        }));
        Flux<Case> unknown = Flux.defer(() -> Flux.fromIterable(list.unknown()))
                .concatMap(engine::submit)
                .concatMap(id -> CaseTable.find(database.readers(), List.of(id)))
                .flatMapIterable(found -> found);
        return theirs.thenMany(Flux.defer(() -> Flux.fromIterable(list.reports())))
                .concatWith(denied)
                .concatMap(engine::submit)
                .concatMap(Mono::justOrEmpty)
                .concatWith(unknown);
    }

    private static Rejection silent(String channel) {
        return Rejection.unavailable("The provider " + channel + " gave no usable answer.");
    }

    private Mono<List<Procedure>> booked(String channel, LocalDate day, long afterId) {
        return database.readers()
                .query(
                        BOOKED,
                        Cells.reading(ProcedureTable::read),
                        channel,
                        TradingDay.beginningOf(day),
                        TradingDay.beginningOf(day.plusDays(1)),
                        afterId,
                        AT_ONCE);
    }
}
