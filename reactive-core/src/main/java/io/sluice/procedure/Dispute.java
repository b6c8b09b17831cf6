package io.sluice.procedure;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankResult;
import io.sluice.cases.Case;
import io.sluice.cases.CaseId;
import io.sluice.cases.CaseKind;
import io.sluice.cases.Cases;
import io.sluice.decision.Actor;
import io.sluice.decision.Rejection;
import io.sluice.ledger.Accounts;
import io.sluice.money.Money;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The P0 case of a Procedure about which the bank and the books disagree. */
public final class Dispute {
    static final String NEVER_SEEN = "People have booked this as paid, and the bank says that it has not seen it.";

    private Dispute() {}

    /** Whether the last thing that people were told is that the bank has not seen what they booked. */
    public static boolean neverSeen(Progress progress) {
        return progress.disputed != null && progress.disputed.startsWith(NEVER_SEEN);
    }

    /** Whether the bank says that no money moved, whatever it may have said before. */
    public static boolean nothingMoved(Progress progress) {
        BankLeg leg = progress.bank;
        return leg.finalWord == BankResult.REFUSED
                || leg.lastAnswer == BankResult.REFUSED
                || (leg.finalWord == null && neverSeen(progress));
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

    /** Opens or restates the case. It holds the Procedure's amount, unless a statement's difference got there first. */
    static void open(Draft draft, String summary) {
        Money whole = draft.terms().amount();
        CaseId id = caseId(draft);
        CaseId holder = DisputedMoney.differenceThatHolds(draft.decision(), draft.id(), whole);
        Case old = draft.decision().find(id);
        if (DisputedMoney.holds(old, whole)) {
            state(draft, summary, requireNonNull(old).item());
        } else {
            state(
                    draft,
                    summary + DisputedMoney.settleIn(holder),
                    holder == null ? new Case.Item(false, whole, 0) : null);
        }
    }

    /** A reversal and an adjustment would each put the same loss right. */
    static void mustNotBeAdjusted(Draft draft) {
        List<CaseId> cases = DisputedMoney.aboutAllOf(draft.id());
        draft.decision().need(cases);
        for (CaseId id : cases) {
            Case found = draft.decision().find(id);
            Case.Item item = found == null ? null : found.item();
            if (item != null && item.unclaimed() < draft.terms().amount().minorUnits()) {
                throw Rejection.illegal("Adjustments in case " + id
                        + " have claimed some of this money, so it cannot be reversed as well.");
            }
        }
    }

    /** The bank's book and ours have come to agree. If people have adjusted ours meanwhile, that is now the difference. */
    static void end(Draft draft, String why) {
        Case dispute = draft.decision().find(caseId(draft));
        if (dispute == null) {
            return;
        }
        Case.Item item = dispute.item();
        Money whole = draft.terms().amount();
        draft.progress().adjusted |= item != null && !item.open().equals(whole);
        if (item == null || !draft.progress().adjusted) {
            Flags.lower(draft, Attention.BANK_CONTRADICTION, why);
            return;
        }
        String summary = why + " The adjustments that were made for this case may have to be undone.";
        Flags.raise(draft, Attention.BANK_CONTRADICTION, summary);
        state(draft, summary, new Case.Item(false, whole, item.reserved()));
    }

    private static void state(Draft draft, String summary, Case.@Nullable Item item) {
        Cases.state(draft.decision(), caseId(draft), Flags.finding(draft, CaseKind.BANK_CONTRADICTION, summary), item);
    }

    private static CaseId caseId(Draft draft) {
        return draft.caseId(CaseKind.BANK_CONTRADICTION);
    }
}
