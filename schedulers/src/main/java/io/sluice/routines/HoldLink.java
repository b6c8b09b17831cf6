package io.sluice.routines;

import io.sluice.channel.Link;
import io.sluice.jobs.Routine;
import io.sluice.runtime.node.Inboxes;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Holds a bank's one connection. It never ends by itself, so the node that leases it keeps it until that node stops. */
record HoldLink(InstantSource clock, Inboxes inboxes, String channel, Link link) implements Routine {
    @Override
    public String name() {
        return "hold " + channel;
    }

    @Override
    public Mono<Next> run(@Nullable String cursor) {
        return link.hold(inboxes.of(channel), clock).then(Mono.fromSupplier(() -> new Next(clock.instant(), null)));
    }
}
