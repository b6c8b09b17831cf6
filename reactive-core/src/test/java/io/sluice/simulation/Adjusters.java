package io.sluice.simulation;

import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cash.suspense.BookCase;
import io.sluice.rules.cash.suspense.CaseBookingDetails;
import io.sluice.rules.exposure.Assessment;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.LineKeys;
import io.sluice.rules.exposure.LinePayer;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.CloseAccount;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.reconciliation.BookAsDeposit;
import io.sluice.rules.reconciliation.Difference;
import java.util.List;
import java.util.function.UnaryOperator;

/** People who work on exposures. They book what is offered, or any other amount between any two sides, or give up. */
final class Adjusters implements Participant {
    /** She does nothing else, so there is always a supervisor who had no hand in a Procedure. */
    private static final Actor OUTSIDER = Actor.of("iris", Role.SUPERVISOR);

    private static final Side FEES = Side.house(Book.FEES);

    private final World world;
    private final Store store;
    private final Dice dice;
    private int requests;

    Adjusters(World world) {
        this.world = world;
        this.store = world.store;
        this.dice = world.dice;
    }

    /** An operator books a credit that only the bank has, under the bank's reference if that is free. */
    static BookAsDeposit bookAsDeposit(
            Store store, BankBook book, Evidence.Line line, AccountId account, Caller caller) {
        BankLine transfer = line.entry.transfer();
        boolean taken = store.get(LineKeys.carried(transfer.channel, transfer.bankReference, line.entry.amount())
                        .get(0))
                != null;
        String id = taken
                ? book.alsoKnownAs(
                        transfer, StrayLine.bookedAs(transfer.channel, line.id).key())
                : transfer.bankReference;
        var theirs = new Difference.Theirs(line.id, line.entry.day(), transfer.bankReference, null, null);
        var difference = new Difference(
                Difference.Kind.BANK_ONLY,
                transfer.channel,
                line.entry.day(),
                transfer.bankReference,
                line.entry.amount(),
                null,
                null,
                theirs);
        return new BookAsDeposit(
                difference, id, List.of(transfer.bankReference), LinePayer.UNKNOWN, account, caller, "Traced.");
    }

    /** Asks for an adjustment in an exposure's case, with the ids that its line carries. */
    static BookCase adjustment(Store store, Exposure exposure, Case.Offer move, Caller caller) {
        List<String> ids = exposure.id().line() == 0
                ? List.of()
                : List.of(store.evidence.line(exposure.id().line()).entry.transfer().bankReference);
        return new BookCase(
                caller,
                BizType.ADJUSTMENT,
                move.amount(),
                new CaseBookingDetails(exposure.caseId(), move.from(), move.to(), "Traced."),
                ids);
    }

    /** Sluice cannot know whose money a line with no Procedure is, so people ask the bank. */
    static Case.Offer traced(Exposure exposure, BankLine transfer) {
        Case.Offer offer = exposure.assessment().offer();
        Assessment.Figure figure = exposure.assessment().shown();
        if (exposure.id().line() == 0
                || transfer.owner == null
                || Long.signum(figure.booked()) == -Long.signum(figure.open())) {
            return offer;
        }
        UnaryOperator<Side> toOwner = side -> side.equals(FEES) ? Side.customer(transfer.owner) : side;
        return new Case.Offer(toOwner.apply(offer.from()), toOwner.apply(offer.to()), offer.amount());
    }

    /** Matches a line to the deposit that is the same money under another id, and returns whether there is one. */
    static boolean match(Store store, BankBook book, Matching matching, Evidence.Line line) {
        if (line.files == 0 || line.procedure != null) {
            return false;
        }
        for (Evidence.History history : store.evidence.on(matching.channel)) {
            Procedure procedure = store.get(history.id);
            if (history.lines.isEmpty()
                    && procedure.terms().amount().equals(line.entry.amount())
                    && book.transferOf(procedure).equals(line.entry.transfer())) {
                matching.match(line, history);
                return true;
            }
        }
        return false;
    }

    @Override
    public void step() {
        if (world.healed()) {
            List.copyOf(store.unsettled).forEach(id -> putRight(store.get(id)));
        } else if (!store.unsettled.isEmpty() && dice.percent(25)) {
            Exposure exposure = store.get(dice.pick(store.unsettled));
            switch (dice.below(10)) {
                case 0 -> resolve(exposure, dice.pick(Firm.EVERYONE));
                case 1, 2, 3 -> bookAnything(exposure);
                case 4 -> reverse(exposure);
                case 5 -> bookLine(exposure);
                default -> putRight(exposure);
            }
        }
    }

