package io.sluice.http;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Times;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import reactor.core.publisher.Mono;

/** The answers that many endpoints give. */
public final class Answers {
    private Answers() {}

    /** 201 the first time, and 200 for a repeat. */
    public static <T> ResponseEntity<T> created(boolean first, String location, T body) {
        return ResponseEntity.status(first ? HttpStatus.CREATED : HttpStatus.OK)
                .header(HttpHeaders.LOCATION, location)
                .body(body);
    }

    public static <T> Mono<T> orNotFound(Mono<T> found, String what) {
        return found.switchIfEmpty(Mono.error(() -> Rejection.notFound(what)));
    }

    public static <T> Mono<T> firstOrNotFound(Mono<List<T>> found, String what) {
        return orNotFound(found.filter(rows -> !rows.isEmpty()).map(rows -> rows.get(0)), what);
    }

    public static @Nullable String time(@Nullable Instant moment) {
        return moment == null ? null : Times.format(moment);
    }

    public static @Nullable String id(@Nullable Object id) {
        return id == null ? null : id.toString();
    }
}
