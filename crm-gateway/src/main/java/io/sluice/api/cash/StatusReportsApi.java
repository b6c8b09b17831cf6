package io.sluice.api.cash;

import io.sluice.backoffice.matching.Spool;
import io.sluice.decision.Rejection;
import io.sluice.http.Answers;
import io.sluice.http.By;
import io.sluice.http.Upload;
import io.sluice.pain002.Pain002;
import io.sluice.pain002.StatusReports;
import io.sluice.rules.cash.paymentfile.ReportReceipt;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Role;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.CurrentSettings;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/v1/status-reports")
@Tag(name = "Payment files")
class StatusReportsApi {
    @Schema(name = "StatusReport", description = "What a report says, in numbers of payments")
    record ReceiptView(
            String id,
            @Nullable String paymentFileId,
            int paid,

            @Schema(description = "Given back, or waiting for the review if there is one")
            int rejected,

            @Schema(description = "Named with a status that moves no money")
            int noted,

            @Schema(description = "The first references in it that name nothing on the channel")
            List<String> unknown,

            @Nullable String reviewId) {
        static ReceiptView of(ReportReceipt receipt) {
            return new ReceiptView(
                    receipt.id(),
                    Answers.id(receipt.file()),
                    receipt.paid(),
                    receipt.refused(),
                    receipt.noted(),
                    receipt.unknown(),
                    Answers.id(receipt.review()));
        }
    }

    private final StatusReports reports;
    private final CurrentSettings currentSettings;

    StatusReportsApi(Engine engine, Database database, CurrentSettings currentSettings) {
        this.reports = new StatusReports(engine, database);
        this.currentSettings = currentSettings;
    }

    @PostMapping
    @Operation(summary = "Upload a bank's pain.002", description = """
            The body is the file. 201 the first time, and 200 for the same content again. If a person uploads it, \
            what it would give back waits for a supervisor's approval of review_id.""")
    Mono<ResponseEntity<ReceiptView>> uploadStatusReport(
            @By({Role.OPERATOR, Role.SERVICE}) Actor actor, @RequestParam String channel, ServerHttpRequest http) {
        if (actor.is(Role.SERVICE)) {
            actor.mustHave(Grant.STATEMENTS);
        }
        return currentSettings
                .read()
                .filter(settings -> settings.channelOrReject(channel).filing() != null)
                .switchIfEmpty(Mono.error(() -> Rejection.invalid("channel", "must be one that pays by files")))
                .flatMap(settings -> Upload.spool(http))
                .flatMap(file -> Spool.use(file, () -> Pain002.read(file)))
                .flatMap(report -> reports.take(channel, report, actor))
                .map(taken -> ResponseEntity.status(taken.first() ? HttpStatus.CREATED : HttpStatus.OK)
                        .body(ReceiptView.of(taken.value())));
    }
}
