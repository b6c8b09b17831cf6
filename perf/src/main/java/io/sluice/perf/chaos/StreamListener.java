package io.sluice.perf.chaos;

import io.sluice.perf.cluster.ApiClient;
import io.sluice.perf.cluster.Cluster;
import io.sluice.rules.kernel.Role;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import reactor.core.Disposable;
import reactor.core.publisher.Flux;

/** Follows the event stream from its beginning. Whenever it breaks, it resumes from its cursor on the other node. */
final class StreamListener implements AutoCloseable {
    /** Longer than the gap between heartbeats. */
    private static final Duration SILENCE = Duration.ofSeconds(12);

    private final Heard heard;
    private final Disposable following;
    private volatile String cursor = "0";

    StreamListener(Cluster cluster, Heard heard) {
        this.heard = heard;
        var turn = new AtomicInteger();
        following = Flux.defer(() -> follow(
                        cluster.caller(turn.getAndIncrement() % cluster.nodes().size(), Role.VIEWER)))
                .repeatWhen(ended -> ended.delayElements(Duration.ofMillis(200)))
                .subscribe();
    }

    @Override
    public void close() {
        following.dispose();
    }

    private Flux<String> follow(ApiClient node) {
        var unread = new StringBuilder();
        return node.stream("/v1/events?after=" + cursor)
                .timeout(SILENCE)
                .doOnNext(piece -> {
                    int end = unread.append(piece).lastIndexOf("\n\n");
                    if (end >= 0) {
                        Stream.of(unread.substring(0, end).split("\n\n", -1)).forEach(this::take);
                        unread.delete(0, end + 2);
                    }
                })
                .onErrorComplete();
    }

    private void take(String event) {
        Map<String, String> fields = event.lines()
                .map(line -> line.split(": ?", 2))
                .collect(Collectors.toMap(field -> field[0], field -> field[1]));
        if ("procedure".equals(fields.get("event"))) {
            heard.add(ApiClient.JSON.readTree(fields.get("data")));
        }
        cursor = fields.getOrDefault("id", cursor);
    }
}
