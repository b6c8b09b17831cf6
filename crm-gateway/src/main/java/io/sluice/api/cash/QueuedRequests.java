package io.sluice.api.cash;

import io.sluice.api.reviews.ReviewsApi;
import io.sluice.auth.Tokens;
import io.sluice.decision.Rejection;
import io.sluice.http.Arguments;
import io.sluice.http.Fields;
import io.sluice.http.Problem;
import io.sluice.http.Problems;
import io.sluice.http.Wait;
import io.sluice.kafka.Request;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.procedure.Caller;
import java.time.Duration;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Hands requests from Kafka to the endpoints that take the same over HTTP, so that both are read and checked alike. */
@Component
public final class QueuedRequests {
    private static final int MAX_BODY_BYTES = 1 << 20;
    private static final Wait NO_WAIT = new Wait(Duration.ZERO);

    private final MovementsApi movements;
    private final ReviewsApi reviews;
    private final JsonMapper json;
    private final Tokens tokens;

    QueuedRequests(MovementsApi movements, ReviewsApi reviews, JsonMapper json, Tokens tokens) {
        this.tokens = tokens;
        this.movements = movements;
        this.reviews = reviews;
        this.json = json;
    }

    /** Throws or fails with a {@link Rejection} where HTTP would answer with a problem. */
    public Mono<?> take(Actor named, Request request) {
        Actor sender = tokens.services().withGrants(named);
        return switch (request.kind()) {
            case DEPOSITS ->
                movements.deposit(caller(sender, request), NO_WAIT, body(request, MovementsApi.NewDeposit.class));
            case WITHDRAWALS ->
                movements.withdraw(caller(sender, request), NO_WAIT, body(request, MovementsApi.NewWithdrawal.class));
            case REVIEWS -> reviews.requestReview(sender, body(request, ReviewsApi.NewReview.class));
        };
    }

    private static Caller caller(Actor sender, Request request) {
        if (request.idempotencyKeys().size() != 1) {
            throw Rejection.invalid(Request.KEY_HEADER, "must be given once, as a header");
        }
        return new Caller(sender, null, Arguments.key(request.idempotencyKeys().get(0)));
    }

    private <T> T body(Request request, Class<T> type) {
        if (request.body().length > MAX_BODY_BYTES) {
            throw new Rejection(Rejection.Code.TOO_LARGE, null, "The body is larger than 1 MiB.");
        }
        try {
            return Fields.required("The body", json.readValue(request.body(), type));
        } catch (JacksonException e) {
            Problem problem = Problems.unreadable(e);
            throw new Rejection(Rejection.Code.INVALID_REQUEST, problem.field(), problem.detail());
        }
    }
}
