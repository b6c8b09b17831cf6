package io.sluice.auth;

import io.sluice.rules.kernel.Actor;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.server.ServerWebExchange;

/**
 * The caller that a valid token names.
 *
 * @param displayName what people call them, if the token says
 * @param expiresAt by the real clock
 */
public record Bearer(Actor actor, @Nullable String displayName, Instant expiresAt) {
    static final String ATTRIBUTE = Bearer.class.getName();

    public static Bearer of(ServerWebExchange exchange) {
        return exchange.getRequiredAttribute(ATTRIBUTE);
    }

    /** Empty on the few pages that need no token. */
    public static Optional<Bearer> find(ServerWebExchange exchange) {
        return Optional.ofNullable(exchange.getAttribute(ATTRIBUTE));
    }

    /** A request shares its exchange's attributes. */
    public static Optional<Bearer> find(ServerHttpRequest request) {
        return Optional.ofNullable((Bearer) request.getAttributes().get(ATTRIBUTE));
    }
}
