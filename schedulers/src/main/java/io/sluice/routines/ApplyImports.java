package io.sluice.routines;

import io.sluice.backoffice.imports.ImportRun;
import io.sluice.backoffice.imports.ImportTable;
import io.sluice.jobs.Routine;
import io.sluice.runtime.node.Node;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Applies the imports that a supervisor has approved. */
record ApplyImports(Node node) implements Routine {
    private static final Duration EVERY = Duration.ofSeconds(1);

    @Override
    public String name() {
        return "apply imports";
    }

    @Override
    public Mono<Next> run(@Nullable String cursor) {
        Instant began = node.clock().instant();
        return ImportTable.approved(node.database().readers())
                .flatMapIterable(reviews -> reviews)
                .concatMap(review -> ImportRun.of(node, review))
                .then(Mono.just(new Next(began.plus(EVERY), null)));
    }
}
