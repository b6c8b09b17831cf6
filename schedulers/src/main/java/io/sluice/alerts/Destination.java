package io.sluice.alerts;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.keys.Secret;
import io.sluice.rules.kernel.Times;
import io.sluice.webhooks.Signing;
import java.net.URI;
import java.time.Instant;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Where alerts go. It prints as its name alone, because a bot's URL is a secret too.
 *
 * @param secret signs each message; Slack has none
 */
public record Destination(
        String name, Kind kind, URI url, @Nullable String secret) {
    private static final JsonMapper JSON = new JsonMapper();

    /** Each has its own format. Lark's is Feishu's. */
    public enum Kind {
        FEISHU,
        LARK,
        SLACK,
        WEBHOOK
    }

    record Message(Map<String, String> headers, String body) {}

    /** Throws {@link IllegalArgumentException} for a setting that is wrong, without quoting it. */
    public static Destination of(String name, Kind kind, String url, @Nullable String secret) {
        String setting = "sluice.alerts." + name;
        if (!url.matches("https?://[\\w.\\[\\]:-]+([/?]([\\w.~/?&=:@+,-]|%\\p{XDigit}{2})*)?")) {
            throw new IllegalArgumentException(setting + ".url must be an http or https URL");
        }
        if (kind == Kind.WEBHOOK && secret != null && !Signing.isSecret(secret)) {
            throw new IllegalArgumentException(setting + ".secret must be whsec_ and at least 24 bytes in Base64");
        }
        return new Destination(name, kind, URI.create(url), secret);
    }

    /** The id is the same when the same alerts are sent again. The time is real: receivers compare it with their own. */
    Message message(Digest digest, String id, Instant now) {
        String seconds = Long.toString(now.getEpochSecond());
        return switch (kind) {
            case FEISHU, LARK -> new Message(Map.of(), feishu(digest, seconds));
            // Escaped, so that nobody's text can mention a channel or pose as a link.
            case SLACK ->
                new Message(
                        Map.of(),
                        JSON.writeValueAsString(Map.of(
                                "text",
                                digest.text()
                                        .replace("&", "&amp;")
                                        .replace("<", "&lt;")
                                        .replace(">", "&gt;"),
                                "mrkdwn",
                                false)));
            case WEBHOOK -> webhook(digest, id, now);
        };
    }

    /** Why the message was not taken, if it was not. Feishu gives a code for that, often in the body of an HTTP 200. */
    Optional<String> refusal(int status, String answer) {
        String refused = "refused with HTTP " + status;
        if (kind == Kind.FEISHU || kind == Kind.LARK) {
            OptionalInt code = feishuCode(answer);
            if (code.isEmpty() || code.getAsInt() != 0) {
                return Optional.of(refused + (code.isEmpty() ? " and no code" : " and the code " + code.getAsInt()));
            }
        }
        return status / 100 == 2 ? Optional.empty() : Optional.of(refused);
    }

    /** The words that come with it are not passed on, since they might quote the bot's URL. */
    private static OptionalInt feishuCode(String answer) {
        try {
            return JSON.readTree(answer).path("code").asIntOpt();
        } catch (JacksonException notJson) {
            return OptionalInt.empty();
        }
    }

    private String feishu(Digest digest, String seconds) {
        Map<String, Object> body = new LinkedHashMap<>();
        if (secret != null) {
            // The time and the secret are the key, and the message is empty.
            body.put("timestamp", seconds);
            byte[] sign = Secret.of((seconds + "\n" + secret).getBytes(UTF_8)).hmac(new byte[0]);
            body.put("sign", Base64.getEncoder().encodeToString(sign));
        }
        body.put("msg_type", "text");
        // A full-width bracket reads the same, and cannot open an <at> tag.
        body.put("content", Map.of("text", digest.text().replace('<', '＜')));
        return JSON.writeValueAsString(body);
    }

    private Message webhook(Digest digest, String id, Instant now) {
        List<Map<String, String>> alerts = digest.first().stream()
                .map(alert -> Map.of(
                        "kind", alert.kind(), "id", alert.id(), "text", alert.text(), "at", Times.format(alert.at())))
                .toList();
        String body = JSON.writeValueAsString(Map.of(
                "type",
                "alerts",
                "text",
                digest.text(),
                "total",
                digest.total(),
                "counts",
                digest.counts(),
                "alerts",
                alerts));
        return new Message(new Signing(secret).headers(id, now, body), body);
    }

    @Override
    public String toString() {
        return name;
    }
}
