package io.sluice.rules.payments.merchant;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankResult;
import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.BankProgress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One run of a merchant's schedule. The lines were added up beforehand, outside any lock, from postings that can no
 * longer change. Marking them and creating their withdrawal is one commit, so a crash leaves both or neither.
 *
 * @param revision the schedule's, when the lines were added up. At any other, another run has come first.
 * @param failed earlier payouts whose lines seem to be due again, or whose cost may have changed since they were paid again
 * @param disputed what is left out, on their providers' evidence, of all its lines up to and with these, in minor units
 * @param owed what the account has yet to give to unfinished refunds, beyond what is frozen; null if there are none
 */
public record RunPayout(
        AccountId accountId,
        int revision,
        Payout.Lines sales,
        Payout.Lines refunds,
        List<ProcedureId> failed,
        long disputed,
        @Nullable Long owed,
        Actor actor)
        implements Command<Optional<Payout>> {

    @Override
    public List<Key<?>> needs() {
        List<Key<?>> keys = new ArrayList<>(List.of(accountId, Schedule.key(accountId), Payout.unpaid(accountId)));
        failed.forEach(id -> keys.addAll(List.of(id, Payout.key(id), Exposure.Id.of(id))));
        return keys;
    }

    @Override
    public boolean creates() {
        return true;
    }

    /** Empty if less than the minimum is due, if some of it is unsettled, or if paying it would leave a refund uncovered. */
    @Override
    public Optional<Payout> decide(Decision decision) {
        mustBeAllowed();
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
        long leftOut = disputed
                - schedule.disputed()
                + again.stream().mapToLong(Payout::disputed).sum();
        List<Payout> costlier = failed.stream()
                .map(id -> decision.get(Payout.key(id)))
                .filter(old -> costChanged(decision, old))
                .toList();
        long charges = again.stream()
                        .mapToLong(old -> old.charges() + charge(decision, old.withdrawal()))
                        .sum()
                + costlier.stream()
                        .mapToLong(old -> charge(decision, old.withdrawal()) - requireNonNull(old.passedOn()))
                        .sum();
        var due = new Money(
                allSales.minorUnits() - allRefunds.minorUnits() - leftOut - charges,
                plan.minimum().ccy());
        boolean waits = due.minorUnits() < Math.max(1, plan.minimum().minorUnits())
                || (owed != null && decision.get(accountId).ownCash() - owed < due.minorUnits())
                || awaitsSettlement(decision, due);
        Procedure withdrawal = waits ? null : withdraw(decision, schedule, due);
        if (withdrawal == null) {
            decision.put(
                    schedule.key(),
                    schedule.next(
                            decision,
                            plan,
                            schedule.salesThrough(),
                            schedule.refundsThrough(),
                            schedule.payouts(),
                            schedule.disputed()));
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
                false,
                leftOut,
                0,
                charges,
                null);
        decision.put(payout.key(), payout);
        again.forEach(old -> carry(decision, old, withdrawal.id()));
        costlier.forEach(old -> carry(decision, old, requireNonNull(old.carriedInto())));
        decision.put(
                schedule.key(),
                schedule.next(
                        decision,
                        plan,
                        sales.through(schedule.salesThrough()),
                        refunds.through(schedule.refundsThrough()),
                        schedule.payouts() + 1,
                        disputed));
        record(decision, payout, again);
        if (withdrawal.reason() == null) {
            Cases.closeItself(
                    decision, Payout.unpaid(accountId), "Procedure " + withdrawal.id() + " now covers what was due.");
        } else {
            unpaid(decision, due, withdrawal.reason().text());
        }
        return Optional.of(payout);
    }

    /** The account has the money, and some of it cannot be withdrawn yet. */
    private boolean awaitsSettlement(Decision decision, Money due) {
        Account account = decision.get(accountId);
        return account.ownCash() >= due.minorUnits() && account.settledCash(decision.now()) < due.minorUnits();
    }

    void mustBeAllowed() {
        if (actor.is(Role.SERVICE)) {
            actor.mustHave(Grant.PAYMENTS);
        } else if (!actor.equals(Actor.SYSTEM)) {
            actor.mustBe(Role.SUPERVISOR);
        }
    }

    /** A payout's lines are due again once its withdrawal, and any exposure, has ended with the money back in the account. */
    private boolean dueAgain(Decision decision, ProcedureId id) {
        Procedure withdrawal = decision.get(id);
        Payout payout = decision.get(Payout.key(id));
        Exposure exposure = decision.find(Exposure.Id.of(id));
        if (!withdrawal.state().end() || payout.carriedInto() != null) {
            return false;
        }
        if (exposure == null) {
            return withdrawal.reason() != null && !payout.paidAnyway();
        }
        if (exposure.standing() == Exposure.Standing.OPEN) {
            return false;
        }
        boolean back = cameBack(withdrawal, exposure);
        if (!back) {
            decision.put(payout.key(), payout.paid(withdrawal.reason() != null, exposure.revision()));
        }
        return back;
    }

    /** A statement may show what a return has cost, or that there was none, after its lines were paid again. */
    private boolean costChanged(Decision decision, Payout old) {
        Exposure exposure = decision.find(Exposure.Id.of(old.withdrawal()));
        if (old.passedOn() == null || exposure == null || exposure.standing() == Exposure.Standing.OPEN) {
            return false;
        }
        boolean changed = charge(decision, old.withdrawal()) != old.passedOn();
        if (!changed && exposure.revision() != old.exposureSeen()) {
            carry(decision, old, requireNonNull(old.carriedInto()));
        }
        return changed;
    }

    private void carry(Decision decision, Payout old, ProcedureId into) {
        Exposure exposure = decision.find(Exposure.Id.of(old.withdrawal()));
        decision.put(
                old.key(),
                old.carried(into, charge(decision, old.withdrawal()), exposure == null ? 0 : exposure.revision()));
    }

    /** Most of it is enough, since a bank may keep a charge out of a return. */
    private boolean cameBack(Procedure withdrawal, Exposure exposure) {
        long amount = withdrawal.terms().amount().minorUnits();

        boolean lostAtBank = BankProgress.of(withdrawal).bank.lastWord() == BankResult.TAKEN_NOT_PAID;
        long received = lostAtBank ? 0 : -exposure.assessment().figures().get(0).bank();
        return 2 * Math.max(debited(withdrawal, exposure), received) < amount;
    }

    /** What a payout that has come back has cost the merchant. Its lines are due again less that. */
    private long charge(Decision decision, ProcedureId withdrawal) {
        Exposure exposure = decision.find(Exposure.Id.of(withdrawal));
        return exposure == null ? 0 : Math.max(0, debited(decision.get(withdrawal), exposure));
    }

    /** What a withdrawal and its corrections have taken from the account in all. */
    private long debited(Procedure withdrawal, Exposure exposure) {
        long amount = withdrawal.terms().amount().minorUnits();
        return (withdrawal.reason() == null ? amount : 0)
                + exposure.inputs().withheld().stream()
                        .mapToLong(Exposure.Withheld::minorUnits)
                        .sum()
                - exposure.inputs()
                        .booked()
                        .mapToLong(one -> one.change(Side.customer(accountId)))
                        .sum();
    }

    /** Null if it is refused, which it is before anything is written: for a closed mandate, say. */
    private @Nullable Procedure withdraw(Decision decision, Schedule schedule, Money due) {
        String reference = WithdrawalDetails.payoutsOf(accountId) + (schedule.payouts() + 1);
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
