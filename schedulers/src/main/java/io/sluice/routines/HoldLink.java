package io.sluice.routines;

import io.sluice.channel.Link;
import io.sluice.jobs.Routine;
import io.sluice.runtime.node.Node;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Holds a bank's one connection. It never ends by itself, so the node that leases it keeps it until that node stops. */
record HoldLink(Node node, String channel, Link link) implements Routine {
    @Override
    public String name() {
        return "hold " + channel;
    }

    @Override
    public Mono<Next> run(@Nullable String cursor) {
        return link.hold(node.inbox(channel), node.clock())
                .then(Mono.fromSupplier(() -> new Next(node.clock().instant(), null)));
    }
}
