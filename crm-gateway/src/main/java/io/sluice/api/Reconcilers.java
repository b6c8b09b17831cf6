package io.sluice.api;

import io.sluice.backoffice.matching.Reconciler;
import io.sluice.decision.Rejection;
import io.sluice.lines.Channels;
import io.sluice.runtime.node.Node;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.stereotype.Component;

/** Each channel's reconciler. */
@Component
final class Reconcilers {
    private final Map<String, Reconciler> byChannel = new TreeMap<>();

    Reconcilers(Node node, Channels channels) {
        channels.configs().forEach(config -> byChannel.put(config.name(), Reconciler.of(node, config)));
    }

    Reconciler of(String channel) {
        Reconciler reconciler = byChannel.get(channel);
        if (reconciler == null) {
            throw Rejection.invalid("channel", "must be one of " + String.join(", ", byChannel.keySet()));
        }
        return reconciler;
    }
}
