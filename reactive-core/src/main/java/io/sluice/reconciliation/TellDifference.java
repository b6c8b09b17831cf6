package io.sluice.reconciliation;

import static java.util.Objects.requireNonNull;

import io.sluice.cases.Case;
import io.sluice.cases.CaseId;
import io.sluice.cases.CaseKind;
import io.sluice.cases.Cases;
import io.sluice.cases.Priority;
import io.sluice.decision.Actor;
import io.sluice.decision.Command;
import io.sluice.decision.Decision;
import io.sluice.decision.Key;
import io.sluice.ledger.AccountId;
import io.sluice.ledger.Accounts;
import io.sluice.money.Money;
import io.sluice.procedure.DisputedMoney;
import io.sluice.procedure.ProcedureId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Brings a difference's case up to date: opens it, sets what it holds to what is left to put right, or closes it now
 * that the difference is explained. It moves no money.
 *
 * @param adjusted what adjustments have settled in the difference's case
 * @param undone the same for the case that asks to undo those
 */
public record TellDifference(Difference difference, boolean explained, Settled adjusted, Settled undone)
        implements Command.Internal<Boolean> {
    private static final String EXPLAINED =
            "A later statement, a retraction or a change to the books has explained it.";

    /** The sum of a case's booked adjustments, as of one of its revisions. */
    public record Settled(int revision, long minorUnits) {
        public static final Settled NO_CASE = new Settled(0, 0);

        boolean isAsOf(@Nullable Case found) {
            return revision == (found == null ? 0 : found.revision());
        }
    }

    @Override
    public List<Key<?>> needs() {
        List<Key<?>> keys = new ArrayList<>(List.of(difference.caseId()));
        Difference.Ours ours = difference.ours();
        if (ours != null) {
            keys.add(DisputedMoney.dispute(ours.id()));
            Optional.ofNullable(ours.accountId()).ifPresent(keys::add);
        }
        return keys;
    }

    /** Returns false, and changes nothing, if a case has moved on since its adjustments were summed. */
    @Override
    public Boolean decide(Decision decision) {
        Case known = decision.find(difference.caseId());
        Case undo = adjusted.minorUnits() == 0 ? null : decision.find(difference.undoCaseId());
        if (!adjusted.isAsOf(known) || !undone.isAsOf(undo)) {
            return false;
        }
        Case dispute = dispute(decision);
        Money amount = difference.amount();
        boolean disputed = DisputedMoney.holds(dispute, amount);
        long whole = explained ? 0 : Math.max(0, difference.gap() - (disputed ? amount.minorUnits() : 0));
        long left = whole - adjusted.minorUnits() + undone.minorUnits();
        Case.Item item = item(known, Math.max(0, left));
        boolean holdsNothing = whole == 0 && item.reserved() == 0;
        if (!explained) {
            tell(
                    decision,
                    known,
                    holdsNothing ? null : item,
                    disputed ? requireNonNull(dispute).id() : null);
        } else if (known != null) {
            Cases.closeItself(decision, known.id(), EXPLAINED, holdsNothing ? null : item);
        }
        askToUndo(decision, undo, -left);
        if (dispute != null) {
            handOver(decision, dispute);
        }
        return true;
    }

    /** Opens the case, or says in it what the difference has become. */
    private void tell(Decision decision, @Nullable Case known, Case.@Nullable Item item, @Nullable CaseId holder) {
        boolean said =
                known != null && known.isOpen() && known.finding().summary().startsWith(difference.summary());
        if (said && Objects.equals(requireNonNull(known).item(), item)) {
            return;
        }
        AccountId account = !said && holder == null && difference.customerHasItTwice()
                ? requireNonNull(difference.ours()).accountId()
                : null;
        if (account != null) {
            Accounts.setSuspended(decision, decision.get(account), true, Actor.SYSTEM, difference.summary());
        }
        String summary = difference.summary()
                + (account == null ? "" : " The account has been suspended.")
                + DisputedMoney.settleIn(holder);
        Cases.state(decision, difference.caseId(), finding(difference.priority(), summary), item);
    }

    /** What people have adjusted beyond the difference is now a difference itself. */
    private void askToUndo(Decision decision, @Nullable Case undo, long excess) {
        Case.Item item = item(undo, Math.max(0, excess));
        if (excess > 0 && (undo == null || !item.equals(undo.item()))) {
            String summary =
                    "The adjustments of case %s are %s more than its difference has turned out to be. Undo that."
                            .formatted(difference.caseId(), item.open());
            Cases.state(decision, difference.undoCaseId(), finding(Priority.P0, summary), item);
        } else if (excess <= 0 && undo != null) {
            Cases.closeItself(decision, undo.id(), "The difference is back, so its adjustments stand.", item);
        }
    }

    /** The bank's own word stands even when no statement backs it any longer. */
    private void handOver(Decision decision, Case dispute) {
        ProcedureId id = requireNonNull(difference.ours()).id();
        if (dispute.isOpen()
                && dispute.item() == null
                && DisputedMoney.differenceThatHolds(decision, id, difference.amount()) == null) {
            Case.Finding said = dispute.finding();
            String summary = said.summary().replace(DisputedMoney.settleIn(difference.caseId()), "");
            Cases.state(
                    decision,
                    dispute.id(),
                    new Case.Finding(said.kind(), said.priority(), summary, id, said.accountId(), said.channel()),
                    new Case.Item(false, difference.amount(), 0));
        }
    }

    private @Nullable Case dispute(Decision decision) {
        Difference.Ours ours = difference.ours();
        return ours == null || difference.kind() == Difference.Kind.DUPLICATE
                ? null
                : decision.find(DisputedMoney.dispute(ours.id()));
    }

    /** Adjustments that wait for their review keep their claims. */
    private Case.Item item(@Nullable Case known, long open) {
        Case.Item before = known == null ? null : known.item();
        return new Case.Item(false, new Money(open, difference.amount().ccy()), before == null ? 0 : before.reserved());
    }

    private Case.Finding finding(Priority priority, String summary) {
        Difference.Ours ours = difference.ours();
        return new Case.Finding(
                CaseKind.RECONCILIATION,
                priority,
                summary,
                ours == null ? null : ours.id(),
                ours == null ? null : ours.accountId(),
                difference.channel());
    }
}
