package io.sluice.perf.chaos;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.perf.cluster.ApiClient;
import io.sluice.perf.cluster.Cluster;
import io.sluice.rules.kernel.Role;
import io.sluice.servers.EmbeddedKafka;
import io.sluice.servers.EmbeddedRedis;
import io.sluice.servers.TestServer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;
import reactor.netty.DisposableServer;
import reactor.netty.http.server.HttpServer;
import tools.jackson.databind.JsonNode;

/** The firm's other systems: Kafka with a sender and a listener, Redis, and a webhook's receiver. */
final class Surroundings implements AutoCloseable {
    private static final String WITHDRAWALS = "withdrawals";

    final TestServer kafka;
    final TestServer redis = new EmbeddedRedis();
    private final Heard onKafka;
    private final Heard byWebhook;
    private final KafkaProducer<String, String> producer;
    private final DisposableServer receiver;
    private final Thread consumer = new Thread(this::consume, "kafka-listener");
    private volatile boolean receiverDown;
    private volatile boolean closing;

    Surroundings(Path folder, Complaints complaints) {
        // Every outage would fill the screen.
        for (String name : List.of("kafka", "org.apache.kafka", "state.change.logger", "reactor.netty")) {
            ((ch.qos.logback.classic.Logger) LoggerFactory.getLogger(name)).setLevel(ch.qos.logback.classic.Level.OFF);
        }
        kafka = new EmbeddedKafka(folder.resolve("kafka"));
        onKafka = new Heard("Kafka", true, complaints);
        byWebhook = new Heard("The webhook", true, complaints);
        producer = new KafkaProducer<>(
                Map.of("bootstrap.servers", kafka.address()), new StringSerializer(), new StringSerializer());
        receiver = HttpServer.create()
                .host("127.0.0.1")
                .handle((request, answer) -> request.receive()
                        .aggregate()
                        .asString(UTF_8)
                        .flatMap(event -> {
                            if (receiverDown) {
                                return answer.status(503).send();
                            }
                            take(event, byWebhook);
                            return answer.status(204).send();
                        }))
                .bindNow();
        consumer.start();
    }

    /** The limits are never reached. They put Redis on every request's path. */
    List<String> settings() {
        return List.of(
                "--sluice.kafka.bootstrap-servers=" + kafka.address(),
                "--sluice.kafka.topics.withdrawals=" + WITHDRAWALS,
                "--sluice.kafka.properties.session.timeout.ms=10000",
                "--sluice.redis.url=" + redis.address(),
                "--sluice.limits.per-caller=100000",
                "--sluice.limits.per-account=10000",
                "--sluice.webhooks.allowed-hosts=" + receiverUrl());
    }

    void subscribe(Cluster cluster) {
        cluster.caller(0, Role.ADMIN)
                .create("/v1/webhooks", Map.of("url", receiverUrl() + "/events", "event_types", List.of("procedure")))
                .block();
    }

    List<Heard> listeners() {
        return List.of(onKafka, byWebhook);
    }

    /** Completes once the broker has it. */
    @SuppressWarnings("FutureReturnValueIgnored")
    Mono<Void> sendWithdrawal(String key, Map<String, String> body) {
        var message = new ProducerRecord<>(WITHDRAWALS, key, ApiClient.JSON.writeValueAsString(body));
        message.headers().add("Idempotency-Key", key.getBytes(UTF_8));
        return Mono.<Void>create(sent -> producer.send(message, (place, failure) -> {
                    if (failure == null) {
                        sent.success();
                    } else {
                        sent.error(failure);
                    }
                }))
                .subscribeOn(Schedulers.boundedElastic());
    }

    void refuseWebhooks(Duration length) throws InterruptedException {
        receiverDown = true;
        Thread.sleep(length.toMillis());
        receiverDown = false;
    }

    @Override
    public void close() {
        closing = true;
        receiver.disposeNow();
        producer.close(Duration.ZERO);
        redis.close();
        kafka.close();
    }

    private String receiverUrl() {
        return "http://127.0.0.1:" + receiver.port();
    }

    private void consume() {
        Map<String, Object> settings = Map.of(
                "bootstrap.servers",
                kafka.address(),
                "group.id",
                "listener",
                "auto.offset.reset",
                "earliest",
                "enable.auto.commit",
                false);
        try (var reader = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            reader.subscribe(List.of("sluice.events"));
            while (!closing) {
                reader.poll(Duration.ofMillis(200)).forEach(message -> take(message.value(), onKafka));
            }
        }
    }

    private static void take(String cloudEvent, Heard heard) {
        JsonNode event = ApiClient.JSON.readTree(cloudEvent);
        if (event.get("type").asString().equals("io.sluice.procedure")) {
            heard.add(event.get("data"));
        }
    }
}
