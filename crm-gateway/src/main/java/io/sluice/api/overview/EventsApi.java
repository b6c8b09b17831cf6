package io.sluice.api.overview;

import io.netty.buffer.Unpooled;
import io.sluice.api.procedures.ProceduresApi;
import io.sluice.auth.Bearer;
import io.sluice.auth.Ticket;
import io.sluice.auth.Tickets;
import io.sluice.decision.Rejection;
import io.sluice.events.EventFilter;
import io.sluice.events.EventHub;
import io.sluice.events.EventStream;
import io.sluice.http.Answers;
import io.sluice.http.Arguments;
import io.sluice.http.Fields;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.State;
import io.sluice.runtime.feed.Cursor;
import io.sluice.runtime.feed.FeedHead;
import io.sluice.storage.archive.ArchivedTime;
import io.sluice.storage.archive.Recall;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.security.SecurityRequirement;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.http.server.reactive.ServerHttpResponseDecorator;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.netty.http.server.HttpServerResponse;

@RestController
@Tag(name = "Events")
class EventsApi {
    private static final String LAST_EVENT_ID = "Last-Event-ID";
    private static final List<String> PARAMETERS =
            List.of("after", "procedure_id", "user_id", "account_id", "biz_type", "channel", "status");

    @Schema(name = "EventTicket")
    record TicketView(
            @Schema(description = "For GET /v1/events?ticket=")
            String ticket,

            @Schema(description = "Where its stream starts") String after,
            String expiresAt) {}

    private final EventHub hub;
    private final Tickets tickets;
    private final Recall recall;

    EventsApi(EventHub hub, Tickets tickets, Recall recall) {
        this.recall = recall;
        this.hub = hub;
        this.tickets = tickets;
    }

    @GetMapping("/v1/events/ticket")
    @Operation(
            summary = "Get a ticket, with which a browser follows one filtered stream",
            description =
                    "It takes the stream's parameters, with at least one filter. It lasts five minutes, or until this token expires.")
    Mono<TicketView> issueEventTicket(
            @RequestParam @Nullable String after,
            @RequestParam("procedure_id") @Nullable String procedureId,
            @RequestParam("user_id") @Nullable String userId,
            @RequestParam("account_id") @Nullable String accountId,
            @RequestParam("biz_type") @Nullable String bizType,
            @RequestParam @Nullable String channel,
            @RequestParam @Nullable String status,
            ServerWebExchange exchange) {
        Arguments.refuseOtherQuery(exchange.getRequest(), PARAMETERS);
        EventFilter filter = filter(procedureId, userId, accountId, bizType, channel, status);
        if (filter.equals(EventFilter.EVERYTHING)) {
            throw Rejection.invalid("user_id", "or another filter is required: no ticket shows everything");
        }
        return hub.head().map(head -> {
            Cursor start = Objects.requireNonNullElse(cursor("after", after, head), head.cursor());
            Ticket ticket = Tickets.issue(Bearer.of(exchange), filter, start, Instant.now());
            return new TicketView(tickets.sign(ticket), ticket.after(), Times.format(ticket.expiresAt()));
        });
    }

