package io.sluice.signedrest;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelOption;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.sluice.bankwire.Messages;
import io.sluice.bankwire.NoAnswer;
import io.sluice.channel.ChannelConfig;
import io.sluice.keys.Secret;
import io.sluice.lines.ResilientGate;
import java.net.URI;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;
import reactor.netty.resources.ConnectionProvider;
import tools.jackson.databind.node.ObjectNode;

/** Sends one signed request, once, and gives back the body of an answer whose signature holds. */
public final class RestClient implements AutoCloseable {
    /** Beyond those that the bulkhead allows, for fetching reports and statements. */
    private static final int SPARE_CONNECTIONS = 4;

    private final RestDialect dialect;
    private final RestSigning signing;
    private final ConnectionProvider connections;
    private final HttpClient http;

    RestClient(ChannelConfig config, RestDialect dialect) {
        // No recorded call waits for a connection.
        this(
                config.name(),
                config.get("url", RestClient::address),
                config.get("secret", Secret::parse),
                ResilientGate.concurrency(config) + SPARE_CONNECTIONS,
                config.timeout(),
                dialect);
    }

    public RestClient(
            String name, URI bank, Secret secret, int mostConnections, Duration timeout, RestDialect dialect) {
        this.dialect = dialect;
        signing = new RestSigning(secret);
        connections = ConnectionProvider.builder(name)
                .maxConnections(mostConnections)
                .pendingAcquireTimeout(timeout.dividedBy(4))
                // A connection that the bank has quietly dropped would make an outcome unknown.
                .maxIdleTime(Duration.ofSeconds(4))
                .lifo()
                .build();
        HttpClient plain = HttpClient.create(connections)
                .baseUrl(bank.getScheme() + "://" + bank.getRawAuthority())
                // By default a request is sent again after a reset.
                .disableRetry(true)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, (int)
                        timeout.dividedBy(2).toMillis());
        http = bank.getScheme().equals("https") ? plain.secure() : plain;
        http.warmup().block();
    }

    /** Account numbers travel in the requests, so plain HTTP is only for a bank on this machine. */
    public static URI address(String url) {
        URI uri = URI.create(url);
        boolean local = Set.of("127.0.0.1", "localhost", "[::1]").contains(String.valueOf(uri.getHost()));
        boolean bare = uri.getHost() != null
                && uri.getUserInfo() == null
                && uri.getPath().matches("/?");
        if (!bare || !("https".equals(uri.getScheme()) || (local && "http".equals(uri.getScheme())))) {
            throw new IllegalArgumentException("must be https://HOST[:PORT], or http:// on this machine");
        }
        return uri;
    }

    public Mono<ObjectNode> call(HttpMethod method, String target, byte[] body) {
        return Mono.defer(() -> {
            String time = RestSigning.now();
            String signature = signing.request(method.name(), target, time, body);
            var mayHaveLeft = new AtomicBoolean();
            return http.request(method)
                    .uri(target)
                    .send((request, out) -> {
                        mayHaveLeft.set(true);
                        request.header(dialect.timeHeader(), time)
                                .header(dialect.signatureHeader(), signature)
                                .header(HttpHeaderNames.CONTENT_TYPE, "application/json");
                        return out.send(Mono.just(Unpooled.wrappedBuffer(body)));
                    })
                    .response((answer, content) -> RestSigning.body(content).map(bytes -> {
                        int status = answer.status().code();
                        String expected = signing.answer(signature, status, bytes);
                        if (!RestSigning.matches(
                                expected, answer.responseHeaders().get(dialect.signatureHeader()))) {
                            throw NoAnswer.unknown("HTTP " + status + " without a valid signature");
                        }
                        if (status != 200) {
                            throw NoAnswer.unknown("HTTP " + status);
                        }
                        return Messages.parse(bytes);
                    }))
                    .single()
                    .onErrorMap(
                            failure -> !(failure instanceof NoAnswer),
                            failure -> mayHaveLeft.get()
                                    ? NoAnswer.unknown("No whole answer came")
                                    : NoAnswer.notSent("No connection to the bank could be made"));
        });
    }

    @Override
    public void close() {
        connections.dispose();
    }
}
