package io.sluice.rules.cash.withdrawal;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankResult;
import io.sluice.rules.exposure.CashLifecycle;
import io.sluice.rules.exposure.CreditedReturns;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.DayCount;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Position;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Progress.Held;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Suspension;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.procedure.bank.Conflict;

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

    /** Whether a withdrawal's postings so far add up to what its state says. */
    static boolean fit(Terms terms, State state, Position position) {
        long withFee = terms.amount().minorUnits() + terms.fee();
        return switch (state) {
            case FREEZE -> position.isEmpty() || position.is(Book.AVAILABLE, Book.FROZEN, withFee);
            case WAITING, MANUAL_CONFIRM, CONFIRMED, NEW, MOVE_NEXT, UNFREEZE ->
                position.is(Book.AVAILABLE, Book.FROZEN, withFee);
            case DEDUCT_DONE, TRANSFER_AUTO, TRANSFER_MANUAL, RETURN ->
                position.is(Book.AVAILABLE, Book.IN_TRANSIT, withFee);
            case WAITING_TRADE, TRANSFER_DONE ->
                position.sameAs(new Position(terms.accountId())
                        .move(Book.AVAILABLE, bank(terms), terms.amount().minorUnits())
                        .move(Book.AVAILABLE, Book.FEES, terms.fee()));
            default -> position.isEmpty();
        };
    }

    static void freeze(Draft draft) {
        WithdrawalProgress.of(draft).margin = draft.progress().outside != null
                ? 0
                : Math.max(
                        0, draft.terms().amount().minorUnits() - draft.account().settledCash(draft.now()));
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
            doubtIfLineWasCredited(draft);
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
        if (rest > 0) {
            doubtIfLineWasCredited(draft);
        }
    }

    /**
     * A statement may show a return under the bank's own reference, and people may have credited that line already. A
     * return cannot wait for a review as a deposit would, so the account waits instead.
     */
    private static void doubtIfLineWasCredited(Draft draft) {
        if (BankProgress.of(draft).bank.finalWord() != BankResult.RETURNED) {
            return;
        }
        ProcedureId credit = CreditedReturns.find(draft.decision(), draft.id(), draft.voucher());
        if (credit != null) {
            Conflict.LIKE_CREDITED_LINE.raise(draft, credit);
            String why = "Procedure " + draft.id() + ": "
                    + Conflict.LIKE_CREDITED_LINE.with(credit).text();
            Suspension.set(draft.decision(), draft.account(), true, Actor.SYSTEM, why);
        }
    }

    private static void shift(Draft draft, Book from, Book to, Held held) {
        draft.post(from, to, withFee(draft));
        draft.progress().held = held;
    }
}
