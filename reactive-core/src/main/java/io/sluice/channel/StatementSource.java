package io.sluice.channel;

import java.time.LocalDate;
import reactor.core.publisher.Flux;

/** Where a channel's bank statements can be fetched. */
public interface StatementSource {
    /**
     * One Hong Kong day's statement file, in any format that Sluice reads, piece by piece as it is asked for. Fails if
     * the bank has none for that day.
     */
    Flux<byte[]> statement(LocalDate date);
}
