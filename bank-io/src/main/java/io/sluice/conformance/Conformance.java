package io.sluice.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.bank.Mandate;
import io.sluice.banksim.Behaviour;
import io.sluice.channel.Channel;
import io.sluice.channel.Inbox;
import io.sluice.channel.Transfer;
import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Wire;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import reactor.core.Exceptions;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Runs every check against one open channel. It needs no database, and it moves money at the bank that it reaches. */
public final class Conformance implements AutoCloseable {
    /** How a check went. */
    public enum Grade {
        PASSED,
        FAILED,
        SKIPPED
    }

    /** One check, and why it did not pass. */
    public record Finding(String check, Grade grade, String why) {}

    private final Channel channel;
    private final Trial trial;
    private final Bench bench;

    /** Holds the channel's link, if it has one, until this is closed. */
    public Conformance(Channel channel, Trial trial) {
        if (!trial.accounts().containsKey(Behaviour.PAYS)) {
            throw new IllegalArgumentException("The checks need at least an account for which the bank pays.");
        }
        this.channel = channel;
        this.trial = trial;
        this.bench = new Bench(channel, trial);
    }

    /** Where the bank's callbacks must be delivered, as by a {@link CallbackListener}. */
    public Inbox inbox() {
        return bench;
    }

    /** The transfers' checks run side by side, and their findings come in order. */
    public Flux<Finding> run() {
        List<Transfer.Direction> directions = new ArrayList<>();
        if (channel.rules().withdrawals() != null) {
            directions.add(Transfer.Direction.WITHDRAWAL);
        }
        if (channel.rules().pulls() != null) {
            directions.add(Transfer.Direction.DEPOSIT);
        }
        Flux<Finding> rest = Flux.concat(
                Flux.fromIterable(directions).concatMap(this::transfers),
                check(
                        "an unsigned callback is refused",
                        channel.callbacks().isPresent() ? null : "it takes none",
                        this::refusesUnsigned),
                check("a mandate closes, however often it is asked", null, this::closesMandate));
        return check("it connects, and mandates open, however often they are asked for", null, () -> opens(directions))
                .flatMapMany(first -> first.grade() == Grade.PASSED ? rest.startWith(first) : Flux.just(first));
    }

    @Override
    public void close() {
        bench.close();
    }

    private Flux<Finding> transfers(Transfer.Direction direction) {
        return Flux.fromIterable(new TransferChecks(channel, bench, direction).all())
                .flatMapSequential(check -> check(
                        Wire.name(direction) + ": " + check.name(),
                        trial.accounts().containsKey(check.needs())
                                ? null
                                : "no account was given for " + Wire.name(check.needs()),
                        () -> check.body().accept(bench.transfer(check.needs(), direction))));
    }

    private void opens(List<Transfer.Direction> directions) {
        Bench.require(
                channel.rules().automatic() && !directions.isEmpty(),
                "expected rules that are automatic, and pay or collect");
        bench.eventually("a connection", channel::connected, connected -> connected);
        for (Behaviour behaviour : trial.accounts().keySet()) {
            settles(() -> channel.mandate(bench.payee(behaviour)), Mandate.OPEN);
        }
    }

    private void closesMandate() {
        settles(() -> channel.closeMandate(bench.payee(Behaviour.PAYS)), Mandate.CLOSED);
    }

    private void settles(Supplier<Mono<Mandate>> call, Mandate wanted) {
        bench.eventually(
                "a mandate that is " + Wire.name(wanted), () -> bench.mandate(call), mandate -> mandate == wanted);
        Bench.require(bench.mandate(call) == wanted, "asking again has changed the mandate");
    }

    private void refusesUnsigned() {
        var stored = new AtomicBoolean();
        Boolean refused = Mono.defer(() -> channel.callbacks()
                        .orElseThrow()
                        .receive(
                                name -> Optional.empty(),
                                "{}".getBytes(UTF_8),
                                notice -> Mono.fromRunnable(() -> stored.set(true))))
                .thenReturn(false)
                .onErrorReturn(Rejection.class, true)
                .block(trial.timeout());
        Bench.require(Boolean.TRUE.equals(refused) && !stored.get(), "expected a Rejection, and nothing stored");
    }

    private static Mono<Finding> check(String name, @Nullable String whySkipped, Runnable body) {
        if (whySkipped != null) {
            return Mono.just(new Finding(name, Grade.SKIPPED, whySkipped));
        }
        return Mono.fromRunnable(body)
                .subscribeOn(Schedulers.boundedElastic())
                .thenReturn(new Finding(name, Grade.PASSED, ""))
                .onErrorResume(failure -> Mono.just(new Finding(
                        name,
                        Grade.FAILED,
                        failure instanceof Nonconformity
                                ? String.valueOf(failure.getMessage())
                                : Exceptions.unwrap(failure).toString())));
    }
}
