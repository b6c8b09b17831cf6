package io.sluice.metrics;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.sluice.runtime.engine.Loop;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.ReviewTable;
import java.time.Duration;
import java.time.InstantSource;

/** The share of reviews that met each limit of the SLA. With no reviews it is 1. */
public final class SlaMeters implements MeterBinder, AutoCloseable {
    private final Loop refresh;
    private volatile ReviewTable.Attainment met = new ReviewTable.Attainment(0, 0, 0, 0);

    public SlaMeters(Database database, InstantSource clock) {
        refresh = new Loop(
                "Measuring the SLA",
                Duration.ofSeconds(30),
                () -> ReviewTable.attainment(database.readers(), clock.instant())
                        .doOnNext(now -> met = now)
                        .thenReturn(false));
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        Gauge.builder("sluice.review.sla.attainment", () -> share(met.assignedInTime(), met.dueForAssignment()))
                .tag("limit", "assignment")
                .register(meters);
        Gauge.builder("sluice.review.sla.attainment", () -> share(met.decidedInTime(), met.dueForDecision()))
                .tag("limit", "decision")
                .register(meters);
        refresh.start();
    }

    @Override
    public void close() {
        refresh.close();
    }

    private static double share(long part, long whole) {
        return whole == 0 ? 1 : (double) part / whole;
    }
}