    private void putRight(Exposure exposure) {
        if (exposure.inputs().corrections().stream().anyMatch(correction -> !correction.booked())
                || (dice.percent(70) && matched(exposure))) {
            return;
        }
        if (exposure.assessment().offer() == null) {
            if (exposure.assessment().even()) {
                resolve(exposure, OUTSIDER);
            }
            return;
        }
        Case.Offer offer = world.mishap(10)
                ? exposure.assessment().offer()
                : traced(exposure, world.model.holdings.transferOf(exposure.id()));
        Money amount = world.mishap(10)
                ? new Money(
                        (offer.amount().minorUnits() + 1) / 2, offer.amount().ccy())
                : offer.amount();
        AccountId payer = offer.from().accountId();
        if (payer == null || world.assetSystem != null || store.get(payer).canPay(amount.minorUnits())) {
            ask(exposure, new Case.Offer(offer.from(), offer.to(), amount));
        } else if (world.mishap(10)) {
            ask(exposure, new Case.Offer(FEES, offer.to(), amount));
        } else if (world.healed() && store.get(payer).closed()) {
            // What the customer pays into a closed account goes to suspense.
            world.send(new CloseAccount(payer, false, null, Firm.SUPERVISOR, "It owes a correction."));
        } else if (world.healed()) {
            world.customers.makeGood(payer, amount);
        }
    }

    private void bookAnything(Exposure exposure) {
        BankLine transfer = world.model.holdings.transferOf(exposure.id());
        long open = Math.abs(exposure.assessment().shown().open());
        long amount = dice.pick(List.of(open, open, open + 1, open / 3, 2 * open, transfer.amount.minorUnits()));
        Side anyone = Side.customer(world.customers.any().account().id());
        Side owner = transfer.owner == null ? anyone : Side.customer(transfer.owner);
        List<Side> sides = List.of(
                owner,
                owner,
                owner,
                anyone,
                FEES,
                Side.house(Book.SUSPENSE),
                Side.house(Firm.CLEARING),
                Side.house(Book.bank(dice.pick(Firm.CHANNELS))));
        Side one = dice.percent(80) && !exposure.channel().equals(Firm.PROVIDER) ? exposure.bank() : dice.pick(sides);
        Side other = dice.pick(sides);
        var money = new Money(Math.max(1, amount), transfer.amount.ccy());
        ask(exposure, dice.percent(50) ? new Case.Offer(one, other, money) : new Case.Offer(other, one, money));
    }

    private void bookLine(Exposure exposure) {
        Evidence.Line line = exposure.id().line() == 0
                ? null
                : store.evidence.line(exposure.id().line());
        if (line == null) {
            reverse(exposure);
            return;
        }
        // The API looks under the channel's lock whether the line has found its Procedure.
        Matching matching = world.model.matching(exposure.channel());
        matching.recheck();
        if (line.files > 0 && line.procedure == null) {
            AccountId owner = line.entry.transfer().owner;
            world.tryNow(bookAsDeposit(
                    store,
                    world.bank.book,
                    line,
                    owner != null ? owner : world.customers.any().account().id(),
                    caller()));
            matching.recheck();
        }
        matching.due().forEach(world::send);
    }

    private boolean matched(Exposure exposure) {
        Matching matching = world.model.matching(exposure.channel());
        boolean found = exposure.id().line() != 0
                && match(
                        store,
                        world.bank.book,
                        matching,
                        store.evidence.line(exposure.id().line()));
        if (found) {
            matching.due().forEach(world::send);
        }
        return found;
    }

    private void reverse(Exposure exposure) {
        Procedure procedure = store.procedure(exposure.id().procedure());
        if (procedure != null) {
            Action action = procedure.state().end()
                    ? Action.REVERSE
                    : dice.pick(List.of(Action.MOVE_NEXT, Action.REJECT, Action.TRANSFER_FAILED, Action.TRANSFER_DONE));
            String reference = action == Action.TRANSFER_DONE ? "B" + procedure.id() : null;
            world.send(new Act(
                    procedure.id(), action, procedure.version(), reference, dice.pick(Firm.SUPERVISORS), "Checked."));
        }
    }

    private void resolve(Exposure exposure, Actor actor) {
        world.send(new WorkCase(exposure.caseId(), WorkCase.Action.RESOLVE, actor, "Nothing more to do."));
    }

    private void ask(Exposure exposure, Case.Offer move) {
        world.send(adjustment(store, exposure, move, caller()));
    }

    private Caller caller() {
        return new Caller(dice.pick(Firm.REVIEWERS), null, "adjust" + requests++);
    }
}
