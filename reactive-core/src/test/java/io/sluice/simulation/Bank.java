package io.sluice.simulation;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.money.Money;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.procedure.bank.BankReported;
import io.sluice.rules.procedure.bank.TransferCall;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The banks behind all channels. They keep their own book, and are late, repetitive and sometimes wrong about it. */
final class Bank implements Participant, Check {
    private static final List<BankResult> LIES =
            List.of(BankResult.PAID, BankResult.REFUSED, BankResult.TAKEN_NOT_PAID);

    final BankBook book = new BankBook();

    private final World world;

    private final Map<String, Instant> disconnectedUntil = new HashMap<>();
    private final Map<String, Instant> refusingUntil = new HashMap<>();

    Bank(World world) {
        this.world = world;
    }

    BankLine transferOf(Procedure procedure) {
        return book.transferOf(procedure);
    }

    boolean connected(String channel) {
        return world.healed() || world.now().isAfter(disconnectedUntil.getOrDefault(channel, Instant.EPOCH));
    }

    boolean refusesConnections(String channel) {
        return !world.healed() && world.now().isBefore(refusingUntil.getOrDefault(channel, Instant.EPOCH));
    }

    @Override
    public void step() {
        if (world.mishap(0.2)) {
            Instant until = world.now().plus(world.dice.upTo(Duration.ofMinutes(world.dice.percent(80) ? 15 : 600)));
            (world.dice.percent(50) ? disconnectedUntil : refusingUntil).put(world.dice.pick(Firm.SENDING), until);
        }
        if (world.mishap(0.2)) {
            var charge = new Money(
                    1 + world.dice.below(5_000), world.customers.any().account().ccy());
            move(book.open(world.dice.pick(Firm.CHANNELS), charge, world.dice.percent(20), null), charge.minorUnits());
        }
        if (world.mishap(0.3) && !world.store.unfinished.isEmpty()) {
            claimToHavePaid(world.store.get(world.dice.pick(world.store.unfinished)));
        }
    }

    /** About a withdrawal that has not been sent. A lie about one that has, Sluice could only believe. */
    private void claimToHavePaid(Procedure procedure) {
        if (procedure.state() == State.MOVE_NEXT || procedure.state() == State.DEDUCT_DONE) {
            BankLine transfer = transferOf(procedure);
            transfer.lied = true;
            world.setUp(new BankReported(
                    transfer.channel, transfer.reference, transfer.answer(BankResult.PAID, transfer.amount)));
        }
    }

    /** An operator who starts a manual transfer keys it in at the bank. They may forget to, or not notice that it is there. */
    @Override
    public void after(Change change) {
        for (Flow flow : change.effects(Flow.class)) {
            if (flow.from() != flow.to() && flow.to() == State.TRANSFER_MANUAL && !world.mishap(3)) {
                BankLine transfer = transferOf(world.store.procedure(flow.procedureId()));
                if (transfer.state == null || transfer.state == BankResult.REFUSED) {
                    transfer.lied |= transfer.state != null;
                    process(transfer, Duration.ofMinutes(world.dice.percent(50) ? 2 : 300), null);
                } else if (transfer.state == BankResult.PAID && world.dice.percent(50)) {
                    move(transfer, transfer.amount.minorUnits());
                }
            }
        }
    }

    /** A customer pays in. The owner is null if nobody can tell whose money it is. */
    BankLine payIn(String channel, Money amount, AccountId owner) {
        BankLine transfer = book.open(channel, amount, true, owner);
        transfer.state = BankResult.PAID;
        pay(transfer);
        mayReturn(transfer);
        return transfer;
    }

    /** A provider's lines with one of them doubled, or with a part of it left out. */
    List<Share> garbled(List<Share> lines) {
        List<Share> others = new ArrayList<>(lines);
        Share one = others.remove(world.dice.below(others.size()));
        others.add(new Share(one.side(), world.dice.percent(50) ? 2 * one.minorUnits() : one.minorUnits() / 2));
        return others;
    }

    /** A customer asks for money at the bank. Returns the bank's words to Sluice. */
    BankAnswer takeRequest(String channel, Money amount, AccountId owner) {
        return book.open(channel, amount, false, owner).answer(BankResult.ACCEPTED, amount);
    }

    /** Now and then it moves less than it was told to, or moves it twice. Its answers need not say so. */
    private void pay(BankLine transfer) {
        long amount = transfer.amount.minorUnits();
        move(transfer, world.mishap(0.5) ? amount - amount / 10 : amount);
        if (world.mishap(0.3)) {
            move(transfer, amount);
        } else if (world.dice.percent(30)) {
            state(transfer, Math.abs(transfer.moved()));
        }
    }

    private static void state(BankLine transfer, long minorUnits) {
        transfer.stated = new Money(minorUnits, transfer.amount.ccy());
    }

    private void move(BankLine transfer, long minorUnits) {
        transfer.move(world.now(), minorUnits);
        world.uploads.moved(transfer.channel);
    }

    private void mayReturn(BankLine transfer) {
        if (!transfer.channel.equals(Firm.PROVIDER) && world.mishap(4)) {
            Duration longest =
                    world.dice.pick(List.of(Duration.ofSeconds(5), Duration.ofMinutes(2), Duration.ofHours(20)));
            world.within(longest, () -> giveBack(transfer));
        }
    }

    void expect(TransferCall call) {
        transferOf(call.procedure()).requestsOnTheirWay += call.kind() == TransferCall.Kind.SUBMIT ? 1 : 0;
    }

