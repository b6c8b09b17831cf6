package io.sluice.perf.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.HttpMethod;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;
import reactor.netty.resources.ConnectionProvider;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls one address with one token. */
public record ApiClient(String url, String token) {
    public static final JsonMapper JSON = new JsonMapper();

    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final HttpClient HTTP = HttpClient.create(ConnectionProvider.builder("callers")
                    .maxConnections(20_000)
                    .pendingAcquireMaxCount(-1)
                    .lifo()
                    .build())
            .disableRetry(true);

    /** An answer. */
    public record Reply(int status, String text) {
        public boolean ok() {
            return status / 100 == 2;
        }

        /** Fails unless it is a success. */
        public JsonNode json() {
            if (!ok()) {
                throw new IllegalStateException(status + " " + text);
            }
            return JSON.readTree(text);
        }
    }

    public Mono<JsonNode> get(String path) {
        return send(HttpMethod.GET, path, "", Map.of()).map(Reply::json);
    }

    /** Every page of a list. The path has a query already. */
    public Flux<JsonNode> list(String path) {
        return get(path)
                .expand(page -> page.hasNonNull("next_cursor")
                        ? get(path + "&cursor=" + page.get("next_cursor").asString())
                        : Mono.empty())
                .concatMapIterable(page -> page.get("data"), 1);
    }

    public Mono<Reply> post(String path, Map<String, ?> body, Map<String, String> headers) {
        return send(HttpMethod.POST, path, JSON.writeValueAsString(body), headers);
    }

    /** For setting things up: it must succeed, and is repeated under one key while the node is unavailable. */
    public Mono<JsonNode> create(String path, Map<String, ?> body) {
        return post(path, body, Map.of("Idempotency-Key", UUID.randomUUID().toString()))
                .filter(reply -> reply.status() != 503)
                .repeatWhenEmpty(100, empty -> empty.delayElements(Duration.ofMillis(200)))
                .map(Reply::json);
    }

    /** The text of a stream, in pieces as they come. */
    public Flux<String> stream(String path) {
        return authorised(Map.of())
                .get()
                .uri(url + path)
                .response((answer, body) -> answer.status().code() == 200 ? body.asString() : Flux.empty());
    }

    public Mono<Reply> send(HttpMethod method, String path, String body, Map<String, String> headers) {
        return authorised(headers)
                .request(method)
                .uri(url + path)
                .send((request, out) -> body.isEmpty() ? out : out.sendByteArray(Mono.just(body.getBytes(UTF_8))))
                .responseSingle((answer, text) -> text.asString(UTF_8)
                        .defaultIfEmpty("")
                        .map(whole -> new Reply(answer.status().code(), whole)))
                .timeout(PATIENCE);
    }

    private HttpClient authorised(Map<String, String> more) {
        return HTTP.headers(headers -> {
            headers.set("Authorization", "Bearer " + token).set("Content-Type", "application/json");
            more.forEach(headers::set);
        });
    }
}
