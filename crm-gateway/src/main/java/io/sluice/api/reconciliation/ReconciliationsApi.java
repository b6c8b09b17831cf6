package io.sluice.api.reconciliation;

import io.sluice.backoffice.matching.DifferenceTable;
import io.sluice.backoffice.matching.Reconciler;
import io.sluice.backoffice.matching.Reconciliation;
import io.sluice.backoffice.matching.ReconciliationTable;
import io.sluice.backoffice.matching.Retraction;
import io.sluice.decision.Rejection;
import io.sluice.http.Answers;
import io.sluice.http.Arguments;
import io.sluice.http.By;
import io.sluice.http.CsvReport;
import io.sluice.http.Fields;
import io.sluice.http.HistoryView;
import io.sluice.http.Required;
import io.sluice.http.Upload;
import io.sluice.http.Wait;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.reconciliation.NoteRetraction;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.CurrentSettings;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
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
@RequestMapping("/v1/reconciliations")
@Tag(name = "Reconciliation")
class ReconciliationsApi {
    private static final Duration USUAL_WAIT = Duration.ofSeconds(5);
    private static final int MOST_DAYS = 366;

    @Schema(name = "ReconcilingItem", description = "The bank's side less ours")
    record ItemView(@Nullable String procedureId, @Nullable String reference, String amount, String ccy) {
        static ItemView of(ReconciliationTable.Item item) {
            return new ItemView(
                    Answers.id(item.procedureId()),
                    item.reference(),
                    item.amount().decimal(),
                    item.amount().ccy().code());
        }
    }

    record RetractionReason(@Required @Nullable String remark) {}

    private final Database database;
    private final InstantSource clock;
    private final CurrentSettings currentSettings;
    private final Reconcilers reconcilers;

    ReconciliationsApi(
            Database database, InstantSource clock, CurrentSettings currentSettings, Reconcilers reconcilers) {
        this.database = database;
        this.clock = clock;
        this.currentSettings = currentSettings;
        this.reconcilers = reconcilers;
    }

    @PostMapping
    @Operation(summary = "Upload a statement and reconcile it", description = """
            The body is the file: a statement, an intraday report, or a zip of those. It is of the day `date`, or of the days \
            from `from` to `date`. `as_of` is when it was downloaded, and `profile` names its bank's layout. \
            A bad file is refused whole. The answer waits up to 5 s for the result, or as long as Prefer says.""")
    Mono<ResponseEntity<ReconciliationView>> uploadStatement(
            @By({Role.OPERATOR, Role.SERVICE}) Actor actor,
            Wait wait,
            @RequestParam String channel,
            @RequestParam String date,
            @RequestParam @Nullable String from,
            @RequestParam(name = "as_of") @Nullable String asOf,
            @RequestParam @Nullable String profile,
            @RequestParam(name = "file_name") @Nullable String fileName,
            ServerHttpRequest http) {
        if (actor.is(Role.SERVICE)) {
            actor.mustHave(Grant.STATEMENTS);
        }
        Arguments.refuseOtherQuery(http, List.of("channel", "date", "from", "as_of", "profile", "file_name"));
        Reconciler reconciler = reconcilers.of(channel, profile);
        LocalDate last = Fields.parsed("date", date, Fields::date);
        LocalDate first = from == null ? last : Fields.parsed("from", from, Fields::date);
        if (last.isAfter(TradingDay.dateAt(clock.instant()))) {
            throw Rejection.invalid("date", "must not be in the future");
        }
        if (first.isAfter(last) || first.plusDays(MOST_DAYS).isBefore(last)) {
            throw Rejection.invalid("from", "must lie within the year before date");
        }
        Instant downloaded = Fields.optional("as_of", asOf, Fields::time);
        if (downloaded != null
                && (downloaded.isAfter(clock.instant())
                        || TradingDay.dateAt(downloaded).isBefore(last))) {
            throw Rejection.invalid("as_of", "must lie between the start of date and now");
        }
        var request = new Reconciliation.Request(
                channel,
                first,
                last,
                actor.name(),
                downloaded,
                actor.is(Role.SERVICE),
                Fields.optionalName("file_name", fileName));
        Duration patience = wait.orElse(USUAL_WAIT);
        return currentSettings
                .read()
                .doOnNext(settings -> settings.bankOrReject(channel))
                .flatMap(settings -> Upload.spool(http))
                .flatMap(file -> {
                    var read = new CompletableFuture<Long>();
                    Mono<Long> done = reconciler.reconcile(file, request, read::complete);
                    return Mono.firstWithSignal(
                            done, Mono.fromFuture(read, true).delayElement(patience));
                })
                .flatMap(id -> ReconciliationTable.find(database.readers(), id))
                .map(run -> Answers.created(true, "/v1/reconciliations/" + run.id(), ReconciliationView.of(run)));
    }

