package io.sluice.perf.chaos;

import static java.util.Objects.requireNonNull;

import io.sluice.banksim.Behaviour;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.banksim.SimulatedFileBank;
import io.sluice.perf.cluster.AccountHolder;
import io.sluice.perf.cluster.ApiClient;
import io.sluice.perf.cluster.Cluster;
import io.sluice.rules.kernel.Role;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

/** Callers who do as the manual says: after a time-out, a lost connection or a 503 they repeat, with the same key. */
final class Traffic {
    private static final int CALLERS = 512;
    private static final int ORDERS_PER_CUSTOMER = 250;
    private static final Duration TIMEOUT = Duration.ofSeconds(4);
    private static final Duration PAUSE = Duration.ofMillis(500);

    private static final Retry AGAIN = Retry.fixedDelay(Long.MAX_VALUE, Duration.ofSeconds(2));

    /** Twenty orders. */
    private static final List<Order.Kind> MIX = Stream.of(
                    Collections.nCopies(8, Order.Kind.WITHDRAWAL),
                    Collections.nCopies(2, Order.Kind.PULL),
                    Collections.nCopies(2, Order.Kind.TRANSFER),
                    Collections.nCopies(2, Order.Kind.SPLIT_AT_PROVIDER),
                    Collections.nCopies(2, Order.Kind.WITHDRAWAL_BY_KAFKA),
                    List.of(
                            Order.Kind.WITHDRAWAL_AT_BANK,
                            Order.Kind.DEPOSIT_AT_BANK,
                            Order.Kind.REPORTED_DEPOSIT,
                            Order.Kind.SPLIT))
            .flatMap(List::stream)
            .toList();

    /** Only a person can end a transfer that a bank keeps processing. */
    private static final List<Behaviour> MISBEHAVIOURS = Stream.of(Behaviour.values())
            .filter(behaviour -> behaviour != Behaviour.PAYS && behaviour != Behaviour.KEEPS_PROCESSING)
            .toList();

    private final Cluster cluster;
    private final Surroundings surroundings;
    private final Merchant merchant;
    private final Complaints complaints;
    private final List<ApiClient> nodes;
    private final List<AccountHolder> customers;
    /** The users whose funds are in the asset system: a third, spread over the channels and the misbehaviours. */
    private final Set<String> outside = ConcurrentHashMap.newKeySet();

    private final Map<Long, Order> orders = new ConcurrentHashMap<>();
    private final AtomicLong lastAmount = new AtomicLong(99);

    /** Blocks until the customers are set up: on each channel one for each misbehaviour, and more whose bank pays. */
    Traffic(Cluster cluster, Surroundings surroundings, int procedures, Complaints complaints) {
        this.surroundings = surroundings;
        this.merchant = Merchant.open(cluster);
        this.cluster = cluster;
        this.complaints = complaints;
        nodes = IntStream.range(0, cluster.nodes().size())
                .mapToObj(node -> cluster.caller(node, Role.SERVICE))
                .toList();
        List<String> channels = Stream.concat(SimulatedBanks.NAMES.stream(), Stream.of(SimulatedFileBank.NAME))
                .toList();
        int count = Math.max(procedures / ORDERS_PER_CUSTOMER, channels.size() * MISBEHAVIOURS.size() * 3);
        customers = requireNonNull(Flux.range(0, count)
                .flatMapSequential(
                        each -> {
                            int place = each / channels.size();
                            Behaviour behaviour =
                                    place < MISBEHAVIOURS.size() ? MISBEHAVIOURS.get(place) : Behaviour.PAYS;
                            if ((place + each) % 3 == 0) {
                                outside.add("user" + each);
                            }
                            return AccountHolder.open(
                                    nodes.get(each % nodes.size()),
                                    "user" + each,
                                    channels.get(each % channels.size()),
                                    behaviour,
                                    outside.contains("user" + each));
                        },
                        32)
                .collectList()
                .block());
    }

    List<AccountHolder> customers() {
        return customers;
    }

    Collection<Order> orders() {
        return orders.values();
    }

    /** Evenly over that time, catching up after an outage. Completes once every one has been taken. */
    Mono<Void> run(int procedures, Duration length, long seed) {
        long began = System.nanoTime();
        var dice = new SplittableRandom(seed);
        return Flux.range(0, procedures)
                .flatMap(
                        each -> {
                            long due = began + length.toNanos() / procedures * each;
                            SplittableRandom own = dice.split();
                            return Mono.delay(Duration.ofNanos(Math.max(0, due - System.nanoTime())))
                                    .then(Mono.defer(() -> one(own)));
                        },
                        CALLERS)
                .then();
    }

