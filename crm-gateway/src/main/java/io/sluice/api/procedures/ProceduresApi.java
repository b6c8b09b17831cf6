package io.sluice.api.procedures;

import io.sluice.api.accounts.PostingView;
import io.sluice.decision.Rejection;
import io.sluice.http.Answers;
import io.sluice.http.DisplayName;
import io.sluice.http.Fields;
import io.sluice.http.Wait;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.BankMessage;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.runtime.feed.FeedHead;
import io.sluice.runtime.node.Waiters;
import io.sluice.storage.archive.Recall;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.BankMessageTable;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.store.CustomerSearch;
import io.sluice.storage.store.FlowRow;
import io.sluice.storage.store.PostingRow;
import io.sluice.storage.store.ProcedureSearch;
import io.sluice.storage.store.ReviewTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.math.BigDecimal;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

/** Reading Procedures. */
@RestController
@RequestMapping("/v1/procedures")
@Tag(name = "Procedures")
public class ProceduresApi {
    public record ProcedurePage(
            List<ProcedureView> data,
            @Nullable String nextCursor,

            @Schema(description = "From here /v1/events carries on with no gap")
            String eventCursor,

            @Schema(description = "Archived Procedures, up to this day, are found only by id or by reference") @Nullable
            String archivedThrough) {}

    @Schema(name = "Flow")
    public record FlowView(
            int version,
            @Nullable String fromStatus,
            @Nullable String fromExtStatus,
            String toStatus,
            String toExtStatus,
            String operator,
            @Nullable DisplayName operatorName,
            @Nullable String remark,
            @Nullable String reviewId,
            @Nullable String reasonCode,
            @Nullable String attention,
            String createdAt) {

        public static FlowView of(FlowRow flow) {
            State from = flow.fromState() == null ? null : State.of(flow.fromState());
            State to = State.of(flow.toState());
            return new FlowView(
                    flow.version(),
                    from == null ? null : from.status(),
                    from == null ? null : from.extStatus(),
                    to.status(),
                    to.extStatus(),
                    flow.operator(),
                    new DisplayName(flow.operator(), flow.createdAt()),
                    flow.remark(),
                    flow.reviewId(),
                    flow.reasonCode(),
                    flow.attention(),
                    Times.format(flow.createdAt()));
        }
    }

    @Schema(name = "BankMessage")
    public record MessageView(
            String kind,
            String result,
            @Nullable String sent,
            @Nullable String received,
            String createdAt) {
        public static MessageView of(BankMessage message) {
            return new MessageView(
                    message.kind(),
                    Wire.name(message.result()),
                    message.sent(),
                    message.received(),
                    Times.format(message.createdAt()));
        }
    }

    private final Database database;
    private final InstantSource clock;
    private final CurrentSettings currentSettings;
    private final Waiters waiters;
    private final ArchivedProcedures archived;

    ProceduresApi(
            Database database, InstantSource clock, CurrentSettings currentSettings, Waiters waiters, Recall recall) {
        this.database = database;
        this.clock = clock;
        this.currentSettings = currentSettings;
        this.waiters = waiters;
        this.archived = new ArchivedProcedures(recall);
    }

