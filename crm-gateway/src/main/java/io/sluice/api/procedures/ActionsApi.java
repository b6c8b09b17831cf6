package io.sluice.api.procedures;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.sluice.decision.Rejection;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Required;
import io.sluice.http.Scalar;
import io.sluice.http.Wait;
import io.sluice.rules.cash.withdrawal.RevealPayee;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Portion;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.node.Waiters;
import io.sluice.storage.vault.NumberVault;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

/** What people do to Procedures. */
@RestController
@RequestMapping("/v1/procedures/{id}")
@Tag(name = "Procedures")
public class ActionsApi {
    record ActionBody(
            @Required @Nullable Integer version,
            @Required @Nullable String remark,

            @Schema(
                    description = "For force",
                    allowableValues = {"rollback", "complete"})
            @Nullable
            String mode,

            @Schema(description = "For transfer_done") @Nullable
            String transferRefId,

            @Schema(description = "For increase, or a capture of less than all") @Nullable
            Scalar amount,

            @JsonProperty("final") @Schema(description = "For capture: false leaves the rest frozen") @Nullable
            Boolean last,

            @Schema(description = "For capture, on a suspended account. It needs the grant credit") @Nullable
            Boolean force) {}

    @Schema(name = "Payee")
    record PayeeView(
            String number, String holderName, @Nullable String bankCode) {}

    private final Engine engine;
    private final NumberVault vault;
    private final Waiters waiters;

    ActionsApi(Engine engine, NumberVault vault, Waiters waiters) {
        this.engine = engine;
        this.vault = vault;
        this.waiters = waiters;
    }

    @PostMapping("/actions/{action}")
    @Operation(summary = "Act on a Procedure")
    @ApiResponse(responseCode = "200", description = "It has taken effect")
    @ApiResponse(responseCode = "202", description = "It needs another person, in the review that review_id names")
    Mono<ResponseEntity<ProcedureView>> act(
            @By({Role.OPERATOR, Role.SERVICE}) Actor actor,
            Wait wait,
            @PathVariable String id,
            @Parameter(description = "One of the Procedure's actions") @PathVariable String action,
            @RequestBody ActionBody body) {
        Action chosen = action(action, body.mode());
        if (body.transferRefId() != null && chosen != Action.TRANSFER_DONE && chosen != Action.FORCE_COMPLETE) {
            throw Rejection.invalid("transfer_ref_id", "goes only with transfer_done, or force with complete");
        }
        var act = new Act(
                ProceduresApi.id(id),
                chosen,
                Fields.required("version", body.version()),
                Fields.optionalName("transfer_ref_id", body.transferRefId()),
                new Portion.Asked(
                        body.amount() == null ? null : body.amount().text(),
                        !Boolean.FALSE.equals(body.last()),
                        Boolean.TRUE.equals(body.force())),
                actor,
                Fields.remark(body.remark()));
        return engine.submit(act)
                .flatMap(result -> result.awaiting() != null
                        ? Mono.just(ResponseEntity.accepted()
                                .body(ProcedureView.awaiting(result.procedure(), result.awaiting())))
                        : waiters.untilAtRest(result.procedure(), wait.atMost())
                                .map(ProcedureView::of)
                                .map(ResponseEntity::ok));
    }

    @PostMapping("/reveal")
    @Operation(
            summary = "Show the full number of a manual withdrawal's bank account",
            description =
                    "Only to the operator who started the transfer. It is recorded in the bank account's history.")
    Mono<PayeeView> revealPayee(@By(Role.OPERATOR) Actor actor, @PathVariable String id) {
        return engine.submit(new RevealPayee(ProceduresApi.id(id), actor))
                .map(account ->
                        new PayeeView(vault.reveal(account.number()), account.holderName(), account.bankCode()));
    }

    public static Action action(String path, @Nullable String mode) {
        List<Action> named = Arrays.stream(Action.values())
                .filter(action -> action.path().equals(path))
                .toList();
        if (named.isEmpty()) {
            throw Rejection.notFound("action");
        }
        return named.stream()
                .filter(action -> Objects.equals(action.mode(), mode))
                .findFirst()
                .orElseThrow(() -> Rejection.invalid(
                        "mode", "must be rollback or complete for force, and goes with no other action"));
    }
}
