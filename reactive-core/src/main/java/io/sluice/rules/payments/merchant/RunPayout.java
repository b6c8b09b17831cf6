package io.sluice.rules.payments.merchant;

import io.sluice.bank.BankResult;
import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.DisputedMoney;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One run of a merchant's schedule. The lines were added up beforehand, outside any lock, from postings that can no
 * longer change. Marking them and creating their withdrawal is one commit, so a crash leaves both or neither.
 *
 * @param revision the schedule's, when the lines were added up. At any other, another run has come first.
 * @param failed earlier payouts whose lines seem to be due again
 * @param cameBack those of them for which a statement shows most of the money back at the bank
 * @param owed what the account has yet to give to unfinished refunds, beyond what is frozen; null if there are none
 */
public record RunPayout(
        AccountId accountId,
        int revision,
        Payout.Lines sales,
        Payout.Lines refunds,
        List<ProcedureId> failed,
        Set<ProcedureId> cameBack,
        @Nullable Long owed,
        Actor actor)
        implements Command<Optional<Payout>> {

    @Override
    public List<Key<?>> needs() {
        List<Key<?>> keys = new ArrayList<>(List.of(accountId, Schedule.key(accountId), Payout.unpaid(accountId)));
        failed.forEach(id -> keys.addAll(List.of(id, Payout.key(id), DisputedMoney.dispute(id))));
        return keys;
    }

    @Override
    public boolean creates() {
        return true;
    }

    /** Empty if less than the minimum is due, or if paying it would leave a refund uncovered. */
    @Override
    public Optional<Payout> decide(Decision decision) {
        Schedule schedule = decision.get(Schedule.key(accountId));
        if (schedule.revision() != revision) {
            throw new Rejection(
                    Rejection.Code.VERSION_CONFLICT, null, "Another run, or a change of the schedule, came first.");
        }
        List<Payout> again = failed.stream()
                .filter(id -> dueAgain(decision, id))
                .map(id -> decision.get(Payout.key(id)))
                .toList();
        Payout.Lines allSales = again.stream().map(Payout::sales).reduce(sales, Payout.Lines::and);
        Payout.Lines allRefunds = again.stream().map(Payout::refunds).reduce(refunds, Payout.Lines::and);
        Schedule.Plan plan = schedule.plan();
        var due = new Money(
                allSales.minorUnits() - allRefunds.minorUnits(), plan.minimum().ccy());
        boolean waits = due.minorUnits() < Math.max(1, plan.minimum().minorUnits())
                || (owed != null && decision.get(accountId).ownCash() - owed < due.minorUnits());
        Procedure withdrawal = waits ? null : withdraw(decision, schedule, due);
        if (withdrawal == null) {
            decision.put(
                    schedule.key(),
                    schedule.next(
                            decision, plan, schedule.salesThrough(), schedule.refundsThrough(), schedule.payouts()));
            return Optional.empty();
        }
        var payout = new Payout(
                withdrawal.id(),
                1,
                accountId,
                due.ccy(),
                schedule.startsAt(),
                allSales,
                allRefunds,
                decision.now(),
                null,
                false);
        decision.put(payout.key(), payout);
        again.forEach(old -> decision.put(old.key(), old.closed(withdrawal.id())));
        decision.put(
                schedule.key(),
                schedule.next(
                        decision,
                        plan,
                        sales.through(schedule.salesThrough()),
                        refunds.through(schedule.refundsThrough()),
                        schedule.payouts() + 1));
        record(decision, payout, again);
        if (withdrawal.reason() == null) {
            Cases.closeItself(
                    decision, Payout.unpaid(accountId), "Procedure " + withdrawal.id() + " now covers what was due.");
        } else {
            unpaid(decision, due, withdrawal.reason().text());
        }
        return Optional.of(payout);
    }

    /** While the bank or its statement disputes a failure, the money may have been paid after all. If it was, the payout is marked so. */
    private boolean dueAgain(Decision decision, ProcedureId id) {
        Procedure withdrawal = decision.get(id);
        Payout payout = decision.get(Payout.key(id));
        if (!withdrawal.state().end()
                || withdrawal.reason() == null
                || withdrawal.attention() != null
                || payout.carriedInto() != null
                || payout.paidAnyway()) {
            return false;
        }
        Case holder = DisputedMoney.holder(decision, id);
        if (holder != null && holder.isOpen()) {
            return false;
        }

        // A case about the bank's charge for a return does not mean that the merchant was paid.
        boolean adjusted = (holder != null || DisputedMoney.letStand(decision, id)) && !cameBack.contains(id);
        boolean bankPaid = withdrawal.progress().bank.finalWord() == BankResult.PAID
                && withdrawal.state() != State.TRANSFER_REVERSED;
        if (adjusted || bankPaid) {
            decision.put(payout.key(), payout.closed(null));
        }
        return !adjusted && !bankPaid;
    }

    /** Null if it is refused, which it is before anything is written: for a closed mandate, say. */
    private @Nullable Procedure withdraw(Decision decision, Schedule schedule, Money due) {
        String reference = "settlement-" + accountId + "-" + (schedule.payouts() + 1);
        Schedule.Plan plan = schedule.plan();
        // In the name of whoever started the run, so that they cannot approve it. No caller's own key has a line break.
        var caller = new Caller(Actor.of(actor.name(), Role.SERVICE), null, "\n" + reference);
        var request = new Withdraw(
                caller,
                accountId,
                due,
                0,
                plan.bankAccountId(),
                plan.channel(),
                null,
                new WithdrawalDetails(false, reference));
        decision.need(request.needs());
        try {
            Account account = decision.get(accountId);
            if (account.ownCash() < due.minorUnits() && account.canPay(due.minorUnits())) {
                throw new Rejection(Rejection.Code.INSUFFICIENT_FUNDS, null, "A payout is not made on credit");
            }
            return request.decide(decision).value();
        } catch (Rejection refused) {
            if (!actor.equals(Actor.SYSTEM)) {
                throw refused;
            }
            unpaid(decision, due, refused.getMessage() + ".");
            return null;
        }
    }

    private void unpaid(Decision decision, Money due, String why) {
        long lacking = due.minorUnits() - decision.get(accountId).balance().available();
        String remedy = lacking > 0
                ? " The account lacks " + new Money(lacking, due.ccy()) + ", which a deposit would make good."
                : "";
        Payout.unpaid(
                        accountId,
                        "%s is due to the merchant, and could not be paid out. %s%s".formatted(due, why, remedy))
                .decide(decision);
    }

    private void record(Decision decision, Payout payout, List<Payout> again) {
        Map<String, Object> data = Map.of(
                "account_id", accountId.toString(),
                "procedure_id", payout.withdrawal().toString(),
                "amount", payout.amount().decimal(),
                "ccy", payout.ccy().code(),
                "lines", payout.sales().count() + payout.refunds().count(),
                "carries",
                        again.stream().map(old -> old.withdrawal().toString()).toList());
        decision.add(new AuditEntry(
                AuditEntry.Topic.SETTLEMENT, accountId.toString(), "run", actor.name(), null, decision.now(), data));
    }
}
