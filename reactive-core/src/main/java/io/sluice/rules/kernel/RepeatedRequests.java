package io.sluice.rules.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.decision.Rejection;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What makes two requests the same one. */
public final class RepeatedRequests {
    private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"\\\\]|\\\\[\"\\\\])+)\"");
    private static final Pattern ESCAPED = Pattern.compile("\\\\(.)");

    private RepeatedRequests() {}

    /** The key that an {@code Idempotency-Key} header gives. Quotes around it are the header's syntax, and no part of it. */
    public static String key(String header) {
        Matcher quoted = QUOTED.matcher(header);
        return quoted.matches() ? ESCAPED.matcher(quoted.group(1)).replaceAll("$1") : header;
    }

    /** How Sluice 0.1.0 kept a key that came in quotes. The ids that it made from such keys cannot be changed. */
    public static String asOnceStored(String key) {
        return '"' + key.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** An id that only these words give, so that a repeat finds what the first request made. */
    public static UUID id(String... words) {
        return UUID.nameUUIDFromBytes(String.join("\n", words).getBytes(UTF_8));
    }

    public static Rejection keyReused(String first) {
        return new Rejection(
                Rejection.Code.IDEMPOTENCY_KEY_REUSED,
                "Idempotency-Key",
                "Idempotency-Key was used for " + first + ", with other content");
    }

    /** Refuses to register something again with another value in this field. */
    public static void mustAgree(String field, @Nullable Object registered, Object sent, String record) {
        if (!sent.equals(registered)) {
            throw new Rejection(
                    Rejection.Code.DUPLICATE_BUSINESS_KEY,
                    field,
                    field + " differs from that of " + record + ", which is already registered");
        }
    }
}
