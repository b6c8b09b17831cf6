package io.sluice.airstar;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.sluice.bank.BankResult;
import io.sluice.keys.Secret;
import java.io.ByteArrayOutputStream;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** What both sides of the wire agree on: the messages, their codes and their signatures. */
public final class AirstarProtocol {
    public static final String TIME = "Airstar-Time";
    public static final String SIGNATURE = "Airstar-Signature";
    private static final int MAX_BODY_BYTES = 1 << 20;

    public static final JsonMapper JSON = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .changeDefaultPropertyInclusion(include -> include.withValueInclusion(JsonInclude.Include.NON_NULL))
            .build();

    /** What the bank can say about a transfer. */
    public enum Code {
        PAID(BankResult.PAID),
        PROCESSING(BankResult.ACCEPTED),
        REFUSED(BankResult.REFUSED),
        DEBITED_NOT_PAID(BankResult.TAKEN_NOT_PAID),
        RETURNED(BankResult.RETURNED),
        REFUNDED(BankResult.RETURNED),
        BUSY(BankResult.TRY_AGAIN),
        NOT_FOUND(BankResult.NO_SUCH_TRANSFER),
        BAD_REQUEST(BankResult.TURNED_AWAY),
        TIMEOUT(BankResult.UNKNOWN);

        private static final Map<String, BankResult> RESULTS =
                Arrays.stream(values()).collect(Collectors.toMap(Code::name, code -> code.result));

        private final BankResult result;

        Code(BankResult result) {
            this.result = result;
        }

        static BankResult classify(@Nullable String code) {
            return RESULTS.getOrDefault(code, BankResult.UNKNOWN);
        }
    }

    /** The body of {@code POST /transfers}. */
    public record Instruction(
            String reference,
            String direction,
            String amount,
            String ccy,
            String accountNumber,
            String holderName,
            @Nullable String bankCode,
            String date) {}

    /** How a transfer stands: the answer to a call about it, or one report. */
    public record Status(
            @Nullable String code,
            @Nullable String reference,
            @Nullable String bankReference,
            @Nullable String requestId,
            @Nullable String amount,
            @Nullable String ccy,
            @Nullable String accountNumber,
            @Nullable String message) {}

    /** The body of {@code POST /mandates}. */
    public record MandateRequest(
            String accountNumber,
            String holderName,
            @Nullable String bankCode) {}

    /** Its answer: {@code pending}, {@code open}, {@code closed} or {@code rejected}. */
    public record MandateStatus(String state) {}

    /** The answer to {@code GET /reports}. */
    public record ReportPage(List<Status> reports, String cursor, boolean more) {}

    private AirstarProtocol() {}

    /** Reads a whole body, and fails on one that is past the limit. */
    public static Mono<byte[]> body(reactor.netty.ByteBufFlux content) {
        return content.asByteArray()
                .collect(ByteArrayOutputStream::new, (all, part) -> {
                    if (all.size() + part.length > MAX_BODY_BYTES) {
                        throw new IllegalArgumentException("A body may have 1 MiB at most");
                    }
                    all.writeBytes(part);
                })
                .map(ByteArrayOutputStream::toByteArray);
    }

    public static String signRequest(Secret secret, String method, String target, String time, byte[] body) {
        return sign(secret, method + "\n" + target + "\n" + time + "\n", body);
    }

    /** It covers the request's signature, so that no answer can be passed off as another request's. */
    public static String signAnswer(Secret secret, String requestSignature, int status, byte[] body) {
        return sign(secret, requestSignature + "\n" + status + "\n", body);
    }

    public static boolean matches(String expected, @Nullable String given) {
        return given != null && MessageDigest.isEqual(expected.getBytes(UTF_8), given.getBytes(UTF_8));
    }

    private static String sign(Secret secret, String head, byte[] body) {
        byte[] start = head.getBytes(UTF_8);
        byte[] message = Arrays.copyOf(start, start.length + body.length);
        System.arraycopy(body, 0, message, start.length, body.length);
        return Base64.getEncoder().encodeToString(secret.hmac(message));
    }
}
