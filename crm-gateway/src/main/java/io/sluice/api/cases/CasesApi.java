package io.sluice.api.cases;

import io.sluice.http.Answers;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.HistoryView;
import io.sluice.http.Remark;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Priority;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.CaseTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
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
@RequestMapping("/v1/cases")
@Tag(name = "Cases")
public class CasesApi {
    private enum OpenOrClosed {
        OPEN,
        CLOSED
    }

    private final Engine engine;
    private final Database database;

    private final CasePayers payers;

    CasesApi(Engine engine, Database database, CasePayers payers) {
        this.payers = payers;
        this.engine = engine;
        this.database = database;
    }

    @GetMapping
    @Operation(
            summary = "Search cases, newest first",
            description = "state is open or closed. accepted=true lists those that were closed with money open.")
    Mono<Page<CaseView>> searchCases(
            @RequestParam @Nullable String state,
            @RequestParam @Nullable String kind,
            @RequestParam @Nullable String priority,
            @RequestParam("procedure_id") @Nullable String procedureId,
            @RequestParam @Nullable Boolean accepted,
            Page.Request page) {
        var filter = new CaseTable.Filter(
                state == null ? null : Fields.choice("state", state, OpenOrClosed.class) == OpenOrClosed.OPEN,
                Fields.optional("kind", kind, CaseKind.class),
                Fields.optional("priority", priority, Priority.class),
                Fields.optional("procedure_id", procedureId, id -> new ProcedureId(Fields.id(id))),
                accepted);
        return CaseTable.search(database.readers(), filter, page).map(found -> found.map(CaseView::of));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read a case")
    Mono<CasePayers.CaseWithPayer> readCase(@PathVariable String id) {
        return find(id).flatMap(payers::of);
    }

    @GetMapping("/{id}/history")
    @Operation(summary = "List a case's comments and other steps, oldest first")
    Mono<Page<HistoryView>> listCaseHistory(@PathVariable String id, Page.Request page) {
        return find(id).flatMap(found -> HistoryView.of(database, found.id(), page, AuditEntry.Topic.CASE));
    }

    @PostMapping("/{id}/actions/{action}")
    @Operation(
            summary = "Work a case",
            description =
                    "Only a supervisor resolves a P0 case or an exposure's, and not one who had a hand in its Procedure.")
    Mono<CaseView> workCase(
            @By(Role.OPERATOR) Actor actor,
            @PathVariable String id,
            @Parameter(description = "claim, comment or resolve") @PathVariable String action,
            @RequestBody Remark body) {
        WorkCase.Action chosen = Fields.inPath("action", action, name -> Wire.parse(WorkCase.Action.class, name));
        return engine.submit(new WorkCase(id(id), chosen, actor, body.checked()))
                .map(CaseView::of);
    }

    private Mono<Case> find(String id) {
        return find(database.readers(), id);
    }

    public static Mono<Case> find(Statements database, String id) {
        return Answers.firstOrNotFound(CaseTable.find(database, List.of(id(id))), "case");
    }

    private static CaseId id(String text) {
        return new CaseId(Fields.inPath("case", text, Fields::uuid));
    }
}
