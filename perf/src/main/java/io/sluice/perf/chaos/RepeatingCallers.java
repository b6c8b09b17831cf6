package io.sluice.perf.chaos;

import static java.util.Objects.requireNonNull;

import io.sluice.banksim.Behaviour;
import io.sluice.perf.cluster.AccountHolder;
import io.sluice.perf.cluster.ApiClient;
import io.sluice.perf.cluster.Cluster;
import io.sluice.rules.kernel.Role;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Callers who ask for withdrawals until they are answered, and ask again with the same keys after a restore. */
final class RepeatingCallers {
    private static final int CALLERS = 256;
    private static final int ORDERS_PER_CUSTOMER = 250;

    private final List<ApiClient> nodes;
    private final List<AccountHolder> customers;
    private final int orders;
    private final Complaints complaints;
    private final AtomicInteger asked = new AtomicInteger();

    /** Blocks until the customers are set up. */
    RepeatingCallers(Cluster cluster, List<String> banks, int orders, Complaints complaints) {
        this.orders = orders;
        this.complaints = complaints;
        nodes = List.of(cluster.caller(0, Role.SERVICE), cluster.caller(1, Role.SERVICE));
        customers = requireNonNull(Flux.range(0, Math.max(orders / ORDERS_PER_CUSTOMER, banks.size()))
                .flatMapSequential(
                        each -> AccountHolder.open(
                                nodes.get(0), "user" + each, banks.get(each % banks.size()), Behaviour.PAYS),
                        32)
                .collectList()
                .block());
    }

    static long amount(int order) {
        return 100L + order;
    }

    AccountHolder customer(int order) {
        return customers.get(order % customers.size());
    }

    /** How many orders have been begun. */
    int asked() {
        return asked.get();
    }

    /** Evenly over that time, catching up after an outage. */
    Mono<Void> run(Duration length) {
        long began = System.nanoTime();
        return Flux.range(0, orders)
                .flatMap(
                        order -> Mono.delay(Duration.ofNanos(
                                        Math.max(0, began + length.toNanos() / orders * order - System.nanoTime())))
                                .doOnNext(due -> asked.incrementAndGet())
                                .then(ask(order)),
                        CALLERS)
                .then();
    }

    /** Asks again for every {@code step}th order in a range. */
    Mono<Void> repeat(int from, int to, int step) {
        return Flux.range(from, to - from)
                .filter(order -> order % step == 0)
                .flatMap(this::ask, CALLERS)
                .then();
    }

    private Mono<?> ask(int order) {
        Map<String, String> headers = Map.of("Idempotency-Key", "order" + order, "Prefer", "wait=0");
        return Traffic.insist(
                nodes,
                order,
                node -> node.post("/v1/withdrawals", customer(order).order(amount(order)), headers),
                complaints);
    }
}
