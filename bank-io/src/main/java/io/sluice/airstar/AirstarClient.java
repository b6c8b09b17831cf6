package io.sluice.airstar;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelOption;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.sluice.bank.BankResult;
import io.sluice.channel.ChannelConfig;
import io.sluice.keys.Secret;
import io.sluice.lines.ResilientGate;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;
import reactor.netty.resources.ConnectionProvider;

/** Sends one signed request, once, and gives back the body of an answer whose signature holds. */
final class AirstarClient implements AutoCloseable {
    /** A call that brought no answer that can be believed. Its message holds nothing of the request or the answer. */
    static final class NoAnswer extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final BankResult result;

        NoAnswer(BankResult result, String why) {
            super(why, null, false, false);
            this.result = result;
        }

        BankResult result() {
            return result;
        }
    }

    private final Secret secret;
    private final ConnectionProvider connections;
    private final HttpClient http;

    AirstarClient(ChannelConfig config) {
        URI bank = config.get("url", AirstarClient::bankAddress);
        secret = config.get("secret", Secret::parse);
        connections = ConnectionProvider.builder(config.name())
                // One more than the bulkhead allows, for fetching reports: no recorded call waits for a connection.
                .maxConnections(ResilientGate.concurrency(config) + 1)
                .pendingAcquireTimeout(config.timeout().dividedBy(4))
                // A connection that the bank has quietly dropped would make an outcome unknown.
                .maxIdleTime(Duration.ofSeconds(4))
                .lifo()
                .build();
        HttpClient plain = HttpClient.create(connections)
                .baseUrl(bank.getScheme() + "://" + bank.getRawAuthority())
                // By default a request is sent again after a reset.
                .disableRetry(true)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, (int)
                        config.timeout().dividedBy(2).toMillis());
        http = bank.getScheme().equals("https") ? plain.secure() : plain;
        http.warmup().block();
    }

    /** Account numbers travel in the requests, so plain HTTP is only for a bank on this machine. */
    private static URI bankAddress(String url) {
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

    Mono<byte[]> call(HttpMethod method, String target, byte[] body) {
        return Mono.defer(() -> {
            String time = Long.toString(Instant.now().getEpochSecond());
            String signature = AirstarProtocol.signRequest(secret, method.name(), target, time, body);
            var mayHaveLeft = new AtomicBoolean();
            return http.request(method)
                    .uri(target)
                    .send((request, out) -> {
                        mayHaveLeft.set(true);
                        request.header(AirstarProtocol.TIME, time)
                                .header(AirstarProtocol.SIGNATURE, signature)
                                .header(HttpHeaderNames.CONTENT_TYPE, "application/json");
                        return out.send(Mono.just(Unpooled.wrappedBuffer(body)));
                    })
                    .response((answer, content) -> AirstarProtocol.body(content).map(bytes -> {
                        int status = answer.status().code();
                        String expected = AirstarProtocol.signAnswer(secret, signature, status, bytes);
                        if (!AirstarProtocol.matches(
                                expected, answer.responseHeaders().get(AirstarProtocol.SIGNATURE))) {
                            throw new NoAnswer(BankResult.UNKNOWN, "HTTP " + status + " without a valid signature");
                        }
                        if (status != 200) {
                            throw new NoAnswer(BankResult.UNKNOWN, "HTTP " + status);
                        }
                        return bytes;
                    }))
                    .single()
                    .onErrorMap(
                            failure -> !(failure instanceof NoAnswer),
                            failure -> mayHaveLeft.get()
                                    ? new NoAnswer(BankResult.UNKNOWN, "No whole answer came")
                                    : new NoAnswer(BankResult.NOT_SENT, "No connection to the bank could be made"));
        });
    }

    @Override
    public void close() {
        connections.dispose();
    }
}
