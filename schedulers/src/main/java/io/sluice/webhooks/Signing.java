package io.sluice.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.keys.Secret;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Signs messages as Standard Webhooks says. With no secret, they get an id and a time alone. */
public final class Signing {
    private static final String PREFIX = "whsec_";

    private final @Nullable Secret key;
    private final @Nullable Secret previousKey;
    private final Instant previousUntil;

    public Signing(@Nullable String secret) {
        this(secret, null, Instant.MIN);
    }

    /** Until then a message carries both signatures, and a receiver accepts it on either. */
    Signing(@Nullable String secret, @Nullable String previousSecret, Instant previousUntil) {
        this.key = key(secret);
        this.previousKey = key(previousSecret);
        this.previousUntil = previousUntil;
    }

    public static String newSecret() {
        return PREFIX + Secret.random().encoded();
    }

    public static boolean isSecret(String text) {
        return text.matches(PREFIX + "[A-Za-z0-9+/]{32,}={0,2}");
    }

    /** The id is the same when a message is sent again. The time is real: receivers compare it with their own. */
    public Map<String, String> headers(String id, Instant now, String body) {
        String seconds = Long.toString(now.getEpochSecond());
        Map<String, String> headers = new HashMap<>(Map.of("webhook-id", id, "webhook-timestamp", seconds));
        if (key != null) {
            byte[] signed = (id + "." + seconds + "." + body).getBytes(UTF_8);
            String previous = previousKey != null && now.isBefore(previousUntil) ? " " + sign(previousKey, signed) : "";
            headers.put("webhook-signature", sign(key, signed) + previous);
        }
        return headers;
    }

    private static String sign(Secret key, byte[] message) {
        return "v1," + Base64.getEncoder().encodeToString(key.hmac(message));
    }

    private static @Nullable Secret key(@Nullable String secret) {
        return secret == null ? null : Secret.of(Base64.getDecoder().decode(secret.substring(PREFIX.length())));
    }
}
