package io.sluice.demo;

import io.sluice.channel.ChannelConfig;
import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.store.Workload;
import io.sluice.storage.vault.NumberVault;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.Disposable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** A deposit, withdrawal or split every few seconds, with now and then one that goes wrong or needs a person. */
final class Traffic {
    private static final Logger LOG = LoggerFactory.getLogger(Traffic.class);
    private static final Duration EVERY = Duration.ofSeconds(3);

    /** The endings of the customers' bank account numbers, which choose what the bank does. */
    private static final List<String> ENDINGS =
            List.of("1111", "2222", "3333", "4444", "5555", "6666", "0001", "0002", "0004", "0005", "0007", "0008");

    /** Those that pay out. The customers are dealt out among them. */
    private static final List<String> CHANNELS = List.of("airstar", "cmb", "minsheng", "filebank");

    /** Between them, these leave something in every queue. */
    private static final List<Scenario> WORK_FOR_PEOPLE = List.of(
            Scenario.UNKNOWN_OUTCOME,
            Scenario.MANUAL_TRANSFER,
            Scenario.REVIEW,
            Scenario.TWO_SUPERVISORS,
            Scenario.PAYER_NOT_HOLDER,
            Scenario.UNMATCHED_DEPOSIT,
            Scenario.NOTICE_AND_TRANSFER,
            Scenario.STRANGERS_TRANSFER,
            Scenario.STATEMENT_DIFFERENCE,
            Scenario.SPLIT_REFUND,
            Scenario.MERCHANT_SETTLEMENT,
            Scenario.TRADING_DAY,
            Scenario.HOLD);

    private final Engine engine;
    private final List<Customer> customers;
    private final Marketplace market;
    private final String run = Long.toString(System.currentTimeMillis(), Character.MAX_RADIX);

    private Traffic(Engine engine, List<Customer> customers, Marketplace market) {
        this.market = market;
        this.engine = engine;
        this.customers = customers;
    }

    static Disposable start(
            Engine engine,
            Database database,
            InstantSource clock,
            CurrentSettings currentSettings,
            NumberVault vault,
            Scenarios scenarios) {
        return Flux.fromIterable(ENDINGS)
                .index()
                .flatMapSequential(ending -> Customer.setUp(
                        engine,
                        vault,
                        "traffic-" + ending.getT2(),
                        CHANNELS.get((int) (ending.getT1() % CHANNELS.size())),
                        "8800" + ending.getT2()))
                .collectList()
                .zipWhen(
                        customers -> Marketplace.setUp(engine, database, clock, currentSettings, vault),
                        (customers, market) -> new Traffic(engine, customers, market))
                .delayUntil(traffic -> fillQueues(database, scenarios))
                .flatMapMany(traffic ->
                        Flux.interval(Duration.ZERO, EVERY).onBackpressureDrop().concatMap(traffic::step, 0))
                .subscribe(null, failure -> LOG.warn("The demo's traffic has stopped: {}", failure.toString()));
    }

    /** Only while no case is open, so that restarts do not pile work up. */
    private static Flux<?> fillQueues(Database database, Scenarios scenarios) {
        return Workload.count(database.readers(), Actor.SYSTEM.name())
                .filter(counts -> counts.cases() == 0)
                .flatMapIterable(counts -> WORK_FOR_PEOPLE)
                .concatMap(scenario -> scenarios.play(scenario).onErrorComplete(Rejection.class));
    }

    private Mono<?> step(long count) {
        var random = ThreadLocalRandom.current();
        Customer customer = customers.get(random.nextInt(customers.size()));
        var amount = new Money(random.nextLong(10_000, 500_000), Customer.HKD);
        String key = "traffic-" + run + "-" + count;
        Command<?> command = count % 6 == 3
                ? market.sale(key, customer, amount, count % 12 == 3 ? Marketplace.PROVIDER : null)
                : count % 2 == 1
                        ? Customer.report(key, customer.account(), amount, DepositDetails.PLAIN)
                        : customer.withdrawal(
                                key, amount, count % 100 == 4 ? ChannelConfig.MANUAL : null, count % 100 == 2);
        // Someone trying the demo may have closed a mandate.
        return engine.submit(command).onErrorComplete(Rejection.class);
    }
}
