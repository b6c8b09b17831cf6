package io.sluice.auth;

import io.sluice.rules.kernel.Actor;
import java.time.Instant;
import java.util.regex.Pattern;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/** Lets no request through without a valid token or ticket, but for the few pages that are open to all. */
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
    private final Tickets tickets;

    Authentication(Tokens tokens, Tickets tickets) {
        this.tokens = tokens;
        this.tickets = tickets;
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
        if (authorization != null && authorization.startsWith(TicketOutOfUrl.SCHEME)) {
            return Mono.fromRunnable(() -> admit(exchange, authorization.substring(TicketOutOfUrl.SCHEME.length())))
                    .then(Mono.defer(() -> chain.filter(exchange)));
        }
        if (authorization == null || !authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            return Mono.error(Tokens.unauthenticated("Send a token in the header Authorization: Bearer TOKEN."));
        }
        return tokens.check(authorization.substring(SCHEME.length()).strip()).flatMap(bearer -> {
            exchange.getAttributes().put(Bearer.ATTRIBUTE, bearer);
            return chain.filter(exchange);
        });
    }

    /** Its bearer has no role. Rate limits count it as the token that it was issued to. */
    private void admit(ServerWebExchange exchange, String signed) {
        ServerHttpRequest request = exchange.getRequest();
        if (!request.getMethod().equals(HttpMethod.GET)
                || !request.getPath().value().equals("/v1/events")) {
            throw Tickets.refused("is good only for GET /v1/events");
        }
        Ticket ticket = tickets.check(signed, Instant.now());
        exchange.getAttributes().put(Ticket.ATTRIBUTE, ticket);
        exchange.getAttributes()
                .put(Bearer.ATTRIBUTE, new Bearer(Actor.of(ticket.subject()), null, ticket.expiresAt()));
    }
}
