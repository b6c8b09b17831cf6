package io.sluice.api.reviews;

import io.sluice.decision.Rejection;
import io.sluice.http.Answers;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.HistoryView;
import io.sluice.http.Required;
import io.sluice.http.Scalar;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.review.RequestOutsideReview;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.ReviewState;
import io.sluice.rules.review.WorkReview;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.store.ReviewTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@RestController
@RequestMapping("/v1/reviews")
@Tag(name = "Reviews")
public class ReviewsApi {

    public record NewReview(
            @Required @Nullable String transactionId,
            @Required @Nullable Scalar amount,
            @Required @Nullable String ccy,

            @Schema(description = "Any JSON. Lists leave out one of more than 64 KiB.") @Nullable
            JsonNode payload) {}

    record ReviewAction(
            @Schema(description = "Required, except for a comment") @Nullable
            Integer version,

            @Schema(description = "Required, except for a claim") @Nullable
            String remark,

            @Schema(description = "For reassign") @Nullable String assignee) {}

    @Schema(description = "Of the reviews of the last 30 days, how many met each limit, and how many could have")
    record SlaView(
            long assignedInTime,
            long dueForAssignment,
            long decidedInTime,
            long dueForDecision,
            int assignTargetPercent,
            int decideTargetPercent) {}

    private final Engine engine;
    private final Database database;
    private final InstantSource clock;
    private final CurrentSettings currentSettings;
    private final JsonMapper json;

    ReviewsApi(
            Engine engine, Database database, InstantSource clock, CurrentSettings currentSettings, JsonMapper json) {
        this.engine = engine;
        this.database = database;
        this.clock = clock;
        this.currentSettings = currentSettings;
        this.json = json;
    }

    @PostMapping
    @Operation(
            summary = "Ask for a review of another system's transaction",
            description = "201 the first time. The same transaction_id and content again returns the first, with 200.")
    public Mono<ResponseEntity<ReviewView>> requestReview(@By(Role.SERVICE) Actor actor, @RequestBody NewReview body) {
        var transaction = new RequestOutsideReview.OutsideTransaction(
                Fields.name("transaction_id", body.transactionId()),
                Fields.text("payload", json.writeValueAsString(body.payload()), Integer.MAX_VALUE, true));
        return engine.submit(new RequestOutsideReview(transaction, Fields.amount(body.amount(), body.ccy()), actor))
                .map(asked -> Answers.created(
                        asked.first(), "/v1/reviews/" + asked.value().id(), ReviewView.of(asked.value())));
    }

    @GetMapping
    @Operation(summary = "Search reviews, newest first", description = "state takes a state, or open for any open one.")
    Mono<Page<ReviewView>> searchReviews(
            @RequestParam @Nullable String state,
            @RequestParam @Nullable String kind,
            @RequestParam @Nullable String assignee,
            @RequestParam("procedure_id") @Nullable String procedureId,
            @RequestParam("transaction_id") @Nullable String transactionId,
            Page.Request page) {
        if (kind != null && !ReviewTable.kinds().contains(kind)) {
            throw Rejection.invalid("kind", "must be one of " + ReviewTable.kinds());
        }
        var filter = new ReviewTable.Filter(
                Fields.optional("state", state, ReviewsApi::states),
                kind,
                Fields.optionalName("assignee", assignee),
                Fields.optional("procedure_id", procedureId, id -> new ProcedureId(Fields.id(id))),
                Fields.optionalName("transaction_id", transactionId));
        return ReviewTable.search(database.readers(), filter, page).map(found -> found.map(ReviewView::of));
    }

    @GetMapping("/sla")
    @Operation(summary = "Read how well the SLA is met")
    Mono<SlaView> readSla() {
        return ReviewTable.attainment(database.readers(), clock.instant())
                .zipWith(
                        currentSettings.read().map(settings -> settings.policy().sla()),
                        (met, sla) -> new SlaView(
                                met.assignedInTime(),
                                met.dueForAssignment(),
                                met.decidedInTime(),
                                met.dueForDecision(),
                                sla.assignTarget(),
                                sla.decideTarget()));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read a review")
    Mono<ReviewView> readReview(@PathVariable String id) {
        return find(id).map(ReviewView::of);
    }

    @GetMapping("/{id}/history")
    @Operation(summary = "List a review's votes, comments and other steps, oldest first")
    Mono<Page<HistoryView>> listReviewHistory(@PathVariable String id, Page.Request page) {
        return find(id).flatMap(review -> HistoryView.of(database, review.id(), page, AuditEntry.Topic.REVIEW));
    }

    @PostMapping("/{id}/actions/{action}")
    @Operation(summary = "Act on a review", description = "The deciding vote and its effect are one commit.")
    Mono<ReviewView> workReview(
            @By({Role.OPERATOR, Role.ADMIN, Role.SERVICE}) Actor actor,
            @PathVariable String id,
            @Parameter(description = "claim, approve, reject, escalate, hand_back, reassign, withdraw or comment")
                    @PathVariable
                    String action,
            @RequestBody ReviewAction body) {
        WorkReview.Action chosen = Fields.inPath("action", action, name -> Wire.parse(WorkReview.Action.class, name));
        if (body.assignee() != null && chosen != WorkReview.Action.REASSIGN) {
            throw Rejection.invalid("assignee", "goes only with reassign");
        }
        var work = new WorkReview(
                id(id),
                chosen,
                chosen == WorkReview.Action.COMMENT ? 0 : Fields.required("version", body.version()),
                Fields.optionalName("assignee", body.assignee()),
                actor,
                chosen == WorkReview.Action.CLAIM && body.remark() == null ? "Claimed." : Fields.remark(body.remark()));
        return engine.submit(work).map(ReviewView::of);
    }

    private Mono<Review> find(String id) {
        return find(database.readers(), id);
    }

    static Mono<Review> find(Statements database, String id) {
        return Answers.firstOrNotFound(ReviewTable.find(database, List.of(id(id))), "review");
    }

    private static ReviewId id(String text) {
        return new ReviewId(Fields.inPath("review", text, Fields::uuid));
    }

    private static Set<ReviewState> states(String text) {
        return text.equals("open")
                ? Arrays.stream(ReviewState.values()).filter(ReviewState::open).collect(Collectors.toSet())
                : Set.of(Wire.parse(ReviewState.class, text));
    }
}
