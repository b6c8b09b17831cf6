package io.sluice.auth;

import java.net.URI;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.HttpHandler;
import org.springframework.http.server.reactive.HttpHandlerDecoratorFactory;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;

/** Moves a ticket from the URL to the Authorization header before Spring sees it: Spring logs the URL of a request that fails. */
@Component
final class TicketOutOfUrl implements HttpHandlerDecoratorFactory {
    static final String SCHEME = "Ticket ";
    private static final String PARAMETER = "ticket=";

    @Override
    public HttpHandler apply(HttpHandler next) {
        return (request, response) -> next.handle(moved(request), response);
    }

    private static ServerHttpRequest moved(ServerHttpRequest request) {
        String query = request.getURI().getRawQuery();
        if (query == null || !query.contains(PARAMETER)) {
            return request;
        }
        List<String> parameters = List.of(query.split("&", -1));
        List<String> tickets =
                parameters.stream().filter(one -> one.startsWith(PARAMETER)).toList();
        if (tickets.isEmpty()) {
            return request;
        }
        String url = request.getURI().toString();
        String rest =
                parameters.stream().filter(one -> !one.startsWith(PARAMETER)).collect(Collectors.joining("&"));
        return request.mutate()
                .uri(URI.create(url.substring(0, url.indexOf('?')) + (rest.isEmpty() ? "" : "?" + rest)))
                .header(HttpHeaders.AUTHORIZATION, SCHEME + tickets.get(0).substring(PARAMETER.length()))
                .build();
    }
}
