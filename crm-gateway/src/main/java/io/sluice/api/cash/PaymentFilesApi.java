package io.sluice.api.cash;

import io.sluice.channel.ChannelConfig;
import io.sluice.decision.Rejection;
import io.sluice.http.Answers;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.HistoryView;
import io.sluice.http.Required;
import io.sluice.lines.Channels;
import io.sluice.money.Currency;
import io.sluice.pain001.Pain001;
import io.sluice.rules.cash.paymentfile.DownloadPaymentFile;
import io.sluice.rules.cash.paymentfile.MakePaymentFile;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.PaymentFileTable;
import io.sluice.storage.vault.NumberVault;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

@RestController
@RequestMapping("/v1/payment-files")
@Tag(name = "Payment files")
public class PaymentFilesApi {
    private static final int MAX_PAYMENTS = 1000;

    record NewPaymentFile(
            @Required @Nullable String channel,
            @Required @Nullable String remark) {}

    @Schema(name = "PaymentFile")
    public record FileView(String id, String channel, String operator, String createdAt, List<PaymentView> payments) {
        public static FileView of(PaymentFile file) {
            List<PaymentView> payments = file.payments().stream()
                    .map(payment -> new PaymentView(
                            payment.procedureId().toString(),
                            payment.reference(),
                            payment.amount().decimal(),
                            payment.amount().ccy().code(),
                            payment.date().toString()))
                    .toList();
            return new FileView(
                    file.id().toString(), file.channel(), file.operator(), Times.format(file.createdAt()), payments);
        }
    }

    @Schema(name = "Payment")
    record PaymentView(String procedureId, String bankRefId, String amount, String ccy, String date) {}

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
    Mono<ResponseEntity<FileView>> makePaymentFile(@By(Role.OPERATOR) Caller caller, @RequestBody NewPaymentFile body) {
        String name = Fields.name("channel", body.channel());
        String remark = Fields.remark(body.remark());
        ChannelConfig channel = channels.configs().stream()
                .filter(config -> config.name().equals(name) && config.kind().equals(ChannelConfig.MANUAL))
                .findFirst()
                .orElseThrow(() -> Rejection.invalid("channel", "must be a manual one"));
        return PaymentFileTable.waiting(database.readers(), name, MAX_PAYMENTS)
                .flatMap(waiting ->
                        engine.submit(new MakePaymentFile(caller, name, payers(channel, waiting), waiting, remark)))
                .map(made ->
                        made.orElseThrow(() -> Rejection.illegal("No withdrawal on this channel is ready to be paid.")))
                .map(made -> Answers.created(
                        made.first(), "/v1/payment-files/" + made.value().id(), FileView.of(made.value())));
    }

    @GetMapping
    @Operation(summary = "List payment files, newest first")
    Mono<Page<FileView>> searchPaymentFiles(@RequestParam @Nullable String channel, Page.Request page) {
        return PaymentFileTable.search(database.readers(), Fields.optionalName("channel", channel), page)
                .map(files -> files.map(FileView::of));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read what a payment file lists")
    Mono<FileView> readPaymentFile(@PathVariable String id) {
        return find(id).map(FileView::of);
    }

    @GetMapping("/{id}/history")
    @Operation(summary = "List who made and downloaded a payment file, oldest first")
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

    private Map<String, PaymentFile.Payer> payers(ChannelConfig channel, List<Procedure> waiting) {
        try {
            return waiting.stream()
                    .map(procedure -> procedure.terms().amount().ccy())
                    .distinct()
                    .collect(Collectors.toMap(Currency::code, ccy -> Pain001.payer(channel, ccy, vault)));
        } catch (IllegalArgumentException e) {
            throw Rejection.invalid("channel", "is not set up for payment files: " + e.getMessage());
        }
    }

    private Mono<PaymentFile> find(String id) {
        var key = new PaymentFile.Id(Fields.inPath("payment file", id, Fields::uuid));
        return Answers.firstOrNotFound(PaymentFileTable.find(database.readers(), List.of(key)), "payment file");
    }
}
