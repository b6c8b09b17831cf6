package io.sluice.simulation;

import io.sluice.money.Money;
import io.sluice.money.Percent;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.payments.refund.MakeRefund;
import io.sluice.rules.payments.refund.Refunds;
import io.sluice.rules.payments.split.MakeSplit;
import io.sluice.rules.payments.split.ProposeRule;
import io.sluice.rules.payments.split.SplitDetails;
import io.sluice.rules.payments.split.SplitRule;
import io.sluice.rules.payments.transfer.Authorisation;
import io.sluice.rules.payments.transfer.Authorise;
import io.sluice.rules.payments.transfer.MakeTransfer;
import io.sluice.rules.payments.transfer.Revoke;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The services that transfer, split and refund. They race their own refunds, and capture at the last moment. */
final class Payments implements Participant {
    private final World world;
    private final Store store;
    private final Dice dice;
    private final List<SplitRule> rules = new ArrayList<>();
    private final List<Authorisation> authorisations = new ArrayList<>();
    private final List<MakeSplit> splits = new ArrayList<>();
    private int requests;

    Payments(World world) {
        this.world = world;
        this.store = world.store;
        this.dice = world.dice;
    }

    @Override
    public void step() {
        if (world.healed() || !dice.percent(25)) {
            return;
        }
        Account account = world.customers.any().account();
        var amount = new Money(1 + dice.below(dice.percent(85) ? 2_000_000 : 100_000_000), account.ccy());
        switch (dice.below(10)) {
            case 0, 1, 2 -> transfer(account, amount);
            case 3, 4, 5 -> split(account, amount);
            case 6, 7, 8 -> refund();
            default -> changeTerms(account);
        }
    }

    private void transfer(Account payer, Money amount) {
        Side from = dice.percent(10) ? Side.house(Firm.CLEARING) : Side.customer(payer.id());
        Side to = dice.percent(10) ? Side.house(Firm.CLEARING) : Side.customer(peer(payer));
        Authorisation given = authorisations.isEmpty() || dice.percent(70) ? null : dice.pick(authorisations);
        boolean hold = dice.percent(40);
        Instant expiry = hold ? world.now().plus(dice.upTo(Duration.ofMinutes(4))) : null;
        var details = given == null
                ? new TransferDetails(from, to, hold, expiry, null)
                : new TransferDetails(
                        Side.customer(given.accountId()),
                        Side.customer(given.grant().merchantAccountId()),
                        hold,
                        expiry,
                        given.id());
        Caller caller = caller();
        ask(new MakeTransfer(
                caller,
                new Money(
                        amount.minorUnits(),
                        given == null ? amount.ccy() : given.grant().limit().ccy()),
                null,
                details));
        if (hold) {
            world.within(Duration.ofMinutes(4), () -> capture(store.get(caller.key())));
        }
    }

    private void capture(ProcedureId id) {
        if (id != null && dice.percent(50)) {
            Traders.fill(world, id);
        } else if (id != null) {
            Procedure held = store.get(id);
            Money whole = held.terms().amount();
            String part = dice.percent(50) ? null : whole.ccy().format(1 + dice.below((int) whole.minorUnits() + 1));
            world.send(new Act(id, Action.CAPTURE, held.version(), null, part, Firm.SERVICE, "Shipped."));
        }
    }

    private void split(Account payer, Money amount) {
        List<SplitRule> fitting = rules.stream()
                .filter(rule -> rule.ccy().equals(payer.ccy()) || dice.percent(3))
                .toList();
        if (fitting.isEmpty()) {
            proposeRule(payer, new ProposeRule.NewRule("rule"));
            return;
        }
        var order = new SplitDetails.Order("1", dice.pick(fitting).id(), null, SplitDetails.Basis.PAID, null, null);
        var split = new MakeSplit(
                caller(),
                payer.id(),
                amount,
                dice.percent(20) ? dice.below(500) : 0,
                dice.percent(70) ? Firm.PROVIDER : null,
                "order" + requests,
                order);
        splits.add(split);
        ask(split);
        if (dice.percent(10)) {
            var other = new Money(amount.minorUnits() + dice.below(2), amount.ccy());
            world.within(
                    Duration.ofSeconds(10),
                    () -> world.send(new MakeSplit(
                            caller(), payer.id(), other, split.fee(), split.channel(), split.orderId(), order)));
        }
    }

    /** Several at once, which together often ask for too much. The newest splits are not yet confirmed. */
    private void refund() {
        ProcedureId id = !splits.isEmpty() && dice.percent(60)
                ? store.get(splits.get(splits.size() - 1 - dice.below(Math.min(3, splits.size())))
                        .caller()
                        .key())
                : store.procedures.isEmpty() ? null : dice.pick(store.procedures);
        for (int left = id == null ? 0 : 1 + dice.below(3); left > 0; left--) {
            Procedure original = store.get(id);
            Money whole = original.terms().amount();
            long part = dice.percent(30) ? Refunds.left(original) : 1 + whole.minorUnits() / (1 + dice.below(4));
            ask(new MakeRefund(caller(), id, whole.ccy().format(part), null));
        }
    }

    private void changeTerms(Account account) {
        AccountId merchant = peer(account);
        if (dice.percent(30) && !rules.isEmpty()) {
            SplitRule rule = dice.pick(rules);
            proposeRule(
                    store.get(rule.versions().get(0).formula().accounts().get(0)),
                    new ProposeRule.NextVersion(rule.id()));
        } else if (dice.percent(20) && !authorisations.isEmpty()) {
            world.send(new Revoke(dice.pick(authorisations).id(), Firm.SERVICE, "The customer asked."));
        } else if (!merchant.equals(account.id())) {
            var limit = new Money(dice.below(4_000_000), account.ccy());
            var grant = new Authorisation.Grant(
                    account.id(), merchant, limit, dice.pick(List.of(Authorisation.Period.values())), null);
            authorisations.add(world.setUp(new Authorise(caller(), grant)).value());
        }
    }

    private void proposeRule(Account like, ProposeRule.Subject subject) {
        List<ProposeRule.Portion> shares = Stream.generate(() -> peer(like))
                .limit(3)
                .distinct()
                .map(id -> new ProposeRule.Portion(
                        id,
                        dice.percent(20) ? Integer.toString(dice.below(3_000)) : "0",
                        new Percent(dice.below(33_000_000))))
                .toList();
        AccountId first = shares.get(0).accountId();
        rules.add(world.setUp(
                new ProposeRule(subject, shares, peer(like), dice.percent(90) ? first : null, null, Firm.ADMIN, null)));
    }

    /** An account in the same currency, which may be the same one. */
    private AccountId peer(Account account) {
        return Stream.generate(() -> world.customers.any().account())
                .filter(other -> other.ccy().equals(account.ccy()))
                .findFirst()
                .orElseThrow()
                .id();
    }

    private void ask(Command<?> request) {
        do {
            world.within(world.mishap(5) ? Duration.ofSeconds(20) : Duration.ZERO, () -> world.send(request));
        } while (world.mishap(3));
    }

    private Caller caller() {
        return new Caller(Firm.SERVICE, null, "payment" + requests++);
    }
}
