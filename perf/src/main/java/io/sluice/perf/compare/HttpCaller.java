package io.sluice.perf.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.sluice.auth.SharedSecret;
import io.sluice.rules.cash.withdrawal.Withdraw;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import org.springframework.http.HttpStatus;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;
import reactor.netty.resources.ConnectionProvider;
import reactor.netty.resources.LoopResources;

/** Sends authenticated withdrawals to a port on loopback, and waits for each one's {@code end_ok}. */
final class HttpCaller implements Contestant {
    static final String WITHDRAWALS = "/v1/withdrawals";

    private static final int MAX_CONNECTIONS = 4096;
    private static final LoopResources LOOPS = LoopResources.create("load", 1, true);

    private final ConnectionProvider connections = ConnectionProvider.create("caller", MAX_CONNECTIONS);
    private final HttpClient client;
    private final String path;

    HttpCaller(int port, String path, SharedSecret secret) {
        this.path = path;
        String bearer =
                "Bearer " + secret.issue(Clientele.SERVICE, Instant.now().plus(Duration.ofDays(1)));
        this.client = HttpClient.create(connections)
                .runOn(LOOPS)
                .host("127.0.0.1")
                .port(port)
                .disableRetry(true)
                .headers(headers -> headers.set("Authorization", bearer)
                        .set("Content-Type", "application/json")
                        .set("Prefer", "wait=30"));
    }

    @Override
    public CompletableFuture<Integer> withdraw(Orders orders) {
        Withdraw order = orders.next();
        String body = "{\"account_id\":\"" + order.accountId() + "\",\"amount\":\""
                + order.amount().decimal()
                + "\",\"ccy\":\"HKD\",\"bank_account_id\":\"" + order.bankAccountId() + "\",\"task_id\":\""
                + order.taskId() + "\"}";
        return client.headers(
                        headers -> headers.set("Idempotency-Key", order.caller().idempotencyKey()))
                .post()
                .uri(path)
                .send(Mono.just(Unpooled.wrappedBuffer(body.getBytes(UTF_8))))
                .responseSingle((response, content) -> content.asString()
                        .defaultIfEmpty("")
                        .map(answer -> finished(response.status().code(), answer)))
                .toFuture();
    }

    /** Blocks for the whole answer, which must be a success. */
    void read(String target) {
        client.get()
                .uri(target)
                .responseSingle((response, content) -> content.asString().doOnNext(answer -> {
                    if (response.status().code() != HttpStatus.OK.value()) {
                        throw new IllegalStateException(target + " gave " + answer);
                    }
                }))
                .block();
    }

    @Override
    public void close() {
        connections.disposeLater().block();
    }

    private static int finished(int status, String answer) {
        if (status != HttpStatus.CREATED.value() || !answer.contains("\"status\":\"end_ok\"")) {
            throw new IllegalStateException("The answer was " + status + " " + answer);
        }
        return 1;
    }
}
