package io.sluice.metrics;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.sluice.lines.ResilientGate;
import io.sluice.runtime.engine.Counts;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.switchboard.Line;
import io.sluice.runtime.switchboard.Switchboard;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Pool;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/** This node's engine, connections and lines to banks. They are read only when Prometheus asks. */
public record NodeMeters(Engine engine, Database database, Switchboard switchboard) implements MeterBinder {
    @Override
    public void bindTo(MeterRegistry meters) {
        engine(meters, engine);
        pool(meters, "readers", database.readers());
        pool(meters, "background", database.background());
        switchboard.lines().forEach(line -> line(meters, line));
    }

    private void engine(MeterRegistry meters, Engine engine) {
        Engine.Limits limits = engine.limits();
        Gauge.builder("sluice.engine.queued", engine::queued).register(meters);
        Gauge.builder("sluice.engine.queue.limit", limits::queueSize).register(meters);
        // A lane is always busy under load, and just takes larger batches. It is at its limit when they are full.
        int places = limits.lanes() * limits.batchSize();
        workers(meters, "engine", () -> Math.min(engine.queued(), places), () -> places);
        count("sluice.commands", Counts::commands).register(meters);
        count("sluice.commands.unavailable", Counts::unavailable).register(meters);
        count("sluice.commits", Counts::batches).register(meters);
        count("sluice.conflicts", Counts::overtaken).tag("kind", "write").register(meters);
        count("sluice.conflicts", Counts::staleVersions).tag("kind", "version").register(meters);
    }

    private FunctionCounter.Builder<Counts> count(String name, ToDoubleFunction<Counts> value) {
        return FunctionCounter.builder(name, engine.counts(), value);
    }

    private static void pool(MeterRegistry meters, String name, Pool pool) {
        workers(meters, name, pool::inUse, pool::size);
        Gauge.builder("sluice.connections.awaited", pool::waiting)
                .tag("pool", name)
                .register(meters);
    }

    private static void line(MeterRegistry meters, Line line) {
        Gauge.builder("sluice.channel.tripped", () -> line.gate().tripped() ? 1 : 0)
                .tag("channel", line.name())
                .register(meters);
        Gauge.builder("sluice.channel.connected", () -> line.channel().connected() ? 1 : 0)
                .tag("channel", line.name())
                .register(meters);
        if (line.gate() instanceof ResilientGate gate) {
            workers(meters, "bank:" + line.name(), gate::callsUnderWay, gate::callsAllowed);
        }
    }

    private static void workers(MeterRegistry meters, String pool, Supplier<Number> busy, Supplier<Number> limit) {
        Gauge.builder("sluice.workers.busy", busy).tag("pool", pool).register(meters);
        Gauge.builder("sluice.workers.limit", limit).tag("pool", pool).register(meters);
    }
}
