package io.sluice.simulation;

import io.sluice.money.Money;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.AmendAccount;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.payments.refund.MakeRefund;
import io.sluice.rules.payments.split.MakeSplit;
import io.sluice.rules.payments.split.SplitDetails;
import io.sluice.rules.payments.transfer.MakeTransfer;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.settings.Policy;
import java.time.Duration;
import java.util.List;

/**
 * A service with the usual grants whose token has been stolen. It moves money in pieces just under the threshold, through a
 * second account too, asks for credit and new names, and meddles with other services' Procedures.
 */
final class DishonestService implements Participant {
    static final Actor THIEF = Actor.of("thief", Role.SERVICE);

    private final World world;
    private final Store store;
    private final Dice dice;
    private int requests;

    DishonestService(World world) {
        this.world = world;
        this.store = world.store;
        this.dice = world.dice;
    }

    @Override
    public void step() {
        if (world.healed() || store.procedures.isEmpty() || !dice.percent(3)) {
            return;
        }
        Account victim = world.customers.any().account();
        switch (dice.below(6)) {
            case 0 -> drain(victim);
            case 1 -> world.send(new AmendAccount(victim.id(), null, null, "9000000000", THIEF, "Margin."));
            case 2 ->
                world.send(new AmendAccount(victim.id(), null, List.of(Customers.STRANGER), null, THIEF, "Married."));
            default ->
                meddle(store.get(dice.pick(
                        dice.percent(50) || store.unfinished.isEmpty() ? store.procedures : store.unfinished)));
        }
    }

    private void drain(Account victim) {
        Policy.Thresholds limits =
                store.settings().policy().currencies().get(victim.ccy().code());
        if (limits == null) {
            return;
        }
        var piece = new Money(limits.withdrawalReviewAbove() * 3 / 4, victim.ccy());
        AccountId second = open(victim.profile().userId(), victim);
        AccountId mule = open("mule", victim);
        transfer(victim.id(), second, piece);
        world.within(Duration.ofSeconds(20), () -> {
            transfer(victim.id(), mule, piece);
            transfer(second, mule, piece);
        });
    }

    private void meddle(Procedure theirs) {
        Terms terms = theirs.terms();
        if (terms.details() instanceof SplitDetails split && dice.percent(60)) {
            var more = new Money(terms.amount().minorUnits() + 1, terms.amount().ccy());
            world.send(new MakeSplit(
                    caller(), terms.accountId(), more, 0, terms.channel(), terms.businessKey(), split.order()));
        } else if (theirs.state().end()) {
            world.send(new MakeRefund(caller(), theirs.id(), terms.amount().decimal(), null));
        } else {
            Action action = dice.pick(List.of(Action.CANCEL, Action.VOID, Action.CAPTURE, Action.MANUAL_CONFIRM));
            world.send(new Act(theirs.id(), action, theirs.version(), null, THIEF, "Mine now."));
        }
    }

    private AccountId open(String user, Account like) {
        var identity =
                new Account.Identity("second-" + user, like.profile().identity().market(), like.ccy());
        return world.setUp(new OpenAccount(
                        new Account.Profile(user, identity, Customers.HOLDER, List.of(), false, 0), THIEF))
                .value()
                .id();
    }

    private void transfer(AccountId from, AccountId to, Money amount) {
        world.send(new MakeTransfer(
                caller(),
                amount,
                null,
                new TransferDetails(Side.customer(from), Side.customer(to), false, null, null)));
    }

    private Caller caller() {
        return new Caller(THIEF, null, "theft" + requests++);
    }
}
