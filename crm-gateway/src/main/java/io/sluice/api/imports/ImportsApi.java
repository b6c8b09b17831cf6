package io.sluice.api.imports;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.sluice.api.accounts.FundsField;
import io.sluice.backoffice.imports.Import;
import io.sluice.backoffice.imports.ImportStaging;
import io.sluice.backoffice.imports.ImportSummary;
import io.sluice.backoffice.imports.ImportTable;
import io.sluice.backoffice.matching.Spool;
import io.sluice.decision.Rejection;
import io.sluice.http.Answers;
import io.sluice.http.Arguments;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Problem;
import io.sluice.http.Upload;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.vault.NumberVault;
import io.sluice.table.Spelling;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/v1/imports")
@Tag(name = "Moving in")
class ImportsApi {
    @Schema(name = "Import")
    record ImportView(
            @Schema(description = "Null for a dry run") @Nullable
            String id,

            @Schema(allowableValues = {"checked", "awaiting_approval", "rejected", "applying", "done", "failed"})
            String state,

            @Nullable String reviewId,
            long rows,
            long applied,
            ImportSummary summary,
            @Nullable String failure) {
        static ImportView of(Import found) {
            return new ImportView(
                    Long.toString(found.id()),
                    Wire.name(found.state()),
                    found.review().toString(),
                    found.rows(),
                    found.applied(),
                    found.summary(),
                    found.failure());
        }

        static ImportView checked(ImportSummary summary) {
            return new ImportView(
                    null,
                    "checked",
                    null,
                    summary.rows().values().stream().mapToLong(Long::longValue).sum(),
                    0,
                    summary,
                    null);
        }
    }

    record BadRows(
            @JsonUnwrapped Problem problem,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<String> rows) {}

    private final Engine engine;
    private final Database database;
    private final CurrentSettings currentSettings;
    private final NumberVault vault;
    private final FundsField funds;

    ImportsApi(Engine engine, Database database, CurrentSettings currentSettings, NumberVault vault, FundsField funds) {
        this.funds = funds;
        this.engine = engine;
        this.database = database;
        this.currentSettings = currentSettings;
        this.vault = vault;
    }

    @PostMapping
    @Operation(
            summary = "Propose an import of accounts, balances, holds, bank accounts and used keys",
            description = """
            The body is the file, CSV or xlsx. The answer is an Import, which takes effect once a supervisor approves its \
            review. If any row is bad, nothing is kept, and the problem's `rows` names each one.""")
    @ApiResponse(responseCode = "201", content = @Content(schema = @Schema(implementation = ImportView.class)))
    @ApiResponse(
            responseCode = "200",
            description = "A dry run, or a repeat",
            content = @Content(schema = @Schema(implementation = ImportView.class)))
    @ApiResponse(
            responseCode = "422",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_PROBLEM_JSON_VALUE,
                            schema = @Schema(implementation = BadRows.class)))
    Mono<ResponseEntity<Object>> proposeImport(
            @By(Role.OPERATOR) Actor actor,
            @RequestParam("dry_run") @Nullable String dryRun,
            @RequestParam @Nullable String charset,
            @RequestParam("decimal-mark") @Nullable String decimalMark,
            ServerHttpRequest http) {
        Arguments.refuseOtherQuery(http, List.of("dry_run", "charset", "decimal-mark"));
        if (dryRun != null && !Set.of("true", "false").contains(dryRun)) {
            throw Rejection.invalid("dry_run", "must be true or false");
        }
        return currentSettings
                .read()
                .flatMap(settings -> Upload.spool(http)
                        .flatMap(file -> Spool.use(file, () -> {
                            Spelling spelling = Spelling.of(
                                    name -> name.equals("charset")
                                            ? charset
                                            : name.equals("decimal-mark") ? decimalMark : null,
                                    "");
                            try (var staging = new ImportStaging(engine, database)) {
                                new ImportFile(settings, vault, funds).read(file, spelling, staging);
                                return answer(staging, actor, "true".equals(dryRun));
                            }
                        })));
    }

    @GetMapping
    @Operation(summary = "List imports, newest first")
    Mono<Page<ImportView>> listImports(Page.Request page) {
        return ImportTable.search(database.readers(), page).map(found -> found.map(ImportView::of));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read an import and its progress")
    Mono<ImportView> readImport(@PathVariable String id) {
        return Answers.orNotFound(
                        ImportTable.find(database.readers(), Fields.inPath("import", id, Fields::id)), "import")
                .map(ImportView::of);
    }

    @Schema(name = "ImportRow")
    record RowView(
            String place,
            String kind,

            @JsonRawValue @Schema(implementation = Object.class)
            String content,

            @Nullable String fault) {}

    @GetMapping("/{id}/rows")
    @Operation(summary = "List what an import brings in, row by row", description = "Amounts are in minor units.")
    Mono<Page<RowView>> listImportRows(
            @By({Role.OPERATOR, Role.ADMIN}) Actor actor, @PathVariable String id, Page.Request page) {
        return readImport(id)
                .then(ImportTable.rows(database.readers(), Fields.inPath("import", id, Fields::id), page))
                .map(rows -> rows.map(row -> new RowView(row.place(), row.kind(), row.content(), row.fault())));
    }

    private ResponseEntity<Object> answer(ImportStaging staging, Actor actor, boolean dryRun) {
        List<String> problems = staging.problems();
        if (!problems.isEmpty()) {
            String detail = "Nothing was imported, because of %d %s."
                    .formatted(problems.size(), problems.size() == 1 ? "problem" : "problems");
            return ResponseEntity.unprocessableContent()
                    .contentType(MediaType.APPLICATION_PROBLEM_JSON)
                    .body(new BadRows(
                            Problem.of(
                                    HttpStatus.UNPROCESSABLE_CONTENT,
                                    Wire.name(Rejection.Code.INVALID_REQUEST),
                                    detail,
                                    "file"),
                            problems));
        }
        if (dryRun) {
            return ResponseEntity.ok(ImportView.checked(staging.summary()));
        }
        Created<Long> id = staging.propose(actor);
        return Answers.created(
                id.first(),
                "/v1/imports/" + id.value(),
                requireNonNull(readImport(id.value().toString()).block()));
    }
}
