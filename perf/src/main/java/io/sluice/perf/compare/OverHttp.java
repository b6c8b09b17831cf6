package io.sluice.perf.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.sluice.auth.SharedSecret;
import io.sluice.channel.ChannelConfig;
import io.sluice.database.DatabaseAddress;
import io.sluice.keys.Secret;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.server.Server;
import io.sluice.server.Setup;
import io.sluice.storage.vault.ServiceKeys;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;
import reactor.netty.resources.ConnectionProvider;
import reactor.netty.resources.LoopResources;

/** Sluice's web server on loopback, and a caller that sends it authenticated requests and waits for {@code end_ok}. */
final class OverHttp implements Contestant {
    private static final int MAX_CONNECTIONS = 4096;
    private static final LoopResources LOOPS = LoopResources.create("load", 1, true);

    private final Server server;
    private final ConnectionProvider connections = ConnectionProvider.create("caller", MAX_CONNECTIONS);
    private final HttpClient client;
    private final String path;
    private final @Nullable Peer peer;

    private OverHttp(DatabaseAddress database, ServiceKeys keys, List<ChannelConfig> channels, @Nullable Peer peer) {
        var secret = new SharedSecret(Secret.random());
        Setup setup = Setup.isolated(List.of(
                "--server.address=127.0.0.1",
                "--server.port=0",
                "--sluice.markets.HK.always-open=true",
                "--logging.level.io.sluice=WARN"));
        List<Object> extras = peer == null ? List.of() : List.of(new PeerApi(peer));
        this.server = Server.start(new Server.Plan(
                setup, database, keys, secret.tokens(), InstantSource.system(), channels, true, extras));
        this.peer = peer;
        this.path = peer == null ? "/v1/withdrawals" : PeerApi.PATH;
        String bearer =
                "Bearer " + secret.issue(Clientele.SERVICE, Instant.now().plus(Duration.ofDays(1)));
        this.client = HttpClient.create(connections)
                .runOn(LOOPS)
                .host("127.0.0.1")
                .port(server.port())
                .disableRetry(true)
                .headers(headers -> headers.set("Authorization", bearer)
                        .set("Content-Type", "application/json")
                        .set("Prefer", "wait=30"));
    }

    static OverHttp toSluice(DatabaseAddress database, ServiceKeys keys, List<ChannelConfig> banks) {
        return new OverHttp(database, keys, banks, null);
    }

    /** The server's own node gets an idle database, so it neither sequences the peer's rows nor takes its jobs. */
    static OverHttp toPeer(DatabaseAddress idle, ServiceKeys keys, Peer peer) {
        return new OverHttp(idle, keys, List.of(), peer);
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
    public void expect(int concurrency) throws SQLException {
        if (peer != null) {
            peer.expect(concurrency);
        }
    }

    @Override
    public void close() {
        connections.disposeLater().block();
        if (peer != null) {
            peer.close();
        }
        server.close();
    }

    private static int finished(int status, String answer) {
        if (status != HttpStatus.CREATED.value() || !answer.contains("\"status\":\"end_ok\"")) {
            throw new IllegalStateException("The answer was " + status + " " + answer);
        }
        return 1;
    }
}
