package io.sluice.perf.gatling;

import static io.gatling.javaapi.core.CoreDsl.constantUsersPerSec;
import static io.gatling.javaapi.core.CoreDsl.group;
import static io.gatling.javaapi.core.CoreDsl.nothingFor;
import static io.gatling.javaapi.core.CoreDsl.rampUsersPerSec;
import static io.gatling.javaapi.core.CoreDsl.scenario;
import static io.gatling.javaapi.http.HttpDsl.http;
import static java.util.Objects.requireNonNull;

import io.gatling.javaapi.core.PopulationBuilder;
import io.gatling.javaapi.core.Simulation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The simulation. Each rate is a group of its own in the report, and so is the warm-up. */
public final class Stages extends Simulation {
    /** Gatling makes its simulation with no arguments. */
    static volatile @Nullable Run run;

    public Stages() {
        Run plan = requireNonNull(run);
        List<PopulationBuilder> stages = new ArrayList<>();
        int first = plan.rates().get(0);
        stages.add(scenario("warm-up")
                .exec(group("warm-up").on(plan.workload().steps(new Calls(plan, Tally.WARM_UP))))
                .injectOpen(rampUsersPerSec(first / 10.0).to(first).during(plan.warmUp())));
        Duration start = plan.warmUp();
        for (int rate : plan.rates()) {
            String name = "stage " + stages.size() + ": " + rate + " a second";
            stages.add(scenario(name)
                    .exec(group(name).on(plan.workload().steps(new Calls(plan, rate))))
                    .injectOpen(
                            nothingFor(start),
                            constantUsersPerSec(rate).during(plan.stage()).randomized()));
            start = start.plus(plan.stage());
        }
        setUp(stages)
                .protocols(http.baseUrl(plan.target().service().url())
                        .authorizationHeader("Bearer " + plan.target().service().token())
                        .contentTypeHeader("application/json")
                        .sseUnmatchedInboundMessageBufferSize(8)
                        .shareConnections()
                        .disableCaching()
                        .disableWarmUp());
    }
}
