package io.sluice.perf.chaos;

import static java.util.Objects.requireNonNull;

import io.sluice.banksim.Behaviour;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.decision.Role;
import io.sluice.perf.cluster.AccountHolder;
import io.sluice.perf.cluster.ApiClient;
import io.sluice.perf.cluster.Cluster;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.LongFunction;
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

    /** Only a person can end a transfer that a bank keeps processing. */
    private static final List<Behaviour> MISBEHAVIOURS = Stream.of(Behaviour.values())
            .filter(behaviour -> behaviour != Behaviour.PAYS && behaviour != Behaviour.KEEPS_PROCESSING)
            .toList();

    private final Cluster cluster;
    private final Complaints complaints;
    private final List<ApiClient> nodes;
    private final List<AccountHolder> customers;
    private final Map<Long, Order> orders = new ConcurrentHashMap<>();
    private final AtomicLong lastAmount = new AtomicLong(99);

    /** Blocks until the customers are set up: on each channel one for each misbehaviour, and more whose bank pays. */
    Traffic(Cluster cluster, int procedures, Complaints complaints) {
        this.cluster = cluster;
        this.complaints = complaints;
        nodes = IntStream.range(0, cluster.nodes().size())
                .mapToObj(node -> cluster.caller(node, Role.SERVICE))
                .toList();
        List<String> channels = SimulatedBanks.NAMES;
        int count = Math.max(procedures / ORDERS_PER_CUSTOMER, channels.size() * MISBEHAVIOURS.size() * 3);
        customers = requireNonNull(Flux.range(0, count)
                .flatMapSequential(
                        each -> {
                            int place = each / channels.size();
                            Behaviour behaviour =
                                    place < MISBEHAVIOURS.size() ? MISBEHAVIOURS.get(place) : Behaviour.PAYS;
                            return AccountHolder.open(
                                    nodes.get(each % nodes.size()),
                                    "user" + each,
                                    channels.get(each % channels.size()),
                                    behaviour);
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
        Order.Kind kind = choose(customer, dice.nextInt(100));
        return switch (kind) {
            case WITHDRAWAL -> ask(kind, customer, "/v1/withdrawals", customer::order, dice);
            case PULL -> ask(kind, customer, "/v1/deposits", customer::order, dice);
            case REPORTED_DEPOSIT -> ask(kind, customer, "/v1/deposits", customer::report, dice);
            case WITHDRAWAL_AT_BANK, DEPOSIT_AT_BANK -> startAtBank(kind, customer);
        };
    }

    private static Order.Kind choose(AccountHolder customer, int percent) {
        if (percent < 10) {
            return Order.Kind.REPORTED_DEPOSIT;
        }
        if (percent < 25 || customer.channel().endsWith("_edda")) {
            return Order.Kind.PULL;
        }
        // A customer's deposit that the bank refuses never becomes a Procedure.
        if (percent < 32 && Behaviour.of(customer.number()) != Behaviour.REFUSES) {
            return Order.Kind.DEPOSIT_AT_BANK;
        }
        return percent < 39 ? Order.Kind.WITHDRAWAL_AT_BANK : Order.Kind.WITHDRAWAL;
    }

    /** Some wait for the result, and some ask both nodes at once. */
    private Mono<Standing> ask(
            Order.Kind kind,
            AccountHolder customer,
            String path,
            LongFunction<Map<String, String>> body,
            SplittableRandom dice) {
        long amount = note(kind, customer);
        Map<String, String> headers =
                Map.of("Idempotency-Key", "order" + amount, "Prefer", dice.nextInt(4) == 0 ? "wait=1" : "wait=0");
        return Flux.range(dice.nextInt(nodes.size()), dice.nextInt(20) == 0 ? 2 : 1)
                .flatMap(first -> insist(first, node -> node.post(path, body.apply(amount), headers)))
                .reduce((one, other) -> {
                    if (!one.id().equals(other.id())) {
                        complaints.add("Two callers with one key got Procedures " + one.id() + " and " + other.id());
                    }
                    return one;
                })
                .doOnNext(told -> orders.put(amount, new Order(amount, kind, customer, told)));
    }

    /** Tries the nodes in turn. Empty if it is refused for good, which no request here should be. */
    private Mono<Standing> insist(int firstNode, Function<ApiClient, Mono<ApiClient.Reply>> request) {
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
                                kind.sign > 0 ? "deposit" : "withdrawal",
                                "number",
                                customer.number(),
                                "holder_name",
                                "Holder",
                                "trade_acc_id",
                                customer.user(),
                                "market",
                                "HK",
                                "amount",
                                AccountHolder.decimal(note(kind, customer)),
                                "ccy",
                                AccountHolder.CCY),
                        Map.of()))
                .map(ApiClient.Reply::json)
                .retryWhen(Retry.fixedDelay(Long.MAX_VALUE, PAUSE.multipliedBy(4)));
    }

    private long note(Order.Kind kind, AccountHolder customer) {
        long amount = lastAmount.incrementAndGet();
        orders.put(amount, new Order(amount, kind, customer, null));
        return amount;
    }
}