    @GetMapping("/v1/events")
    @Operation(
            summary = "Follow events",
            description =
                    "Server-sent events named procedure, review, case, mandate, channel and deposit_notice. With Last-Event-ID or"
                            + " after (0 for the beginning), every later event comes once; otherwise the stream starts now."
                            + " A status matches the old or the new state. A ticket brings its own filters and start.",
            security = {@SecurityRequirement(name = "bearer"), @SecurityRequirement(name = "ticket")})
    @ApiResponse(responseCode = "200", content = @Content(mediaType = MediaType.TEXT_EVENT_STREAM_VALUE))
    Mono<Void> followEvents(
            @RequestHeader(LAST_EVENT_ID) @Nullable String lastEventId,
            @RequestParam @Nullable String after,
            @RequestParam("procedure_id") @Nullable String procedureId,
            @RequestParam("user_id") @Nullable String userId,
            @RequestParam("account_id") @Nullable String accountId,
            @RequestParam("biz_type") @Nullable String bizType,
            @RequestParam @Nullable String channel,
            @RequestParam @Nullable String status,
            ServerWebExchange exchange) {
        Arguments.refuseOtherQuery(exchange.getRequest(), PARAMETERS);
        EventFilter filter = filter(procedureId, userId, accountId, bizType, channel, status);
        Ticket ticket = Ticket.of(exchange);
        if (ticket != null && !filter.equals(EventFilter.EVERYTHING) && !filter.equals(ticket.filter())) {
            throw Rejection.forbidden("The ticket is good only for the filters that it was issued with.");
        }
        // A browser that reconnects repeats the first URL, and says in the header how far it had come.
        boolean resumed = lastEventId != null && !lastEventId.isEmpty();
        return hub.head().flatMap(head -> {
            Cursor asked = resumed ? cursor(LAST_EVENT_ID, lastEventId, head) : cursor("after", after, head);
            Cursor start =
                    ticket == null ? Objects.requireNonNullElse(asked, head.cursor()) : start(ticket, asked, head);
            EventFilter wanted = ticket == null ? filter : ticket.filter();
            return inDatabase(start, head, wanted).then(Mono.defer(() -> stream(exchange, head, start, wanted)));
        });
    }

    /** Once a stream has begun, it can no longer say that its events are archived. */
    private Mono<?> inDatabase(Cursor start, FeedHead head, EventFilter filter) {
        if (start.equals(head.cursor())) {
            return Mono.empty();
        }
        return filter.procedureId() == null
                ? ArchivedTime.events(recall.database().readers(), start.position(), head.position())
                : recall.procedures(List.of(Long.parseLong(filter.procedureId())));
    }

    private static EventFilter filter(
            @Nullable String procedureId,
            @Nullable String userId,
            @Nullable String accountId,
            @Nullable String bizType,
            @Nullable String channel,
            @Nullable String status) {
        ProceduresApi.having("status", status, State::status);
        return new EventFilter(
                Answers.id(Fields.optional("procedure_id", procedureId, Fields::id)),
                Fields.optionalName("user_id", userId),
                Answers.id(Fields.optional("account_id", accountId, Fields::id)),
                Wire.nameOrNull(Fields.optional("biz_type", bizType, BizType.class)),
                Fields.optionalName("channel", channel),
                status);
    }

    private static @Nullable Cursor cursor(String field, @Nullable String given, FeedHead head) {
        return Fields.optional(field, given, text -> Cursor.parse(text, head));
    }

    private static Cursor start(Ticket ticket, @Nullable Cursor asked, FeedHead head) {
        Cursor first = Fields.parsed("ticket", ticket.after(), text -> Cursor.parse(text, head));
        if (asked != null && asked.compareTo(first) < 0) {
            throw Rejection.forbidden("The ticket shows nothing from before " + first + ".");
        }
        return Objects.requireNonNullElse(asked, first);
    }

    private Mono<Void> stream(ServerWebExchange exchange, FeedHead head, Cursor start, EventFilter filter) {
        ServerHttpResponse response = exchange.getResponse();
        response.getHeaders().setContentType(MediaType.TEXT_EVENT_STREAM);
        response.getHeaders().set("X-Accel-Buffering", "no");
        HttpServerResponse socket = ServerHttpResponseDecorator.getNativeResponse(response);
        var client = new EventStream.Client(
                filter,
                Bearer.of(exchange).expiresAt(),
                Ticket.of(exchange) != null,
                () -> socket.withConnection(connection -> connection.dispose()));
        // Straight to the socket, one write at a time: a publisher of chunks would be read far ahead of a stalled
        // client.
        return response.setComplete()
                .then(Mono.defer(() -> socket.sendHeaders().then()))
                .then(hub.follow(head, start, client, chunk -> write(socket, chunk)));
    }

    /** Hidden, because Reactor Netty takes a publisher of one buffer for a whole body. */
    private static Mono<Void> write(HttpServerResponse socket, byte[] chunk) {
        return socket.send(Flux.just(Unpooled.wrappedBuffer(chunk)).hide()).then();
    }
}
