package io.sluice.events;

import io.sluice.rules.procedure.ProcedureId;
import io.sluice.runtime.engine.Loop;
import io.sluice.runtime.engine.WakeUps;
import io.sluice.runtime.feed.Cursor;
import io.sluice.runtime.feed.FeedHead;
import io.sluice.runtime.feed.FeedReader;
import io.sluice.runtime.feed.Sequencer;
import io.sluice.storage.sql.Database;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Reads the feed for as long as anyone listens, and serves each client from its own cursor. */
@Component
public final class EventHub implements SmartLifecycle {
    /** This node's own commits nudge it. Another node's, if there is one, are found by looking. */
    private static final Duration LOOK_EVERY = Duration.ofMillis(100);

    private static final Duration TICK = Duration.ofSeconds(1);

    /** Shared among the clients that are catching up. What one cannot take of a stretch has to be read again. */
    private static final long CATCH_UP_BYTES = 16L << 20;

    private final FeedReader live;
    private final FeedReader past;
    private final Loop reading;
    private final Loop ticking = new Loop("Tending event streams", TICK, () -> Mono.fromRunnable(this::tick));
    private final Set<EventStream> streams = new HashSet<>();
    private @Nullable Recent recent;
    private volatile boolean running;

    EventHub(Database database, WakeUps wakeUps, Sequencer sequencer) {
        live = new FeedReader(database.background());
        past = new FeedReader(database.readers());
        reading = Loop.whenDue("Reading the feed", LOOK_EVERY, () -> !wakeUps.alone(), this::read);
        sequencer.afterAdvance(reading::nudge);
        wakeUps.whenHeard(WakeUps.Kind.FEED, reading::nudge);
    }

    public Mono<FeedHead> head() {
        return past.head();
    }

    /** Writes to one client until its stream ends. Each write must complete only once its bytes have gone out. */
    public Mono<Void> follow(
            FeedHead head, Cursor start, EventStream.Client client, Function<byte[], Mono<Void>> write) {
        return Mono.using(
                () -> join(head, new EventStream(client, start)),
                stream -> write.apply(stream.greeting())
                        .thenMany(Mono.defer(() -> next(stream)).flatMap(write).repeat(() -> isOpen(stream)))
                        .then(Mono.fromSupplier(() -> farewell(stream)))
                        .flatMap(write),
                this::leave);
    }

    public synchronized int clients() {
        return streams.size();
    }

    @Override
    public void start() {
        running = true;
        reading.start();
        ticking.start();
    }

    /** This runs before the server's graceful shutdown, which would otherwise wait for the open streams. */
    @Override
    public void stop() {
        running = false;
        endAll();
        reading.close();
        ticking.close();
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    private synchronized EventStream join(FeedHead head, EventStream stream) {
        if (recent == null) {
            recent = new Recent(head.cursor());
            // The feed may have grown since that head was read, while there was nobody to read it for.
            reading.nudge();
        }
        streams.add(stream);
        return stream;
    }

    private synchronized void leave(EventStream stream) {
        streams.remove(stream);
        if (streams.isEmpty()) {
            recent = null;
        }
    }

    private synchronized boolean isOpen(EventStream stream) {
        return running && !stream.ended();
    }

    private synchronized byte @Nullable [] farewell(EventStream stream) {
        return stream.farewell();
    }

    private Mono<byte[]> next(EventStream stream) {
        return Mono.<byte[]>create(sink -> withLock(sends -> {
                    Recent window = recent;
                    if (window != null && isOpen(stream) && window.reaches(stream.cursor())) {
                        stream.await(sink);
                        stream.serve(window, sends);
                    } else {
                        sends.add(sink::success);
                    }
                }))
                .switchIfEmpty(Mono.defer(() -> isOpen(stream) ? catchUp(stream) : Mono.empty()));
    }

    private Mono<byte[]> catchUp(EventStream stream) {
        String procedure = stream.filter().procedureId();
        Mono<FeedReader.Stretch> stretch = procedure == null
                ? past.after(stream.cursor())
                : past.after(stream.cursor(), new ProcedureId(Long.parseLong(procedure)));
        return stretch.map(read -> {
                    List<Frame> frames = Frame.of(read.events());
                    synchronized (this) {
                        long behind =
                                streams.stream().filter(other -> !other.live()).count();
                        return stream.catchUp(frames, read.end(), CATCH_UP_BYTES / Math.max(1, behind));
                    }
                })
                // The client comes back with its cursor.
                .onErrorResume(failure -> Mono.fromRunnable(() -> withLock(stream::end)));
    }

    private synchronized Mono<Boolean> read() {
        Recent window = recent;
        if (window == null) {
            return Mono.empty();
        }
        Cursor from = window.end();
        return live.after(from)
                .filter(stretch -> !stretch.end().equals(from))
                .map(stretch -> {
                    List<Frame> frames = Frame.of(stretch.events());
                    withLock(sends -> {
                        window.add(frames, stretch.end());
                        if (window == recent) {
                            streams.forEach(stream -> stream.serve(window, sends));
                        }
                    });
                    return stretch.more();
                })
                .onErrorResume(FeedReader.Restored.class, restored -> Mono.fromRunnable(this::endAll));
    }

    /** Each client comes back with its cursor. After a restore it is then told to search again. */
    private void endAll() {
        withLock(sends -> {
            streams.forEach(stream -> stream.end(sends));
            recent = null;
        });
    }

    private void tick() {
        Instant now = Instant.now();
        withLock(sends -> streams.forEach(stream -> stream.tick(now, sends)));
    }

    private void withLock(Consumer<List<Runnable>> work) {
        List<Runnable> sends = new ArrayList<>();
        synchronized (this) {
            work.accept(sends);
        }
        sends.forEach(Runnable::run);
    }
}
