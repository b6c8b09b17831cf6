package io.sluice.metrics;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.sluice.bank.BankResult;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.bank.TransferCall;
import io.sluice.runtime.switchboard.Switchboard;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.LongStream;

/** Each call to a bank. A call can fail many times in a Procedure that still ends well. */
public record CallMeters(Switchboard switchboard) implements MeterBinder {
    private static final Duration[] BUCKETS =
            LongStream.of(10, 50, 250, 1000, 5000).mapToObj(Duration::ofMillis).toArray(Duration[]::new);

    private record Series(String channel, TransferCall.Kind kind, BankResult result) {
        Timer register(MeterRegistry meters) {
            return Timer.builder("sluice.bank.calls")
                    .tags("channel", channel, "kind", Wire.name(kind), "result", Wire.name(result))
                    .serviceLevelObjectives(BUCKETS)
                    .register(meters);
        }
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        Map<Series, Timer> timers = new ConcurrentHashMap<>();
        Function<Series, Timer> register = series -> series.register(meters);
        switchboard.afterCall((call, result, startNanos) -> timers.computeIfAbsent(
                        new Series(call.channel(), call.kind(), result), register)
                .record(System.nanoTime() - startNanos, TimeUnit.NANOSECONDS));
    }
}
