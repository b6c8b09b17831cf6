package io.sluice.rules.procedure;

import io.sluice.bank.BankResult;
import io.sluice.money.Money;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Undo;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Accounts;
import io.sluice.rules.procedure.bank.BankLeg;
import io.sluice.rules.procedure.bank.BankRole;

/** The P0 case of a Procedure about which the bank and the books disagree. */
public final class Dispute {
    public static final String NEVER_SEEN =
            "People have booked this as paid, and the bank says that it has not seen it.";

    private Dispute() {}

    /** Whether the last thing that people were told is that the bank has not seen what they booked. */
    public static boolean neverSeen(Progress progress) {
        return progress.disputed != null && progress.disputed.startsWith(NEVER_SEEN);
    }

    /** Whether the bank says that no money moved, whatever it may have said before. */
    public static boolean nothingMoved(Progress progress) {
        BankLeg leg = progress.bank;
        return leg.finalWord == BankResult.REFUSED || leg.retracted || (leg.finalWord == null && neverSeen(progress));
    }

    /**
     * Tells people of a contradiction, once. Polls and repeated reports say the same thing again and again, and that
     * must not undo what people did about it.
     *
     * @param suspend the customer has money that is not theirs
     */
    public static void raise(Draft draft, String what, boolean suspend) {
        boolean suspends = suspend && draft.terms().accountId() != null;
        String summary = suspends ? what + " The account has been suspended." : what;
        if (summary.equals(draft.progress().disputed)) {
            return;
        }
        draft.progress().disputed = summary;
        if (suspends) {
            Accounts.setSuspended(
                    draft.decision(), draft.account(), true, Actor.SYSTEM, "Procedure " + draft.id() + ": " + what);
        }
        if (Flags.has(draft, Attention.BANK_CONTRADICTION)) {
            open(draft, summary);
            draft.note(Draft.Cause.system(summary));
        } else {
            Flags.raise(draft, Attention.BANK_CONTRADICTION, summary);
        }
    }

    /** The bank goes back on a final word. Nobody knows which is true, so even a word that agrees closes nothing. */
    public static void secondWord(Draft draft, BankResult earlier, BankResult word, BankRole.Verdict verdict) {
        raise(
                draft,
                "The bank said %s and now says %s.".formatted(Wire.name(earlier), Wire.name(word)),
                verdict == BankRole.Verdict.CUSTOMER_GAINS);
        if (verdict == BankRole.Verdict.AGREES) {
            undoAdjustments(draft);
        } else {
            Undo.beyond(draft.decision(), caseId(draft), draft.terms().amount());
        }
    }

    static void open(Draft draft, String summary) {
        DisputedMoney.state(
                draft.decision(),
                caseId(draft),
                Flags.finding(draft, CaseKind.BANK_CONTRADICTION, summary),
                draft.terms().amount());
    }

    /** The bank's book and ours have come to agree. If people have adjusted ours meanwhile, that is now the difference. */
    public static void end(Draft draft, String why) {
        Flags.lower(draft, Attention.BANK_CONTRADICTION, why);
        undoAdjustments(draft);
    }

    /** A statement may already be asking for the same, and goes on doing so unless this word has moved money itself. */
    private static void undoAdjustments(Draft draft) {
        Decision decision = draft.decision();
        Money whole = draft.terms().amount();
        long asked = 0;
        if (Undo.standing(decision, caseId(draft)) == whole.minorUnits()) {
            Procedure before = decision.get(draft.id());
            if (before.state() == draft.state() && before.progress().held == draft.progress().held) {
                asked = DisputedMoney.askedByStatements(decision, draft.id());
            }
        }
        Undo.beyond(decision, caseId(draft), new Money(asked, whole.ccy()));
    }

    private static CaseId caseId(Draft draft) {
        return DisputedMoney.dispute(draft.id());
    }
}
