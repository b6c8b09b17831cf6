package io.sluice.simulation;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.payees.CorrectBankAccount;
import io.sluice.rules.payees.RetireBankAccount;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.TransferCall;
import io.sluice.rules.review.WorkReview;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Retire bank accounts under running payments, ask for them back, and correct their bank codes. */
final class PayeeKeepers implements Participant, Check {
    private final World world;
    private final Dice dice;
    private final List<BankAccountId> retired = new ArrayList<>();

    PayeeKeepers(World world) {
        this.world = world;
        this.dice = world.dice;
    }

    @Override
    public void step() {
        if (world.healed() || !dice.percent(1)) {
            return;
        }
        BankAccountId any = dice.pick(world.customers.any().bankAccounts()).id();
        Actor asker = dice.percent(50) ? Firm.SERVICE : dice.pick(Firm.REVIEWERS);
        if (!retired.isEmpty() && dice.percent(60)) {
            world.send(
                    new CorrectBankAccount(dice.pick(retired), null, null, null, true, asker, null, "Wanted again."));
        } else if (dice.percent(40)) {
            world.send(new RetireBankAccount(any, Firm.SERVICE, "Closed at the bank."));
        } else {
            world.send(new CorrectBankAccount(any, null, "01" + dice.below(10), null, false, asker, null, "Mistyped."));
        }
    }

    @Override
    public void after(Change change) {
        for (BankAccount now : change.written(BankAccount.class)) {
            BankAccount before = change.before(now.id());
            if (before != null && !before.samePayee(now)) {
                changed(change, before, now);
            }
        }
        for (TransferCall call : change.effects(TransferCall.class)) {
            if (call.kind() == TransferCall.Kind.SUBMIT) {
                mustNotBeRetired(call.procedure());
            }
        }
        for (Flow flow : change.effects(Flow.class)) {
            if (flow.from() != flow.to() && flow.to() == State.TRANSFER_MANUAL) {
                mustNotBeRetired(world.store.procedure(flow.procedureId()));
            }
        }
    }

    private void changed(Change change, BankAccount before, BankAccount now) {
        retired.remove(now.id());
        if (now.retired()) {
            retired.add(now.id());
        }
        Violation.unless(
                change.command() instanceof WorkReview || change.command() instanceof RetireBankAccount,
                "A payee changes only on a second person's word",
                now);
        Violation.unless(
                Objects.equals(before.bankCode(), now.bankCode())
                        || world.store.unfinished.stream()
                                .noneMatch(id -> now.id()
                                        .equals(world.store.get(id).terms().bankAccountId())),
                "No payment under way gets another payee",
                now);
    }

    private void mustNotBeRetired(Procedure procedure) {
        BankAccountId payee = procedure.terms().bankAccountId();
        Violation.unless(payee == null || !retired.contains(payee), "A retired bank account is never paid", procedure);
    }
}
