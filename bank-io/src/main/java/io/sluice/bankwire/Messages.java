package io.sluice.bankwire;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The JSON objects that both sides exchange. A customer's account number is always in {@link #ACCOUNT_NUMBER}. */
public final class Messages {
    public static final String ACCOUNT_NUMBER = "account_number";

    public static final JsonMapper JSON = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .changeDefaultPropertyInclusion(include -> include.withValueInclusion(JsonInclude.Include.NON_NULL))
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    /** The request of {@link Verb#SUBMIT}. */
    public record Instruction(
            String reference,
            String direction,
            String amount,
            String ccy,
            String accountNumber,
            String holderName,
            @Nullable String bankCode,
            String date,
            @Nullable String inAnswerTo) {}

    /** The request of {@link Verb#QUERY} and {@link Verb#REFUND}. */
    public record Lookup(String reference) {}

    /** The request of {@link Verb#DECLINE}. */
    public record Refusal(String reference, String inAnswerTo, String reason) {}

    /** How a transfer stands: the answer to a request about it, or a report. */
    public record Status(
            @Nullable String code,
            @Nullable String reference,
            @Nullable String bankReference,
            @Nullable String requestId,
            @Nullable String amount,
            @Nullable String ccy,
            @Nullable String accountNumber,
            @Nullable String message) {}

    /** The request of {@link Verb#OPEN_MANDATE} and {@link Verb#CLOSE_MANDATE}. */
    public record MandateRequest(
            String accountNumber,
            String holderName,
            @Nullable String bankCode) {}

    /** Its answer: {@code pending}, {@code open}, {@code closed} or {@code rejected}. */
    public record MandateStatus(String state) {}

    /** The request of {@link Verb#STATEMENT}, for the file's bytes from an offset on. */
    public record StatementRequest(String date, int offset) {}

    /**
     * Its answer.
     *
     * @param edition the same in all pieces of one file
     * @param data in Base64
     */
    public record StatementPiece(String edition, String data, boolean more) {}

    /** A report's {@code kind}, which says what else it holds. */
    public enum ReportKind {
        /** A {@link Status}. */
        STATUS,
        /** An {@link Initiation}. */
        DEPOSIT,
        /** An {@link Initiation}. */
        WITHDRAWAL,
        /** A {@link MandateChange}. */
        MANDATE
    }

    /**
     * The fields that every report has.
     *
     * @param sequence counts one bank's reports from 1
     */
    public record ReportHead(String kind, long sequence) {}

    /** A transfer that the customer has started at the bank. */
    public record Initiation(
            String bankReference,
            String amount,
            String ccy,
            String accountNumber,
            @Nullable String holderName,
            String tradeAccId,
            String market) {}

    /** A mandate that has changed at the bank. */
    public record MandateChange(
            String state,
            String accountNumber,
            @Nullable String holderName,
            @Nullable String bankCode,
            @Nullable String tradeAccId) {}

    private Messages() {}

    public static ObjectNode tree(Object message) {
        return JSON.valueToTree(message);
    }

    /** Throws {@link NoAnswer} rather than the parser's own complaint, which would quote the message. */
    public static <T> T read(JsonNode message, Class<T> type) {
        try {
            return requireNonNull(JSON.treeToValue(message, type));
        } catch (RuntimeException unreadable) {
            throw NoAnswer.unknown("The message cannot be read");
        }
    }

    /** Throws {@link NoAnswer} for anything but one JSON object. */
    public static ObjectNode parse(byte[] json) {
        return parse(JSON.reader(), json);
    }

    /** The same, but of a field that is given twice it takes the last. */
    public static ObjectNode parseLeniently(byte[] json) {
        return parse(JSON.reader().without(StreamReadFeature.STRICT_DUPLICATE_DETECTION), json);
    }

    private static ObjectNode parse(ObjectReader reader, byte[] json) {
        try {
            return (ObjectNode) reader.readTree(json);
        } catch (RuntimeException unreadable) {
            throw NoAnswer.unknown("The message is not a JSON object");
        }
    }
}
