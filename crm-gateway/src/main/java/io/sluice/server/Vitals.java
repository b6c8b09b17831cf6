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
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.feed.FeedHead;
import io.sluice.runtime.switchboard.Switchboard;
import io.sluice.storage.sql.Database;
import java.time.Duration;
import java.time.InstantSource;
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
    ReactiveHealthIndicator database(Database database) {
        return () -> FeedHead.read(database.background())
                .timeout(HEALTH_TIMEOUT)
                .map(head -> Health.up().build())
                .onErrorReturn(Health.down().build());
    }

    @Bean
    MeterBinder listeners(EventHub events) {
        return meters -> Gauge.builder("sluice.event.clients", events::clients).register(meters);
    }

    @Bean
    NodeMeters nodeMeters(Engine engine, Database database, Switchboard switchboard) {
        return new NodeMeters(engine, database, switchboard);
    }

    @Bean
    CallMeters callMeters(Switchboard switchboard) {
        return new CallMeters(switchboard);
    }

    @Bean
    ProcedureMeters procedureMeters(MeterRegistry meters, Engine engine) {
        return new ProcedureMeters(meters, engine);
    }

    @Bean
    StandingMeters standingMeters(
            MeterRegistry meters, Database database, InstantSource clock, SluiceProperties properties) {
        return new StandingMeters(
                meters,
                database,
                clock,
                properties.measureEvery(),
                properties.kafka().bootstrapServers() != null);
    }

    @Bean
    SlaMeters slaMeters(Database database, InstantSource clock) {
        return new SlaMeters(database, clock);
    }
}
