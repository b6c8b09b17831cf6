package io.sluice.api.payments;

import io.sluice.api.procedures.NewProcedures;
import io.sluice.api.procedures.ProcedureView;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Required;
import io.sluice.http.Scalar;
import io.sluice.http.Wait;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.payments.refund.MakeRefund;
import io.sluice.rules.payments.split.MakeSplit;
import io.sluice.rules.payments.split.SplitDetails;
import io.sluice.rules.payments.transfer.MakeTransfer;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.node.Waiters;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

/** The endpoints that create transfers, splits and refunds. */
@RestController
@RequestMapping("/v1")
@Tag(name = "Payments")
class PaymentsApi {
    record NewTransfer(
            @Required @Schema(description = "An account's id, or clearing:NAME") @Nullable
            String fromAccountId,

            @Required @Schema(description = "An account's id, clearing:NAME or fees") @Nullable
            String toAccountId,

            @Required @Nullable Scalar amount,
            @Required @Nullable String ccy,

            @Schema(description = "Freeze the money, and wait for capture, void or expiry") @Nullable
            Boolean hold,

            @Schema(description = "For a hold; in 7 days unless given") @Nullable
            String expiresAt,

            @Schema(description = "For a merchant's debit") @Nullable
            String authorisationId,

            @Nullable String orderId,

            @Schema(description = "Until this day begins, the payee can spend the money and cannot withdraw it")
            @Nullable
            String withdrawableOn,

            @Schema(
                    description =
                            "Debit a short or suspended account, to a clearing account or fees. It needs the grant credit")
            @Nullable
            Boolean force,

            @Schema(description = "Any word of the caller's, such as trade or dividend") @Nullable
            String category,

            @Nullable String description) {}

    record NewSplit(
            @Required @Nullable String fromAccountId,
            @Required @Nullable Scalar amount,
            @Required @Nullable String ccy,
            @Required @Nullable String ruleId,
            @Required @Nullable String orderId,

            @Schema(description = "1 unless given") @Nullable
            Scalar batchNo,

            @Schema(description = "A split provider's; none to split on the ledger") @Nullable
            String channel,

            @Schema(description = "The one in effect unless given") @Nullable
            Integer ruleVersion,

            @Schema(description = "Comes out of the share of the rule's fee_account_id") @Nullable
            Scalar fee,

            @Schema(allowableValues = {"list_price", "paid", "net_of_refunds"}) @Nullable
            String amountBasis,

            @Schema(description = "The business event that allows it") @Nullable
            String eventType,

            @Nullable String eventId) {}

    record NewRefund(
            @Required @Nullable String procedureId,
            @Required @Nullable Scalar amount,
            @Nullable String ccy) {}

    private final Engine engine;
    private final Waiters waiters;

    PaymentsApi(Engine engine, Waiters waiters) {
        this.engine = engine;
        this.waiters = waiters;
    }

    @PostMapping("/transfers")
    @Operation(
            summary = "Transfer money between two accounts",
            description = "One that lacks funds is created, and ends in end_reject.")
    Mono<ResponseEntity<ProcedureView>> transfer(
            @By(Role.SERVICE) Caller caller, Wait wait, @RequestBody NewTransfer body) {
        var details = new TransferDetails(
                NewProcedures.side("from_account_id", body.fromAccountId()),
                NewProcedures.side("to_account_id", body.toAccountId()),
                Boolean.TRUE.equals(body.hold()),
                Fields.optional("expires_at", body.expiresAt(), Fields::time),
                Fields.optionalName("authorisation_id", body.authorisationId()),
                Fields.optional("withdrawable_on", body.withdrawableOn(), Fields::date),
                Boolean.TRUE.equals(body.force()),
                Fields.optionalName("category", body.category()),
                Fields.optionalName("description", body.description()));
        return NewProcedures.create(
                engine,
                waiters,
                wait,
                new MakeTransfer(
                        caller,
                        Fields.amount(body.amount(), body.ccy()),
                        Fields.optionalName("order_id", body.orderId()),
                        details));
    }

    @PostMapping("/splits")
    @Operation(
            summary = "Divide an order's amount by a rule",
            description =
                    "The same order and batch with other money is refused, opens a case, and stops the first split if it is unsent.")
    Mono<ResponseEntity<ProcedureView>> split(@By(Role.SERVICE) Caller caller, Wait wait, @RequestBody NewSplit body) {
        AccountId from = NewProcedures.account("from_account_id", body.fromAccountId());
        Money amount = Fields.amount(body.amount(), body.ccy());
        var order = new SplitDetails.Order(
                body.batchNo() == null
                        ? "1"
                        : Fields.name("batch_no", body.batchNo().text()),
                Fields.name("rule_id", body.ruleId()),
                body.ruleVersion(),
                Objects.requireNonNullElse(
                        Fields.optional("amount_basis", body.amountBasis(), SplitDetails.Basis.class),
                        SplitDetails.Basis.PAID),
                Fields.optionalName("event_type", body.eventType()),
                Fields.optionalName("event_id", body.eventId()));
        var split = new MakeSplit(
                caller,
                from,
                amount,
                Fields.minorUnits("fee", body.fee(), amount.ccy()),
                Fields.optionalName("channel", body.channel()),
                Fields.name("order_id", body.orderId()),
                order);
        return NewProcedures.create(engine, waiters, wait, split);
    }

    @PostMapping("/refunds")
    @Operation(
            summary = "Refund some or all of a transfer or a split",
            description = "More than is left gets 409 refund_exceeds_original.")
    Mono<ResponseEntity<ProcedureView>> refund(
            @By(Role.SERVICE) Caller caller, Wait wait, @RequestBody NewRefund body) {
        return NewProcedures.create(
                engine,
                waiters,
                wait,
                new MakeRefund(
                        caller,
                        new ProcedureId(Fields.parsed("procedure_id", body.procedureId(), Fields::id)),
                        Fields.required("amount", body.amount()).text(),
                        body.ccy() == null ? null : Fields.ccy(body.ccy())));
    }
}
