package io.sluice.channel;

import io.sluice.bank.BankAnswer;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** A list at the bank of what has happened since it answered, such as returns. It is fetched page by page. */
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
    record Reports(List<Report> reports, @Nullable String cursor, boolean more) {}

    /**
     * One report.
     *
     * @param reference ours, if the bank gives it
     */
    record Report(@Nullable String reference, BankAnswer answer) {}
}
