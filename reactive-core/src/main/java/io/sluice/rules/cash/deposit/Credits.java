package io.sluice.rules.cash.deposit;

import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cash.suspense.Suspense;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.ledger.Accounts;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Progress.Held;
import io.sluice.rules.procedure.Terms;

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
        Suspense.book(draft, amount(draft), CaseKind.SUSPENSE, "A review turned this deposit down.");
    }

    static void unmatched(Draft draft) {
        intoSuspense(draft);
        Suspense.book(
                draft, amount(draft), CaseKind.SUSPENSE, "Money has arrived for an account that is not registered.");
    }

    static void cameAfterAll(Draft draft) {
        draft.progress().arrived = true;
        intoSuspense(draft);
        Suspense.book(draft, amount(draft), CaseKind.BANK_CONTRADICTION, "A pull that was given up came after all.");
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
        Suspense.book(draft, amount(draft), CaseKind.SUSPENSE, "This deposit was reversed.");
    }

    /** The bank has taken the money back, whether or not the customer still has it. */
    static void refund(Draft draft) {
        long recovered = recoverable(draft);
        long shortfall = amount(draft) - recovered;
        draft.post(bucket(draft), bank(draft.terms()), recovered);
        draft.post(Book.SUSPENSE, bank(draft.terms()), shortfall);
        draft.progress().held = Held.NOTHING;
        if (shortfall > 0) {
            String summary = "The bank took back a deposit that the customer had already used.";
            Accounts.setSuspended(
                    draft.decision(), draft.account(), true, Actor.SYSTEM, "Procedure " + draft.id() + ": " + summary);
            Suspense.book(draft, -shortfall, CaseKind.SHORTFALL, summary);
        }
    }

    static void refundFromSuspense(Draft draft) {
        outOfSuspense(draft);
        Suspense.book(draft, -amount(draft), CaseKind.SUSPENSE, "The bank took the money back.");
    }

    private static long recoverable(Draft draft) {
        return bucket(draft).equals(Book.FROZEN)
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
