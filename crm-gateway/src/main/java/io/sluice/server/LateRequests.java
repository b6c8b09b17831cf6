package io.sluice.server;

import io.sluice.decision.Rejection;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/**
 * Sends callers elsewhere once the context is closing. Their kept connections outlive the port, for as long as the
 * node's last calls to banks take, and no controller is left to serve them.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
final class LateRequests implements WebFilter, ApplicationListener<ContextClosedEvent> {
    private volatile boolean closing;

    @Override
    public void onApplicationEvent(ContextClosedEvent event) {
        closing = true;
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
        if (!closing) {
            return chain.filter(exchange);
        }
        exchange.getResponse().getHeaders().setConnection("close");
        return Mono.error(Rejection.unavailable("This node is shutting down."));
    }
}
