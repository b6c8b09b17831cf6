package io.sluice.simulation;

import io.sluice.bank.Mandate;
import io.sluice.rules.cash.deposit.BankDeposit;
import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.cash.withdrawal.BankWithdrawal;
import io.sluice.rules.exposure.Reassess;
import io.sluice.rules.kernel.BankCall;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.mandates.MandateCall;
import io.sluice.rules.mandates.Mandates;
import io.sluice.rules.procedure.bank.BankAnswered;
import io.sluice.rules.procedure.bank.BankReported;
import io.sluice.rules.procedure.bank.TransferCall;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** A node. It leases jobs, commits batches and calls banks, and it stalls or dies at the worst moments. */
final class Worker implements Participant {
    private static final int BATCH_SIZE = 12;
    private static final int PERMITS = 4;
    private static final Set<Class<?>> REPEATED =
            Set.of(BankReported.class, BankDeposit.class, BankWithdrawal.class, MakeDeposit.class, Reassess.class);

    private final World world;
    private final Deque<Store.Request> queue = new ArrayDeque<>();
    private Instant stalledUntil = Instant.EPOCH;
    private int callsOut;
    private int permitsTaken;
    private int life;

    Worker(World world) {
        this.world = world;
    }

    void accept(Command<?> command) {
        queue.add(new Store.Request(command));
    }

    boolean idle() {
        return queue.isEmpty();
    }

    @Override
    public void step() {
        if (world.now().isBefore(stalledUntil)) {
            return;
        }
        if (world.dice.percent(40)) {
            world.store.jobs.lease(world.now(), this::reaches).forEach(this::accept);
        }
        if (world.mishap(0.2)) {
            stalledUntil = world.now().plus(world.dice.upTo(Duration.ofSeconds(90)));
        } else if (world.mishap(0.1)) {
            crash();
        } else {
            while (!queue.isEmpty()) {
                commit();
            }
        }
    }

    private void commit() {
        List<Store.Request> batch = new ArrayList<>();
        while (!queue.isEmpty() && batch.size() < BATCH_SIZE) {
            batch.add(queue.poll());
        }
        permitsTaken = 0;
        List<BankCall> calls =
                world.store.commit(batch, world.now(), channel -> reaches(channel) && ++permitsTaken > 0);
        permitsTaken = 0;
        batch.stream().filter(request -> !request.answered()).forEach(queue::add);
        if (!calls.isEmpty() && world.mishap(1)) {
            crash();
        } else {
            calls.forEach(this::call);
        }
    }

    private boolean reaches(String channel) {
        return callsOut + permitsTaken < PERMITS && world.bank.connected(channel);
    }

    private void call(BankCall call) {
        int caller = life;
        callsOut++;
        Consumer<Command<?>> record = answer -> {
            if (caller == life) {
                callsOut--;
                accept(answer);
            }
        };
        if (call instanceof TransferCall transfer) {
            new Network(world, transfer, answer -> record.accept(new BankAnswered(transfer, answer))).send();
        } else if (call instanceof MandateCall asked) {
            Mandate granted = asked.bankAccount().closing() ? Mandate.CLOSED : Mandate.OPEN;
            Mandate mandate = world.mishap(3) ? world.dice.pick(List.of(Mandate.PENDING, Mandate.REJECTED)) : granted;
            record.accept(new Mandates.Answered(
                    asked.bankAccount().id(), asked.bankAccount().revision(), mandate));
        }
    }

    /** Everything in memory is lost. Only news of money is repeated until it is acknowledged. */
    private void crash() {
        life++;
        callsOut = 0;
        queue.removeIf(request -> !REPEATED.contains(request.command.getClass()));
    }
}
