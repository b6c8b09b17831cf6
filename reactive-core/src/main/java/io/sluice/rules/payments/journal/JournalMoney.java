package io.sluice.rules.payments.journal;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Money;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Unsettled;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Outflow;
import io.sluice.rules.procedure.Overdrafts;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.SpentUnsettled;
import io.sluice.rules.procedure.UnsettledCash;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A journal's postings, and the unsettled money that goes with them. */
final class JournalMoney {
    /** A share of an account's debits had not settled, so the same share of what its user gets elsewhere has not either. */
    private record Carried(AccountId from, long unsettled, long debits, LocalDate date) {
        long partOf(long credit) {
            BigInteger whole = BigInteger.valueOf(debits);
            BigInteger product = BigInteger.valueOf(credit).multiply(BigInteger.valueOf(unsettled));
            // Rounded up, so that many small exchanges free nothing.
            return product.add(whole).subtract(BigInteger.ONE).divide(whole).longValueExact();
        }
    }

    private final Draft draft;
    private final Decision decision;
    private final List<Leg> legs;

    JournalMoney(Draft draft) {
        this.draft = draft;
        this.decision = draft.decision();
        this.legs = Journal.details(draft.terms()).legs();
    }

    /** Why it cannot be booked now, with the account that is the cause. Each account covers its debits less its credits. */
    @Nullable
    Reason obstacle() {
        var parties = new Parties(draft);
        for (List<Stake> own : parties.users()) {
            for (Stake stake : own) {
                Reason reason = obstacle(parties, own, stake);
                if (reason != null) {
                    return new Reason(reason.code(), "Account " + stake.accountId() + ": " + reason.text());
                }
            }
        }
        return null;
    }

    /** Force lets a debit reach the firm. It does not help money on to another user, or out of a suspended account to the user's others. */
    private @Nullable Reason obstacle(Parties parties, List<Stake> own, Stake stake) {
        Account account = decision.get(stake.accountId());
        boolean moved = stake.netOfClearing() < 0 && own.stream().anyMatch(other -> other.netOfClearing() > 0);
        Outflow outflow = stake.refusable() || moved ? Outflow.SPENT : Outflow.FORCED;
        // Debits that the journal's own credits cover need no funds, even on an account that is overdrawn.
        Reason reason = stake.toCover() > 0
                ? outflow.obstacle(decision, account, stake.toCover())
                : outflow.obstacleOnceFrozen(decision, account);
        long away = parties.passedOnBy(stake);
        return reason == null && away > 0 ? Outflow.AWAY.obstacle(decision, account, away) : reason;
    }

    /** Sets aside, for as long as a review takes, what each account must cover. */
    void freeze() {
        shift(Book.AVAILABLE, Book.FROZEN);
        draft.progress().held = Progress.Held.FROZEN;
    }

    void release() {
        shift(Book.FROZEN, Book.AVAILABLE);
        draft.progress().held = Progress.Held.NOTHING;
    }

