package io.sluice.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.sluice.relay.CloudEvent;
import io.sluice.relay.Follower;
import io.sluice.relay.Relays;
import io.sluice.runtime.feed.Event;
import io.sluice.storage.sql.Statements;
import io.sluice.tracing.Traces;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;
import reactor.util.retry.Retry;

/** Posts one webhook's events, one to a request. Each is tried until it is taken, so none is lost or overtaken. */
final class Receiver implements Follower {
    /** Requests under way at once. A subject's events share a lane, which keeps them in order. */
    static final int LANES = 8;

    private static final Duration TIMEOUT = Duration.ofSeconds(15);
    private static final Duration FIRST_RETRY = Duration.ofMillis(500);
    private static final Duration SLOWEST_RETRY = Duration.ofMinutes(5);

    private final Webhook webhook;
    private final Signing signing;
    private final HttpClient http;
    private final Relays relays;
    private final Statements database;

    Receiver(Webhook webhook, Signing signing, HttpClient http, Relays relays, Statements database) {
        this.database = database;
        this.webhook = webhook;
        this.signing = signing;
        this.http = http;
        this.relays = relays;
    }

    @Override
    public String name() {
        return webhook.place().name();
    }

    @Override
    public boolean wantsProcedures() {
        return webhook.eventTypes().stream().anyMatch(type -> type.startsWith(Event.PROCEDURE));
    }

    @Override
    public boolean wants(Event event) {
        return webhook.wants(event);
    }

    @Override
    public int eventsAtOnce() {
        return 200;
    }

    @Override
    public Duration rest() {
        return Duration.ofMillis(100);
    }

    @Override
    public Mono<Void> deliver(List<CloudEvent> events) {
        Map<Integer, List<CloudEvent>> lanes = events.stream()
                .collect(Collectors.groupingBy(
                        event -> Math.floorMod(event.subject().hashCode(), LANES)));
        // Asked after the events were read, so none that follows a pause or a change goes out, or is passed over, on
        // the old terms.
        return WebhookTable.find(database, webhook.id())
                .filter(now -> now.revision() == webhook.revision())
                .switchIfEmpty(Mono.never())
                .flatMapIterable(unchanged -> lanes.values())
                .flatMap(lane -> Flux.fromIterable(lane).concatMap(this::postUntilTaken))
                .then();
    }

    private Mono<Void> postUntilTaken(CloudEvent event) {
        return Mono.defer(() -> post(event))
                .retryWhen(Retry.backoff(Long.MAX_VALUE, FIRST_RETRY)
                        .maxBackoff(SLOWEST_RETRY)
                        .doBeforeRetryAsync(retry -> relays.report(
                                name(),
                                "Event " + event.id() + " " + retry.failure().getMessage())));
    }

    private Mono<Void> post(CloudEvent event) {
        return http.headers(headers -> {
                    headers.set(HttpHeaderNames.CONTENT_TYPE, CloudEvent.CONTENT_TYPE);
                    signing.headers(event.id(), Instant.now(), event.json()).forEach(headers::set);
                    if (event.traceparent() != null) {
                        headers.set(Traces.HEADER, event.traceparent());
                    }
                })
                .post()
                .uri(webhook.url())
                .send(Mono.fromSupplier(() -> Unpooled.copiedBuffer(event.json(), UTF_8)))
                .response(
                        (answer, body) -> body.then().thenReturn(answer.status().code()))
                .single()
                .timeout(TIMEOUT)
                // The client's own errors quote the URL.
                .onErrorMap(failure ->
                        new IOException("got no answer: " + failure.getClass().getSimpleName()))
                .flatMap(status -> status / 100 == 2
                        ? Mono.empty()
                        : Mono.error(new IOException("was answered with HTTP " + status)));
    }
}
