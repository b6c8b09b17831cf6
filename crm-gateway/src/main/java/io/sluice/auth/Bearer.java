package io.sluice.auth;

import io.sluice.rules.kernel.Actor;
import java.time.Instant;
import org.springframework.web.server.ServerWebExchange;

/** The caller that a valid token names, and when that token expires by the real clock. */
public record Bearer(Actor actor, Instant expiresAt) {
    static final String ATTRIBUTE = Bearer.class.getName();

    public static Bearer of(ServerWebExchange exchange) {
        return exchange.getRequiredAttribute(ATTRIBUTE);
    }
}
