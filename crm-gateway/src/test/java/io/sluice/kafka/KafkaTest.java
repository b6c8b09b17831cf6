package io.sluice.kafka;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Listening;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.servers.Endpoint;
import io.sluice.servers.Fleet;
import io.sluice.servers.Fleet.Member;
import io.sluice.servers.Servers;
import io.sluice.servers.TestServer;
import io.sluice.testing.Rig;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class KafkaTest {
    private static TestServer kafka;

    @TempDir
    Path folder;

    @BeforeAll
    static void startKafka(@TempDir Path data) {
        kafka = Servers.chosen().kafka(data);
    }

    @AfterAll
    static void stopKafka() {
        kafka.close();
    }

    @Test
    void eventsArriveInOrderThroughAnOutageAndAHandOver() throws Exception {
        String[] settings = {
            "--sluice.kafka.bootstrap-servers=" + kafka.address(),
            "--sluice.kafka.topics.events=outage.events",
            "--sluice.kafka.properties.session.timeout.ms=6000",
            "--sluice.kafka.topics.deposits=outage.deposits"
        };
        try (var fleet = new Fleet(folder)) {
            Member first = fleet.start(settings);
            Holder holder = first.holder("manual", "1234", "100.00");
            read("outage.events", records -> records.size() >= 3);

            kafka.stop();
            Member second;
            try {
                second = fleet.start(settings);
                for (int n = 0; n < 20; n++) {
                    assertThat(state((n % 2 == 0 ? first : second).report(holder, "1.00")))
                            .isEqualTo("end_ok/deposit_ok");
                }
                first.readiness().expect(200);
                second.readiness().expect(200);
                fleet.stop(first);
            } finally {
                kafka.start();
            }
            send("outage.deposits", "after", deposit(holder, "after", "1.00"));

            List<Listening.Heard> told;
            try (Listening stream = second.viewer.listen("/v1/events?after=0&biz_type=cash_deposit")) {
                told = stream.take(22 * 3);
            }
            Map<String, JsonNode> expected =
                    told.stream().collect(Collectors.toMap(Listening.Heard::id, Listening.Heard::data));
            Map<String, JsonNode> published = new HashMap<>();
            Map<String, Set<Integer>> versions = new HashMap<>();
            for (var record : read("outage.events", records -> ids(records).containsAll(expected.keySet()))) {
                JsonNode event = Api.JSON.readTree(record.value());
                assertThat(header(record, "content-type")).startsWith("application/cloudevents+json");
                assertThat(event.get("specversion").asString()).isEqualTo("1.0");
                if (event.get("type").asString().equals("io.sluice.procedure")) {
                    published.put(event.get("id").asString(), event.get("data"));
                    versions.computeIfAbsent(record.key(), key -> new LinkedHashSet<>())
                            .add(event.at("/data/version").asInt());
                }
            }
            assertThat(published).isEqualTo(expected);
            assertThat(versions)
                    .hasSize(22)
                    .allSatisfy((procedure, seen) -> assertThat(seen).containsExactly(1, 2, 3));
        }
    }

    @Test
    void aRequestTakesEffectOnceAndOneThatIsRefusedGetsADeadLetterAndACase() throws Exception {
        try (var fleet = new Fleet(folder)) {
            Member node = fleet.start(
                    "--sluice.kafka.bootstrap-servers=" + kafka.address(),
                    "--sluice.kafka.caller=service",
                    "--sluice.kafka.properties.group.id=requests",
                    "--sluice.kafka.topics.deposits=deposits",
                    "--sluice.kafka.topics.withdrawals=withdrawals",
                    "--sluice.kafka.topics.reviews=reviews");
            Holder holder = node.holder("manual", "1234", "100.00");
            String deposit = deposit(holder, "t1", "5.00");
            send("deposits", "d1", deposit);
            node.awaitMetric("sluice_kafka_requests_total{outcome=\"taken\"}", 1);

            Map<String, String> refused = new LinkedHashMap<>();
            refused.put("{not json", "The body is not valid JSON");
            refused.put("null", "The body is required");
            refused.put(deposit(holder, "t2", "5.001"), "amount");
            refused.put(deposit.replace("ccy", "c\\u0000cy"), "is not a field of this request");
            refused.put(deposit(holder, "t3", "6.00"), "was used for Procedure");
            refused.keySet().forEach(body -> send("deposits", "d1", body));
            send("deposits", null, deposit);
            refused.put(deposit, "Idempotency-Key must be given once");
            send("deposits", "large", " ".repeat(2 << 20));
            refused.put("", "larger than 1 MiB");
            send("deposits", "empty", null);
            refused.put(null, "The body must be one JSON object");

            String review = Api.JSON.writeValueAsString(body("transaction_id", "r1", "amount", "9.00", "ccy", "HKD"));
            for (int n = 0; n < 2; n++) {
                send("deposits", "d1", deposit);
                send("withdrawals", "w1", Api.JSON.writeValueAsString(holder.amount("30.00")));
                send("reviews", null, review);
            }
            node.awaitMetric("sluice_kafka_requests_total{outcome=\"taken\"}", 7);

            assertThat(node.balance(holder)).isEqualTo("75.00/30.00/0.00");
            assertThat(node.viewer.list("/v1/reviews?transaction_id=r1")).hasSize(1);
            // Over HTTP, the same caller's same request is a repeat of it.
            node.service
                    .post("/v1/withdrawals", holder.amount("30.00"), "Idempotency-Key", "w1")
                    .expect(200);

            var letters = read("sluice.dead-letters", records -> records.size() >= refused.size());
            assertThat(letters.stream().map(ConsumerRecord::value))
                    .containsExactlyInAnyOrderElementsOf(refused.keySet());
            for (var letter : letters) {
                assertThat(header(letter, "sluice-detail")).contains(refused.get(letter.value()));
                assertThat(header(letter, "sluice-origin")).startsWith("deposits/");
            }
            assertThat(node.viewer.list("/v1/cases?kind=dead_letter").stream().map(found -> id(found)))
                    .containsExactlyInAnyOrderElementsOf(letters.stream()
                            .map(letter -> header(letter, "sluice-case-id"))
                            .toList());
        }
    }

    @Test
    void aRequestWaitsOutADatabaseThatCannotCommitAndKeepsItsTrace() throws Exception {
        String trace = "00-0af7651916cd43dd8448eb211c80319c-";
        try (var collector = new Endpoint();
                var fleet = new Fleet(folder)) {
            Member node = fleet.start(
                    "--sluice.kafka.bootstrap-servers=" + kafka.address(),
                    "--sluice.kafka.properties.group.id=waiting",
                    "--sluice.tracing.endpoint=" + collector.url() + "/v1/traces",
                    "--sluice.kafka.topics.events=waiting.events",
                    "--sluice.kafka.topics.deposits=waiting.deposits");
            Holder holder = node.holder("manual", "1234", null);
            try (var other = fleet.database.address().connect();
                    var statement = other.createStatement()) {
                other.setAutoCommit(false);
                statement.execute("SELECT 1 FROM account FOR UPDATE");
                send(
                        "waiting.deposits",
                        "d1",
                        deposit(holder, "t1", "5.00"),
                        "traceparent",
                        trace + "b7ad6b7169203331-01");
                node.awaitMetric("sluice_commands_unavailable_total", 1);
            }
            Rig.eventually(() -> node.balance(holder), "5.00/0.00/0.00"::equals);
            assertThat(node.viewer.list("/v1/cases?kind=dead_letter")).isEmpty();
            Predicate<ConsumerRecord<String, String>> end =
                    event -> event.value().contains("deposit_ok");
            assertThat(read("waiting.events", events -> events.stream().anyMatch(end)))
                    .filteredOn(end)
                    .allMatch(event -> header(event, "traceparent").startsWith(trace));
        }
    }

    @Test
    void aRefusedRequestThatIsReadAgainStaysRefusedThoughItWouldNowPass() throws Exception {
        Function<String, String[]> withSettings = more -> ("--sluice.kafka.bootstrap-servers=" + kafka.address()
                        + " --sluice.kafka.topics.deposits=again.deposits --sluice.kafka.topics.dead-letters=again.dead "
                        + more)
                .split(" ");
        try (var fleet = new Fleet(folder)) {
            Member first = fleet.start(withSettings.apply("--sluice.kafka.properties.group.id=first"));
            Holder holder = first.holder("manual", "1234", null);
            send("again.deposits", "d1", deposit(holder, "t1", "5.00").replace("manual", "late"));
            String caseId =
                    header(read("again.dead", letters -> !letters.isEmpty()).get(0), "sluice-case-id");
            first.operator1
                    .post("/v1/cases/" + caseId + "/actions/resolve", body("remark", "Sent again"))
                    .expect(200);
            fleet.stop(first);

            // A new group starts from the beginning, as the old one does if it has acknowledged nothing.
            Member second = fleet.start(
                    withSettings.apply("--sluice.kafka.properties.group.id=second --sluice.channels.late.kind=manual"));
            var letters = read("again.dead", all -> all.size() == 2);

            assertThat(second.balance(holder)).isEqualTo("0.00/0.00/0.00");
            assertThat(second.viewer.get("/v1/cases/" + caseId).get("state").asString())
                    .isEqualTo("closed");
            for (String name : List.of("sluice-code", "sluice-detail", "sluice-case-id")) {
                assertThat(header(letters.get(1), name)).isEqualTo(header(letters.get(0), name));
            }
            send("again.deposits", "d1", deposit(holder, "t1", "5.00").replace("manual", "late"));
            Rig.eventually(() -> second.balance(holder), "5.00/0.00/0.00"::equals);
        }
    }

    private static String deposit(Holder holder, String transaction, String amount) {
        return Api.JSON.writeValueAsString(Sandbox.arrival(holder.account(), amount, transaction));
    }

    private static void send(String topic, String idempotencyKey, String body, String... headers) {
        Map<String, Object> settings =
                Map.of("bootstrap.servers", kafka.address(), "compression.type", "gzip", "max.request.size", 4 << 20);
        var record = new ProducerRecord<String, String>(topic, body);
        if (idempotencyKey != null) {
            record.headers().add("idempotency-key", idempotencyKey.getBytes(UTF_8));
        }
        for (int index = 0; index < headers.length; index += 2) {
            record.headers().add(headers[index], headers[index + 1].getBytes(UTF_8));
        }
        try (var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
            assertThat(producer.send(record)).succeedsWithin(Duration.ofSeconds(60));
        }
    }

    /** From the topic's beginning, until what has come passes the test. */
    private static List<ConsumerRecord<String, String>> read(
            String topic, Predicate<List<ConsumerRecord<String, String>>> enough) {
        Map<String, Object> settings = Map.of("bootstrap.servers", kafka.address(), "auto.offset.reset", "earliest");
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(Rig.eventually(() -> consumer.partitionsFor(topic), all -> !all.isEmpty()).stream()
                    .map(partition -> new TopicPartition(topic, partition.partition()))
                    .toList());
            List<ConsumerRecord<String, String>> records = new ArrayList<>();
            return Rig.eventually(
                    () -> {
                        consumer.poll(Duration.ofMillis(100)).forEach(records::add);
                        return records;
                    },
                    enough);
        }
    }

    private static Set<String> ids(List<ConsumerRecord<String, String>> records) {
        return records.stream()
                .map(record -> Api.JSON.readTree(record.value()).get("id").asString())
                .collect(Collectors.toSet());
    }

    private static String header(ConsumerRecord<?, ?> record, String name) {
        return new String(record.headers().lastHeader(name).value(), UTF_8);
    }
}
