package io.sluice.rules.cash.notice;

import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingCalendar;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.settings.Settings;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.stream.Stream;

/** Records a deposit notice. A repeat under the same key finds the first. */
public record GiveNotice(Caller caller, DepositNotice.Announced announced) implements Command<Created<DepositNotice>> {
    private static final int TRADING_DAYS = 5;

    @Override
    public List<Key<?>> needs() {
        return List.of(announced.accountId(), DepositNotice.key(id()));
    }

    @Override
    public Created<DepositNotice> decide(Decision decision) {
        caller.actor().mustHave(Grant.DEPOSITS);
        DepositNotice first = decision.find(DepositNotice.key(id()));
        if (first != null) {
            if (!first.announced().equals(announced)) {
                throw RepeatedRequests.keyReused("the deposit notice " + first.id());
            }
            return new Created<>(first, false);
        }
        Account account = Creation.account(decision, "account_id", announced.accountId(), announced.amount());
        Creation.mustBeOpen(decision, account.id());
        Settings settings = Settings.of(decision);
        if (announced.channel() != null) {
            settings.bankOrReject(announced.channel());
        }
        Market market = account.profile().identity().market();
        ZonedDateTime now = decision.now().atZone(TradingDay.HONG_KONG);
        LocalDate today = now.toLocalDate();
        LocalDate lastDay = tradingDaysFrom(settings.calendar(), market, today, 1);
        // On a day with no trading, none of the five has begun.
        Instant expiresAt = settings.calendar().trades(market, today)
                ? now.with(lastDay).toInstant()
                : TradingDay.beginningOf(lastDay.plusDays(1));
        var notice = new DepositNotice(
                id(),
                1,
                announced,
                account.profile().userId(),
                NoticeReference.from(decision.newUuid()),
                caller.actor().name(),
                decision.now(),
                tradingDaysFrom(settings.calendar(), market, today, -1),
                expiresAt,
                DepositNotice.Stage.WAITING,
                null);
        return new Created<>(notice.save(decision, caller.actor(), null), true);
    }

    private static LocalDate tradingDaysFrom(TradingCalendar calendar, Market market, LocalDate today, int step) {
        return Stream.iterate(today.plusDays(step), day -> day.plusDays(step))
                .filter(day -> calendar.trades(market, day))
                .skip(TRADING_DAYS - 1)
                .findFirst()
                .orElseThrow();
    }

    private String id() {
        return RepeatedRequests.id("deposit notice", caller.actor().name(), caller.idempotencyKey())
                .toString();
    }
}
