package io.sluice.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.backoffice.matching.Reconciler;
import io.sluice.backoffice.matching.Reconciliation;
import io.sluice.backoffice.matching.Spool;
import io.sluice.banksim.BankCustomer;
import io.sluice.banksim.Behaviour;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.banksim.SimulatedFileBank;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.Transfer;
import io.sluice.money.Money;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.cash.notice.GiveNotice;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.payments.transfer.MakeTransfer;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.vault.NumberVault;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Plays scenarios. Each has a customer of its own, so that none changes how another goes. */
final class Scenarios {
    private static final String BANK = "airstar";

    /** It tells Sluice of a deposit at once, rather than wait to be asked. */
    private static final String PROMPT_BANK = "cmb";

    /** Where to look. Both are null if the bank has yet to report it. */
    record Started(@Nullable String procedureId, @Nullable String reconciliationId) {}

    private final Engine engine;
    private final Database database;
    private final InstantSource clock;
    private final CurrentSettings currentSettings;
    private final NumberVault vault;
    private final SimulatedBanks banks;

    Scenarios(
            Engine engine,
            Database database,
            InstantSource clock,
            CurrentSettings currentSettings,
            NumberVault vault,
            SimulatedBanks banks) {
        this.engine = engine;
        this.database = database;
        this.clock = clock;
        this.currentSettings = currentSettings;
        this.vault = vault;
        this.banks = banks;
    }

    Mono<Started> play(Scenario scenario) {
        // It is part of the holder's name, in which a statement would mask eight digits as an account's number.
        String user = "u" + ThreadLocalRandom.current().nextLong(1_000_000, 10_000_000);
        String order = "order-" + user;
        return switch (scenario) {
            case WITHDRAWAL -> withdraw(customer(user, Behaviour.PAYS), "43210.98", null);
            case REVIEW -> withdraw(customer(user, Behaviour.PAYS), "520000.00", null);
            case TWO_SUPERVISORS ->
                withdraw(customer(user, Behaviour.PAYS).delayUntil(this::enrich), "8500000.00", null);
            case PAYER_NOT_HOLDER -> customer(user, Behaviour.PAYS).flatMap(this::depositFromStranger);
            case MANUAL_TRANSFER -> withdraw(customer(user, Behaviour.PAYS), "76500.00", "hsbc");
            case UNKNOWN_OUTCOME -> withdraw(customer(user, Behaviour.KEEPS_PROCESSING), "128000.00", null);
            case LOST_ANSWER -> withdraw(customer(user, Behaviour.LOSES_ANSWER), "9800.00", null);
            case BANK_REFUSES -> withdraw(customer(user, Behaviour.REFUSES), "15000.00", null);
            case BANK_RETURNS -> withdraw(customer(user, Behaviour.RETURNS), "22400.50", null);
            case BANK_TAKES_AND_FAILS -> withdraw(customer(user, Behaviour.TAKES_AND_FAILS), "31750.00", null);
            case UNMATCHED_DEPOSIT ->
                banks.find(PROMPT_BANK)
                        .orElseThrow()
                        .book()
                        .initiate(
                                Transfer.Direction.DEPOSIT,
                                new BankCustomer("88007788", "Unknown payer", user, Market.HK.name()),
                                hkd("18888.00"))
                        .thenReturn(new Started(null, null));
            case NOTICE_AND_TRANSFER ->
                announceAndPay(user, "MR " + Customer.nameOf(user).toUpperCase(Locale.ROOT));
            case STRANGERS_TRANSFER -> announceAndPay(user, "LEE SIU MING");
            case STATEMENT_DIFFERENCE -> reconcileStrayLine(user);
            case PROVIDER_SPLIT ->
                shop(
                        user,
                        (market, buyer) -> market.sell(order, buyer, hkd("1000.00"), Marketplace.PROVIDER)
                                .map(Procedure::id));
            case SPLIT_REFUND ->
                shop(
                        user,
                        (market, buyer) -> market.sell(order, buyer, hkd("2499.99"), null)
                                .delayUntil(sale -> market.refund(sale, "333.33"))
                                .map(Procedure::id));
            case MERCHANT_SETTLEMENT ->
                shop(
                        user,
                        (market, buyer) -> market.sell(order, buyer, hkd("15800.00"), null)
                                .flatMap(sale -> market.payOut().defaultIfEmpty(sale.id())));
            case TRADING_DAY -> trade(user, desk -> desk.day(order));
            case OVERDRAFT -> trade(user, desk -> desk.overdraw(order));
            case HOLD -> shop(user, (market, buyer) -> hold(order, buyer, market.merchant()));
        };
    }

