package io.sluice.routines;

import io.sluice.backoffice.books.DayTurnover;
import io.sluice.jobs.Routine;
import io.sluice.runtime.node.Node;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Adds the newest postings to their days' totals. */
record SumDays(Node node) implements Routine {
    private static final Duration EVERY = Duration.ofMinutes(1);

    @Override
    public String name() {
        return "sum days";
    }

    @Override
    public Mono<Next> run(@Nullable String cursor) {
        var next = new Next(node.clock().instant().plus(EVERY), null);
        return DayTurnover.catchUp(node.database().address()).thenReturn(next);
    }
}
