package io.sluice.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/**
 * An error, as RFC 9457 describes.
 *
 * @param code stable, for programs
 * @param field the body field, query parameter or header at fault
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Problem(
        String type,
        String title,
        int status,
        String code,
        String detail,
        @Nullable String field) {

    public static Problem of(HttpStatus status, String code, String detail, @Nullable String field) {
        return new Problem("about:blank", status.getReasonPhrase(), status.value(), code, detail, field);
    }
}
