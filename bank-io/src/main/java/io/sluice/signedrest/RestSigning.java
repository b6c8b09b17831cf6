package io.sluice.signedrest;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.keys.Secret;
import java.io.ByteArrayOutputStream;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.netty.ByteBufFlux;

/** How both sides sign and bound what they send: HMAC-SHA256 under a shared secret. */
public record RestSigning(Secret secret) {
    public static final int MAX_BODY_BYTES = 1 << 20;
    public static final long CLOCK_SKEW_SECONDS = 300;

    private static final Pattern SECONDS = Pattern.compile("[0-9]{1,18}");

    /** Reads a whole body, and fails on one that is past the limit. */
    public static Mono<byte[]> body(ByteBufFlux content) {
        return content.asByteArray()
                .collect(ByteArrayOutputStream::new, (all, part) -> {
                    if (all.size() + part.length > MAX_BODY_BYTES) {
                        throw new IllegalArgumentException("A body may have 1 MiB at most");
                    }
                    all.writeBytes(part);
                })
                .map(ByteArrayOutputStream::toByteArray);
    }

    /** Real time, as a time header gives it. */
    public static String now() {
        return Long.toString(Instant.now().getEpochSecond());
    }

    public static boolean fresh(String time) {
        return SECONDS.matcher(time).matches()
                && Math.abs(Long.parseLong(time) - Instant.now().getEpochSecond()) <= CLOCK_SKEW_SECONDS;
    }

    public static boolean matches(String expected, @Nullable String given) {
        return given != null && MessageDigest.isEqual(expected.getBytes(UTF_8), given.getBytes(UTF_8));
    }

    public String request(String method, String target, String time, byte[] body) {
        return sign(method + "\n" + target + "\n" + time + "\n", body);
    }

    /** It covers the request's signature, so that no answer can be passed off as another request's. */
    public String answer(String requestSignature, int status, byte[] body) {
        return sign(requestSignature + "\n" + status + "\n", body);
    }

    /** Its first line is no HTTP method, so none of Sluice's own requests can be passed off as a callback. */
    public String callback(String nonce, String time, byte[] body) {
        return sign("callback\n" + nonce + "\n" + time + "\n", body);
    }

    private String sign(String head, byte[] body) {
        byte[] start = head.getBytes(UTF_8);
        byte[] message = Arrays.copyOf(start, start.length + body.length);
        System.arraycopy(body, 0, message, start.length, body.length);
        return Base64.getEncoder().encodeToString(secret.hmac(message));
    }
}
