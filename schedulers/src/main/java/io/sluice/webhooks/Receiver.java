package io.sluice.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.resilience4j.core.IntervalFunction;
import io.github.resilience4j.reactor.retry.RetryOperator;
import io.github.resilience4j.reactor.timelimiter.TimeLimiterOperator;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import io.github.resilience4j.timelimiter.TimeLimiter;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.DateFormatter;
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
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;

/** Posts one webhook's events, one to a request. Each is tried until it is taken, so none is lost or overtaken. */
final class Receiver implements Follower {
    /** Requests under way at once. A subject's events share a lane, which keeps them in order. */
    static final int LANES = 8;

    private static final TimeLimiter TIME_LIMIT = TimeLimiter.of(Duration.ofSeconds(15));
    private static final IntervalFunction BACK_OFF =
            IntervalFunction.ofExponentialRandomBackoff(Duration.ofMillis(500), 2, Duration.ofMinutes(5));
    private static final Duration LONGEST_RETRY_AFTER = Duration.ofHours(1);
    /** Enough to reach the longest pause. The library walks through every one. */
    private static final int DOUBLINGS = 12;

    private static final int GONE = 410;

    private static final Retry UNTIL_TAKEN = Retry.of(
            "webhook",
            RetryConfig.custom()
                    .maxAttempts(Integer.MAX_VALUE)
                    .intervalBiFunction((tries, outcome) -> Math.max(
                            BACK_OFF.apply(Math.min(tries, DOUBLINGS)),
                            outcome.isLeft() && outcome.getLeft() instanceof Refused refused
                                    ? refused.retryAfter.toMillis()
                                    : 0))
                    .build());

    /** The receiver has answered, and not with success. */
    private static final class Refused extends IOException {
        private static final long serialVersionUID = 1;
        private final int status;
        private final Duration retryAfter;

        Refused(int status, Duration retryAfter) {
            super("was answered with HTTP " + status);
            this.status = status;
            this.retryAfter = retryAfter;
        }
    }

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
                .onErrorResume(failure -> report(event, failure).then(Mono.error(failure)))
                .transformDeferred(RetryOperator.of(UNTIL_TAKEN));
    }

    /** A 410 asks for no more events. The webhook is paused at this one, and that ends this delivery. */
    private Mono<Void> report(CloudEvent event, Throwable failure) {
        String why = "Event " + event.id() + " " + failure.getMessage();
        if (failure instanceof Refused refused && refused.status == GONE) {
            return relays.report(name(), why + ", so the webhook has been paused")
                    .then(database.execute(
                            "UPDATE webhook SET paused = true, revision = revision + 1 WHERE id = $1 AND revision = $2",
                            webhook.id(),
                            webhook.revision()))
                    .then(Mono.never());
        }
        return relays.report(name(), why);
    }

    /** The header holds seconds or a date. One that cannot be read asks for nothing. */
    static Duration retryAfter(@Nullable String header, Instant now) {
        if (header == null) {
            return Duration.ZERO;
        }
        Date date = DateFormatter.parseHttpDate(header);
        Duration asked = header.matches("[0-9]{1,18}")
                ? Duration.ofSeconds(Long.parseLong(header))
                : date == null ? Duration.ZERO : Duration.between(now, date.toInstant());
        return Collections.min(List.of(asked, LONGEST_RETRY_AFTER));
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
                .response((answer, body) -> body.then().thenReturn(answer))
                .single()
                .transformDeferred(TimeLimiterOperator.of(TIME_LIMIT))
                // The client's own errors quote the URL.
                .onErrorMap(failure ->
                        new IOException("got no answer: " + failure.getClass().getSimpleName()))
                .flatMap(answer -> answer.status().code() / 100 == 2
                        ? Mono.empty()
                        : Mono.error(new Refused(
                                answer.status().code(),
                                retryAfter(answer.responseHeaders().get(HttpHeaderNames.RETRY_AFTER), Instant.now()))));
    }
}
