package io.sluice.server;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.sluice.api.accounts.FundsField;
import io.sluice.api.cash.QueuedRequests;
import io.sluice.assetsystem.FundsClient;
import io.sluice.assetsystem.StepCaller;
import io.sluice.jobs.Routine;
import io.sluice.kafka.Cluster;
import io.sluice.kafka.PublishEvents;
import io.sluice.kafka.TakeRequests;
import io.sluice.limits.RateLimits;
import io.sluice.limits.Windows;
import io.sluice.redis.RedisLink;
import io.sluice.relay.Relays;
import io.sluice.rules.kernel.Actor;
import io.sluice.runtime.node.Node;
import io.sluice.storage.store.FundsStepTable;
import io.sluice.tracing.Traces;
import io.sluice.webhooks.AllowedHosts;
import io.sluice.webhooks.SendWebhooks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The systems that a node can do without: the asset system, Kafka, Redis, webhooks' receivers and a collector of
 * traces. Only what is configured is started, and the node waits for none of them.
 */
final class Neighbours implements AutoCloseable {
    private final SluiceProperties properties;
    private @Nullable RedisLink redis;
    private @Nullable TraceExport tracing;
    private @Nullable TakeRequests requests;
    private @Nullable StepCaller funds;

    Neighbours(SluiceProperties properties) {
        this.properties = properties;
    }

    /** Adds what they need to a node's routines, and to the parts of its web context. */
    void join(Node node, List<Routine> routines, List<Object> parts) {
        FundsClient.Address assetSystem = properties.funds().address();
        if (assetSystem != null) {
            funds = new StepCaller(assetSystem);
            node.engine().callAssetSystemThrough(funds::call);
        } else if (Boolean.TRUE.equals(
                FundsStepTable.inUse(node.database().readers()).block())) {
            throw new IllegalArgumentException(
                    "sluice.funds.url is not set, and some accounts have their funds outside.");
        }
        parts.add(new FundsField(funds != null));
        String traceEndpoint = properties.tracing().endpoint();
        if (traceEndpoint != null) {
            tracing = new TraceExport(
                    node.engine(), node.database(), node.switchboard(), traceEndpoint, properties.tracing());
            parts.add(tracing);
        }
        RedisLink.Address redisAddress = properties.redis().address();
        if (redisAddress != null) {
            redis = new RedisLink(redisAddress, node.wakeUps());
        }
        SluiceProperties.Limits limits = properties.limits();
        if (limits.perCaller() > 0 || limits.perAccount() > 0) {
            var windows = new Windows(node.clock(), limits.window(), redis);
            parts.add(new RateLimits(node.engine(), windows, limits.perCaller(), limits.perAccount()));
        }
        Traces traces = tracing == null ? Traces.OFF : tracing.traces();
        AllowedHosts allowedHosts = properties.webhooks().allowed();
        parts.add(allowedHosts);
        if (!allowedHosts.origins().isEmpty()) {
            routines.add(new SendWebhooks(
                    node.database(),
                    node.vault(),
                    new Relays(node.database(), node.clock(), node.wakeUps(), node.sequencer(), traces),
                    allowedHosts));
        }
        Cluster kafka = properties.kafka().cluster();
        if (kafka != null) {
            routines.add(new PublishEvents(
                    node.database(),
                    new Relays(node.database(), node.clock(), node.wakeUps(), node.sequencer(), traces),
                    kafka,
                    properties.kafka().topics().events()));
            TakeRequests.Topics topics = properties.kafka().requests();
            requests = topics.requests().isEmpty()
                    ? null
                    : new TakeRequests(node.engine(), node.database(), kafka, topics, traces);
        }
    }

    /** The web context is up. */
    void start(WebContext web) {
        MeterRegistry meters = web.bean(MeterRegistry.class);
        if (redis != null) {
            Gauge.builder("sluice.redis.connected", redis, link -> link.connected() ? 1 : 0)
                    .register(meters);
        }
        if (requests != null) {
            FunctionCounter.builder("sluice.kafka.requests", requests, TakeRequests::taken)
                    .tag("outcome", "taken")
                    .register(meters);
            FunctionCounter.builder("sluice.kafka.requests", requests, TakeRequests::deadLetters)
                    .tag("outcome", "dead_letter")
                    .register(meters);
            QueuedRequests desk = web.bean(QueuedRequests.class);
            Actor sender = properties.kafka().sender();
            requests.start(request -> desk.take(sender, request));
        }
    }

    void stopTakingRequests() {
        if (requests != null) {
            requests.close();
        }
    }

    @Override
    public void close() {
        if (funds != null) {
            funds.close();
        }
        if (tracing != null) {
            tracing.close();
        }
        if (redis != null) {
            redis.close();
        }
    }
}
