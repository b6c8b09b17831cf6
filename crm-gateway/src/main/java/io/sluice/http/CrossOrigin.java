package io.sluice.http;

import io.sluice.decision.Rejection;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.reactive.CorsUtils;
import org.springframework.web.cors.reactive.CorsWebFilter;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/** Lets pages from the listed origins call the API. Cookies play no part: each call still needs a token or a ticket. */
public final class CrossOrigin implements WebFilter, Ordered {
    /** Before the token is checked: a preflight has none, and a page must be able to read its 401. */
    private static final int ORDER = -110;

    private static final Pattern ORIGIN = Pattern.compile("https?://([a-z0-9.-]+|\\[[0-9a-f:]+])(:[0-9]{1,5})?");

    private final List<String> origins;
    private final CorsWebFilter allowing;

    /** Throws {@link IllegalArgumentException} for anything but whole origins. */
    public CrossOrigin(List<String> listed) {
        origins = listed.stream().map(CrossOrigin::asBrowsersWriteIt).toList();
        var rules = new CorsConfiguration();
        rules.setAllowedOrigins(origins);
        rules.setAllowedMethods(List.of("GET", "POST", "PUT", "PATCH", "DELETE"));
        rules.addAllowedHeader(CorsConfiguration.ALL);
        rules.setExposedHeaders(
                List.of(HttpHeaders.LOCATION, HttpHeaders.RETRY_AFTER, HttpHeaders.CONTENT_DISPOSITION));
        rules.setMaxAge(Duration.ofMinutes(10));
        allowing = new CorsWebFilter(exchange -> rules);
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
        ServerHttpRequest request = exchange.getRequest();
        String origin = request.getHeaders().getOrigin();
        if (origin != null
                && origins.contains(origin)
                && request.getPath().value().startsWith("/v1/")) {
            return allowing.filter(exchange, chain);
        }
        // Other calls go on, and the browser keeps the answer from the page. Behind a proxy, the console's own calls
        // look
        // as if they came from another origin.
        return origin != null && CorsUtils.isPreFlightRequest(request)
                ? Mono.error(Rejection.forbidden(
                        "Only pages from sluice.cors.allowed-origins may call, and only under /v1."))
                : chain.filter(exchange);
    }

    @Override
    public int getOrder() {
        return ORDER;
    }

    private static String asBrowsersWriteIt(String listed) {
        String origin = listed.strip()
                .toLowerCase(Locale.ROOT)
                .replaceFirst("/$", "")
                .replaceFirst("^(http://.*):80$", "$1")
                .replaceFirst("^(https://.*):443$", "$1");
        if (!ORIGIN.matcher(origin).matches()) {
            throw new IllegalArgumentException(
                    "sluice.cors.allowed-origins takes origins such as https://crm.example.com, with no path and no *");
        }
        return origin;
    }
}
