package io.sluice.backoffice.payouts;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.ChannelRules;
import io.sluice.channel.SplitOrder;
import io.sluice.channel.SplitProvider;
import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.OpenCase;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.payments.merchant.Payout;
import io.sluice.rules.payments.provider.ProviderMismatch;
import io.sluice.rules.procedure.DisputedMoney;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.switchboard.SplitOrders;
import io.sluice.runtime.switchboard.Switchboard;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.DocumentTable;
import io.sluice.storage.store.ProcedureTable;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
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
        Flux<ProviderMismatch> atProviders = Flux.fromIterable(switchboard.lines())
                .concatMap(line -> line.channel()
                        .splitProvider()
                        .map(provider -> compare(line.name(), provider, day))
                        .orElse(Flux.empty()));
        return Flux.<Command<Case>>concat(unpaid(), atProviders).concatMap(engine::submit);
    }

    private Flux<OpenCase> unpaid() {
        return database.readers()
                .query("SELECT body, state " + SettlementRun.FAILED, Cells.reading(cells -> {
                    Payout payout = DocumentTable.read(Payout.class, cells);

                    String summary = "%s was due to the merchant, and its withdrawal %s is in %s. "
                            .formatted(payout.amount(), payout.withdrawal(), cells.text());
                    return Payout.unpaid(payout.accountId(), summary);
                }))
                .flatMapIterable(cases -> cases);
    }

    private Flux<ProviderMismatch> compare(String channel, SplitProvider provider, LocalDate day) {
        Set<String> listed = new HashSet<>();
        Flux<ProviderMismatch> theirs = provider.done(day)
                .onErrorMap(failure -> silent(channel))
                .buffer(AT_ONCE)
                .concatMap(orders -> ProcedureTable.find(
                                database.readers(),
                                orders.stream()
                                        .map(order -> new ProcedureId(ChannelRules.procedureIdIn(order.reference())))
                                        .toList())
                        .map(found -> found.stream()
                                .filter(one -> channel.equals(one.terms().channel()))
                                .collect(Collectors.toMap(one -> one.voucher().bankRef(), one -> one)))
                        .flatMapIterable(ours -> orders.stream()
                                .map(order -> judge(
                                        channel, order, ours.get(order.reference()), !listed.add(order.reference())))
                                .filter(Objects::nonNull)
                                .toList()));
        // One that is not listed may have been done on a later day, so the provider is asked about it.
        Flux<ProviderMismatch> ours = booked(channel, day, 0)
                .expand(page -> page.size() < AT_ONCE
                        ? Mono.empty()
                        : booked(channel, day, page.get(AT_ONCE - 1).id().value()))
                .concatMapIterable(page -> page)
                .filter(one -> !listed.contains(one.voucher().bankRef()))
                .concatMap(one -> provider.query(SplitOrders.of(one))
                        .timeout(Duration.ofSeconds(15))
                        .onErrorMap(failure -> silent(channel))
                        .mapNotNull(answer -> switch (answer.result()) {
                            case PAID -> null;
                            case UNKNOWN, NOT_SENT, TRY_AGAIN -> throw silent(channel);
                            default ->
                                onlyOneHasIt(
                                        channel,
                                        one,
                                        "The books have it as done, and the provider says " + Wire.name(answer.result())
                                                + ".");
                        }));
        return theirs.concatWith(ours);
    }

    private static Rejection silent(String channel) {
        return Rejection.unavailable("The provider " + channel + " gave no usable answer.");
    }

    private static @Nullable ProviderMismatch judge(
            String channel, SplitProvider.Done theirs, @Nullable Procedure ours, boolean again) {
        String reference = theirs.reference();
        if (ours == null || again) {
            String what = ours == null
                    ? "The provider has done it, and Sluice does not know it."
                    : "The provider has done it more than once.";
            CaseId id = caseId(channel, again ? reference + ":again" : reference);
            return difference(id, channel, reference + ": " + what, ours, misplaced(theirs.lines(), List.of()));
        }
        if (ours.reason() != null) {
            return onlyOneHasIt(
                    channel,
                    ours,
                    "The provider has done it, and the books have it in "
                            + ours.state().label() + ".");
        }
        List<SplitOrder.Line> snapshot = SplitOrders.of(ours).lines();
        if (Set.copyOf(snapshot).equals(Set.copyOf(theirs.lines()))
                && snapshot.size() == theirs.lines().size()) {
            return null;
        }
        String what = "%s: The provider's lines are %s, and the snapshot's are %s."
                .formatted(reference, theirs.lines(), snapshot);
        return difference(caseId(channel, reference), channel, what, ours, misplaced(theirs.lines(), snapshot));
    }

    private static ProviderMismatch onlyOneHasIt(String channel, Procedure ours, String what) {
        return difference(
                DisputedMoney.atProvider(ours.id()),
                channel,
                ours.voucher().bankRef() + ": " + what,
                ours,
                ours.terms().amount());
    }

    private static CaseId caseId(String channel, String about) {
        return CaseId.of(CaseKind.SPLIT_MISMATCH, channel + ":" + about);
    }

    /** What adjustments would have to move to turn one set of lines into the other. Null if there is nothing. */
    private static @Nullable Money misplaced(List<SplitOrder.Line> these, List<SplitOrder.Line> those) {
        Map<String, Long> gaps = new HashMap<>();
        these.forEach(line -> gaps.merge(line.participant(), line.amount().minorUnits(), Long::sum));
        those.forEach(line -> gaps.merge(line.participant(), -line.amount().minorUnits(), Long::sum));
        long over = gaps.values().stream().mapToLong(gap -> Math.max(0, gap)).sum();
        long under = gaps.values().stream().mapToLong(gap -> Math.max(0, -gap)).sum();
        return over + under == 0
                ? null
                : new Money(
                        Math.max(over, under),
                        (those.isEmpty() ? these : those).get(0).amount().ccy());
    }

    private static ProviderMismatch difference(
            CaseId id, String channel, String what, @Nullable Procedure ours, @Nullable Money amount) {
        CaseKind kind = CaseKind.SPLIT_MISMATCH;
        String summary = requireNonNull(BankAnswer.storable(what, 2000));
        return new ProviderMismatch(
                id,
                new Case.Finding(
                        kind,
                        kind.priority(),
                        summary,
                        ours == null ? null : ours.id(),
                        ours == null ? null : ours.terms().accountId(),
                        channel),
                amount);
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
