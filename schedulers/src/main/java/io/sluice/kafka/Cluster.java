package io.sluice.kafka;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;
import reactor.kafka.receiver.KafkaReceiver;
import reactor.kafka.receiver.ReceiverOptions;
import reactor.kafka.receiver.ReceiverRecord;
import reactor.kafka.sender.KafkaSender;
import reactor.kafka.sender.SenderOptions;

/** A Kafka cluster, and clients for it. Nothing is connected until one is used. */
public final class Cluster {
    private static final Duration SEND_TIMEOUT = Duration.ofSeconds(15);

    /** Sends records in order, and completes once the cluster has them all. After a failure it must not be used again. */
    interface Producer {
        Mono<Void> send(List<ProducerRecord<byte[], byte[]>> records);
    }

    private final Map<String, Object> producer;
    private final Map<String, Object> consumer;

    /**
     * Throws {@link IllegalArgumentException} for a setting that is wrong.
     *
     * @param properties for both clients. Those that the guarantees rest on cannot be changed.
     */
    public Cluster(String bootstrapServers, Map<String, String> properties) {
        if (!bootstrapServers.matches("[\\w.\\[\\]:-]+:\\d{1,5}(\\s*,\\s*[\\w.\\[\\]:-]+:\\d{1,5})*")) {
            throw new IllegalArgumentException(
                    "sluice.kafka.bootstrap-servers must be HOST:PORT, with commas between several");
        }
        Map<String, Object> common = new HashMap<>();
        common.put(CommonClientConfigs.ENABLE_METRICS_PUSH_CONFIG, false);
        common.putAll(properties);
        common.put(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, bootstrapServers);

        producer = new HashMap<>(common);
        producer.put(ProducerConfig.KEY_SERIALIZER_CLASS_CONFIG, ByteArraySerializer.class);
        producer.put(ProducerConfig.VALUE_SERIALIZER_CLASS_CONFIG, ByteArraySerializer.class);
        producer.put(ProducerConfig.ACKS_CONFIG, "all");
        producer.put(ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG, true);
        // A broker that knows nothing of this producer yet would take its second batch after refusing its first.
        producer.put(ProducerConfig.MAX_IN_FLIGHT_REQUESTS_PER_CONNECTION, 1);
        producer.putIfAbsent(ProducerConfig.BATCH_SIZE_CONFIG, 256 << 10);
        producer.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, 5000);
        // A record that expired could be overtaken by the next. So none does, and the whole producer is dropped
        // instead.
        producer.put(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, Integer.MAX_VALUE);
        producer.put(ProducerConfig.RETRIES_CONFIG, Integer.MAX_VALUE);

        consumer = new HashMap<>(common);
        consumer.putIfAbsent(ConsumerConfig.GROUP_ID_CONFIG, "sluice");
        consumer.put(ConsumerConfig.KEY_DESERIALIZER_CLASS_CONFIG, ByteArrayDeserializer.class);
        consumer.put(ConsumerConfig.VALUE_DESERIALIZER_CLASS_CONFIG, ByteArrayDeserializer.class);
        consumer.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        consumer.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        // A request whose sender rolled it back must move no money.
        consumer.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        try {
            ProducerConfig.configDef().parse(producer);
            ConsumerConfig.configDef().parse(consumer);
        } catch (KafkaException e) {
            throw new IllegalArgumentException("sluice.kafka.properties: " + e.getMessage(), e);
        }
    }

    /** Lends a producer for as long as the work goes on. Whatever it has not sent by then is dropped. */
    Mono<Void> producing(Function<Producer, Mono<Void>> work) {
        return Mono.usingWhen(
                Mono.fromSupplier(() -> KafkaSender.create(
                        SenderOptions.<byte[], byte[]>create(producer).closeTimeout(Duration.ZERO))),
                sender -> work.apply(records -> sender.createOutbound()
                        .send(Flux.fromIterable(records))
                        .then()
                        // Making a client blocks, and so does closing one.
                        .subscribeOn(Schedulers.boundedElastic())
                        .timeout(SEND_TIMEOUT)),
                sender -> Mono.fromRunnable(sender::close)
                        .subscribeOn(Schedulers.boundedElastic())
                        .onErrorComplete());
    }

    /** What each poll brings. An offset is committed only once its record is acknowledged. */
    Flux<List<ReceiverRecord<byte[], byte[]>>> receive(Collection<String> topics) {
        return Flux.defer(() -> KafkaReceiver.create(ReceiverOptions.<byte[], byte[]>create(consumer)
                                .subscription(topics)
                                .commitInterval(Duration.ofSeconds(1))
                                .closeTimeout(Duration.ofSeconds(3)))
                        .receiveBatch())
                .subscribeOn(Schedulers.boundedElastic())
                .concatMap(Flux::collectList);
    }

    /** Kafka's own words, from under the layers that wrap them. */
    static String explain(Throwable failure) {
        if (failure instanceof TimeoutException) {
            return "No answer in time";
        }
        Throwable cause = failure.getCause();
        return cause != null ? explain(cause) : failure.getClass().getSimpleName() + ": " + failure.getMessage();
    }
}
