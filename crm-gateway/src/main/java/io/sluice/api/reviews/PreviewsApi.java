package io.sluice.api.reviews;

import io.sluice.api.accounts.PostingView;
import io.sluice.api.cases.CasesApi;
import io.sluice.api.procedures.ActionsApi;
import io.sluice.api.procedures.ArchivedProcedures;
import io.sluice.api.procedures.ProceduresApi;
import io.sluice.decision.Rejection;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.catalogue.Catalogue;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.DryRun;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Preview;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.WorkReview;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.CurrentSettings;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

/** What a person may do, and what it would do to the money. Nothing here changes anything. */
@RestController
@RequestMapping("/v1")
@Tag(name = "Previews")
class PreviewsApi {
    @Schema(name = "Preview", description = "Once everyone who must agree has agreed, and before any bank answers")
    record PreviewView(String status, String extStatus, String transactionDate, List<PostingView> postings) {
        static PreviewView of(DryRun.Result<Procedure> result) {
            Procedure after = result.answer();
            return new PreviewView(
                    after.decided().status(),
                    after.decided().extStatus(),
                    Integer.toString(TradingDay.digits(after.transactionDate())),
                    result.postings().stream().map(PostingView::of).toList());
        }
    }

    @Schema(name = "Transition")
    record TransitionView(String from, String to, List<String> on, String when, String money) {}

    @Schema(name = "StateMachine", description = "States are written status/ext_status")
    record MachineView(String initial, List<TransitionView> transitions) {}

    private final Engine engine;
    private final Database database;
    private final InstantSource clock;
    private final CurrentSettings currentSettings;

    PreviewsApi(Engine engine, Database database, InstantSource clock, CurrentSettings currentSettings) {
        this.engine = engine;
        this.database = database;
        this.clock = clock;
        this.currentSettings = currentSettings;
    }

    @GetMapping("/procedures/{id}/actions/{action}/preview")
    @Operation(
            summary = "Try an action without taking it",
            description = "It is refused as the action itself would be.")
    Mono<PreviewView> previewAction(
            @By({Role.OPERATOR, Role.SERVICE}) Actor actor,
            @PathVariable String id,
            @PathVariable String action,
            @RequestParam @Nullable String mode,
            @RequestParam @Nullable String amount) {
        Action chosen = ActionsApi.action(action, mode);
        String reference = chosen == Action.TRANSFER_DONE ? Preview.UNTYPED : null;
        return new ArchivedProcedures(engine.recall())
                .find(ProceduresApi.id(id))
                .map(found -> new Act(found.id(), chosen, found.version(), reference, amount, actor, Preview.UNTYPED))
                .flatMap(act -> engine.submit(Preview.of(act)))
                .map(PreviewView::of);
    }

    @GetMapping("/reviews/{id}/actions/{vote:approve|reject}/preview")
    @Operation(summary = "Try a vote on a Procedure's review without casting it")
    Mono<PreviewView> previewVote(@By(Role.OPERATOR) Actor actor, @PathVariable String id, @PathVariable String vote) {
        return ReviewsApi.find(database.readers(), id)
                .flatMap(review -> {
                    ProcedureId subject = review.question().procedureId() == null
                            ? null
                            : ProcedureId.of(review.question().procedureId());
                    if (subject == null) {
                        throw Rejection.illegal("This review is not about a Procedure.");
                    }
                    WorkReview work = work(review, Wire.parse(WorkReview.Action.class, vote), actor, null);
                    return engine.submit(Preview.of(work, subject));
                })
                .map(PreviewView::of);
    }

    @GetMapping("/reviews/{id}/actions")
    @Operation(summary = "List what this caller may do to a review now")
    Mono<Page<String>> listReviewActions(Actor actor, @PathVariable String id) {
        return Mono.zip(ReviewsApi.find(database.readers(), id), currentSettings.read(), (review, settings) -> {
            List<String> others = settings.onDuty().keySet().stream()
                    .filter(person -> !person.equals(review.standing().assignee()))
                    .toList();
            Predicate<WorkReview> allowed =
                    work -> !DryRun.refused(work, review.id(), review, settings, clock.instant());
            return names(WorkReview.Action.values(), action -> switch (action) {
                case REASSIGN ->
                    others.stream()
                            .map(person -> work(review, action, actor, person))
                            .anyMatch(allowed);
                case CLAIM ->
                    !actor.name().equals(review.standing().assignee())
                            && allowed.test(work(review, action, actor, null));
                default -> allowed.test(work(review, action, actor, null));
            });
        });
    }

    @GetMapping("/cases/{id}/actions")
    @Operation(summary = "List what this caller may do to a case now")
    Mono<Page<String>> listCaseActions(Actor actor, @PathVariable String id) {
        return Mono.zip(
                CasesApi.find(database.readers(), id),
                currentSettings.read(),
                (found, settings) -> names(WorkCase.Action.values(), action -> {
                    var work = new WorkCase(found.id(), action, actor, Preview.UNTYPED);
                    boolean theirsAlready =
                            action == WorkCase.Action.CLAIM && actor.name().equals(found.owner());
                    return !theirsAlready && !DryRun.refused(work, found.id(), found, settings, clock.instant());
                }));
    }

    @GetMapping("/state-machines/{biz_type}")
    @Operation(summary = "Read the table that one kind of Procedure follows")
    MachineView readStateMachine(@PathVariable("biz_type") String bizType) {
        Lifecycle lifecycle =
                Catalogue.lifecycle(Fields.inPath("biz_type", bizType, name -> Wire.parse(BizType.class, name)));
        return new MachineView(
                lifecycle.initial().label(),
                lifecycle.table().stream()
                        .flatMap(row -> row.from().stream()
                                .map(from -> new TransitionView(
                                        from.label(),
                                        row.to().label(),
                                        row.on().stream().map(Wire::name).toList(),
                                        row.when(),
                                        row.money())))
                        .toList());
    }

    private static WorkReview work(Review review, WorkReview.Action action, Actor actor, @Nullable String assignee) {
        return new WorkReview(review.id(), action, review.standing().version(), assignee, actor, Preview.UNTYPED);
    }

    private static <E extends Enum<E>> Page<String> names(E[] actions, Predicate<E> offered) {
        return new Page<>(Arrays.stream(actions).filter(offered).map(Wire::name).toList(), null);
    }
}
