package io.sluice.socket;

import java.util.function.LongFunction;
import reactor.core.publisher.Mono;

/** One bank's way of making sure that no report is lost in a break. */
interface CatchUp {
    /** Finds the reports that Sluice may lack, and hands each number to {@code recover}, which fetches and stores it. */
    Mono<Void> run(Conversation bank, LongFunction<Mono<Void>> recover);

    /** A report has been committed, whether it was pushed or fetched. */
    Mono<Void> stored(Conversation bank, long sequence);
}
