package io.sluice.relay;

import static java.util.Objects.requireNonNull;

import io.sluice.runtime.feed.Event;
import io.sluice.tracing.Traces;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * An event in CloudEvents' structured JSON form.
 *
 * @param subject its Procedure's id, or else that of the record that it is about. One subject's events stay in order.
 * @param traceparent null unless its Procedure is traced
 */
public record CloudEvent(
        String id, String subject, @Nullable String traceparent, String json) {
    public static final String CONTENT_TYPE = "application/cloudevents+json; charset=utf-8";
    private static final JsonMapper JSON = new JsonMapper();

    static CloudEvent of(Event event, String source, @Nullable String traceparent) {
        String id = event.cursor().toString();
        String procedure = event.text("procedure_id");
        String subject = procedure != null ? procedure : requireNonNull(event.text("subject_id"));
        Map<String, @Nullable Object> envelope = new LinkedHashMap<>();
        envelope.put("specversion", "1.0");
        envelope.put("id", id);
        envelope.put("source", source);
        envelope.put("type", "io.sluice." + event.name());
        envelope.put("subject", subject);
        envelope.put("time", event.text("created_at"));
        envelope.put("datacontenttype", "application/json");
        if (traceparent != null) {
            envelope.put(Traces.HEADER, traceparent);
        }
        envelope.put("data", event.data());
        return new CloudEvent(id, subject, traceparent, JSON.writeValueAsString(envelope));
    }
}
