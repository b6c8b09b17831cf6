package io.sluice.testing;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.bank.Mandate;
import io.sluice.channel.Channel;
import io.sluice.channel.Decline;
import io.sluice.channel.Payee;
import io.sluice.channel.Transfer;
import io.sluice.runtime.switchboard.Gate;
import io.sluice.runtime.switchboard.Line;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import reactor.core.publisher.Mono;

/** A bank in this process, for tests of the engine. It pays at once unless a test says otherwise. */
public final class ScriptedBank implements Channel, Gate {
    public static final String NAME = "bank";

    public final Queue<String> submissions = new ConcurrentLinkedQueue<>();
    public final Queue<Decline> declines = new ConcurrentLinkedQueue<>();
    public final Queue<Payee> closedMandates = new ConcurrentLinkedQueue<>();
    public final AtomicInteger permits = new AtomicInteger(10_000);
    public volatile Function<Transfer, Mono<BankAnswer>> onSubmit = transfer -> answer(BankResult.PAID);

    public static Mono<BankAnswer> answer(BankResult result) {
        return Mono.just(BankAnswer.of(result, null));
    }

    public Line line() {
        return new Line(this, this, Duration.ofSeconds(15));
    }

    @Override
    public ChannelRules rules() {
        var polling = new ChannelRules.Polling(10, Duration.ofSeconds(5));
        return new ChannelRules(NAME, "BANK", true, polling, polling, true);
    }

    @Override
    public Mono<BankAnswer> submit(Transfer transfer) {
        submissions.add(transfer.reference());
        return onSubmit.apply(transfer);
    }

    @Override
    public Mono<BankAnswer> query(Transfer transfer) {
        return answer(submissions.contains(transfer.reference()) ? BankResult.PAID : BankResult.NO_SUCH_TRANSFER);
    }

    @Override
    public Mono<BankAnswer> refund(Transfer transfer) {
        return answer(BankResult.RETURNED);
    }

    @Override
    public Mono<Mandate> mandate(Payee payee) {
        return Mono.just(Mandate.OPEN);
    }

    @Override
    public Mono<Mandate> closeMandate(Payee payee) {
        closedMandates.add(payee);
        return Mono.just(Mandate.CLOSED);
    }

    @Override
    public Mono<BankAnswer> decline(Decline decline) {
        declines.add(decline);
        return answer(BankResult.REFUSED);
    }

    @Override
    public boolean tryEnter(boolean waited) {
        return permits.getAndUpdate(free -> Math.max(0, free - 1)) > 0;
    }

    @Override
    public void cancel() {
        permits.incrementAndGet();
    }

    @Override
    public void leave(boolean answered, long nanos) {
        permits.incrementAndGet();
    }

    @Override
    public int room() {
        return permits.get();
    }

    @Override
    public boolean tripped() {
        return false;
    }
}
