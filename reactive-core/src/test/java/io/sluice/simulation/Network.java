package io.sluice.simulation;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.rules.procedure.bank.TransferCall;
import java.time.Duration;
import java.util.function.Consumer;

/** One call's way to the bank and back. Either half can be lost, or outlast the caller's lease. */
record Network(World world, TransferCall call, Consumer<BankAnswer> caller) {
    private static final BankAnswer TIMED_OUT = BankAnswer.of(BankResult.UNKNOWN, "Timed out.");

    void send() {
        if (world.bank.refusesConnections(call.channel()) || world.mishap(1)) {
            answer(BankAnswer.of(BankResult.NOT_SENT, "Connection refused."));
        } else if (world.mishap(1.5)) {
            answer(TIMED_OUT);
        } else if (world.mishap(1.5)) {
            answer(TIMED_OUT);
            deliver(Duration.ofMinutes(30), lost -> {});
        } else if (world.mishap(2)) {
            deliver(Duration.ZERO, lost -> answer(TIMED_OUT));
        } else {
            deliver(delay(), this::answer);
        }
    }

    private void deliver(Duration longest, Consumer<BankAnswer> back) {
        world.bank.expect(call);
        world.within(longest, () -> back.accept(world.bank.receive(call)));
    }

    private void answer(BankAnswer answer) {
        world.within(delay(), () -> caller.accept(answer));
    }

    private Duration delay() {
        return world.mishap(1) ? Duration.ofMinutes(2) : Duration.ZERO;
    }
}
