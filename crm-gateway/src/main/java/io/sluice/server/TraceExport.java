package io.sluice.server;

import io.micrometer.tracing.Span;
import io.micrometer.tracing.otel.bridge.OtelPropagator;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.propagation.ContextPropagators;
import io.opentelemetry.exporter.otlp.http.trace.OtlpHttpSpanExporter;
import io.opentelemetry.sdk.resources.Resource;
import io.opentelemetry.sdk.trace.SdkTracerProvider;
import io.opentelemetry.sdk.trace.export.BatchSpanProcessor;
import io.opentelemetry.sdk.trace.samplers.Sampler;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.switchboard.Switchboard;
import io.sluice.storage.sql.Database;
import io.sluice.tracing.ProcedureTraces;
import io.sluice.tracing.Traces;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.springframework.core.Ordered;
import org.springframework.web.reactive.HandlerMapping;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/**
 * Tracing, switched on: a span for each request to the API, and OTLP to a collector. Spring Boot's own tracing is not
 * used, because it does its work for every request whether or not anything is exported.
 */
final class TraceExport implements WebFilter, Ordered, AutoCloseable {
    /** After the token is checked, so that no stranger can have requests sampled. */
    private static final int ORDER = -90;

    private static final int MAX_UNSENT_SPANS = 20_000;

    private final SdkTracerProvider provider;
    private final ProcedureTraces traces;

    TraceExport(
            Engine engine,
            Database database,
            Switchboard switchboard,
            String endpoint,
            SluiceProperties.Tracing settings) {
        var exporter = OtlpHttpSpanExporter.builder().setEndpoint(endpoint);
        settings.headers().forEach(exporter::addHeader);
        provider = SdkTracerProvider.builder()
                .setResource(Resource.getDefault().toBuilder()
                        .put("service.name", "sluice")
                        .build())
                .setSampler(Sampler.parentBased(Sampler.traceIdRatioBased(settings.sample())))
                .addSpanProcessor(BatchSpanProcessor.builder(exporter.build())
                        .setMaxQueueSize(MAX_UNSENT_SPANS)
                        .setScheduleDelay(Duration.ofSeconds(1))
                        .build())
                .build();
        var tracer = provider.get("io.sluice");
        traces = new ProcedureTraces(
                engine,
                database,
                switchboard,
                new OtelPropagator(ContextPropagators.create(W3CTraceContextPropagator.getInstance()), tracer));
    }

    Traces traces() {
        return traces;
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
        if (!exchange.getRequest().getPath().value().startsWith("/v1/")) {
            return chain.filter(exchange);
        }
        String method = exchange.getRequest().getMethod().name();
        return traces.request(
                Span.Kind.SERVER, exchange.getRequest().getHeaders().getFirst(Traces.HEADER), span -> {
                    Runnable name = () -> span.name((method + " "
                                    + exchange.getAttributeOrDefault(
                                            HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE, (Object) ""))
                            .strip());
                    return chain.filter(exchange).doOnTerminate(name).doOnCancel(name);
                });
    }

    @Override
    public int getOrder() {
        return ORDER;
    }

    @Override
    public void close() {
        traces.close();
        provider.shutdown().join(3, TimeUnit.SECONDS);
    }
}
