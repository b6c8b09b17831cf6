package io.sluice.kafka;

import java.util.List;

/**
 * What another system has put on a topic.
 *
 * @param idempotencyKeys the values of that header
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Request(Kind kind, List<String> idempotencyKeys, byte[] body) {
    public static final String KEY_HEADER = "Idempotency-Key";

    /** Each has its own topic, so that Kafka's access rules can tell them apart. */
    public enum Kind {
        DEPOSITS,
        WITHDRAWALS,
        REVIEWS
    }
}
