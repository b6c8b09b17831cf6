package io.sluice.auth;

import io.sluice.events.EventFilter;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.web.server.ServerWebExchange;

/**
 * Leave to follow one stream of events for a few minutes. A browser's {@code EventSource} can send no header, so this goes
 * in a URL, where a token must never go.
 *
 * @param subject whose token it was issued to
 * @param after the cursor from which the stream starts. It shows nothing earlier.
 * @param expiresAt by the real clock
 */
public record Ticket(String subject, EventFilter filter, String after, Instant expiresAt) {
    static final String ATTRIBUTE = Ticket.class.getName();

    /** Null if the request came with a token. */
    public static @Nullable Ticket of(ServerWebExchange exchange) {
        return exchange.getAttribute(ATTRIBUTE);
    }
}
