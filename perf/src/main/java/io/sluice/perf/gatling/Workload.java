package io.sluice.perf.gatling;

import static io.gatling.javaapi.core.CoreDsl.percent;
import static io.gatling.javaapi.core.CoreDsl.randomSwitch;
import static io.gatling.javaapi.core.CoreDsl.uniformRandomSwitch;

import io.gatling.javaapi.core.ChainBuilder;
import java.util.function.Function;

/** What each arrival does. */
enum Workload {
    DEPOSITS(calls -> uniformRandomSwitch().on(calls.reportDeposit(), calls.pullDeposit())),
    WITHDRAWALS(Calls::withdraw),
    READS(calls ->
            randomSwitch().on(percent(50).then(calls.readBalance()), percent(50).then(calls.search()))),
    REVIEWS(Calls::review),
    SPLITS(calls -> uniformRandomSwitch().on(calls.transfer(), calls.split(false), calls.split(true))),
    LISTENERS(Calls::listen),
    /** A reconciliation runs beside it. */
    MIXED(calls -> randomSwitch()
            .on(
                    percent(35).then(calls.readBalance()),
                    percent(5).then(calls.search()),
                    percent(25).then(calls.withdraw()),
                    percent(12).then(calls.reportDeposit()),
                    percent(5).then(calls.pullDeposit()),
                    percent(12).then(calls.transfer()),
                    percent(3).then(calls.split(false)),
                    percent(2).then(calls.split(true)),
                    percent(1).then(calls.review())));

    @SuppressWarnings("ImmutableEnumChecker") // None of the functions has state.
    private final Function<Calls, ChainBuilder> steps;

    Workload(Function<Calls, ChainBuilder> steps) {
        this.steps = steps;
    }

    ChainBuilder steps(Calls calls) {
        return steps.apply(calls);
    }
}
