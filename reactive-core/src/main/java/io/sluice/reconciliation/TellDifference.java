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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings a difference's case up to date: opens it, or closes it now that the difference is explained. It moves no money. */
public record TellDifference(Difference difference, boolean explained) implements Command.Internal<CaseId> {
    @Override
    public List<Key<?>> needs() {
        AccountId account = suspends();
        return account == null ? List.of(difference.caseId()) : List.of(account, difference.caseId());
    }

    @Override
    public CaseId decide(Decision decision) {
        CaseId id = difference.caseId();
        Case known = decision.find(id);
        if (explained) {
            explain(decision, known);
        } else {
            tell(decision, known);
        }
        return id;
    }

    /** Opens the case, or says in it what the difference has become. */
    private void tell(Decision decision, @Nullable Case known) {
        if (known != null && known.isOpen() && known.finding().summary().startsWith(difference.summary())) {
            return;
        }
        // One loss must not be put right twice, so a dispute that the bank's own word has opened keeps the money.
        Case dispute = dispute(decision);
        AccountId account = dispute == null ? suspends() : null;
        if (account != null) {
            Accounts.setSuspended(decision, decision.get(account), true, Actor.SYSTEM, difference.summary());
        }
        String summary = difference.summary()
                + (account == null ? "" : " The account has been suspended.")
                + (dispute == null ? "" : " Case " + dispute.id() + " is about the same money: settle it there.");
        Case.Item item = dispute == null ? difference.item() : null;
        Case.Finding finding = finding(difference.priority(), summary);
        if (known != null && known.isOpen()) {
            Cases.restate(decision, known.id(), finding, known.item() != null ? known.item() : item);
        } else {
            Cases.open(decision, difference.caseId(), finding, item);
        }
    }

    private @Nullable Case dispute(Decision decision) {
        Difference.Ours ours = difference.ours();
        return ours == null || difference.kind() == Difference.Kind.DUPLICATE
                ? null
                : decision.find(CaseId.of(CaseKind.BANK_CONTRADICTION, ours.id().toString()));
    }

    /** If people have adjusted the books meanwhile, their adjustments are now the difference. */
    private void explain(Decision decision, @Nullable Case known) {
        Case.Item whole = difference.item();
        Case.Item left = known == null ? null : known.item();
        long adjusted = whole == null || left == null
                ? 0
                : whole.open().minorUnits() - left.open().minorUnits();
        Cases.closeItself(
                decision, difference.caseId(), "A later statement, or a change to the books, has explained it.");
        if (adjusted > 0) {
            var amount = new Money(adjusted, requireNonNull(whole).open().ccy());
            String summary = "Adjustments of %s settled case %s, whose difference has since been explained. Undo them."
                    .formatted(amount, difference.caseId());
            Cases.open(
                    decision,
                    CaseId.of(CaseKind.RECONCILIATION, "undo:" + difference.caseId()),
                    finding(Priority.P0, summary),
                    new Case.Item(false, amount, 0));
        }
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

    private @Nullable AccountId suspends() {
        return !explained && difference.customerHasItTwice()
                ? requireNonNull(difference.ours()).accountId()
                : null;
    }
}
