package io.sluice.redis;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.RedisClient;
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
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/**
 * One connection to Redis. Lettuce's own reconnecting is off, because it queues commands meanwhile and sends them again
 * afterwards. A connection that fails is dropped, callers do without, and a new one is tried each second.
 */
public final class RedisLink implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RedisLink.class);
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);
    private static final Duration GATHER = Duration.ofMillis(5);
    private static final int MAX_UNANSWERED = 20_000;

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
                return new Address(
                        RedisURI.builder(RedisURI.create(url))
                                .withTimeout(CONNECT_TIMEOUT)
                                .build(),
                        prefix,
                        timeout);
            } catch (IllegalArgumentException | IllegalStateException e) {
                throw new IllegalArgumentException(
                        "sluice.redis.url must look like redis://:PASSWORD@HOST:PORT, or rediss:// for TLS");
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
        String[] keys = {address.prefix() + ":" + counter};
        return ask(open -> open.reactive()
                        .<Long>eval(COUNT, ScriptOutputType.INTEGER, keys, Long.toString(keep.toMillis()))
                        .next())
                .onErrorComplete();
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

    private Mono<?> connect() {
        return Mono.fromCompletionStage(() -> client.connectPubSubAsync(StringCodec.UTF8, address.uri()))
                .subscribeOn(Schedulers.boundedElastic())
                .flatMap(opened -> {
                    opened.addListener(new RedisPubSubAdapter<>() {
                        @Override
                        public void message(String channel, String message) {
                            hear(message);
                        }
                    });
                    return opened.reactive()
                            .subscribe(channel())
                            .timeout(CONNECT_TIMEOUT)
                            .doOnSuccess(subscribed -> connection.set(opened))
                            .doOnError(failure -> drop(opened));
                });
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