    private Mono<?> one(SplittableRandom dice) {
        AccountHolder customer = customers.get(dice.nextInt(customers.size()));
        Order.Kind kind = choose(customer, dice);
        // Drawn first, so that it is the smaller.
        long refund = lastAmount.incrementAndGet();
        Order order = note(kind, customer, lastAmount.incrementAndGet());
        Map<String, String> plain = customer.order(order.amount());
        return switch (kind) {
            case WITHDRAWAL -> ask(order, "/v1/withdrawals", plain, dice);
            case WITHDRAWAL_BY_KAFKA ->
                surroundings
                        .sendWithdrawal("order" + order.amount(), plain)
                        .retryWhen(AGAIN)
                        .doOnSuccess(sent -> orders.put(order.amount(), order.taken(null)));
            case PULL -> ask(order, "/v1/deposits", plain, dice);
            case REPORTED_DEPOSIT -> ask(order, "/v1/deposits", customer.report(order.amount()), dice);
            case WITHDRAWAL_AT_BANK, DEPOSIT_AT_BANK -> startAtBank(kind, customer);
            case TRANSFER ->
                ask(order, "/v1/transfers", merchant.transfer(order), dice)
                        .flatMap(paid -> refund(order, paid, refund, dice));
            case SPLIT, SPLIT_AT_PROVIDER ->
                ask(order, "/v1/splits", merchant.split(order), dice)
                        .flatMap(paid -> refund(order, paid, refund, dice));
            case REFUND, REFUND_AT_PROVIDER -> throw new IllegalStateException("A refund follows its payment");
        };
    }

    private Order.Kind choose(AccountHolder customer, SplittableRandom dice) {
        Order.Kind drawn = MIX.get(dice.nextInt(MIX.size()));
        Order.Kind kind = drawn.toMerchant != 0 && outside.contains(customer.user()) ? Order.Kind.WITHDRAWAL : drawn;
        if (kind.inBankBook && kind.toMerchant == 0 && customer.channel().endsWith("_edda")) {
            return Order.Kind.PULL;
        }
        if (kind.inBankBook && kind.toMerchant == 0 && customer.channel().equals(SimulatedFileBank.NAME)) {
            return Order.Kind.WITHDRAWAL;
        }
        // A customer's deposit that the bank refuses never becomes a Procedure.
        boolean refused = kind == Order.Kind.DEPOSIT_AT_BANK && Behaviour.of(customer.number()) == Behaviour.REFUSES;
        return refused ? Order.Kind.WITHDRAWAL_AT_BANK : kind;
    }

    /** Of every other payment that its caller saw end well. */
    private Mono<Standing> refund(Order payment, Standing paid, long amount, SplittableRandom dice) {
        if (!paid.status().equals("end_ok") || dice.nextBoolean()) {
            return Mono.empty();
        }
        Order.Kind kind = payment.kind().inBankBook ? Order.Kind.REFUND_AT_PROVIDER : Order.Kind.REFUND;
        return ask(
                note(kind, payment.customer(), amount),
                "/v1/refunds",
                Map.of("procedure_id", paid.id(), "amount", AccountHolder.decimal(amount)),
                dice);
    }

    /** Some wait for the result, and some ask both nodes at once. */
    private Mono<Standing> ask(Order order, String path, Map<String, String> body, SplittableRandom dice) {
        Map<String, String> headers = Map.of(
                "Idempotency-Key", "order" + order.amount(), "Prefer", dice.nextInt(4) == 0 ? "wait=1" : "wait=0");
        return Flux.range(dice.nextInt(nodes.size()), dice.nextInt(20) == 0 ? 2 : 1)
                .flatMap(first -> insist(nodes, first, node -> node.post(path, body, headers), complaints))
                .reduce((one, other) -> {
                    if (!one.id().equals(other.id())) {
                        complaints.add("Two callers with one key got Procedures " + one.id() + " and " + other.id());
                    }
                    return one;
                })
                .doOnNext(told -> orders.put(order.amount(), order.taken(told)));
    }

    /** Tries the nodes in turn. Empty if it is refused for good, which no request here should be. */
    static Mono<Standing> insist(
            List<ApiClient> nodes,
            int firstNode,
            Function<ApiClient, Mono<ApiClient.Reply>> request,
            Complaints complaints) {
        var turn = new AtomicInteger(firstNode);
        return Mono.defer(() -> request.apply(nodes.get(turn.getAndIncrement() % nodes.size())))
                .timeout(TIMEOUT)
                .onErrorComplete()
                .filter(reply -> reply.status() != 503 && reply.status() != 429)
                .repeatWhenEmpty(tries -> tries.concatMap(tried -> Mono.delay(tried == 0 ? Duration.ZERO : PAUSE)))
                .mapNotNull(reply -> {
                    if (!reply.ok()) {
                        complaints.add("A caller got " + reply);
                        return null;
                    }
                    return Standing.of(reply.json());
                });
    }

    /** A bank's counter takes no key. After a failure its book says what happened, and the customer starts another. */
    private Mono<?> startAtBank(Order.Kind kind, AccountHolder customer) {
        return cluster.bankCounter()
                .flatMap(counter -> counter.post(
                        "/sandbox/banks/" + customer.channel() + "/transfers",
                        Map.of(
                                "direction",
                                kind.toCustomer > 0 ? "deposit" : "withdrawal",
                                "number",
                                customer.number(),
                                "holder_name",
                                "Holder",
                                "trade_acc_id",
                                customer.user(),
                                "market",
                                "HK",
                                "amount",
                                AccountHolder.decimal(note(kind, customer, lastAmount.incrementAndGet())
                                        .amount()),
                                "ccy",
                                AccountHolder.CCY),
                        Map.of()))
                .map(ApiClient.Reply::json)
                .retryWhen(AGAIN);
    }

    private Order note(Order.Kind kind, AccountHolder customer, long amount) {
        var order = new Order(amount, kind, customer, false, null);
        orders.put(amount, order);
        return order;
    }
}
