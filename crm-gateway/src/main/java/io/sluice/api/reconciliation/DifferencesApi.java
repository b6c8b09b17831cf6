package io.sluice.api.reconciliation;

import io.sluice.api.procedures.ProcedureView;
import io.sluice.backoffice.matching.DifferenceTable;
import io.sluice.backoffice.matching.UnmatchedLines;
import io.sluice.http.Answers;
import io.sluice.http.By;
import io.sluice.http.CsvReport;
import io.sluice.http.Fields;
import io.sluice.http.Required;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.reconciliation.Difference;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/v1")
@Tag(name = "Reconciliation")
class DifferencesApi {
    record LineMatch(
            @Required @Nullable String procedureId,
            @Required @Nullable String remark) {}

    record LineDeposit(
            @Required @Nullable String accountId,
            @Required @Nullable String remark) {}

    @Schema(name = "Suggestion")
    record SuggestionView(String procedureId, String name, boolean sameName, long daysApart) {}

    private final Database database;
    private final Reconcilers reconcilers;

    DifferencesApi(Database database, Reconcilers reconcilers) {
        this.database = database;
        this.reconcilers = reconcilers;
    }

    @GetMapping("/differences")
    @Operation(
            summary = "Search differences, newest first",
            description = "state is open, accepted (closed with money open), resolved (corrected) or explained.")
    Mono<Page<DifferenceView>> searchDifferences(
            @RequestParam @Nullable String channel,
            @RequestParam @Nullable String kind,
            @RequestParam @Nullable String state,
            @RequestParam("case_id") @Nullable String caseId,
            Page.Request page) {
        var filter = new DifferenceTable.Filter(
                null,
                Fields.optionalName("channel", channel),
                Fields.optional("kind", kind, Difference.Kind.class),
                Fields.optional("state", state, DifferenceTable.Standing.class),
                Fields.optional("case_id", caseId, id -> new CaseId(Fields.uuid(id))));
        return DifferenceTable.search(database.readers(), filter, page).map(found -> found.map(DifferenceView::of));
    }

    @GetMapping("/differences.csv")
    @Operation(summary = "Export differences")
    ResponseEntity<Flux<byte[]>> exportDifferences(
            @By({Role.OPERATOR, Role.ADMIN}) Actor actor,
            @RequestParam @Nullable String channel,
            @RequestParam @Nullable String kind,
            @RequestParam @Nullable String state) {
        return CsvReport.of(
                "differences", DifferenceView.class, page -> searchDifferences(channel, kind, state, null, page));
    }

    @GetMapping("/differences/{id}")
    @Operation(summary = "Read a difference")
    Mono<DifferenceView> readDifference(@PathVariable String id) {
        return find(id).map(DifferenceView::of);
    }

    @GetMapping("/differences/{id}/suggestions")
    @Operation(summary = "List the Procedures that a bank_only line may belong to, the likeliest first")
    Mono<Page<SuggestionView>> listSuggestions(@PathVariable String id) {
        return find(id).flatMap(kept -> lines(kept).suggestions(kept.difference()))
                .map(all -> new Page<>(all, null)
                        .map(one -> new SuggestionView(
                                one.procedureId().toString(), one.name(), one.sameName(), one.daysApart())));
    }

    @PostMapping("/differences/{id}/actions/match")
    @Operation(summary = "Confirm that a bank_only line belongs to a suggested Procedure")
    Mono<DifferenceView> matchLine(
            @By(Role.OPERATOR) Actor actor, @PathVariable String id, @RequestBody LineMatch body) {
        var procedure = new ProcedureId(Fields.parsed("procedure_id", body.procedureId(), Fields::id));
        String remark = Fields.remark(body.remark());
        return find(id).flatMap(kept -> lines(kept).match(kept.difference(), kept.caseId(), procedure, actor, remark))
                .then(readDifference(id));
    }

    @PostMapping("/differences/{id}/actions/book_deposit")
    @Operation(
            summary = "Book a bank_only credit as a deposit",
            description = "It waits in suspense until someone else approves its review.")
    Mono<ResponseEntity<ProcedureView>> bookLine(
            @By(Role.OPERATOR) Caller caller, @PathVariable String id, @RequestBody LineDeposit body) {
        var account = new AccountId(Fields.parsed("account_id", body.accountId(), Fields::id));
        String remark = Fields.remark(body.remark());
        return find(id).flatMap(kept -> lines(kept).book(kept.difference(), account, caller, remark))
                .map(deposit -> Answers.created(
                        deposit.first(), "/v1/procedures/" + deposit.value().id(), ProcedureView.of(deposit.value())));
    }

    private UnmatchedLines lines(DifferenceTable.Kept kept) {
        return new UnmatchedLines(reconcilers.of(kept.difference().channel()));
    }

    private Mono<DifferenceTable.Kept> find(String id) {
        return Answers.orNotFound(
                DifferenceTable.find(database.readers(), Fields.inPath("difference", id, Fields::id)), "difference");
    }
}
