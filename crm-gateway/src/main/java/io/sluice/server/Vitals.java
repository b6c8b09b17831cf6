package io.sluice.server;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.sluice.engine.Node;
import io.sluice.events.EventHub;
import io.sluice.feed.FeedHead;
import java.time.Duration;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.ReactiveHealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** What health checks and Prometheus see of this node. */
@Configuration(proxyBeanMethods = false)
class Vitals {
    private static final Duration HEALTH_TIMEOUT = Duration.ofSeconds(3);

    @Bean
    ReactiveHealthIndicator database(Node node) {
        return () -> FeedHead.read(node.database().background())
                .timeout(HEALTH_TIMEOUT)
                .map(head -> Health.up().build())
                .onErrorReturn(Health.down().build());
    }

    @Bean
    MeterBinder queues(Node node, EventHub events) {
        return meters -> {
            Gauge.builder("sluice.engine.queued", node.engine()::queued).register(meters);
            Gauge.builder("sluice.readers.busy", node.database().readers()::inUse)
                    .register(meters);
            Gauge.builder("sluice.event.clients", events::clients).register(meters);
        };
    }

    @Bean
    SlaMeters slaMeters(Node node) {
        return new SlaMeters(node);
    }
}
