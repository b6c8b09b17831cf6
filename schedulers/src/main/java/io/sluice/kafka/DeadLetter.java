package io.sluice.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.cases.Case;
import io.sluice.cases.CaseId;
import io.sluice.cases.CaseKind;
import io.sluice.cases.OpenCase;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;

/** A request that nothing was done for, and why. */
record DeadLetter(ConsumerRecord<byte[], byte[]> original, String code, String detail) {
    /** Well within what a topic takes by default. One that Kafka refused would hold up every request behind it. */
    private static final int MAX_COPIED_BYTES = 512 << 10;

    /** The same message gives the same case. Its time tells it from one in a topic that was made anew. */
    OpenCase asCase() {
        String summary = "Nothing was done for the Kafka message in %s, partition %d, offset %d. %s: %s"
                .formatted(original.topic(), original.partition(), original.offset(), code, detail);
        return new OpenCase(
                CaseId.of(CaseKind.DEAD_LETTER, origin() + "/" + original.timestamp()),
                // The detail may name a field that the sender made up, with characters that cannot be stored.
                Case.Finding.of(CaseKind.DEAD_LETTER, summary.replaceAll("[\\p{Cc}\\p{Cs}]", "?")));
    }

    ProducerRecord<byte[], byte[]> asRecord(String topic) {
        ProducerRecord<byte[], byte[]> letter = size() <= MAX_COPIED_BYTES
                ? new ProducerRecord<>(
                        topic,
                        null,
                        original.key(),
                        original.value(),
                        List.of(original.headers().toArray()))
                : new ProducerRecord<>(topic, new byte[0]);
        Map.of(
                        "sluice-origin",
                        origin(),
                        "sluice-code",
                        code,
                        "sluice-detail",
                        detail,
                        "sluice-case-id",
                        asCase().id().toString())
                .forEach((name, value) -> letter.headers().remove(name).add(name, value.getBytes(UTF_8)));
        return letter;
    }

    private String origin() {
        return original.topic() + "/" + original.partition() + "/" + original.offset();
    }

    private long size() {
        long bytes = (long) original.serializedKeySize() + original.serializedValueSize();
        for (Header header : original.headers()) {
            bytes += 10L + 3L * header.key().length() + (header.value() == null ? 0 : header.value().length);
        }
        return bytes;
    }
}