    /** Credits come first and forced debits last, so that no posting takes an account lower than it may go. */
    void book() {
        var parties = new Parties(draft);
        Map<AccountId, List<Carried>> carriedTo = new HashMap<>();
        Map<AccountId, Long> paidOnBalance = new HashMap<>();
        for (List<Stake> own : parties.users()) {
            List<Carried> carried = carried(parties, own);
            own.forEach(stake -> carriedTo.put(stake.accountId(), carried));
            for (Stake stake : own) {
                // A journal that has both halves of an exchange links them itself.
                if (own.stream().allMatch(other -> other.equals(stake) || other.debits() == other.fees())) {
                    paidOnBalance.put(stake.accountId(), stake.netOfClearing());
                }
            }
        }
        legs.stream().filter(leg -> !leg.debitsCustomer()).forEach(leg -> {
            post(leg);
            Unsettled part = unsettledPart(leg, carriedTo);
            long rest =
                    Math.min(leg.amount().minorUnits() - part.total(), paidOnBalance.getOrDefault(leg.accountId(), 0L));
            if (leg.withdrawableOn() == null && rest > 0) {
                AccountId payee = requireNonNull(leg.accountId());
                paidOnBalance.merge(payee, -rest, Long::sum);
                part = part.plus(SpentUnsettled.takeBack(
                        draft, payee, new Money(rest, leg.amount().ccy())));
            }
            UnsettledCash.add(draft, leg.to(), part);
        });
        for (List<Stake> own : parties.users()) {
            for (Stake stake : own) {
                Account account = decision.get(stake.accountId());
                Unsettled taken = taken(
                        parties,
                        own,
                        stake,
                        account.unsettled(draft.now()),
                        account.balance().available());
                UnsettledCash.take(draft, stake.side(), taken);
                if (!exchanges(own, stake)) {
                    SpentUnsettled.add(draft, stake.accountId(), taken.latest(stake.debits() - stake.fees()));
                }
            }
        }
        legs.stream().filter(leg -> leg.debitsCustomer() && !leg.force()).forEach(this::post);
        List<Leg> forced = legs.stream().filter(Leg::force).toList();
        forced.forEach(this::post);
        Overdrafts.beginIfShort(
                draft,
                forced.stream()
                        .map(leg -> requireNonNull(leg.accountId()))
                        .distinct()
                        .toList());
    }

    /** Worked out before anything is posted. */
    private List<Carried> carried(Parties parties, List<Stake> own) {
        List<Carried> carried = new ArrayList<>();
        for (Stake stake : own.size() == 1 ? List.<Stake>of() : own) {
            Account account = decision.get(stake.accountId());
            Unsettled there = account.unsettled(draft.now()).plus(stake.dated().at(draft.now()));
            Unsettled taken =
                    taken(parties, own, stake, there, account.balance().available() + stake.credits());
            if (!taken.isEmpty()) {
                carried.add(new Carried(
                        stake.accountId(),
                        taken.total(),
                        Math.max(taken.total(), netDebits(stake)),
                        requireNonNull(taken.lastDate())));
            }
        }
        return carried;
    }

    private Unsettled unsettledPart(Leg credit, Map<AccountId, List<Carried>> carriedTo) {
        long amount = credit.amount().minorUnits();
        long part = 0;
        LocalDate date = null;
        for (Carried one : carriedTo.getOrDefault(credit.accountId(), List.of())) {
            if (!one.from().equals(credit.accountId())) {
                part = Math.max(part, one.partOf(amount));
                date = date == null || one.date().isAfter(date) ? one.date() : date;
            }
        }
        return Unsettled.of(date, part).allNotBefore(credit.withdrawableOn(), amount);
    }

    /**
     * Which of the unsettled money in an account's funds its debits take. A purchase spends that money first. But where the
     * user gets money in another account, as in an exchange, that would turn it into settled money, so settled money goes first.
     */
    private Unsettled taken(Parties parties, List<Stake> own, Stake stake, Unsettled there, long funds) {
        if (stake.debits() == 0 || there.isEmpty()) {
            return Unsettled.NONE;
        }
        long away = parties.passedOnBy(stake);
        return exchanges(own, stake)
                ? there.neededFor(stake.debits() - away, funds - away)
                : there.latest(netDebits(stake) - away);
    }

    private static boolean exchanges(List<Stake> own, Stake stake) {
        return own.stream().anyMatch(other -> !other.equals(stake) && other.credits() > 0);
    }

    /** Its debits, less the settled money that the same journal pays back into it. */
    private long netDebits(Stake stake) {
        return stake.debits() - stake.credits() + stake.dated().at(draft.now()).total();
    }

    private void shift(Book from, Book to) {
        for (Stake stake : Stake.all(legs)) {
            var amount = new Money(
                    Math.max(0, stake.toCover()),
                    decision.get(stake.accountId()).ccy());
            draft.ledger().post(stake.accountId(), from, to, amount);
        }
    }

    private void post(Leg leg) {
        draft.ledger().post(leg.accountId(), leg.from().book(), leg.to().book(), leg.amount());
    }
}
