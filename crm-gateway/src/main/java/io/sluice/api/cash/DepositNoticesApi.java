package io.sluice.api.cash;

import io.sluice.api.procedures.NewProcedures;
import io.sluice.backoffice.matching.NoticeTable;
import io.sluice.http.Answers;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.HistoryView;
import io.sluice.http.Required;
import io.sluice.http.Scalar;
import io.sluice.rules.cash.notice.CancelNotice;
import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.cash.notice.GiveNotice;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.Caller;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.DocumentTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/v1/deposit-notices")
@Tag(name = "Deposit notices")
class DepositNoticesApi {
    record NewDepositNotice(
            @Required @Nullable String accountId,
            @Required @Nullable Scalar amount,
            @Required @Nullable String ccy,

            @Schema(description = "Left out, the money may come by any") @Nullable
            String channel) {}

    record NoticeCancellation(@Nullable String remark) {}

    private final Engine engine;
    private final Database database;
    private final InstantSource clock;

    DepositNoticesApi(Engine engine, Database database, InstantSource clock) {
        this.engine = engine;
        this.database = database;
        this.clock = clock;
    }

    @PostMapping
    @Operation(
            summary = "Say that a customer is paying money in",
            description = "It moves no money. It lasts five trading days, and may come before or after its credit.")
    Mono<ResponseEntity<DepositNoticeView>> giveDepositNotice(
            @By(Role.SERVICE) Caller caller, @RequestBody NewDepositNotice body) {
        var announced = new DepositNotice.Announced(
                NewProcedures.account("account_id", body.accountId()),
                Fields.amount(body.amount(), body.ccy()),
                Fields.optionalName("channel", body.channel()));
        return engine.submit(new GiveNotice(caller, announced))
                .map(made -> Answers.created(
                        made.first(), "/v1/deposit-notices/" + made.value().id(), view(made.value())));
    }

    @GetMapping
    @Operation(
            summary = "Search deposit notices, newest first",
            description = "state is waiting, matched, expired or cancelled.")
    Mono<Page<DepositNoticeView>> searchDepositNotices(
            @RequestParam("account_id") @Nullable String accountId,
            @RequestParam("user_id") @Nullable String userId,
            @RequestParam @Nullable String reference,
            @RequestParam @Nullable String state,
            Page.Request page) {
        var filter = new NoticeTable.Filter(
                NewProcedures.optionalAccount("account_id", accountId),
                Fields.optionalName("user_id", userId),
                Fields.optionalName("reference", reference),
                Fields.optional("state", state, DepositNotice.Stage.class));
        return NoticeTable.search(database.readers(), filter, clock.instant(), page)
                .map(found -> found.map(this::view));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read a deposit notice")
    Mono<DepositNoticeView> readDepositNotice(@PathVariable String id) {
        return Answers.orNotFound(DocumentTable.find(database.readers(), DepositNotice.key(id(id))), "deposit notice")
                .map(this::view);
    }

    @GetMapping("/{id}/history")
    @Operation(summary = "List a deposit notice's steps, oldest first")
    Mono<Page<HistoryView>> listDepositNoticeHistory(@PathVariable String id, Page.Request page) {
        return readDepositNotice(id)
                .flatMap(found -> HistoryView.of(database, found.id(), page, AuditEntry.Topic.DEPOSIT_NOTICE));
    }

    @PostMapping("/{id}/actions/cancel")
    @Operation(summary = "Cancel a deposit notice that is waiting")
    Mono<DepositNoticeView> cancelDepositNotice(
            @By({Role.SERVICE, Role.OPERATOR}) Actor actor,
            @PathVariable String id,
            @RequestBody(required = false) @Nullable NoticeCancellation body) {
        return engine.submit(
                        new CancelNotice(id(id), actor, body == null ? null : Fields.optionalRemark(body.remark())))
                .map(this::view);
    }

    private static String id(String text) {
        return Fields.inPath("deposit notice", text, Fields::uuid).toString();
    }

    private DepositNoticeView view(DepositNotice notice) {
        return DepositNoticeView.of(notice, clock.instant());
    }
}
