package io.sluice.http;

import static java.util.Objects.requireNonNull;

import io.sluice.storage.sql.Database;
import io.sluice.storage.store.CustomerSearch;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.stereotype.Component;
import org.springframework.util.ReflectionUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.reactive.HandlerResult;
import org.springframework.web.reactive.HandlerResultHandler;
import org.springframework.web.reactive.result.method.annotation.ResponseBodyResultHandler;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/**
 * Fills in every {@link HolderName} of an answer with one query. It does so only for GET, so that no request which moves
 * money waits for a name.
 */
@Component
final class HolderNames implements HandlerResultHandler, Ordered {
    /** The accessors of a record that can lead to a name. */
    private static final ClassValue<List<Method>> PARTS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> record) {
            List<Method> accessors = Stream.of(record.getRecordComponents())
                    .filter(part ->
                            part.getType() != String.class && !part.getType().isPrimitive())
                    .map(RecordComponent::getAccessor)
                    .toList();
            accessors.forEach(ReflectionUtils::makeAccessible);
            return accessors;
        }
    };

    private final ResponseBodyResultHandler bodies;
    private final Database database;

    HolderNames(ResponseBodyResultHandler bodies, Database database) {
        this.bodies = bodies;
        this.database = database;
    }

    @Override
    public int getOrder() {
        return bodies.getOrder() - 1;
    }

    @Override
    public boolean supports(HandlerResult result) {
        return result.getReturnValue() instanceof Mono
                && result.getHandler() instanceof HandlerMethod method
                && method.hasMethodAnnotation(GetMapping.class)
                && bodies.supports(result);
    }

    @Override
    public Mono<Void> handleResult(ServerWebExchange exchange, HandlerResult result) {
        Mono<?> named = ((Mono<?>) requireNonNull(result.getReturnValue())).delayUntil(this::fill);
        return bodies.handleResult(
                exchange,
                new HandlerResult(
                        result.getHandler(), named, result.getReturnTypeSource(), result.getBindingContext()));
    }

    private Mono<?> fill(Object answer) {
        List<HolderName> wanted = new ArrayList<>();
        collect(answer, wanted);
        List<Long> accounts = wanted.stream()
                .map(one -> requireNonNull(one.accountId))
                .distinct()
                .toList();
        return accounts.isEmpty()
                ? Mono.empty()
                : CustomerSearch.holderNames(database.readers(), accounts)
                        .doOnNext(names -> wanted.forEach(one -> one.fill(names.get(one.accountId))));
    }

    private static void collect(@Nullable Object value, List<HolderName> wanted) {
        if (value instanceof HolderName name && name.accountId != null) {
            wanted.add(name);
        } else if (value instanceof Collection<?> values) {
            values.forEach(one -> collect(one, wanted));
        } else if (value instanceof Record) {
            PARTS.get(value.getClass()).forEach(part -> collect(ReflectionUtils.invokeMethod(part, value), wanted));
        }
    }
}
