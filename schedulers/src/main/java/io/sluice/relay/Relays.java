package io.sluice.relay;

import static java.util.Objects.requireNonNull;

import io.sluice.runtime.engine.Lookout;
import io.sluice.runtime.engine.WakeUps;
import io.sluice.runtime.feed.Cursor;
import io.sluice.runtime.feed.Event;
import io.sluice.runtime.feed.FeedReader;
import io.sluice.runtime.feed.Sequencer;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Statements;
import io.sluice.tracing.Traces;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/** Gives followers the feed, each from its stored place. A place moves only after a delivery, so nothing is missed. */
public final class Relays {
    private static final Logger LOG = LoggerFactory.getLogger(Relays.class);

    /** Growth of the feed wakes a follower. This is for one whose place someone has moved by hand. */
    private static final Duration LOOK_EVERY = Duration.ofSeconds(30);

    private final Statements places;
    private final FeedReader feed;
    private final InstantSource clock;
    private final Traces traces;
    private final Lookout lookout;
    private final Mono<String> source;
    private final AtomicReference<Sinks.Empty<Void>> growth = new AtomicReference<>(Sinks.empty());

    public Relays(Database database, InstantSource clock, WakeUps wakeUps, Sequencer sequencer, Traces traces) {
        this.places = database.background();
        // A follower that has far to catch up must not hold the connections that jobs need.
        this.feed = new FeedReader(database.readers());
        this.clock = clock;
        this.traces = traces;
        this.lookout = wakeUps.lookout();
        // Read once. A failure is not kept.
        this.source = places.first("SELECT source FROM event_source", Cells.reading(Cells::text))
                .single()
                .cacheInvalidateIf(known -> false);
        sequencer.afterAdvance(this::wake);
        wakeUps.whenHeard(WakeUps.Kind.FEED, this::wake);
    }

    /** Signals at once, and then whenever the query's one value may have changed. */
    public Flux<Boolean> changesOf(String valueQuery) {
        return Flux.create(
                changes -> {
                    changes.onDispose(lookout.whenChanged(valueQuery, () -> changes.next(true)));
                    changes.next(true);
                },
                FluxSink.OverflowStrategy.LATEST);
    }

    /** Goes on until it is cancelled, or a delivery or the database fails. */
    public Mono<Void> follow(Follower follower) {
        return Mono.defer(() -> {
                    // Taken before the read, so that a commit in between is not slept through.
                    Mono<Void> grown = requireNonNull(growth.get()).asMono().timeout(LOOK_EVERY, Mono.empty());
                    return FollowerTable.find(places, follower.name())
                            .flatMap(place -> relayStretch(follower, place.cursor()))
                            .filter(more -> more)
                            .switchIfEmpty(Mono.when(grown, Mono.delay(follower.rest()))
                                    .thenReturn(false));
                })
                .repeat()
                .then();
    }

    /** Tells people why a follower is stuck: in its row, and once in the log. */
    public Mono<Void> report(String follower, String why) {
        return FollowerTable.fail(places, follower, why, clock.instant())
                .doOnNext(news -> {
                    if (news) {
                        LOG.warn("Events for {} are held up, and will be sent again: {}", follower, why);
                    }
                })
                .onErrorComplete()
                .then();
    }

    /** Returns whether to go on at once. */
    private Mono<Boolean> relayStretch(Follower follower, Cursor from) {
        return (follower.wantsProcedures() ? feed.after(from) : feed.entriesAfter(from))
                .filter(stretch -> !stretch.end().equals(from))
                .flatMap(stretch -> {
                    List<Event> wanted = stretch.events().stream()
                            .filter(event -> event.published() && follower.wants(event))
                            .toList();
                    return relay(follower, wanted, from, stretch.end()).map(moved -> !moved || stretch.more());
                });
    }

    /** Returns false if someone else has moved the follower meanwhile. */
    private Mono<Boolean> relay(Follower follower, List<Event> events, Cursor from, Cursor end) {
        boolean last = events.size() <= follower.eventsAtOnce();
        List<Event> now = last ? events : events.subList(0, follower.eventsAtOnce());
        Cursor to = last ? end : now.get(now.size() - 1).cursor();
        return deliver(follower, now)
                .then(FollowerTable.move(places, follower.name(), from, to))
                .flatMap(moved -> moved && !last
                        ? relay(follower, events.subList(now.size(), events.size()), to, end)
                        : Mono.just(moved));
    }

    private Mono<Void> deliver(Follower follower, List<Event> events) {
        return events.isEmpty()
                ? follower.deliver(List.of())
                : source.flatMap(from -> traces.publishing(events, follower.name())
                        .flatMap(parents -> follower.deliver(events.stream()
                                .map(event -> CloudEvent.of(event, from, parents.get(event.cursor())))
                                .toList())));
    }

    private void wake() {
        requireNonNull(growth.getAndSet(Sinks.empty())).emitEmpty(Sinks.EmitFailureHandler.FAIL_FAST);
    }
}
