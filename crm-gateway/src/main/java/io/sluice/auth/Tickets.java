package io.sluice.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.decision.Rejection;
import io.sluice.events.EventFilter;
import io.sluice.keys.Secret;
import io.sluice.runtime.feed.Cursor;
import io.sluice.storage.vault.ServiceKeys;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Signs and checks tickets. Nothing is stored, so one is good on every node and across a restart. */
@Component
public final class Tickets {
    private static final Duration LIFE = Duration.ofMinutes(5);
    private static final JsonMapper JSON = new JsonMapper();

    /** The first signs. The others are those that a rotation still accepts. */
    private final List<Secret> keys;

    public Tickets(ServiceKeys shared) {
        keys = shared.encryption().withOthers().stream()
                .map(key -> key.derive("event ticket"))
                .toList();
    }

    /** It never outlasts the token that asked for it. */
    public static Ticket issue(Bearer bearer, EventFilter filter, Cursor after, Instant now) {
        Instant end = now.plus(LIFE);
        return new Ticket(
                bearer.actor().name(),
                filter,
                after.toString(),
                end.isBefore(bearer.expiresAt()) ? end : bearer.expiresAt());
    }

    public String sign(Ticket ticket) {
        String content = encode(JSON.writeValueAsBytes(ticket));
        return content + "." + signature(keys.get(0), content);
    }

    Ticket check(String text, Instant now) {
        String[] parts = text.split("\\.", -1);
        if (parts.length != 2
                || keys.stream()
                        .noneMatch(key -> MessageDigest.isEqual(
                                signature(key, parts[0]).getBytes(UTF_8), parts[1].getBytes(UTF_8)))) {
            throw refused("is not one that this Sluice has issued");
        }
        Ticket ticket = JSON.readValue(Base64.getUrlDecoder().decode(parts[0]), Ticket.class);
        if (!ticket.expiresAt().isAfter(now)) {
            throw refused("has expired. Get another, with the last event's id as after");
        }
        return ticket;
    }

    static Rejection refused(String fault) {
        return new Rejection(Rejection.Code.UNAUTHENTICATED, "ticket", "The ticket " + fault + ".");
    }

    private static String signature(Secret key, String content) {
        return encode(key.hmac(content.getBytes(UTF_8)));
    }

    private static String encode(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
