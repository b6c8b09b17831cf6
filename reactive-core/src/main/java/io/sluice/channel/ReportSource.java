package io.sluice.channel;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** A list at the bank of what it has to say unasked, such as returns. It is fetched page by page. */
public interface ReportSource {
    /** Unique within its channel. The cursor is stored under it. */
    String name();

    /** On the business clock. */
    Duration interval();

    /** The page after a cursor, or the first page. */
    Mono<Reports> fetch(@Nullable String cursor);

    /**
     * One page.
     *
     * @param cursor where to carry on, once these are stored
     */
    record Reports(List<Notice> notices, @Nullable String cursor, boolean more) {}
}
