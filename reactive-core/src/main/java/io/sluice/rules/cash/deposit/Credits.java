package io.sluice.rules.cash.deposit;

import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cash.suspense.InSuspense;
import io.sluice.rules.cash.suspense.Suspense;
import io.sluice.rules.exposure.CashLifecycle;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.OutsideLeg;
import io.sluice.rules.procedure.Progress.Held;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Suspension;
import io.sluice.rules.procedure.Terms;
import java.util.List;

/** A deposit's postings. */
final class Credits {
    private Credits() {}

    static Book bank(Terms terms) {
        return Book.bank(requireNonNull(terms.channel()));
    }

    static void intoSuspense(Draft draft) {
        shift(draft, bank(draft.terms()), Book.SUSPENSE, Held.SUSPENSE);
    }

    static void outOfSuspense(Draft draft) {
        shift(draft, Book.SUSPENSE, bank(draft.terms()), Held.NOTHING);
    }

    static void credit(Draft draft) {
        Book from = draft.progress().held == Held.SUSPENSE ? Book.SUSPENSE : bank(draft.terms());
        boolean hold = Deposit.details(draft.terms()).holdType() != null;
        shift(draft, from, hold ? Book.FROZEN : Book.AVAILABLE, hold ? Held.FROZEN : Held.NOTHING);
    }

    static void releaseHold(Draft draft) {
        shift(draft, Book.FROZEN, Book.AVAILABLE, Held.NOTHING);
    }

    static void leaveInSuspense(Draft draft) {
        Suspense.book(draft, amount(draft), CaseKind.SUSPENSE, InSuspense.DEPOSIT_TURNED_DOWN);
    }

    static void unmatched(Draft draft) {
        intoSuspense(draft);
        InSuspense why = draft.terms().accountId() == null
                ? InSuspense.DEPOSIT_UNMATCHED
                : InSuspense.DEPOSIT_FOR_CLOSED_ACCOUNT;
        Suspense.book(draft, amount(draft), CaseKind.SUSPENSE, why);
    }

    static void keepForReturn(Draft draft) {
        intoSuspense(draft);
        Suspense.book(draft, amount(draft), CaseKind.SUSPENSE, InSuspense.FROM_THIRD_PARTY);
    }

    static void cameAfterAll(Draft draft) {
        long rest = CashLifecycle.rest(draft, amount(draft), Book.SUSPENSE, side -> true);
        DepositProgress.of(draft).arrived = true;
        draft.progress().held = Held.SUSPENSE;
        draft.post(bank(draft.terms()), Book.SUSPENSE, rest);
        Suspense.book(draft, rest, CaseKind.BANK_CONTRADICTION, InSuspense.PULL_CAME_LATE);
    }

    static void mustHaveCome(Draft draft) {
        Exposure exposure =
                DepositProgress.of(draft).exposed ? draft.decision().find(Exposure.Id.of(draft.id())) : null;
        if (exposure != null
                && exposure.assessment().open(draft.terms().amount().ccy()) <= -amount(draft)) {
            throw Rejection.illegal("By the bank's evidence this money never came. Reject the deposit, or see case "
                    + exposure.caseId() + ".");
        }
    }

    static void mustCoverReversal(Draft draft) {
        if (recoverable(draft) < amount(draft)) {
            throw new Rejection(
                    Rejection.Code.INSUFFICIENT_FUNDS, null, "The customer's own cash does not cover this deposit.");
        }
    }

    static void reverse(Draft draft) {
        mustCoverReversal(draft);
        shift(draft, bucket(draft), Book.SUSPENSE, Held.SUSPENSE);
        Suspense.book(draft, amount(draft), CaseKind.SUSPENSE, InSuspense.DEPOSIT_REVERSED);
    }

    /** The bank has taken the money back, whether or not the customer still has it. */
    static void refund(Draft draft) {
        long rest = CashLifecycle.rest(
                draft,
                -amount(draft),
                Book.AVAILABLE,
                Side.customer(draft.account().id())::equals);
        long recovered = Math.min(rest, recoverable(draft));
        long shortfall = rest - recovered;
        draft.post(bucket(draft), bank(draft.terms()), recovered);
        if (draft.progress().held == Held.FROZEN) {
            draft.post(Book.FROZEN, Book.AVAILABLE, amount(draft) - recovered);
        }
        draft.post(Book.SUSPENSE, bank(draft.terms()), shortfall);
        draft.progress().held = Held.NOTHING;
        if (shortfall > 0) {
            Suspension.set(
                    draft.decision(),
                    draft.account(),
                    true,
                    Actor.SYSTEM,
                    "Procedure " + draft.id() + ": " + InSuspense.DEPOSIT_SPENT.template());
            Suspense.book(draft, -shortfall, CaseKind.SHORTFALL, InSuspense.DEPOSIT_SPENT);
        }
    }

    static void refundFromSuspense(Draft draft) {
        long rest = CashLifecycle.rest(draft, -amount(draft), Book.SUSPENSE, Side.house(Book.SUSPENSE)::equals);
        draft.progress().held = Held.NOTHING;
        draft.post(Book.SUSPENSE, bank(draft.terms()), rest);
        Suspense.book(draft, -rest, CaseKind.SUSPENSE, InSuspense.TAKEN_BACK);
    }

    /** Who has this much of what the books show in suspense. A reversal's money is the customer's until the asset system has taken it. */
    static List<AccountId> holdersOfSuspense(Draft draft, long minorUnits) {
        OutsideLeg outside = draft.progress().outside;
        return outside != null && !outside.settled() && draft.state() == State.DEPOSIT_REVERSED
                ? List.of(draft.account().id())
                : Suspense.recipientsIfShort(draft.decision(), draft.caseId(CaseKind.SUSPENSE), minorUnits);
    }

    /** With outside funds the asset system is asked for all of it, and a refusal becomes the shortfall. */
    private static long recoverable(Draft draft) {
        return bucket(draft).equals(Book.FROZEN) || draft.progress().outside != null
                ? amount(draft)
                : Math.min(amount(draft), draft.account().ownCash());
    }

    private static Book bucket(Draft draft) {
        return draft.progress().held == Held.FROZEN ? Book.FROZEN : Book.AVAILABLE;
    }

    private static long amount(Draft draft) {
        return draft.terms().amount().minorUnits();
    }

    private static void shift(Draft draft, Book from, Book to, Held held) {
        draft.post(from, to, amount(draft));
        draft.progress().held = held;
    }
}
