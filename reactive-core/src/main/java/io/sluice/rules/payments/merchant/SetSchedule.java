package io.sluice.rules.payments.merchant;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.withdrawal.PayeeNeeds;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.Creation;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives an account a settlement schedule, or changes it.
 *
 * @param minimum a decimal in the account's currency
 * @param startDate the first day whose sales count; null for today. It cannot be changed.
 */
public record SetSchedule(
        AccountId accountId,
        int tradingDays,
        String minimum,
        BankAccountId bankAccountId,
        @Nullable String channel,
        LocalTime runAt,
        boolean paused,
        @Nullable LocalDate startDate,
        Actor actor)
        implements Command<Schedule> {

    private static final int MAX_TRADING_DAYS = 250;

    @Override
    public List<Key<?>> needs() {
        return List.of(accountId, bankAccountId, Schedule.key(accountId));
    }

    @Override
    public Schedule decide(Decision decision) {
        actor.mustHave(Grant.PAYMENTS);
        Account account = decision.getOrReject(accountId, () -> Rejection.notFound("account"));
        if (tradingDays < 0 || tradingDays > MAX_TRADING_DAYS) {
            throw Rejection.invalid("trading_days", "must be from 0 to " + MAX_TRADING_DAYS);
        }
        BankAccount payee = Creation.bankAccount(decision, account, bankAccountId);
        PayeeNeeds.mustBeMet(
                Withdraw.payingChannel(decision, channel != null ? channel : payee.channel()), payee, account.ccy());
        var plan = new Schedule.Plan(
                tradingDays,
                Rejection.reading("minimum", () -> Money.parse(minimum, account.ccy())),
                bankAccountId,
                channel,
                runAt,
                paused);
        Instant startsAt =
                TradingDay.beginningOf(Objects.requireNonNullElse(startDate, TradingDay.dateAt(decision.now())));
        Schedule old = Objects.requireNonNullElse(
                decision.find(Schedule.key(accountId)), new Schedule(accountId, 0, plan, startsAt, 0, 0, 0, 0, null));
        if (startDate != null && !startsAt.equals(old.startsAt())) {
            throw Rejection.invalid(
                    "start_date", "is " + TradingDay.dateAt(old.startsAt()) + ", and cannot be changed");
        }
        if (old.revision() > 0 && old.plan().equals(plan)) {
            return old;
        }
        Schedule schedule =
                old.next(decision, plan, old.salesThrough(), old.refundsThrough(), old.payouts(), old.disputed());

        decision.put(schedule.key(), schedule);
        decision.add(new AuditEntry(
                AuditEntry.Topic.SETTLEMENT,
                accountId.toString(),
                "scheduled",
                actor.name(),
                null,
                decision.now(),
                schedule.terms()));
        return schedule;
    }
}
