package io.sluice.http;

import io.sluice.decision.Rejection;
import io.sluice.decision.Rejection.Code;
import io.sluice.rules.kernel.Wire;
import io.sluice.storage.sql.SqlFailures;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.annotation.Order;
import org.springframework.core.io.buffer.DataBufferLimitException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import org.springframework.web.server.MissingRequestValueException;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.ServerWebInputException;
import org.springframework.web.server.UnsupportedMediaTypeStatusException;
import org.springframework.web.server.WebExceptionHandler;
import org.springframework.web.util.DisconnectedClientHelper;
import reactor.core.publisher.Mono;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;

/** Answers every failure with a {@link Problem}. */
@Component
@Order(-2)
public final class Problems implements WebExceptionHandler {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);
    private static final Pattern DUPLICATE =
            Pattern.compile("Duplicate (?:Object property|field) [\"'](.{0,255}?)[\"']");
    private static final int MAX_FIELD_LENGTH = 300;

    private final JsonMapper json;

    Problems(JsonMapper json) {
        this.json = json;
    }

    @Override
    public Mono<Void> handle(ServerWebExchange exchange, Throwable failure) {
        ServerHttpResponse response = exchange.getResponse();
        if (response.isCommitted()) {
            return DisconnectedClientHelper.isClientDisconnectedException(failure) ? Mono.empty() : Mono.error(failure);
        }
        Problem problem = describe(exchange, failure);
        response.setRawStatusCode(problem.status());
        HttpHeaders headers = response.getHeaders();
        headers.setContentType(MediaType.APPLICATION_PROBLEM_JSON);
        if (failure instanceof ErrorResponse spring) {
            headers.putAll(spring.getHeaders());
        }
        if (problem.status() == HttpStatus.SERVICE_UNAVAILABLE.value()) {
            headers.set(HttpHeaders.RETRY_AFTER, "1");
        } else if (problem.status() == HttpStatus.UNAUTHORIZED.value()) {
            headers.set(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        return response.writeWith(Mono.just(response.bufferFactory().wrap(json.writeValueAsBytes(problem))));
    }

    private static Problem describe(ServerWebExchange exchange, Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof Rejection rejection) {
                return of(status(exchange, rejection), rejection.code(), rejection.getMessage(), rejection.field())
                        .withCodeOf(rejection);
            }
            if (cause instanceof DataBufferLimitException) {
                return of(HttpStatus.CONTENT_TOO_LARGE, Code.TOO_LARGE, "The body is larger than 1 MiB.", null);
            }
            if (cause instanceof JacksonException jackson && failure instanceof ServerWebInputException) {
                return unreadable(jackson);
            }
        }
        if (failure instanceof ErrorResponse spring && spring.getStatusCode().is4xxClientError()) {
            return refusedBySpring(spring);
        }
        if (SqlFailures.outage(failure) || SqlFailures.lockTimeout(failure)) {
            return of(HttpStatus.SERVICE_UNAVAILABLE, Code.UNAVAILABLE, "The database did not answer in time.", null);
        }
        if (malformedQuery(exchange)) {
            return of(HttpStatus.BAD_REQUEST, Code.INVALID_REQUEST, "The query string has a broken % escape.", null);
        }
        if (!DisconnectedClientHelper.isClientDisconnectedException(failure)) {
            LOG.error(
                    "{} {} failed",
                    exchange.getRequest().getMethod(),
                    exchange.getRequest().getPath(),
                    failure);
        }
        return Problem.of(HttpStatus.INTERNAL_SERVER_ERROR, "internal_error", "Sluice failed. Its log says why.", null);
    }

    private static boolean malformedQuery(ServerWebExchange exchange) {
        String query = exchange.getRequest().getURI().getRawQuery();
        return query != null
                && Pattern.compile("%(?!\\p{XDigit}{2})").matcher(query).find();
    }

    private static HttpStatus status(ServerWebExchange exchange, Rejection rejection) {
        return switch (rejection.code()) {
            case INVALID_REQUEST ->
                exchange.getRequest().getMethod().equals(HttpMethod.GET)
                                || Arguments.IDEMPOTENCY_KEY.equals(rejection.field())
                        ? HttpStatus.BAD_REQUEST
                        : HttpStatus.UNPROCESSABLE_CONTENT;
            case UNAUTHENTICATED -> HttpStatus.UNAUTHORIZED;
            case FORBIDDEN -> HttpStatus.FORBIDDEN;
            case NOT_FOUND -> HttpStatus.NOT_FOUND;
            case VERSION_CONFLICT,
                    ILLEGAL_TRANSITION,
                    DUPLICATE_BUSINESS_KEY,
                    INSUFFICIENT_FUNDS,
                    REFUND_EXCEEDS_ORIGINAL -> HttpStatus.CONFLICT;
            case IDEMPOTENCY_KEY_REUSED -> HttpStatus.UNPROCESSABLE_CONTENT;
            case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
            case UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE;
        };
    }

    /** Jackson's own messages quote the body, which may hold an account number, so none is passed on. */
    public static Problem unreadable(JacksonException failure) {
        String field = failure.getPath().stream()
                .map(JacksonException.Reference::getPropertyName)
                .filter(Objects::nonNull)
                .collect(Collectors.joining("."));
        Matcher duplicate = DUPLICATE.matcher(String.valueOf(failure.getOriginalMessage()));
        String fault;
        if (failure instanceof UnrecognizedPropertyException) {
            fault = "is not a field of this request";
        } else if (duplicate.lookingAt()) {
            field = duplicate.group(1);
            fault = "is given twice";
        } else if (failure instanceof StreamConstraintsException) {
            fault = "is nested too deeply, or has too long a number or name";
        } else if (failure instanceof tools.jackson.databind.DatabindException
                || failure instanceof tools.jackson.core.exc.InputCoercionException) {
            fault = field.isEmpty() ? "must be one JSON object" : "has the wrong JSON type, or is out of range";
        } else {
            var at = failure.getLocation();
            fault = "is not valid JSON in UTF-8"
                    + (at == null ? "" : ", at line %d, column %d".formatted(at.getLineNr(), at.getColumnNr()));
        }
        field = field.substring(0, Math.min(field.length(), MAX_FIELD_LENGTH));
        String subject = field.isEmpty() ? "The body" : field;
        return of(HttpStatus.BAD_REQUEST, Code.INVALID_REQUEST, subject + " " + fault, field.isEmpty() ? null : field);
    }

    private static Problem refusedBySpring(ErrorResponse failure) {
        HttpStatus status = HttpStatus.valueOf(failure.getStatusCode().value());
        if (status == HttpStatus.TOO_MANY_REQUESTS) {
            return Problem.of(
                    status, "rate_limited", String.valueOf(failure.getBody().getDetail()), null);
        }
        if (status == HttpStatus.NOT_FOUND) {
            return of(status, Code.NOT_FOUND, "There is nothing at this URL. /v3/api-docs lists what there is.", null);
        }
        if (failure instanceof UnsupportedMediaTypeStatusException) {
            return of(status, Code.INVALID_REQUEST, "Content-Type must be application/json", HttpHeaders.CONTENT_TYPE);
        }
        if (failure instanceof MissingRequestValueException missing) {
            return of(status, Code.INVALID_REQUEST, missing.getName() + " is required", missing.getName());
        }
        String detail = failure instanceof ServerWebInputException
                ? "The body must be one JSON object"
                : failure.getBody().getDetail();
        return of(status, Code.INVALID_REQUEST, detail, null);
    }

    private static Problem of(HttpStatus status, Code code, @Nullable String detail, @Nullable String field) {
        return Problem.of(status, Wire.name(code), Objects.requireNonNullElse(detail, status.getReasonPhrase()), field);
    }
}
