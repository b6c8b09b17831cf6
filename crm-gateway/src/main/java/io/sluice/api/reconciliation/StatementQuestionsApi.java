package io.sluice.api.reconciliation;

import io.sluice.backoffice.matching.Questions;
import io.sluice.http.Answers;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Required;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/v1/statement-questions")
@Tag(name = "Reconciliation")
class StatementQuestionsApi {
    @Schema(name = "StatementQuestion", description = "A line that cannot be told from one that is stored")
    record QuestionView(
            String id,
            String reconciliationId,

            @Schema(description = "The one that brought the stored line")
            String earlierReconciliationId,

            String channel,
            String date,
            String amount,
            String ccy,

            @Schema(allowableValues = {"open", "same", "separate", "settled"})
            String state,

            @Nullable String answeredBy,
            @Nullable String reference,
            @Nullable String narrative,
            @Nullable String counterparty) {
        static QuestionView of(Questions.Question one) {
            return new QuestionView(
                    Long.toString(one.id()),
                    Long.toString(one.reconciliation()),
                    Long.toString(one.earlierReconciliation()),
                    one.channel(),
                    one.day().toString(),
                    one.amount().decimal(),
                    one.amount().ccy().code(),
                    Wire.name(one.state()),
                    one.answeredBy(),
                    one.reference(),
                    one.narrative(),
                    one.counterparty());
        }
    }

    record AnswerReason(@Required @Nullable String remark) {}

    private final Database database;
    private final Reconcilers reconcilers;

    StatementQuestionsApi(Database database, Reconcilers reconcilers) {
        this.database = database;
        this.reconcilers = reconcilers;
    }

    @GetMapping
    @Operation(summary = "Search the lines that may repeat a stored one")
    Mono<Page<QuestionView>> searchStatementQuestions(
            @RequestParam @Nullable String channel,
            @RequestParam(name = "reconciliation_id") @Nullable String reconciliationId,
            @RequestParam @Nullable String state,
            Page.Request page) {
        return Questions.search(
                        database.readers(),
                        Fields.optionalName("channel", channel),
                        Fields.optional("reconciliation_id", reconciliationId, Fields::id),
                        Fields.optional("state", state, Questions.State.class),
                        page)
                .map(found -> found.map(QuestionView::of));
    }

    @PostMapping("/{id}/actions/same")
    @Operation(summary = "Say that a line repeats the stored one")
    Mono<QuestionView> answerSameLine(
            @By(Role.OPERATOR) Actor actor, @PathVariable String id, @RequestBody AnswerReason body) {
        return answer(id, false, actor, Fields.remark(body.remark()));
    }

    @PostMapping("/{id}/actions/separate")
    @Operation(
            summary = "Say that a line is another movement",
            description = "It is stored and judged like any other. No money moves.")
    Mono<QuestionView> answerSeparateLine(
            @By(Role.OPERATOR) Actor actor, @PathVariable String id, @RequestBody AnswerReason body) {
        return answer(id, true, actor, Fields.remark(body.remark()));
    }

    private Mono<QuestionView> answer(String id, boolean separate, Actor actor, String remark) {
        return find(Fields.inPath("question", id, Fields::id))
                .flatMap(question -> new Questions(reconcilers.of(question.channel()))
                        .answer(question.id(), separate, actor, remark))
                .flatMap(this::find)
                .map(QuestionView::of);
    }

    private Mono<Questions.Question> find(long id) {
        return Answers.orNotFound(Questions.find(database.readers(), id), "question");
    }
}
