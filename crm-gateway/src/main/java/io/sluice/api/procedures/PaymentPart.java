package io.sluice.api.procedures;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.sluice.http.Answers;
import io.sluice.http.HolderName;
import io.sluice.money.Currency;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.payments.Refundable;
import io.sluice.rules.payments.journal.JournalDetails;
import io.sluice.rules.payments.refund.Refund;
import io.sluice.rules.payments.refund.RefundDetails;
import io.sluice.rules.payments.refund.Refunds;
import io.sluice.rules.payments.split.Formula;
import io.sluice.rules.payments.split.SplitDetails;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.payments.transfer.TransferProgress;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Terms;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields that transfers, splits, refunds and journals add to a Procedure. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record PaymentPart(
        @Nullable String orderId,

        @Schema(description = "An account's id, or clearing:NAME") @Nullable
        String fromAccountId,

        @Nullable HolderName fromHolderName,
        @Nullable String toAccountId,
        @Nullable HolderName toHolderName,

        @Schema(description = "What each participant gets from a split, or gives back in a refund") @Nullable
        List<ShareView> shares,

        @Schema(description = "What its refunds come to, finished or not") @Nullable
        String refundedAmount,

        @Nullable String refundableAmount,

        @Schema(description = "What a refund refunds") @Nullable
        String procedureId,

        @JsonUnwrapped @Nullable TransferPart transfer,
        @JsonUnwrapped @Nullable SplitPart split,
        @JsonUnwrapped @Nullable LabelPart label,
        @JsonUnwrapped @Nullable JournalPart journal) {

    record LabelPart(@Nullable String category, @Nullable String description) {}

    record JournalPart(List<LegView> legs, @Nullable String rate) {}

    record TransferPart(
            boolean hold,
            @Nullable String expiresAt,
            @Nullable String capturedAmount,
            @Nullable String authorisationId,

            @Schema(description = "What is still frozen of a hold") @Nullable
            String heldAmount,

            @Nullable String withdrawableOn,
            boolean force) {}

    record SplitPart(
            String batchNo,
            String ruleId,
            String ruleName,
            int ruleVersion,
            String fee,
            String amountBasis,
            @Nullable String eventType,
            @Nullable String eventId,

            @Schema(description = "The rule's version as it was applied")
            SplitRuleView.FormulaView rule,

            @Schema(description = "Why its amounts do not add up") @Nullable
            String fault) {}

    @Schema(name = "Share")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record ShareView(
            @Schema(description = "In a refund, also fees") String accountId,
            HolderName holderName,

            @Schema(description = "Before any fee. These add up to the amount")
            String amount,

            @Nullable String fixedAmount,
            @Nullable String proportionalAmount,
            @Nullable String fee,
            @Nullable String netAmount) {

        public static List<ShareView> of(Formula.Calculation calculation, Currency ccy) {
            return calculation.lines().stream()
                    .map(line -> new ShareView(
                            line.accountId().toString(),
                            HolderName.of(line.accountId()),
                            ccy.format(line.share()),
                            ccy.format(line.fixed()),
                            ccy.format(line.proportional()),
                            ccy.format(line.fee()),
                            ccy.format(line.net())))
                    .toList();
        }
    }

    /** Null for any other kind of Procedure. */
    public static @Nullable PaymentPart of(Procedure procedure) {
        Terms terms = procedure.terms();
        Currency ccy = terms.amount().ccy();

        if (terms.details() instanceof TransferDetails transfer) {
            var part = new TransferPart(
                    transfer.hold(),
                    Answers.time(TransferProgress.of(procedure).holdUntil),
                    TransferProgress.of(procedure).captured == 0
                            ? null
                            : ccy.format(TransferProgress.of(procedure).captured),
                    transfer.authorisationId(),
                    transfer.hold() ? ccy.format(TransferProgress.of(procedure).frozen(terms)) : null,
                    Answers.id(transfer.withdrawableOn()),
                    transfer.force());
            return refundable(
                    procedure, transfer.from().toString(), transfer.to().toString(), null, part, null);
        }
        if (terms.details() instanceof SplitDetails split) {
            SplitDetails.Order order = split.order();
            var part = new SplitPart(
                    order.batchNo(),
                    order.ruleId(),
                    split.ruleName(),
                    split.ruleVersion(),
                    ccy.format(terms.fee()),
                    Wire.name(order.basis()),
                    order.eventType(),
                    order.eventId(),
                    SplitRuleView.FormulaView.of(split.formula(), split.ruleCcy()),
                    split.calculation().fault());
            return refundable(
                    procedure,
                    String.valueOf(terms.accountId()),
                    null,
                    ShareView.of(split.calculation(), ccy),
                    null,
                    part);
        }
        if (terms.details() instanceof RefundDetails refund) {
            List<ShareView> shares = Refund.LIFECYCLE.lines(procedure.terms(), procedure.progress()).stream()
                    .map(share -> new ShareView(
                            share.side().toString(),
                            HolderName.of(share.side()),
                            ccy.format(share.minorUnits()),
                            null,
                            null,
                            null,
                            null))
                    .toList();
            return new PaymentPart(
                    terms.businessKey(),
                    null,
                    null,
                    refund.payer().toString(),
                    HolderName.of(refund.payer()),
                    shares,
                    null,
                    null,
                    refund.original().toString(),
                    null,
                    null,
                    null,
                    null);
        }
        if (terms.details() instanceof JournalDetails journal) {
            var part = new JournalPart(journal.legs().stream().map(LegView::of).toList(), journal.rate());
            var label = new LabelPart(journal.category(), journal.description());
            return new PaymentPart(
                    terms.businessKey(), null, null, null, null, null, null, null, null, null, null, label, part);
        }
        return null;
    }

    private static PaymentPart refundable(
            Procedure procedure,
            String from,
            @Nullable String to,
            @Nullable List<ShareView> shares,
            @Nullable TransferPart transfer,
            @Nullable SplitPart split) {
        Currency ccy = procedure.terms().amount().ccy();
        return new PaymentPart(
                procedure.terms().businessKey(),
                from,
                HolderName.of(from),
                to,
                to == null ? null : HolderName.of(to),
                shares,
                ccy.format(((Refundable) procedure.progress()).refunds().claimed()),
                ccy.format(Refunds.left(procedure)),
                null,
                transfer,
                split,
                procedure.terms().details() instanceof TransferDetails details
                        ? new LabelPart(details.category(), details.description())
                        : null,
                null);
    }
}
