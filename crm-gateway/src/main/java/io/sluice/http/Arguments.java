package io.sluice.http;

import io.sluice.auth.Bearer;
import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.Caller;
import io.sluice.storage.sql.Page;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.reactive.BindingContext;
import org.springframework.web.reactive.result.method.SyncHandlerMethodArgumentResolver;
import org.springframework.web.server.ServerWebExchange;

/** Gives endpoints the parameters that come from the token, the common headers and the paging options. */
public final class Arguments implements SyncHandlerMethodArgumentResolver {
    public static final String IDEMPOTENCY_KEY = "Idempotency-Key";
    static final Set<Class<?>> TYPES = Set.of(Actor.class, Caller.class, Wait.class, Page.Request.class);
    static final int USUAL_LIMIT = 100;
    static final int MAX_LIMIT = 1000;

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return TYPES.contains(parameter.getParameterType());
    }

    @Override
    public Object resolveArgumentValue(MethodParameter parameter, BindingContext context, ServerWebExchange exchange) {
        ServerHttpRequest request = exchange.getRequest();
        Class<?> type = parameter.getParameterType();
        if (type == Wait.class) {
            return Wait.of(request.getHeaders().getOrEmpty("Prefer"));
        }
        if (type == Page.Request.class) {
            return page(parameter, request);
        }
        Actor actor = Bearer.of(exchange).actor();
        By by = parameter.getParameterAnnotation(By.class);
        if (by != null && Arrays.stream(by.value()).noneMatch(actor::is)) {
            throw Rejection.forbidden("This needs the role " + roles(by) + ".");
        }
        if (type == Actor.class) {
            return actor;
        }
        List<String> keys = request.getHeaders().getOrEmpty(IDEMPOTENCY_KEY);
        if (keys.size() > 1) {
            throw Rejection.invalid(IDEMPOTENCY_KEY, "must be given once");
        }
        InetSocketAddress address = request.getRemoteAddress();
        return new Caller(
                actor, address == null ? null : address.getHostString(), key(keys.isEmpty() ? null : keys.get(0)));
    }

    /** Reads the value of an {@code Idempotency-Key} header. */
    public static String key(@Nullable String header) {
        return Fields.name(IDEMPOTENCY_KEY, header == null ? null : RepeatedRequests.key(header));
    }

    /** For the endpoints that take a key and do not need one. */
    public static @Nullable String optionalKey(@Nullable String header) {
        return header == null ? null : key(header);
    }

    /** A misspelt or repeated filter would otherwise be ignored, and the caller would get more than they asked for. */
    public static void refuseOtherQuery(ServerHttpRequest request, Collection<String> known) {
        request.getQueryParams().forEach((name, values) -> {
            if (!known.contains(name)) {
                throw Rejection.invalid(name, "is not a parameter here. These are: " + String.join(", ", known));
            }
            if (values.size() > 1) {
                throw Rejection.invalid(name, "must be given once");
            }
        });
    }

    static String roles(By by) {
        return Arrays.stream(by.value()).map(Wire::name).collect(Collectors.joining(" or "));
    }

    private static Page.Request page(MethodParameter parameter, ServerHttpRequest request) {
        Set<String> known = new TreeSet<>(Set.of("limit", "cursor"));
        for (var other : parameter.getExecutable().getParameters()) {
            RequestParam filter = other.getAnnotation(RequestParam.class);
            if (filter != null) {
                known.add(filter.value().isEmpty() ? other.getName() : filter.value());
            }
        }
        refuseOtherQuery(request, known);
        String limit = Objects.requireNonNullElse(request.getQueryParams().getFirst("limit"), "" + USUAL_LIMIT);
        if (!limit.matches("[1-9][0-9]{0,3}") || Integer.parseInt(limit) > MAX_LIMIT) {
            throw Rejection.invalid("limit", "must be a whole number from 1 to " + MAX_LIMIT);
        }
        return new Page.Request(request.getQueryParams().getFirst("cursor"), Integer.parseInt(limit));
    }
}