    @GetMapping
    @Operation(summary = "Search reconciliations, newest first")
    Mono<Page<ReconciliationView>> searchReconciliations(
            @RequestParam @Nullable String channel, @RequestParam @Nullable String date, Page.Request page) {
        return ReconciliationTable.search(
                        database.readers(),
                        Fields.optionalName("channel", channel),
                        Fields.optional("date", date, Fields::date),
                        page)
                .map(found -> found.map(ReconciliationView::of));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read a reconciliation")
    Mono<ReconciliationView> readReconciliation(@PathVariable String id) {
        return find(id).map(ReconciliationView::of);
    }

    @PostMapping("/{id}/actions/retract")
    @Operation(summary = "Take back a statement that was wrong", description = """
            Its lines go, unless another statement shows them too, and the differences are worked out again. \
            Its state becomes failed. No money moves.""")
    Mono<ReconciliationView> retractStatement(
            @By(Role.SUPERVISOR) Actor actor, @PathVariable String id, @RequestBody RetractionReason body) {
        String remark = Fields.remark(body.remark());
        return find(id).flatMap(
                        run -> new Retraction(reconcilers.of(run.request().channel())).retract(run.id(), actor, remark))
                .then(readReconciliation(id));
    }

    @GetMapping("/{id}/history")
    @Operation(summary = "Read who retracted a reconciliation or answered its questions, when and why")
    Mono<Page<HistoryView>> readReconciliationHistory(@PathVariable String id, Page.Request page) {
        return find(id).flatMap(run ->
                HistoryView.of(database, NoteRetraction.subject(run.id()), page, AuditEntry.Topic.SETTING));
    }

    @GetMapping("/{id}/differences")
    @Operation(summary = "List the differences that a reconciliation found, as they now stand")
    Mono<Page<DifferenceView>> listReconciliationDifferences(@PathVariable String id, Page.Request page) {
        return find(id).flatMap(run -> differences(run, page));
    }

    @GetMapping("/{id}/differences.csv")
    @Operation(summary = "Export a reconciliation's differences")
    Mono<ResponseEntity<Flux<byte[]>>> exportReconciliationDifferences(
            @By({Role.OPERATOR, Role.ADMIN}) Actor actor, @PathVariable String id) {
        return find(id).map(run ->
                CsvReport.of("differences-" + run.id(), DifferenceView.class, page -> differences(run, page)));
    }

    @GetMapping("/{id}/items")
    @Operation(summary = "List what lay between the house account and the bank's closing balance")
    Mono<Page<ItemView>> listReconcilingItems(@PathVariable String id, Page.Request page) {
        return find(id).flatMap(run -> items(run, page));
    }

    @GetMapping("/{id}/items.csv")
    @Operation(summary = "Export what lay between the house account and the bank's closing balance")
    Mono<ResponseEntity<Flux<byte[]>>> exportReconcilingItems(
            @By({Role.OPERATOR, Role.ADMIN}) Actor actor, @PathVariable String id) {
        return find(id).map(run -> CsvReport.of("items-" + run.id(), ItemView.class, page -> items(run, page)));
    }

    private Mono<Page<DifferenceView>> differences(Reconciliation run, Page.Request page) {
        return DifferenceTable.search(
                        database.readers(), new DifferenceTable.Filter(run.id(), null, null, null, null), page)
                .map(found -> found.map(DifferenceView::of));
    }

    private Mono<Page<ItemView>> items(Reconciliation run, Page.Request page) {
        return ReconciliationTable.items(database.readers(), run.id(), page).map(found -> found.map(ItemView::of));
    }

    private Mono<Reconciliation> find(String id) {
        return Answers.orNotFound(
                ReconciliationTable.find(database.readers(), Fields.inPath("reconciliation", id, Fields::id)),
                "reconciliation");
    }
}
