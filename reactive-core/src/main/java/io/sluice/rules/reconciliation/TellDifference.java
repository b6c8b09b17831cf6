package io.sluice.rules.reconciliation;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.cases.Priority;
import io.sluice.rules.cases.Undo;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Accounts;
import io.sluice.rules.procedure.DisputedMoney;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Brings a difference's case up to date: opens it, sets what it holds to what is left to put right, or closes it now
 * that the difference is explained. It moves no money.
 */
public record TellDifference(Difference difference, boolean explained) implements Command.Internal<CaseId> {
    private static final String EXPLAINED =
            "A later statement, a retraction or a change to the books has explained it.";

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

    @Override
    public CaseId decide(Decision decision) {
        CaseId id = difference.caseId();
        Case known = decision.find(id);
        Difference.Ours ours = difference.kind() == Difference.Kind.DUPLICATE ? null : difference.ours();
        long gap = explained ? 0 : difference.gap();
        long inDispute = ours == null ? 0 : inDispute(decision, ours);
        Case.Item item = Case.Item.difference(money(gap - inDispute - Undo.standing(decision, id)), known);
        if (!explained) {
            tell(
                    decision,
                    known,
                    item,
                    inDispute == 0
                            ? null
                            : DisputedMoney.dispute(requireNonNull(ours).id()));
        } else if (known != null) {
            Cases.closeItself(decision, id, EXPLAINED, item);
        }
        Undo.beyond(decision, id, money(gap));
        if (ours != null && known != null) {
            DisputedMoney.handOver(decision, ours.id());
        }
        return id;
    }

    /** What the bank's own word has had people put right, or is asking them to, and that the gap still counts. */
    private static long inDispute(Decision decision, Difference.Ours ours) {
        CaseId id = DisputedMoney.dispute(ours.id());
        Case dispute = decision.find(id);
        if (dispute == null || !ours.corrected()) {
            return dispute == null ? 0 : dispute.held() + Undo.standing(decision, id);
        }
        Case undo = decision.find(Undo.idFor(id));
        return dispute.held() + (undo == null ? 0 : undo.held());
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

    private Money money(long minorUnits) {
        return new Money(Math.max(0, minorUnits), difference.amount().ccy());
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
