package io.sluice.limits;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.sluice.auth.Bearer;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.ledger.AccountId;
import io.sluice.runtime.engine.Engine;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.PathContainer;
import org.springframework.web.ErrorResponseException;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/** Refuses a caller's requests to the API, and new Procedures on an account, past so many in a window. */
public final class RateLimits implements WebFilter, Ordered, MeterBinder {
    /** After the token is checked. */
    private static final int ORDER = -80;

    private final class Limit {
        private final String name;
        private final int most;
        private final LongAdder refused = new LongAdder();

        Limit(String name, int most) {
            this.name = name;
            this.most = most;
        }

        Mono<Void> count(Object whose) {
            return most == 0
                    ? Mono.empty()
                    : windows.overLimit(name + ":" + whose, most).flatMap(left -> Mono.error(refusal(left)));
        }

        private ErrorResponseException refusal(Duration left) {
            refused.increment();
            var refusal = new ErrorResponseException(HttpStatus.TOO_MANY_REQUESTS);
            refusal.setDetail("This %s is over its limit of %d requests in %d s. Nothing was changed."
                    .formatted(name, most, windows.length().toSeconds()));
            refusal.getHeaders()
                    .set(
                            HttpHeaders.RETRY_AFTER,
                            Long.toString(left.plusMillis(999).toSeconds()));
            return refusal;
        }
    }

    private final Windows windows;
    private final Limit caller;
    private final Limit account;

    /** A limit of 0 is none. */
    public RateLimits(Engine engine, Windows windows, int perCaller, int perAccount) {
        this.windows = windows;
        caller = new Limit("caller", perCaller);
        account = new Limit("account", perAccount);
        if (perAccount > 0) {
            engine.admitAfter(this::admit);
        }
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
        // By what the path means, and not how it is spelt.
        boolean api = exchange.getRequest().getPath().elements().stream()
                .skip(1)
                .limit(1)
                .anyMatch(first -> first instanceof PathContainer.PathSegment segment
                        && segment.valueToMatch().equals("v1"));
        return api
                ? caller.count(Bearer.of(exchange).actor().name())
                        .then(Mono.defer(() -> chain.filter(exchange)))
                        .contextWrite(context -> context.put(RateLimits.class, this))
                : chain.filter(exchange);
    }

    @Override
    public int getOrder() {
        return ORDER;
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        for (Limit limit : List.of(caller, account)) {
            FunctionCounter.builder("sluice.rate.limited", limit.refused, LongAdder::sum)
                    .tag("limit", limit.name)
                    .register(meters);
        }
    }

    /** Only what came over HTTP is counted. A bank's report or a message from Kafka has nobody to come back later. */
    private Mono<Void> admit(Command<?> command) {
        if (!command.creates()) {
            return Mono.empty();
        }
        return Mono.deferContextual(context -> context.hasKey(RateLimits.class)
                        && command.needs().stream().findFirst().orElse(null) instanceof AccountId id
                ? account.count(id)
                : Mono.empty());
    }
}
