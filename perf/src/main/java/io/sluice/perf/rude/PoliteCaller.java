package io.sluice.perf.rude;

import io.netty.handler.codec.http.HttpMethod;
import io.sluice.perf.cluster.ApiClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import reactor.core.Disposable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** A service that goes on with its work meanwhile: it reports a deposit, reads the account and probes the node. */
final class PoliteCaller implements AutoCloseable {
    /** Its requests since the last tally. */
    record Tally(int answered, List<String> failures, long medianMillis, long slowestMillis) {}

    private final List<Long> millis = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();
    private final Disposable working;

    PoliteCaller(ApiClient service, String account) {
        Mono<ApiClient.Reply> deposit = Mono.defer(() -> {
            String key = UUID.randomUUID().toString();
            return service.post(
                    "/v1/deposits",
                    Map.of(
                            "account_id",
                            account,
                            "amount",
                            "1.00",
                            "ccy",
                            "HKD",
                            "channel",
                            "manual",
                            "transaction_id",
                            key),
                    Map.of("Idempotency-Key", key));
        });
        working = Flux.just(
                        deposit,
                        service.send(HttpMethod.GET, "/v1/accounts/" + account, "", Map.of()),
                        service.send(HttpMethod.GET, "/actuator/health/readiness", "", Map.of()))
                .concatMap(request -> request.map(reply -> reply.ok() ? "" : reply.status() + " " + reply.text())
                        .timeout(Duration.ofSeconds(10))
                        .onErrorResume(failure -> Mono.just(failure.toString()))
                        .elapsed()
                        .doOnNext(outcome -> note(outcome.getT1(), outcome.getT2())))
                .then(Mono.delay(Duration.ofMillis(50)))
                .repeat()
                .subscribe();
    }

    synchronized Tally tally() {
        List<Long> sorted = millis.stream().sorted().toList();
        var tally = new Tally(
                sorted.size(),
                List.copyOf(failures),
                sorted.isEmpty() ? 0 : sorted.get(sorted.size() / 2),
                sorted.isEmpty() ? 0 : sorted.get(sorted.size() - 1));
        millis.clear();
        failures.clear();
        return tally;
    }

    @Override
    public void close() {
        working.dispose();
    }

    private synchronized void note(long took, String failure) {
        if (failure.isEmpty()) {
            millis.add(took);
        } else {
            failures.add(failure);
        }
    }
}
