package io.sluice.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.jobs.Routine;
import io.sluice.relay.CloudEvent;
import io.sluice.relay.Follower;
import io.sluice.relay.FollowerTable;
import io.sluice.relay.Relays;
import io.sluice.storage.sql.Database;
import io.sluice.tracing.Traces;
import java.time.Duration;
import java.util.List;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Publishes the feed to one topic. It never ends by itself, so the node that leases it keeps it until that node stops. */
public final class PublishEvents implements Routine {
    public static final String FOLLOWER = "kafka";
    private static final Duration RETRY = Duration.ofSeconds(1);

    private final Relays relays;
    private final Cluster cluster;
    private final String topic;

    /** Blocks until Kafka has a place in the feed, so that nothing which this node goes on to commit is missed. */
    public PublishEvents(Database database, Relays relays, Cluster cluster, String topic) {
        this.relays = relays;
        this.cluster = cluster;
        this.topic = topic;
        FollowerTable.enrol(database.background(), FOLLOWER).block();
    }

    @Override
    public String name() {
        return "publish to kafka";
    }

    @Override
    public Mono<Next> run(@Nullable String cursor) {
        return cluster.producing(producer -> relays.follow(new Topic(topic, producer)))
                .onErrorResume(failure -> relays.report(FOLLOWER, Cluster.explain(failure)))
                .then(Mono.delay(RETRY))
                .repeat()
                .then(Mono.never());
    }

    private record Topic(String topic, Cluster.Producer producer) implements Follower {
        @Override
        public String name() {
            return FOLLOWER;
        }

        @Override
        public int eventsAtOnce() {
            return 5000;
        }

        @Override
        public Duration rest() {
            return Duration.ofMillis(10);
        }

        @Override
        public Mono<Void> deliver(List<CloudEvent> events) {
            return events.isEmpty()
                    ? Mono.empty()
                    : producer.send(events.stream().map(this::record).toList());
        }

        /** The key puts one Procedure's events in one partition. */
        private ProducerRecord<byte[], byte[]> record(CloudEvent event) {
            var record = new ProducerRecord<>(
                    topic, event.subject().getBytes(UTF_8), event.json().getBytes(UTF_8));
            record.headers().add("content-type", CloudEvent.CONTENT_TYPE.getBytes(UTF_8));
            if (event.traceparent() != null) {
                record.headers().add(Traces.HEADER, event.traceparent().getBytes(UTF_8));
            }
            return record;
        }
    }
}
