package io.sluice.rules.payments.journal;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.DayTotals;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.DayCount;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.settings.Policy;
import io.sluice.rules.settings.Weight;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A journal's part in the day totals of the users whose money it passes to others, or to fees. {@link DayCount} serves one user only. */
final class JournalDays {
    private JournalDays() {}

    static void count(Draft draft) {
        List<JournalProgress.Counted> counted = new ArrayList<>();
        new Parties(draft).passedOn().forEach(share -> counted.add(count(draft, share, false)));
        Map<Side, Long> fees = new LinkedHashMap<>();
        Journal.details(draft.terms()).legs().stream()
                .filter(leg -> leg.debitsCustomer() && leg.to().book().equals(Book.FEES) && !leg.force())
                .forEach(leg -> fees.merge(leg.from(), leg.amount().minorUnits(), Long::sum));
        fees.forEach((payer, minorUnits) -> counted.add(count(draft, new Share(payer, minorUnits), true)));
        JournalProgress.of(draft).passed = counted;
    }

    private static JournalProgress.Counted count(Draft draft, Share share, boolean fees) {
        Account account = draft.decision().get(requireNonNull(share.side().accountId()));
        LocalDate date = draft.settings()
                .calendar()
                .transactionDay(account.profile().identity().market(), draft.now(), null)
                .date();
        var amount = new Money(share.minorUnits(), account.ccy());
        return new JournalProgress.Counted(
                account.id(), date, amount, add(draft, account.id(), date, amount, fees, 1), fees);
    }

    static void uncount(Draft draft) {
        JournalProgress.of(draft)
                .passed
                .forEach(one -> add(draft, one.accountId(), one.date(), one.amount(), one.fees(), -1));
        JournalProgress.of(draft).passed = List.of();
    }

    static boolean aboveThreshold(Draft draft) {
        Policy policy = draft.settings().policy();
        return JournalProgress.of(draft).passed.stream().anyMatch(one -> policy.reviewsWithdrawal(one.weight()));
    }

    /** Whichever needs the most people: one of those days, or all that the legs move. */
    static Weight heaviest(Draft draft) {
        Money own = draft.terms().amount();
        Map<String, Long> others = new TreeMap<>();
        Journal.details(draft.terms()).legs().stream()
                .map(Leg::amount)
                .filter(amount -> !amount.ccy().equals(own.ccy()))
                .forEach(amount -> others.merge(amount.ccy().code(), amount.minorUnits(), Long::sum));
        var whole = new Weight(DayCount.weight(draft).userId(), own, others);
        Stream<Weight> days = JournalProgress.of(draft).passed.stream().map(JournalProgress.Counted::weight);
        return Stream.concat(days, Stream.of(whole))
                .max(Comparator.comparing(draft.settings().policy()::tier))
                .orElseThrow();
    }

    private static Weight add(Draft draft, AccountId account, LocalDate date, Money amount, boolean fees, int sign) {
        Decision decision = draft.decision();
        Account first = decision.get(decision.get(account).firstId());
        var day = new DayTotals.Day(
                fees ? DayTotals.Direction.FEES : DayTotals.Direction.OUT,
                amount.ccy().code(),
                date);
        DayTotals totals = first.dayTotals().plus(day, sign * amount.minorUnits(), TradingDay.dateAt(draft.now()));
        decision.put(first.id(), first.with(totals));
        return new Weight(first.profile().userId(), new Money(totals.on(day), amount.ccy()), totals.besides(day));
    }
}
