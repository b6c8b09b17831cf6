package io.sluice.rules.cash.withdrawal;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.exposure.CashLifecycle;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.DayCount;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Progress.Held;
import io.sluice.rules.procedure.Terms;

/** A withdrawal's postings. The fee travels with the amount until the bank has paid. */
final class Funds {
    private Funds() {}

    static long withFee(Draft draft) {
        return draft.terms().amount().minorUnits() + draft.terms().fee();
    }

    static boolean frozen(Draft draft) {
        return draft.progress().held == Held.FROZEN;
    }

    static Book bank(Terms terms) {
        return Book.bank(requireNonNull(terms.channel()));
    }

    static void freeze(Draft draft) {
        WithdrawalProgress.of(draft).margin = Math.max(
                0, draft.terms().amount().minorUnits() - draft.account().ownCash());
        shift(draft, Book.AVAILABLE, Book.FROZEN, Held.FROZEN);
        DayCount.set(draft, withFee(draft));
    }

    static void deduct(Draft draft) {
        shift(draft, Book.FROZEN, Book.IN_TRANSIT, Held.IN_TRANSIT);
    }

    static void refreeze(Draft draft) {
        shift(draft, Book.IN_TRANSIT, Book.FROZEN, Held.FROZEN);
    }

    /** Gives back only what this withdrawal took. */
    static void giveBack(Draft draft) {
        if (draft.progress().held != Held.NOTHING) {
            shift(draft, frozen(draft) ? Book.FROZEN : Book.IN_TRANSIT, Book.AVAILABLE, Held.NOTHING);
        }
        DayCount.set(draft, 0);
    }

    static void pay(Draft draft) {
        Book from = frozen(draft) ? Book.FROZEN : Book.IN_TRANSIT;
        draft.post(from, bank(draft.terms()), draft.terms().amount().minorUnits());
        draft.post(from, Book.FEES, draft.terms().fee());
        draft.progress().held = Held.NOTHING;
    }

    static void reverse(Draft draft) {
        Side customer = Side.customer(requireNonNull(draft.terms().accountId()));
        long rest = CashLifecycle.rest(draft, draft.terms().amount().minorUnits(), Book.AVAILABLE, customer::equals);
        draft.post(bank(draft.terms()), Book.AVAILABLE, rest);
        draft.post(Book.FEES, Book.AVAILABLE, draft.terms().fee());
        DayCount.set(draft, 0);
    }

    private static void shift(Draft draft, Book from, Book to, Held held) {
        draft.post(from, to, withFee(draft));
        draft.progress().held = held;
    }
}
