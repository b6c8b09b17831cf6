package io.sluice.alerts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.sluice.jobs.Routine;
import io.sluice.runtime.feed.Cursor;
import io.sluice.runtime.feed.FeedReader;
import io.sluice.storage.sql.Database;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;

/**
 * Follows the feed for one destination. Its cursor moves only after a delivery, so alerts outlast a crash or an outage;
 * and it waits for a burst to end, so that one outage makes one message.
 */
public final class SendAlerts implements Routine {
    /** A burst has ended once nothing has come for this long. It is also the least time between two messages. */
    private static final Duration QUIET = Duration.ofSeconds(5);

    private static final Duration LONGEST_HOLD = Duration.ofMinutes(1);
    private static final Duration TIMEOUT = Duration.ofSeconds(5);

    /** A new destination is not told of anything older. */
    private static final Duration BACKLOG = Duration.ofHours(1);

    private final Destination destination;
    private final InstantSource clock;
    private final FeedReader feed;
    private final HttpClient http = HttpClient.newConnection();

    public SendAlerts(Database database, InstantSource clock, Destination destination) {
        this.destination = destination;
        this.clock = clock;
        this.feed = new FeedReader(database.background());
        http.warmup().block();
    }

    @Override
    public String name() {
        return "alert " + destination.name();
    }

    @Override
    public Mono<Next> run(@Nullable String stored) {
        Instant now = clock.instant();
        return feed.head().flatMap(head -> {
            // After a restore the stored cursor means nothing, and the destination starts as a new one does.
            boolean fresh = stored == null || !stored.startsWith(head.epoch() + "-");
            Cursor start = Cursor.parse(fresh ? "0" : requireNonNull(stored), head);
            var digest = new Digest();
            return gather(start, fresh ? now.minus(BACKLOG) : Instant.MIN, digest)
                    .flatMap(end -> {
                        if (digest.total() == 0) {
                            return Mono.just(new Next(now.plus(QUIET), end.toString()));
                        }
                        if (digest.newest().plus(QUIET).isAfter(now)
                                && digest.oldest().plus(LONGEST_HOLD).isAfter(now)) {
                            return Mono.just(new Next(now.plus(QUIET), stored));
                        }
                        return send(digest, start + "+" + digest.total())
                                .thenReturn(new Next(now.plus(QUIET), end.toString()));
                    });
        });
    }

    /** Returns where the feed ends. */
    private Mono<Cursor> gather(Cursor start, Instant notBefore, Digest digest) {
        return feed.entriesAfter(start)
                .expand(stretch -> stretch.more() ? feed.entriesAfter(stretch.end()) : Mono.empty())
                .doOnNext(stretch -> stretch.events().stream()
                        .flatMap(event -> Alert.of(event).stream())
                        .filter(alert -> !alert.at().isBefore(notBefore))
                        .forEach(digest::add))
                .map(FeedReader.Stretch::end)
                .last();
    }

    private Mono<Void> send(Digest digest, String id) {
        Destination.Message message = destination.message(digest, id, Instant.now());
        return http.headers(headers -> {
                    headers.set(HttpHeaderNames.CONTENT_TYPE, "application/json; charset=utf-8");
                    message.headers().forEach(headers::set);
                })
                .post()
                .uri(destination.url())
                .send(Mono.fromSupplier(() -> io.netty.buffer.Unpooled.copiedBuffer(message.body(), UTF_8)))
                .responseSingle((answer, body) -> body.asString(UTF_8)
                        .defaultIfEmpty("")
                        .map(text -> Map.entry(answer.status().code(), text)))
                .timeout(TIMEOUT)
                // The client's own errors quote the URL.
                .onErrorMap(failure ->
                        new IOException("no answer: " + failure.getClass().getSimpleName()))
                .flatMap(answer -> Mono.justOrEmpty(destination.refusal(answer.getKey(), answer.getValue())))
                .flatMap(refusal -> Mono.error(new IOException(refusal)));
    }
}
