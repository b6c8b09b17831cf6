package io.sluice.tracing;

import io.micrometer.tracing.Span;
import io.sluice.runtime.feed.Cursor;
import io.sluice.runtime.feed.Event;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Where requests come in and events go out, tracing is asked through this. */
public interface Traces {
    /** W3C Trace Context's. */
    String HEADER = "traceparent";

    Traces OFF = new Traces() {
        @Override
        public <T> Mono<T> request(Span.Kind kind, @Nullable String traceparent, Function<Span, Mono<T>> work) {
            return work.apply(Span.NOOP);
        }

        @Override
        public Mono<Map<Cursor, String>> publishing(List<Event> events, String follower) {
            return Mono.just(Map.of());
        }
    };

    /** Does the work in a span, which it names. A Procedure that it creates stays in that span's trace. */
    <T> Mono<T> request(Span.Kind kind, @Nullable String traceparent, Function<Span, Mono<T>> work);

    /** The {@code traceparent} to send with each event whose Procedure is traced. */
    Mono<Map<Cursor, String>> publishing(List<Event> events, String follower);
}