    @GetMapping
    @Operation(
            summary = "Search Procedures, newest first",
            description =
                    "attention takes a reason, any or none. reference takes any key or reference."
                            + " last_four is the end of the number of the Procedure's bank account."
                            + " channel takes one name, or several with commas between. created_from is included, and created_to is not.")
    public Mono<ProcedurePage> searchProcedures(
            @RequestParam("user_id") @Nullable String userId,
            @RequestParam("holder_name") @Nullable String holderName,
            @RequestParam("last_four") @Nullable String lastFour,
            @RequestParam("account_id") @Nullable String accountId,
            @RequestParam("biz_type") @Nullable String bizType,
            @RequestParam @Nullable String status,
            @RequestParam("ext_status") @Nullable String extStatus,
            @RequestParam @Nullable String channel,
            @RequestParam @Nullable String attention,
            @RequestParam @Nullable String reference,
            @RequestParam @Nullable String amount,
            @RequestParam("created_from") @Nullable String createdFrom,
            @RequestParam("created_to") @Nullable String createdTo,
            Page.Request page) {
        var search = new ProcedureSearch(
                new CustomerSearch(
                        Fields.optionalName("user_id", userId),
                        Fields.optionalName("holder_name", holderName),
                        Fields.lastFour(lastFour)),
                Fields.optional("account_id", accountId, id -> new AccountId(Fields.id(id))),
                Fields.optional("biz_type", bizType, BizType.class),
                states(status, extStatus),
                channel == null
                        ? List.of()
                        : Stream.of(channel.split(",", -1))
                                .map(name -> Fields.name("channel", name))
                                .toList(),
                Fields.optional("attention", attention, ProceduresApi::attention),
                Fields.optionalName("reference", reference),
                Fields.optional("amount", amount, ProceduresApi::decimal),
                Fields.optional("created_from", createdFrom, Fields::time),
                Fields.optional("created_to", createdTo, Fields::time));
        // The head is read first: a change during the search is then in the stream, if not in the list.
        return Mono.zip(FeedHead.read(database.readers()), archived.prepareFor(search))
                .flatMap(before -> search.run(database.readers(), page)
                        .map(found -> new ProcedurePage(
                                found.map(ProcedureView::of).data(),
                                found.nextCursor(),
                                before.getT1().cursor().toString(),
                                Answers.id(before.getT2().orElse(null)))));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read a Procedure, with what this caller may do to it now")
    Mono<ProcedureView> readProcedure(Actor actor, Wait wait, @PathVariable String id) {
        return find(id).flatMap(procedure -> waiters.untilAtRest(procedure, wait.atMost()))
                .flatMap(procedure -> offers(procedure, actor)
                        .zipWith(
                                archived.nameFor(procedure, clock.instant()),
                                (offers, archive) ->
                                        ProcedureView.withActions(procedure, offers, archive.orElse(null))));
    }

    @GetMapping("/{id}/flows")
    @Operation(summary = "List a Procedure's changes, oldest first")
    Mono<Page<FlowView>> listFlows(@PathVariable String id, Page.Request page) {
        return find(id).flatMap(procedure -> FlowRow.of(database.readers(), procedure.id(), page))
                .map(flows -> flows.map(FlowView::of));
    }

    @GetMapping("/{id}/postings")
    @Operation(summary = "List all of a Procedure's postings, oldest first")
    Mono<Page<PostingView>> listPostings(@PathVariable String id) {
        return find(id).flatMap(procedure -> PostingRow.of(database.readers(), procedure))
                .map(postings -> new Page<>(postings, null).map(PostingView::of));
    }

    @GetMapping("/{id}/bank-messages")
    @Operation(summary = "List what was sent to the bank and received from it, oldest first")
    Mono<Page<MessageView>> listBankMessages(@PathVariable String id, Page.Request page) {
        return find(id).flatMap(procedure -> BankMessageTable.of(database.readers(), procedure.id(), page))
                .map(messages -> messages.map(MessageView::of));
    }

    public static ProcedureId id(String text) {
        return new ProcedureId(Fields.inPath("Procedure", text, Fields::id));
    }

    private Mono<Procedure> find(String id) {
        return archived.find(id(id));
    }

    private Mono<List<Act.Offer>> offers(Procedure procedure, Actor actor) {
        ReviewId confirmation = procedure.progress().confirmation;
        Mono<List<Review>> reviews = confirmation == null
                ? Mono.just(List.of())
                : ReviewTable.find(database.readers(), List.of(confirmation));
        return Mono.zip(currentSettings.read(), reviews, (settings, open) -> {
            var facts = settings.asFacts();
            open.forEach(review -> facts.found(review.id(), review));
            return Decision.ask(facts, clock.instant(), decision -> Act.offers(decision, procedure, actor));
        });
    }

    private static @Nullable Set<State> states(@Nullable String status, @Nullable String extStatus) {
        if (status == null && extStatus == null) {
            return null;
        }
        Set<State> states = EnumSet.allOf(State.class);
        states.retainAll(having("status", status, State::status));
        states.retainAll(having("ext_status", extStatus, State::extStatus));
        return states;
    }

    /** The states whose status, or ext_status, is the given one. */
    public static List<State> having(String field, @Nullable String wanted, Function<State, String> part) {
        List<State> states = Arrays.stream(State.values())
                .filter(state -> wanted == null || part.apply(state).equals(wanted))
                .toList();
        if (states.isEmpty()) {
            throw Rejection.invalid(
                    field,
                    "must be one of "
                            + Arrays.stream(State.values()).map(part).distinct().toList());
        }
        return states;
    }

    private static String attention(String text) {
        return switch (text) {
            case ProcedureSearch.ANY, "true" -> ProcedureSearch.ANY;
            case ProcedureSearch.NONE, "false" -> ProcedureSearch.NONE;
            default -> Wire.name(Wire.parse(Attention.class, text));
        };
    }

    private static BigDecimal decimal(String text) {
        if (!text.matches("[0-9]{1,20}(\\.[0-9]{1,10})?")) {
            throw new IllegalArgumentException("must be a plain decimal such as 100.00");
        }
        return new BigDecimal(text);
    }
}
