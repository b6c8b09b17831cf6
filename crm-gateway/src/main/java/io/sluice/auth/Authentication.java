package io.sluice.auth;

import java.util.regex.Pattern;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/** Lets no request through without a valid token, but for the few pages that are open to all. */
@Component
@Order(-100)
final class Authentication implements WebFilter {
    private static final String SCHEME = "Bearer ";

    /** Matched against the path as it was sent, so no escape or {@code ..} can pass for one of these. */
    private static final Pattern OPEN = Pattern.compile(
            "/|/favicon\\.ico|/console(/[\\w@-]+(\\.[\\w-]+)*)+|/v3/api-docs(\\.yaml)?|/actuator/health(/liveness|/readiness)?"
                    // A bank signs its callbacks, and its channel checks them.
                    + "|/callbacks/\\w+");

    private final Tokens tokens;

    Authentication(Tokens tokens) {
        this.tokens = tokens;
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
        ServerHttpRequest request = exchange.getRequest();
        HttpHeaders answer = exchange.getResponse().getHeaders();
        answer.set("X-Content-Type-Options", "nosniff");
        String path = request.getPath().value();
        if (!path.startsWith("/v1/") && OPEN.matcher(path).matches()) {
            return chain.filter(exchange);
        }
        answer.set(HttpHeaders.CACHE_CONTROL, "no-store");
        String authorization = request.getHeaders().getFirst(HttpHeaders.AUTHORIZATION);
        if (authorization == null || !authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            return Mono.error(Tokens.unauthenticated("Send a token in the header Authorization: Bearer TOKEN."));
        }
        return tokens.check(authorization.substring(SCHEME.length()).strip()).flatMap(bearer -> {
            exchange.getAttributes().put(Bearer.ATTRIBUTE, bearer);
            return chain.filter(exchange);
        });
    }
}
