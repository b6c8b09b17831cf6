package io.sluice.routines;

import io.sluice.channel.Notice;
import io.sluice.channel.ReportSource;
import io.sluice.jobs.Routine;
import io.sluice.runtime.node.Inboxes;
import io.sluice.runtime.switchboard.Line;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Fetches one page of what a bank has to report. The cursor moves on only once the page is stored. */
record FetchReports(InstantSource clock, Inboxes inboxes, Line line, ReportSource source) implements Routine {
    @Override
    public String name() {
        return "fetch " + line.name() + " " + source.name();
    }

    @Override
    public Mono<Next> run(@Nullable String cursor) {
        // Counted from before the fetch, so that a jump of the clock during it is not lost.
        Instant began = clock.instant();
        return Mono.defer(() -> source.fetch(cursor))
                .transformDeferred(Fetches.eachWithin(line.timeout()))
                .transformDeferred(Fetches.retried(name()))
                .flatMap(page -> store(page.notices())
                        .thenReturn(new Next(page.more() ? began : began.plus(source.interval()), page.cursor())));
    }

    /** Notices may be stored in any order: none can move a Procedure or a mandate backwards. */
    private Mono<Void> store(List<Notice> notices) {
        return Flux.fromIterable(notices)
                .flatMap(inboxes.of(line.name())::store)
                .then();
    }
}
