package io.sluice.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.sluice.decision.Rejection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/**
 * An error, as RFC 9457 describes.
 *
 * @param code stable, for programs
 * @param field the body field, query parameter or header at fault
 * @param detailCode what {@code detail} says, for other languages; not every error has one
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Problem(
        String type,
        String title,
        int status,
        String code,
        String detail,
        @Nullable String field,
        @Nullable String detailCode,
        @Nullable List<String> detailArguments) {
    public static Problem of(HttpStatus status, String code, String detail, @Nullable String field) {
        return new Problem("about:blank", status.getReasonPhrase(), status.value(), code, detail, field, null, null);
    }

    Problem withCodeOf(Rejection rejection) {
        return rejection.messageCode() == null
                ? this
                : new Problem(type, title, status, code, detail, field, rejection.messageCode(), rejection.arguments());
    }
}
