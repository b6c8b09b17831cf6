package io.sluice.socket;

import io.sluice.bankwire.NoAnswer;
import io.sluice.bankwire.Received;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.Inbox;
import io.sluice.channel.Link;
import io.sluice.channel.Notice;
import io.sluice.frames.SocketVerb;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

/** Keeps a bank's socket up: it connects, catches up, stores what is pushed, sends heartbeats, and starts again. */
final class SocketLink implements Link, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SocketLink.class);
    private static final long FIRST_PAUSE_MILLIS = 100;
    private static final int MOST_DOUBLINGS = 16;
    private static final int FAILURES_PER_WARNING = 20;

    /** Rides out a full queue or a short loss of the database. After that, catching up brings the report again. */
    private static final Retry STORE_AGAIN =
            Retry.backoff(5, Duration.ofMillis(100)).onRetryExhaustedThrow((spec, last) -> last.failure());

    private final String name;
    private final Duration timeout;
    private final Duration heartbeat;
    private final Duration longestPause;
    private final Duration catchUpInterval;
    private final CatchUp catchUp;
    private final Dialler dialler;
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();

    /** Connections that have ended since one last caught up. */
    private final AtomicInteger failures = new AtomicInteger();

    private volatile @Nullable Conversation greeted;

    SocketLink(ChannelConfig config, CatchUp catchUp) {
        this.name = config.name();
        this.timeout = config.timeout();
        this.heartbeat = config.duration("heartbeat", "5s");
        this.longestPause = config.duration("reconnect-pause", "3s");
        this.catchUpInterval = config.duration("catch-up-interval", "10m");
        this.catchUp = catchUp;
        this.dialler = new Dialler(config);
    }

    /** Null unless the bank has answered on a connection that is still up. */
    @Nullable
    Conversation current() {
        Conversation bank = greeted;
        return bank != null && bank.isOpen() ? bank : null;
    }

    @Override
    public Mono<Void> hold(Inbox inbox, InstantSource clock) {
        return dialler.dial()
                .flatMap(socket -> Mono.using(
                        () -> new Conversation(socket, timeout), bank -> converse(bank, inbox), Conversation::close))
                .onErrorResume(failure -> Mono.just(explain(failure)))
                .flatMap(this::pause)
                .repeat()
                .takeUntilOther(Mono.fromFuture(closed, true))
                .then();
    }

    @Override
    public void close() {
        closed.complete(true);
        dialler.close();
    }

    /** Lasts as long as the connection, and gives the reason for its end. */
    private Mono<String> converse(Conversation bank, Inbox inbox) {
        var end = new CompletableFuture<String>();
        // A break fails many steps at once. The first gives the reason, and all of them wait to be cancelled.
        UnaryOperator<Mono<Void>> vital = step -> step.onErrorResume(failure -> {
            end.complete(explain(failure));
            return Mono.never();
        });
        Mono<Void> listening = bank.reports()
                .flatMap(report -> vital.apply(store(bank, report, report.sequence(), inbox)))
                .then(Mono.error(NoAnswer.unknown("The bank closed the connection")));
        Mono<Received> beat = bank.ask(SocketVerb.HEARTBEAT, Map.of());
        Mono<Void> beating = Mono.delay(heartbeat).then(beat).repeat().then();
        Mono<Void> catchingUp = beat.doOnNext(answer -> greeted = bank)
                .thenMany(Mono.defer(() -> catchUp.run(bank, sequence -> vital.apply(recover(bank, sequence, inbox))))
                        .doOnSuccess(done -> caughtUp())
                        .then(Mono.delay(catchUpInterval))
                        .repeat())
                .then();
        return Flux.just(listening, beating, catchingUp)
                .flatMap(vital)
                .takeUntilOther(Mono.fromFuture(end, true))
                .then(Mono.fromFuture(end));
    }

    private Mono<Void> recover(Conversation bank, long sequence, Inbox inbox) {
        return bank.ask(SocketVerb.FETCH, new SocketVerb.Numbered(sequence))
                .flatMap(report -> store(bank, report, OptionalLong.of(sequence), inbox));
    }

    /** A report with no readable number is settled when catching up fetches it by its number. */
    private Mono<Void> store(Conversation bank, Received report, OptionalLong sequence, Inbox inbox) {
        Notice notice = report.notice();
        return Mono.defer(() -> inbox.store(notice))
                .retryWhen(STORE_AGAIN)
                .then(sequence.isPresent() ? catchUp.stored(bank, sequence.getAsLong()) : Mono.empty());
    }

    private void caughtUp() {
        if (failures.getAndSet(0) > 0) {
            LOG.info("The socket to {} is up, and has caught up", name);
        }
    }

    /** Doubles with each failure, up to a limit, and up to half of it is taken off at random. */
    private Mono<Long> pause(String why) {
        int earlier = failures.getAndIncrement();
        if (earlier % FAILURES_PER_WARNING == 0) {
            LOG.warn("The socket to {} is down, and will be tried again: {}", name, why);
        }
        long millis = Math.min(longestPause.toMillis(), FIRST_PAUSE_MILLIS << Math.min(earlier, MOST_DOUBLINGS));
        return Mono.delay(Duration.ofMillis(millis - ThreadLocalRandom.current().nextLong(millis / 2 + 1)));
    }

    private static String explain(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null && !(cause instanceof IllegalArgumentException)) {
            cause = cause.getCause();
        }
        return Objects.toString(cause.getMessage(), cause.getClass().getSimpleName());
    }
}
