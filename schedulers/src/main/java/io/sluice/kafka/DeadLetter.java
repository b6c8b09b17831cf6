package io.sluice.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.OpenCase;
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
    static CaseId caseId(ConsumerRecord<byte[], byte[]> message) {
        return CaseId.of(CaseKind.DEAD_LETTER, origin(message) + "/" + message.timestamp());
    }

    /** The refusal that a message's case records. */
    static DeadLetter recorded(ConsumerRecord<byte[], byte[]> message, Case found) {
        String[] why =
                found.finding().summary().substring(preamble(message).length()).split(": ", 2);
        return new DeadLetter(message, why[0], why[1]);
    }

    OpenCase asCase() {
        String summary = preamble(original) + code + ": " + detail;
        return new OpenCase(
                caseId(original),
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
                        origin(original),
                        "sluice-code",
                        code,
                        "sluice-detail",
                        detail,
                        "sluice-case-id",
                        caseId(original).toString())
                .forEach((name, value) -> letter.headers().remove(name).add(name, value.getBytes(UTF_8)));
        return letter;
    }

    private static String preamble(ConsumerRecord<byte[], byte[]> message) {
        return "Nothing was done for the Kafka message in %s, partition %d, offset %d. "
                .formatted(message.topic(), message.partition(), message.offset());
    }

    private static String origin(ConsumerRecord<byte[], byte[]> message) {
        return message.topic() + "/" + message.partition() + "/" + message.offset();
    }

    private long size() {
        long bytes = (long) original.serializedKeySize() + original.serializedValueSize();
        for (Header header : original.headers()) {
            bytes += 10L + 3L * header.key().length() + (header.value() == null ? 0 : header.value().length);
        }
        return bytes;
    }
}
