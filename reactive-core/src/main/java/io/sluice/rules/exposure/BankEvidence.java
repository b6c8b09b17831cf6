package io.sluice.rules.exposure;

import io.sluice.bank.BankResult;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.bank.BankLeg;
import io.sluice.rules.procedure.bank.BankProgress;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * Works out what a bank has moved for one Procedure. Its statements' lines always count. To them is added each movement
 * that its answer tells of (or, with no answer, the books), unless a line shows that movement or would have by now.
 *
 * @param expected the Procedure's amount, signed as on a statement
 * @param own what the Procedure itself has posted on the bank's house account
 */
record BankEvidence(Draft draft, long expected, long own, Shown shown) {
    /** What the answer alone comes to, in minor units; {@code own} if there is none. It loads nothing. */
    static long answered(BankLeg leg, long expected, long own) {
        BankResult word = leg.lastWord();
        return word == null ? own : word != BankResult.RETURNED && left(word, expected) ? expected : 0;
    }

    /** Whether a final word says that the money was moved, whatever became of it afterwards. */
    private static boolean left(BankResult word, long expected) {
        // What is taken and not paid has left the firm's account if it is a withdrawal, and never came if it is a
        // deposit.
        return word == BankResult.PAID
                || word == BankResult.RETURNED
                || (word == BankResult.TAKEN_NOT_PAID && expected < 0);
    }

    /** The movements, whose sum is the bank's figure. */
    List<Money> movements(CoveredDays covered) {
        BankLeg leg = BankProgress.of(draft).bank;
        Currency ccy = draft.terms().amount().asReconciled().ccy();
        // A statement speaks up to a moment, so an answer given at that very moment may be newer than it.
        Instant wordAt =
                leg.wordAt() == null ? draft.stateSince() : leg.wordAt().plusMillis(1);
        return movements(covered.due(leg.doubtSince(), movedAt(leg), ccy), covered.due(wordAt, ccy));
    }

    /** The arguments say whether the statements cover the time of the payment, and of its return. */
    List<Money> movements(boolean paymentDue, boolean returnDue) {
        if (expected == 0) {
            return List.of();
        }
        BankLeg leg = BankProgress.of(draft).bank;
        BankLeg.Stated stated = leg.stated();
        BankResult word = stated != null ? stated.word() : leg.lastWord();
        Shown.Line out = shown.first(expected);
        Shown.Line back = shown.first(-expected);
        List<Money> movements =
                new ArrayList<>(shown.lines().stream().map(Shown.Line::amount).toList());

        Money moved = out == null ? null : out.amount();
        boolean told = word == null
                ? !BankProgress.of(draft).restsOnLine && (own != 0 || (shown.bookedAt() != null && back != null))
                : left(word, expected);
        if (moved == null && told && !paymentDue) {
            moved = signed(
                    stated != null && word != BankResult.RETURNED
                            ? stated.amount()
                            : draft.terms().amount(),
                    expected);
            movements.add(moved);
        }
        if (word == BankResult.RETURNED && back == null && moved != null && !returnDue) {
            movements.add(signed(stated != null ? stated.amount() : moved, -expected));
        }
        return movements;
    }

    /** Whether the Procedure is unfinished, and nobody need look yet at what the bank has moved for it. */
    boolean inTransit(CoveredDays covered) {
        List<Shown.Line> lines = shown.lines();
        return !draft.state().end()
                && own == 0
                && (BankProgress.of(draft).bank.lastWord() == BankResult.TAKEN_NOT_PAID
                        || (!lines.isEmpty() && covered.carries(lines.get(lines.size() - 1), draft.stateSince())));
    }

    private Instant movedAt(BankLeg leg) {
        // Postings of this very batch are not loaded, and no statement can speak for them.
        return shown.bookedAt() != null
                ? shown.bookedAt()
                : (own != 0 || leg.wordAt() == null ? draft.now() : leg.wordAt()).plusMillis(1);
    }

    private static Money signed(Money amount, long sign) {
        return new Money(Math.abs(amount.minorUnits()) * Long.signum(sign), amount.ccy()).asReconciled();
    }
}
