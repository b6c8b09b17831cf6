package io.sluice.simulation;

import io.sluice.bank.BankResult;
import io.sluice.money.Money;
import io.sluice.rules.cash.move.BankMove;
import io.sluice.rules.cash.move.MakeBankMove;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;

/** Moves money between the firm's bank accounts. The receiving bank now and then gets less, or nothing. */
final class Treasury implements Participant, Check {
    private final World world;
    private final Dice dice;
    private int requests;

    Treasury(World world) {
        this.world = world;
        this.dice = world.dice;
    }

    @Override
    public void step() {
        if (!world.healed() && dice.percent(0.5)) {
            var move = new MakeBankMove(
                    new Caller(dice.pick(Firm.REVIEWERS), null, "move" + requests++),
                    new Money(
                            100 + dice.below(100_000_000),
                            world.customers.any().account().ccy()),
                    Firm.MANUAL,
                    new BankMove.Details(dice.pick(Firm.AUTOMATIC), "Top-up."),
                    dice.percent(30) ? Long.valueOf(dice.below(200_000_000)) : null);
            do {
                world.send(move);
            } while (world.mishap(5));
        }
    }

    @Override
    public void after(Change change) {
        if (change.command() instanceof MakeBankMove move
                && move.surplus() != null
                && !change.written(Procedure.class).isEmpty()) {
            Violation.unless(
                    move.amount().minorUnits() <= move.surplus(),
                    "No more leaves the segregated banks than their surplus",
                    move);
        }
        long between = 0;
        for (Posting posting : change.effects(Posting.class)) {
            long amount = posting.amount().minorUnits();
            between -= posting.from().equals(BankMove.BETWEEN_BANKS) ? amount : 0;
            if (posting.to().equals(BankMove.BETWEEN_BANKS)) {
                between += amount;
                arrive(world.bank.transferOf(world.store.procedure(posting.procedureId())), amount);
            }
        }
        Violation.unless(between == 0, "What leaves one of the firm's banks is booked at the other", change.command());
    }

    private void arrive(BankLine transfer, long amount) {
        if (!world.mishap(3)) {
            transfer.state = BankResult.PAID;
            transfer.move(world.now(), world.mishap(3) ? amount - amount / 20 : amount);
            world.uploads.moved(transfer.channel);
        }
    }
}