    BankAnswer receive(TransferCall call) {
        BankLine transfer = transferOf(call.procedure());
        if (call.kind() == TransferCall.Kind.SUBMIT) {
            transfer.requestsOnTheirWay--;
            return submit(transfer, call.procedure());
        }
        if (call.kind() == TransferCall.Kind.DECLINE) {
            Violation.unless(
                    transfer.state == null || transfer.state == BankResult.REFUSED,
                    "A bank is not told yes and no",
                    transfer);
            transfer.state = BankResult.REFUSED;
        }
        if (call.kind() == TransferCall.Kind.REFUND && transfer.state == BankResult.TAKEN_NOT_PAID) {
            Procedure now = world.store.get(call.procedure().id());
            boolean awaited =
                    now.state() == State.RETURN && !transfer.lied && transfer.moved() == -transfer.amount.minorUnits();
            transfer.lostForGood |= awaited && world.mishap(5);
            world.within(world.mishap(5) ? Duration.ofDays(12) : Duration.ofMinutes(3), () -> giveBack(transfer));
            return transfer.answer(BankResult.ACCEPTED, transfer.amount);
        }
        return status(transfer);
    }

    private BankAnswer submit(BankLine transfer, Procedure procedure) {
        if (world.mishap(BankProgress.of(procedure).bank.retries() > 0 ? 15 : 2)) {
            return BankAnswer.of(BankResult.TRY_AGAIN, "Busy.");
        }
        if (transfer.state != null && !transfer.channel.equals(Firm.NAIVE)) {
            return world.mishap(10) ? BankAnswer.of(BankResult.TURNED_AWAY, "Duplicate.") : status(transfer);
        }
        if (world.mishap(transfer.channel.equals(Firm.PROVIDER) ? 12 : 5)) {
            process(transfer, Duration.ofMinutes(world.dice.percent(60) ? 1 : 180), procedure);
            return status(transfer);
        }
        settle(transfer, procedure);
        return transfer.state == BankResult.REFUSED && world.dice.percent(50)
                ? BankAnswer.of(BankResult.TURNED_AWAY, "No such account.")
                : status(transfer);
    }

    private void process(BankLine transfer, Duration longest, Procedure procedure) {
        transfer.state = BankResult.ACCEPTED;
        mayReport(transfer);
        world.within(longest, () -> settle(transfer, procedure));
    }

    private void settle(BankLine transfer, Procedure procedure) {
        transfer.state = world.mishap(2)
                ? BankResult.REFUSED
                : world.mishap(1.5) && !transfer.channel.equals(Firm.PROVIDER)
                        ? BankResult.TAKEN_NOT_PAID
                        : BankResult.PAID;
        if (transfer.state == BankResult.TAKEN_NOT_PAID) {
            if (!transfer.incoming) {
                move(transfer, transfer.amount.minorUnits());
            }
            // Unless it is asked sooner.
            world.within(
                    transfer.channel.equals(Firm.MANUAL) ? Duration.ofHours(3) : Duration.ofDays(20),
                    () -> giveBack(transfer));
        } else if (transfer.state == BankResult.PAID) {
            Violation.unless(++transfer.payments == 1, "Nothing is paid twice", transfer);
            if (transfer.channel.equals(Firm.PROVIDER)) {
                transfer.carriedOut =
                        world.mishap(2) ? garbled(Provider.ordered(procedure)) : Provider.ordered(procedure);
                world.provider.carriedOut(procedure.id());
            } else {
                pay(transfer);
            }
            if (transfer.incoming && world.mishap(4)) {
                world.customers.reportCollection(procedure, transfer);
            }
            mayReturn(transfer);
        }
        if (transfer.channel.equals(Firm.MANUAL)) {
            if (world.dice.percent(60)) {
                report(transfer, status(transfer));
            }
        } else if (world.mishap(0.7)) {
            transfer.lied = true;
            Money other = new Money(transfer.amount.minorUnits() + 1, transfer.amount.ccy());
            report(transfer, transfer.answer(world.dice.pick(LIES), world.dice.percent(30) ? other : transfer.amount));
            report(transfer, status(transfer));
        } else {
            mayReport(transfer);
        }
    }

    /** It may keep a charge out of the money, and may say so late, or only on its statement. */
    private void giveBack(BankLine transfer) {
        if (transfer.state == BankResult.RETURNED || transfer.lostForGood) {
            return;
        }
        if (!transfer.movements.isEmpty()) {
            long paid = Math.abs(transfer.movements.get(0).minorUnits());
            long back = transfer.state == BankResult.PAID && world.mishap(5) ? paid - paid / 20 : paid;
            move(transfer, -back);
            state(transfer, world.dice.percent(50) ? back : transfer.amount.minorUnits());
        }
        boolean silent = transfer.state == BankResult.PAID && world.mishap(5);
        transfer.state = BankResult.RETURNED;
        if (!silent) {
            world.within(
                    world.mishap(8) ? Duration.ofHours(30) : Duration.ZERO, () -> report(transfer, status(transfer)));
        }
    }

    private void mayReport(BankLine transfer) {
        if (world.dice.percent(15)) {
            report(transfer, status(transfer));
        }
    }

    /** At least once, and in no particular order. */
    private void report(BankLine transfer, BankAnswer answer) {
        var report = new BankReported(transfer.channel, transfer.reference, answer);
        do {
            world.within(Duration.ofSeconds(world.dice.percent(70) ? 2 : 600), () -> world.send(report));
        } while (world.mishap(8));
    }

    private static BankAnswer status(BankLine transfer) {
        return transfer.state == null
                ? BankAnswer.of(BankResult.NO_SUCH_TRANSFER, null)
                : transfer.answer(transfer.state, transfer.stated);
    }
}
