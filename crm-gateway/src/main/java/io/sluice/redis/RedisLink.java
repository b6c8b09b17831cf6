package io.sluice.redis;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisCommandExecutionException;
import io.lettuce.core.RedisURI;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.codec.StringCodec;
import io.lettuce.core.protocol.ProtocolVersion;
import io.lettuce.core.pubsub.RedisPubSubAdapter;
import io.lettuce.core.pubsub.StatefulRedisPubSubConnection;
import io.sluice.runtime.engine.Loop;
import io.sluice.runtime.engine.WakeUps;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/**
 * One connection to Redis: to a server, to the primary that Sentinels name, or to the server of a cluster that has the
 * counters. Lettuce's own reconnecting is off, because it queues commands meanwhile and sends them again afterwards. A
 * connection that fails is dropped, callers do without, and a new one is tried each second.
 */
public final class RedisLink implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RedisLink.class);
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);
    private static final Duration GATHER = Duration.ofMillis(5);
    private static final int MAX_UNANSWERED = 20_000;

    /** A cluster's answer about a key that another of its servers has. The host may be left out, if it is the same. */
    private static final Pattern MOVED = Pattern.compile("MOVED \\d+ (.*):(\\d+)");

    private static final String COUNT = """
            local count = redis.call('INCR', KEYS[1])
            if count == 1 then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
            return count""";

    /**
     * Where Redis is.
     *
     * @param prefix of keys and channels, which keeps deployments apart
     * @param timeout the most that a request is held up by a Redis that has gone silent
     */
    public record Address(RedisURI uri, String prefix, Duration timeout) {
        /** Throws {@link IllegalArgumentException} without quoting the URL, which may hold a password. */
        public static Address of(String url, String prefix, Duration timeout) {
            try {
                RedisURI uri = RedisURI.create(url);
                uri.setTimeout(CONNECT_TIMEOUT);
                for (RedisURI sentinel : uri.getSentinels()) {
                    sentinel.setTimeout(CONNECT_TIMEOUT);
                    // A Sentinel that wants no password takes any.
                    sentinel.applyAuthentication(uri);
                }
                return new Address(uri, prefix, timeout);
            } catch (IllegalArgumentException | IllegalStateException e) {
                throw new IllegalArgumentException("sluice.redis.url must look like redis://:PASSWORD@HOST:PORT or"
                        + " redis-sentinel://:PASSWORD@HOST:PORT,HOST:PORT#PRIMARY. For TLS, start it with rediss");
            }
        }
    }

    private final Address address;
    private final WakeUps wakeUps;
    private final RedisClient client = RedisClient.create();
    private final String self = UUID.randomUUID() + " ";
    private final Set<WakeUps.Kind> untold = ConcurrentHashMap.newKeySet();
    private final Loop loop = new Loop("Reaching Redis", Duration.ofSeconds(1), this::keepConnected);
    private final AtomicReference<@Nullable StatefulRedisPubSubConnection<String, String>> connection =
            new AtomicReference<>();

    /** Does not wait for Redis. */
    public RedisLink(Address address, WakeUps wakeUps) {
        this.address = address;
        this.wakeUps = wakeUps;
        client.setOptions(ClientOptions.builder()
                .autoReconnect(false)
                .requestQueueSize(MAX_UNANSWERED)
                // With RESP3, one connection both listens and takes commands.
                .protocolVersion(ProtocolVersion.RESP3)
                .build());
        wakeUps.tellThrough(kind -> {
            if (untold.add(kind)) {
                loop.nudge();
            }
        });
        loop.start();
    }

    public boolean connected() {
        var open = connection.get();
        return open != null && open.isOpen();
    }

    /** Adds one to a counter that expires by itself, and returns its value. Empty while Redis is out of reach. */
    public Mono<Long> count(String counter, Duration keep) {
        return ask(open -> increment(open, counter, keep)).onErrorComplete();
    }

    @Override
    public void close() {
        loop.close();
        client.shutdown(Duration.ZERO, Duration.ofSeconds(2));
    }

    /** With nothing to tell, a ping finds a connection that has died unnoticed. */
    private Mono<Boolean> keepConnected() {
        List<WakeUps.Kind> kinds =
                Arrays.stream(WakeUps.Kind.values()).filter(untold::remove).toList();
        Mono<?> talk = kinds.isEmpty()
                ? ask(open -> open.reactive().ping())
                : Flux.fromIterable(kinds)
                        .flatMap(kind -> ask(open -> open.reactive().publish(channel(), self + kind)))
                        .then(Mono.delay(GATHER));
        return (connection.get() == null ? connect() : Mono.empty()).then(talk).thenReturn(false);
    }

    private Mono<Void> connect() {
        return connect(address.uri()).onErrorResume(RedisCommandExecutionException.class, refusal -> {
            Matcher moved = MOVED.matcher(String.valueOf(refusal.getMessage()));
            if (!moved.matches()) {
                return Mono.error(refusal);
            }
            return connect(RedisURI.builder(address.uri())
                    .withHost(moved.group(1).isEmpty() ? address.uri().getHost() : moved.group(1))
                    .withPort(Integer.parseInt(moved.group(2)))
                    .build());
        });
    }

    /** It counts once, to learn whether this server can. */
    private Mono<Void> connect(RedisURI server) {
        return Mono.fromCompletionStage(() -> client.connectPubSubAsync(StringCodec.UTF8, server))
                .subscribeOn(Schedulers.boundedElastic())
                .flatMap(opened -> {
                    opened.addListener(new RedisPubSubAdapter<>() {
                        @Override
                        public void message(String channel, String message) {
                            hear(message);
                        }
                    });
                    return increment(opened, "connections", CONNECT_TIMEOUT)
                            .then(opened.reactive().subscribe(channel()))
                            .timeout(CONNECT_TIMEOUT)
                            .doOnSuccess(subscribed -> connection.set(opened))
                            .doOnError(failure -> drop(opened));
                });
    }

    /** A cluster places a key by what is in its braces, so one server has every counter. */
    private Mono<Long> increment(StatefulRedisPubSubConnection<String, String> open, String counter, Duration keep) {
        String[] keys = {address.prefix() + ":{counters}:" + counter};
        return open.reactive()
                .<Long>eval(COUNT, ScriptOutputType.INTEGER, keys, Long.toString(keep.toMillis()))
                .next();
    }

    private void hear(String message) {
        for (WakeUps.Kind kind : WakeUps.Kind.values()) {
            if (message.endsWith(" " + kind) && !message.startsWith(self)) {
                wakeUps.hear(kind);
            }
        }
    }

    private <T> Mono<T> ask(Function<StatefulRedisPubSubConnection<String, String>, Mono<T>> command) {
        return Mono.fromSupplier(connection::get)
                .flatMap(open -> command.apply(open).timeout(address.timeout()).doOnError(failure -> {
                    if (connection.compareAndSet(open, null)) {
                        LOG.warn(
                                "Redis is dropped, and each node counts for itself until it is back: {}",
                                failure.toString());
                        drop(open);
                    }
                }));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a connection that has failed.
    private static void drop(StatefulRedisPubSubConnection<String, String> failed) {
        failed.closeAsync();
    }

    private String channel() {
        return address.prefix() + ":news";
    }
}