    private Mono<Customer> customer(String user, Behaviour behaviour) {
        return Customer.setUp(engine, vault, user, BANK, "88009999" + behaviour.ending());
    }

    private Mono<Started> trade(String user, Function<TradingSystem, Mono<Procedure>> steps) {
        return customer(user, Behaviour.PAYS)
                .flatMap(customer -> steps.apply(new TradingSystem(engine, clock, Side.customer(customer.account()))))
                .map(last -> new Started(last.id().toString(), null));
    }

    private Mono<Started> shop(String user, BiFunction<Marketplace, Customer, Mono<ProcedureId>> steps) {
        return Marketplace.setUp(engine, database, clock, currentSettings, vault)
                .flatMap(market -> customer(user, Behaviour.PAYS).flatMap(buyer -> steps.apply(market, buyer)))
                .map(id -> new Started(id.toString(), null));
    }

    private Mono<ProcedureId> hold(String order, Customer buyer, Customer merchant) {
        var details = new TransferDetails(
                Side.customer(buyer.account()), Side.customer(merchant.account()), true, null, null);
        return engine.submit(new MakeTransfer(Staff.calling(order), hkd("4200.00"), order, details))
                .map(created -> created.value().id());
    }

    /** So much needs two supervisors on its way in too. */
    private Mono<Procedure> enrich(Customer customer) {
        return engine.submit(Customer.report(
                        key(customer, "funds"), customer.account(), hkd("8000000.00"), DepositDetails.PLAIN))
                .flatMap(deposit -> approve(deposit.value(), Staff.SUPERVISOR))
                .flatMap(deposit -> approve(deposit, Staff.SECOND_SUPERVISOR));
    }

    private Mono<Procedure> approve(Procedure deposit, Actor supervisor) {
        return deposit.state() != State.MANUAL_CONFIRM
                ? Mono.just(deposit)
                : engine.submit(new Act(
                                deposit.id(),
                                Action.MANUAL_CONFIRM,
                                deposit.version(),
                                null,
                                supervisor,
                                "Funds for a scenario."))
                        .map(Act.Result::procedure);
    }

    private Mono<Started> withdraw(Mono<Customer> who, String amount, @Nullable String channel) {
        return who.flatMap(customer -> start(customer.withdrawal(key(customer, "out"), hkd(amount), channel, false)));
    }

    private Mono<Started> depositFromStranger(Customer customer) {
        var details = new DepositDetails(DepositDetails.Type.NORMAL, null, null, "Another payer", null, null, null);
        return start(Customer.report(key(customer, "in"), customer.account(), hkd("64000.00"), details));
    }

    /** The payer quotes the notice's reference, and their bank keeps a fee. */
    private Mono<Started> announceAndPay(String user, String payer) {
        return customer(user, Behaviour.PAYS)
                .flatMap(customer -> engine.submit(new GiveNotice(
                        Staff.calling(key(customer, "notice")),
                        new DepositNotice.Announced(customer.account(), hkd("50000.00"), null))))
                .flatMap(notice -> banks.find(SimulatedFileBank.NAME)
                        .orElseThrow()
                        .book()
                        .initiate(
                                Transfer.Direction.DEPOSIT,
                                new BankCustomer(
                                        "55001111",
                                        payer,
                                        null,
                                        null,
                                        notice.value().reference()),
                                hkd("49950.00")))
                .thenReturn(new Started(null, null));
    }

    private Mono<Started> start(Command<Created<Procedure>> command) {
        return engine.submit(command)
                .map(created -> new Started(created.value().id().toString(), null));
    }

    /** A statement of a channel that the demo's traffic leaves alone, with a credit that nobody has reported. */
    private Mono<Started> reconcileStrayLine(String reference) {
        LocalDate today = TradingDay.dateAt(clock.instant());
        ChannelConfig channel = ManualChannels.QUIET;
        String statement = "date,amount,ccy,reference\n%s,2750.00,HKD,%s\n".formatted(today, reference);
        var request = new Reconciliation.Request(channel.name(), today, today, Actor.SYSTEM.name());
        return Spool.of(Flux.just(statement.getBytes(UTF_8)))
                .flatMap(file ->
                        Reconciler.of(engine, database, clock, vault, channel).reconcile(file, request, id -> {}))
                .map(id -> new Started(null, id.toString()));
    }

    private static String key(Customer customer, String step) {
        return "scenario-" + customer.account() + "-" + step;
    }

    private static Money hkd(String amount) {
        return Money.parse(amount, Customer.HKD);
    }
}
