package io.sluice.api.cash;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.sluice.channel.ChannelConfig;
import io.sluice.decision.Rejection;
import io.sluice.http.Answers;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.HistoryView;
import io.sluice.http.Required;
import io.sluice.http.Scalar;
import io.sluice.lines.Channels;
import io.sluice.pain001.FileMaker;
import io.sluice.pain001.Pain001;
import io.sluice.rules.cash.paymentfile.ActOnFile;
import io.sluice.rules.cash.paymentfile.DownloadPaymentFile;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.PaymentFileTable;
import io.sluice.storage.vault.NumberVault;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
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
import reactor.core.scheduler.Schedulers;

@RestController
@RequestMapping("/v1/payment-files")
@Tag(name = "Payment files")
class PaymentFilesApi {

    record NewPaymentFile(
            @Required @Nullable String channel,
            @Required @Nullable String remark) {}

    record FileAction(
            @Required @Nullable String remark,

            @Schema(description = "The Procedures to leave as they are") @Nullable
            List<Scalar> except) {}

    @Schema(name = "PaymentFileOutcome")
    record OutcomeView(
            @JsonUnwrapped PaymentFileView file,

            @Schema(description = "The review that must approve it") @Nullable
            String reviewId) {}

    @Schema(name = "PaymentFilePreview")
    record PreviewView(List<WaitingView> payments, List<PaymentFileView.LeftOutView> leftOut) {}

    @Schema(name = "WaitingPayment")
    record WaitingView(String procedureId, String amount, String ccy) {}

    private final Engine engine;
    private final Database database;
    private final NumberVault vault;
    private final Channels channels;

    PaymentFilesApi(Engine engine, Database database, NumberVault vault, Channels channels) {
        this.engine = engine;
        this.database = database;
        this.vault = vault;
        this.channels = channels;
    }

    @PostMapping
    @Operation(
            summary = "Put a manual channel's waiting withdrawals into a file",
            description =
                    "It starts the transfer of the oldest 1,000 in pending/deduct_done, and the caller becomes their owner.")
    Mono<ResponseEntity<PaymentFileView>> makePaymentFile(
            @By(Role.OPERATOR) Caller caller, @RequestBody NewPaymentFile body) {
        return maker(body.channel())
                .make(caller, Fields.remark(body.remark()))
                .switchIfEmpty(
                        Mono.error(() -> Rejection.illegal("No withdrawal on this channel is ready to be paid.")))
                .flatMap(made -> view(made.value())
                        .map(view -> Answers.created(made.first(), "/v1/payment-files/" + view.id(), view)));
    }

    @GetMapping
    @Operation(summary = "List payment files, newest first")
    Mono<Page<PaymentFileView>> searchPaymentFiles(@RequestParam @Nullable String channel, Page.Request page) {
        return PaymentFileTable.search(database.readers(), Fields.optionalName("channel", channel), page)
                .flatMap(files -> Flux.fromIterable(files.data())
                        .concatMap(this::view)
                        .collectMap(PaymentFileView::id)
                        .map(views -> files.map(file ->
                                Objects.requireNonNull(views.get(file.id().toString())))));
    }

    @GetMapping("/preview")
    @Operation(summary = "See what a payment file would hold and leave out, if it were made now")
    Mono<PreviewView> previewPaymentFile(@By(Role.OPERATOR) Actor actor, @RequestParam String channel) {
        return maker(channel)
                .preview()
                .map(contents -> new PreviewView(
                        contents.going().stream()
                                .map(one -> new WaitingView(
                                        one.id().toString(),
                                        one.terms().amount().decimal(),
                                        one.terms().amount().ccy().code()))
                                .toList(),
                        PaymentFileView.LeftOutView.of(contents.leftOut())));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read a payment file, with what has become of each payment")
    Mono<PaymentFileView> readPaymentFile(@PathVariable String id) {
        return find(id).flatMap(this::view);
    }

    @PostMapping("/{id}/actions/{action:paid|rejected}")
    @Operation(
            summary = "Say what the bank has done with a file's waiting payments",
            description =
                    "paid takes effect at once. rejected answers 202, and gives the money back once a supervisor approves review_id.")
    @ApiResponse(responseCode = "200", description = "It has taken effect")
    @ApiResponse(responseCode = "202", description = "It needs a supervisor, in the review that review_id names")
    Mono<ResponseEntity<OutcomeView>> actOnPaymentFile(
            @By(Role.OPERATOR) Actor actor,
            @PathVariable String id,
            @PathVariable String action,
            @RequestBody FileAction body) {
        String remark = Fields.remark(body.remark());
        Set<ProcedureId> except = Objects.requireNonNullElse(body.except(), List.<Scalar>of()).stream()
                .map(one -> new ProcedureId(
                        Fields.parsed("except", Fields.required("except", one).text(), Fields::id)))
                .collect(Collectors.toSet());
        return find(id).flatMap(file -> engine.submit(new ActOnFile(file, action.equals("paid"), except, actor, remark))
                .flatMap(review -> view(file)
                        .map(view -> ResponseEntity.status(review.isPresent() ? HttpStatus.ACCEPTED : HttpStatus.OK)
                                .body(new OutcomeView(view, Answers.id(review.orElse(null)))))));
    }

    @GetMapping("/{id}/history")
    @Operation(summary = "List a payment file's steps and the bank's reports on it, oldest first")
    Mono<Page<HistoryView>> listPaymentFileHistory(@PathVariable String id, Page.Request page) {
        return find(id).flatMap(file -> HistoryView.of(database, file.id(), page, AuditEntry.Topic.PAYMENT_FILE));
    }

    @GetMapping("/{id}/pain.001.001.{version:03|09}.xml")
    @Operation(
            summary = "Download a payment file as pain.001, version 03 or 09",
            description =
                    "For the operator who made it, or a supervisor. Each download gives the same bytes, and is recorded.")
    Mono<ResponseEntity<byte[]>> downloadPaymentFile(
            @By(Role.OPERATOR) Actor actor, @PathVariable String id, @PathVariable String version) {
        return find(id).flatMap(file -> engine.submit(new DownloadPaymentFile(file, actor))
                .publishOn(Schedulers.boundedElastic())
                .map(payees -> ResponseEntity.ok()
                        .contentType(MediaType.APPLICATION_XML)
                        .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + file.id() + ".xml\"")
                        .body(Pain001.write(file, Pain001.Version.valueOf("V" + version), payees, vault))));
    }

    private FileMaker maker(@Nullable String channel) {
        String name = Fields.name("channel", channel);
        return channels.configs().stream()
                .filter(config -> config.name().equals(name) && config.kind().equals(ChannelConfig.MANUAL))
                .findFirst()
                .map(config -> new FileMaker(engine, database, vault, config))
                .orElseThrow(() -> Rejection.invalid("channel", "must be a manual one"));
    }

    private Mono<PaymentFileView> view(PaymentFile file) {
        return PaymentFileView.of(database.readers(), file);
    }

    private Mono<PaymentFile> find(String id) {
        var key = new PaymentFile.Id(Fields.inPath("payment file", id, Fields::uuid));
        return Answers.firstOrNotFound(PaymentFileTable.find(database.readers(), List.of(key)), "payment file");
    }
}
