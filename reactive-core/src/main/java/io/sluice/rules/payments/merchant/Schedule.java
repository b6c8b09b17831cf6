package io.sluice.rules.payments.merchant;

import io.sluice.money.Money;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingCalendar;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.document.Document;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.settings.Settings;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * When and where a merchant's account is paid out, and how far that has come. Its lines are its postings, so marking
 * them takes two commit numbers, however many lines there are.
 *
 * @param startsAt earlier postings are no lines
 * @param salesThrough every sale up to this commit is in some payout
 * @param refundsThrough likewise for refunds
 * @param disputed what its payouts have left out so far, in minor units, on their providers' evidence
 * @param dueAt the next run; null while it is paused
 */
public record Schedule(
        AccountId accountId,
        int revision,
        Plan plan,
        Instant startsAt,
        long salesThrough,
        long refundsThrough,
        int payouts,
        long disputed,
        @Nullable Instant dueAt)
        implements Document {

    /**
     * What was agreed with the merchant.
     *
     * @param tradingDays the N of T+N
     * @param channel null for the bank account's own
     * @param runAt Hong Kong time, on each trading day
     */
    public record Plan(
            int tradingDays,
            Money minimum,
            BankAccountId bankAccountId,
            @Nullable String channel,
            LocalTime runAt,
            boolean paused) {}

    public static Id<Schedule> key(AccountId account) {
        return new Id<>(Schedule.class, account.toString());
    }

    @Override
    public Id<Schedule> key() {
        return key(accountId);
    }

    /** A sale belongs to the first trading day whose cut-off is ahead of it, and matures N trading days later. */
    public Instant maturedBefore(TradingCalendar calendar, Market market, Instant now) {
        if (plan.tradingDays() == 0) {
            return now.plusMillis(1);
        }
        LocalDate date = TradingDay.dateAt(now).plusDays(1);
        for (int left = plan.tradingDays() + 1; left > 0; left -= calendar.trades(market, date) ? 1 : 0) {
            date = date.minusDays(1);
        }
        return calendar.cutOff(market, date);
    }

    /** What history says of it when it is set. {@code verify} holds its row to the last such line. */
    public Map<String, Object> terms() {
        return Map.of(
                "account_id", accountId.toString(),
                "trading_days", plan.tradingDays(),
                "minimum", plan.minimum().decimal(),
                "bank_account_id", plan.bankAccountId().toString(),
                "payout_channel", Objects.requireNonNullElse(plan.channel(), ""),
                "run_at", plan.runAt().toString(),
                "start_date", TradingDay.dateAt(startsAt).toString(),
                "paused", plan.paused());
    }

    /** With its next run worked out from now. */
    Schedule next(Decision decision, Plan newPlan, long sales, long refunds, int newPayouts, long newDisputed) {
        Market market = decision.get(accountId).profile().identity().market();
        LocalDate today = TradingDay.dateAt(decision.now());
        LocalDate first = runOn(today, newPlan).isAfter(decision.now()) ? today : today.plusDays(1);
        Instant due = newPlan.paused()
                ? null
                : runOn(
                        Settings.of(decision)
                                .calendar()
                                .onOrAfter(market, first)
                                .date(),
                        newPlan);
        return new Schedule(accountId, revision + 1, newPlan, startsAt, sales, refunds, newPayouts, newDisputed, due);
    }

    private static Instant runOn(LocalDate date, Plan plan) {
        return date.atTime(plan.runAt()).atZone(TradingDay.HONG_KONG).toInstant();
    }
}
