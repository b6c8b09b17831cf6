package io.sluice.server;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.sluice.events.EventHub;
import io.sluice.metrics.CallMeters;
import io.sluice.metrics.NodeMeters;
import io.sluice.metrics.ProcedureMeters;
import io.sluice.metrics.SlaMeters;
import io.sluice.metrics.StandingMeters;
import io.sluice.runtime.feed.FeedHead;
import io.sluice.runtime.node.Node;
import java.time.Duration;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.ReactiveHealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** What health checks and Prometheus see of this node. */
@Configuration(proxyBeanMethods = false)
class Vitals {
    private static final Duration HEALTH_TIMEOUT = Duration.ofSeconds(3);

    /** Kafka and Redis play no part in readiness: a node moves money without them. */
    @Bean
    ReactiveHealthIndicator database(Node node) {
        return () -> FeedHead.read(node.database().background())
                .timeout(HEALTH_TIMEOUT)
                .map(head -> Health.up().build())
                .onErrorReturn(Health.down().build());
    }

    @Bean
    MeterBinder listeners(EventHub events) {
        return meters -> Gauge.builder("sluice.event.clients", events::clients).register(meters);
    }

    @Bean
    NodeMeters nodeMeters(Node node) {
        return new NodeMeters(node);
    }

    @Bean
    CallMeters callMeters(Node node) {
        return new CallMeters(node.switchboard());
    }

    @Bean
    ProcedureMeters procedureMeters(MeterRegistry meters, Node node) {
        return new ProcedureMeters(meters, node.engine());
    }

    @Bean
    StandingMeters standingMeters(MeterRegistry meters, Node node, SluiceProperties properties) {
        return new StandingMeters(
                meters, node, properties.measureEvery(), properties.kafka().bootstrapServers() != null);
    }

    @Bean
    SlaMeters slaMeters(Node node) {
        return new SlaMeters(node);
    }
}
