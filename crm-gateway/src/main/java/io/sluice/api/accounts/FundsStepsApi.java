package io.sluice.api.accounts;

import io.sluice.http.By;
import io.sluice.http.CsvReport;
import io.sluice.http.Fields;
import io.sluice.rules.funds.StepAnswer;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.archive.ArchivedTime;
import io.sluice.storage.archive.Recall;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.FundsStepTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** What the asset system has been asked, and what it said. */
@RestController
@RequestMapping("/v1/funds")
@Tag(name = "Outside funds")
class FundsStepsApi {
    @Schema(name = "FundsStep")
    record StepView(
            @Schema(description = "The id that the asset system was given")
            String id,

            @Schema(allowableValues = {"freeze", "deduct", "release", "credit", "debit"})
            String kind,

            @Schema(allowableValues = {"pending", "done", "refused"})
            String outcome,

            String amount,
            String ccy,
            String procedureId,
            String accountId,
            String userId,
            String tradeAccId,
            String market,
            @Nullable String freezeId,
            String askedAt,
            @Nullable String answeredAt,
            @Nullable String reason) {
        static StepView of(FundsStepTable.Row row) {
            return new StepView(
                    row.id(),
                    row.kind(),
                    Wire.name(row.outcome()),
                    row.amount().decimal(),
                    row.amount().ccy().code(),
                    Long.toString(row.procedureId()),
                    Long.toString(row.accountId()),
                    row.userId(),
                    row.tradeAccId(),
                    row.market(),
                    row.freezeId(),
                    Times.format(row.askedAt()),
                    row.outcome() == StepAnswer.Outcome.PENDING ? null : Times.format(row.changedAt()),
                    row.reason());
        }
    }

    private final Database database;
    private final Recall recall;

    FundsStepsApi(Database database, Recall recall) {
        this.recall = recall;
        this.database = database;
    }

    @GetMapping("/steps")
    @Operation(
            summary = "List the steps asked of the asset system, oldest first",
            description = "The date is the day in Hong Kong on which a step was first asked for.")
    Mono<Page<StepView>> listFundsSteps(
            @RequestParam @Nullable String date,
            @RequestParam("procedure_id") @Nullable String procedureId,
            Page.Request page) {
        return search(
                Fields.optional("date", date, Fields::date),
                Fields.optional("procedure_id", procedureId, text -> new ProcedureId(Fields.id(text))),
                page);
    }

    @GetMapping("/steps.csv")
    @Operation(summary = "Export a day's steps, to check against the asset system's own record")
    ResponseEntity<Flux<byte[]>> exportFundsSteps(
            @By({Role.OPERATOR, Role.ADMIN}) Actor actor, @RequestParam @Nullable String date) {
        LocalDate day = Fields.parsed("date", date, Fields::date);
        return CsvReport.of("funds-steps-" + day, StepView.class, page -> search(day, null, page));
    }

    private Mono<Page<StepView>> search(@Nullable LocalDate day, @Nullable ProcedureId procedure, Page.Request page) {
        Mono<?> inDatabase = procedure != null
                ? recall.procedures(List.of(procedure.value()))
                : day == null ? Mono.empty() : ArchivedTime.days(database.readers(), day, day);
        return inDatabase
                .then(FundsStepTable.search(database.readers(), day, procedure, page))
                .map(found -> found.map(StepView::of));
    }
}
