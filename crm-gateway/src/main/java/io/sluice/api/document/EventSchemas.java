package io.sluice.api.document;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.sluice.events.EventStream;
import io.sluice.runtime.feed.Event;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What events hold. The feed builds them from stored history, so these records only describe them, and the tests check
 * each event that they hear. A field that older history lacks is optional.
 */
final class EventSchemas {
    record ProcedureEvent(
            String procedureId,
            int version,
            @Nullable String fromStatus,
            @Nullable String fromExtStatus,
            String status,
            String extStatus,
            @Nullable String reasonCode,
            @Nullable String attention,
            String createdAt,
            String bizType,
            @Nullable String userId,
            @Nullable String accountId,
            String amount,
            String ccy,
            @Nullable String channel,
            @JsonUnwrapped @Nullable BusinessKey key,
            @JsonUnwrapped @Nullable OtherParties others) {}

    record OtherParties(List<String> otherAccountIds, List<String> otherUserIds) {}

    record BusinessKey(
            @Nullable String taskId,
            @Nullable String transactionId,
            @Nullable String orderId,
            @Nullable String batchNo) {}

    record Entry(String subjectId, String action, String operator, String createdAt) {}

    @JsonInclude(NON_NULL)
    record ReviewEvent(
            @JsonUnwrapped Entry entry,
            String reviewId,
            String kind,
            String state,
            int version,
            String tier,
            String requester,
            @Nullable List<String> concerns,
            @Nullable Boolean escalated,
            @Nullable List<String> question,
            @Nullable List<String> involved,
            @Nullable String procedureId,
            @Nullable String userId,
            @Nullable String accountId,
            @Nullable String bizType,
            @Nullable String channel,
            @Nullable String transactionId,
            @Nullable String amount,
            @Nullable String ccy,
            @Nullable String assignee) {}

    @JsonInclude(NON_NULL)
    record CaseEvent(
            @JsonUnwrapped Entry entry,
            String caseId,
            String kind,
            String priority,
            String state,
            String summary,
            @Nullable String procedureId,
            @Nullable String accountId,
            @Nullable String channel,
            @Nullable String openAmount,
            @Nullable String owner) {}

    @JsonInclude(NON_NULL)
    record MandateEvent(
            @JsonUnwrapped Entry entry,
            String bankAccountId,
            String userId,
            String channel,
            String number,
            String mandate,
            @Nullable String holderName,
            @Nullable String bankCode,
            @Nullable List<String> address,
            @Nullable String status) {}

    @JsonInclude(NON_NULL)
    record DepositNoticeEvent(
            @JsonUnwrapped Entry entry,
            String noticeId,
            String accountId,
            String userId,
            String amount,
            String ccy,
            String reference,
            String state,
            String expiresAt,
            @Nullable String channel,
            @Nullable String procedureId) {}

    record ChannelEvent(@JsonUnwrapped Entry entry, String channel, boolean paused) {}

    private static final Map<String, Class<?>> DATA = Map.of(
            "procedure",
            ProcedureEvent.class,
            "review",
            ReviewEvent.class,
            "case",
            CaseEvent.class,
            "mandate",
            MandateEvent.class,
            "deposit_notice",
            DepositNoticeEvent.class,
            "channel",
            ChannelEvent.class);

    private EventSchemas() {}

    /** One server-sent event, with its data parsed. */
    static Schema<?> streamed(Schemas schemas) {
        var any = new JsonSchema();
        Event.PUBLISHED.forEach(name -> any.addOneOfItem(streamed(name, data(schemas, name))));
        any.addOneOfItem(streamed(EventStream.TICKET_EXPIRED, Schemas.typed("object")));
        return schemas.define("StreamedEvent", any);
    }

    /** What a webhook and Kafka carry. */
    static Schema<?> cloudEvent(Schemas schemas) {
        var any = new JsonSchema();
        for (String name : Event.PUBLISHED) {
            Schema<Object> envelope = withTexts("specversion", "id", "source", "subject", "time", "datacontenttype");
            envelope.addProperty("traceparent", Schemas.typed("string"));
            require(envelope, "type", Schemas.oneOf(List.of("io.sluice." + name)));
            require(envelope, "data", data(schemas, name));
            any.addOneOfItem(envelope);
        }
        return schemas.define("CloudEvent", any);
    }

    private static Schema<?> streamed(String name, Schema<?> data) {
        Schema<Object> event = withTexts("id");
        require(event, "event", Schemas.oneOf(List.of(name)));
        require(event, "data", data);
        return event;
    }

    private static Schema<?> data(Schemas schemas, String name) {
        return schemas.answer(Objects.requireNonNull(DATA.get(name), () -> "EventSchemas does not describe " + name));
    }

    private static Schema<Object> withTexts(String... fields) {
        Schema<Object> object = Schemas.typed("object");
        Stream.of(fields).forEach(field -> require(object, field, Schemas.typed("string")));
        return object;
    }

    private static void require(Schema<Object> object, String field, Schema<?> schema) {
        object.addProperty(field, schema);
        object.addRequiredItem(field);
    }
}
