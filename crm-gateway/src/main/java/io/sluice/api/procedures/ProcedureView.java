package io.sluice.api.procedures;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.sluice.bank.BankResult;
import io.sluice.http.Answers;
import io.sluice.http.ByAudience;
import io.sluice.http.HolderName;
import io.sluice.money.Currency;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.opening.OpeningDetails;
import io.sluice.rules.cash.suspense.CaseBookingDetails;
import io.sluice.rules.cash.withdrawal.OutgoingProgress;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.cash.withdrawal.WithdrawalProgress;
import io.sluice.rules.customer.CustomerStatus;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.CustomerMessage;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Voucher;
import io.sluice.rules.procedure.bank.BankLeg;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.review.ReviewId;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Procedure as callers see it. The fields of its own kind stand beside the common ones. */
@Schema(name = "Procedure")
public record ProcedureView(
        String id,
        String bizType,
        @Nullable String userId,
        @Nullable String accountId,
        HolderName holderName,
        @Nullable String tradeAccId,
        @Nullable String market,
        String amount,
        String ccy,
        @Nullable String channel,
        @Nullable String bankAccountId,
        String status,
        String extStatus,
        int version,
        @Schema(description = "YYYYMMDD") String transactionDate,

        @Schema(description = "The day on the bank's statement, if it is not the day on which it was booked") @Nullable
        String bankDate,

        @Nullable String reasonCode,

        @Schema(description = "Only operators and supervisors get a remark of staff here") @Nullable
        ByAudience<String> reason,

        @Schema(description = "Why a person must look") @Nullable
        String attention,

        @Schema(description = "The open review") @Nullable String reviewId,
        String source,

        @Schema(description = "Our reference at the bank") @Nullable
        String bankRefId,

        @Schema(description = "The bank's own reference") @Nullable
        String transferRefId,

        @Nullable String requestId,
        int retryCount,
        @JsonUnwrapped @Nullable WithdrawalPart withdrawal,
        @JsonUnwrapped @Nullable DepositPart deposit,
        @JsonUnwrapped @Nullable SettlementPart settlement,
        @JsonUnwrapped @Nullable PaymentPart payment,
        @JsonUnwrapped @Nullable BankMovePart bankMove,
        @Nullable OpeningPart opening,

        @Schema(
                description =
                        "Where the money is now, in words fit for the customer. It follows Accept-Language: en, zh-Hans or zh-Hant")
        ByAudience<String> customerMessage,

        @Schema(description = "What customer_message says, for programs and other languages")
        ByAudience<String> customerMessageCode,

        List<String> customerMessageArguments,

        @Schema(description = "When a withdrawal or a pull that is under way is due") @Nullable
        String expectedDate,

        VoucherView voucher,
        String createdAt,
        String updatedAt,
        @JsonUnwrapped @Nullable Offers offers) {

    record WithdrawalPart(
            @Nullable String taskId,
            @Nullable String payeeName,
            String fee,
            String settledAmount,
            String marginAmount,
            @Nullable String failureKind,

            @Schema(description = "The operator who is paying it by hand") @Nullable
            String owner,

            @Nullable String paymentFileId,
            @Nullable RefundView refund) {}

    @Schema(name = "Refund", description = "Money that the bank took, did not pay, and has been asked to give back")
    record RefundView(
            String reference,

            @Schema(allowableValues = {"requesting", "requested", "confirmed"})
            String state,

            String createdAt) {}

    record DepositPart(
            @Nullable String transactionId,
            @Nullable String transferMethod,
            String depositType,
            @Nullable String holdType,
            @Nullable String applyId,
            @Nullable String payerName,
            @Nullable String expectedAmount,
            @Nullable String valueDate,
            @Schema(description = "Masked") @Nullable String payerAccount,

            @Schema(description = "The evidence on which Sluice booked it from a statement's line") @Nullable
            List<String> matchedBy,

            @Schema(description = "Whether its money is still on hold")
            boolean held) {}

    @Schema(description = "What an import brought in. With no book, it only holds business keys that were used before.")
    record OpeningPart(
            @Nullable String book,
            boolean overdrawn,
            @Nullable String holdType,
            @Nullable String applyId,
            boolean held) {
        public static OpeningPart of(Procedure procedure, OpeningDetails details) {
            return new OpeningPart(
                    Answers.id(details.book()),
                    details.overdrawn(),
                    Answers.id(details.holdType()),
                    details.applyId(),
                    procedure.progress().held == Progress.Held.FROZEN);
        }
    }

    record SettlementPart(
            String caseId,
            String from,
            String to,
            @Nullable String payeeName,

            @Schema(description = "Where a return goes, masked") @Nullable
            String payeeAccount,

            @Nullable String owner,
            @Nullable String paymentFileId) {}

    @Schema(name = "Voucher", description = "The request that created it, which never changes")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record VoucherView(
            String caller,
            @Nullable String callerAddress,
            @Nullable String accountId,
            String amount,
            String ccy,
            @Nullable String channel,
            @Nullable String bankAccountId,
            @Nullable String businessKey,
            @Nullable Boolean review,
            @Nullable String approvalRef,
            String createdAt) {}

    record Offers(
            @Schema(description = "What this caller may do now; only when one Procedure is read")
            List<String> actions,

            List<OfferView> actionDetails,

            @Schema(description = "The archive that it has been moved to; only when one Procedure is read") @Nullable
            String archive) {}

    @Schema(name = "ActionDetail")
    record OfferView(String action, @Nullable String mode, String to, String money, boolean secondPerson) {}

    public static ProcedureView of(Procedure procedure) {
        return of(procedure, procedure.reviewId(), null);
    }

    /** The answer to an action or a vote that still needs another person in this review. */
    static ProcedureView awaiting(Procedure procedure, ReviewId review) {
        return of(procedure, review, null);
    }

    static ProcedureView withActions(Procedure procedure, List<Act.Offer> offers, @Nullable String archive) {
        List<OfferView> details = offers.stream()
                .map(offer -> new OfferView(
                        offer.action().path(),
                        offer.action().mode(),
                        offer.to().label(),
                        offer.money(),
                        offer.secondPerson()))
                .toList();
        return of(
                procedure,
                procedure.reviewId(),
                new Offers(details.stream().map(OfferView::action).distinct().toList(), details, archive));
    }

    private static ProcedureView of(Procedure procedure, @Nullable ReviewId review, @Nullable Offers offers) {
        Terms terms = procedure.terms();
        Voucher voucher = procedure.voucher();
        Voucher.Holder holder = voucher.holder();
        Reason reason = procedure.reason();
        String createdAt = Times.format(voucher.createdAt());
        BankProgress atBank = procedure.progress() instanceof BankProgress own ? own : new BankProgress();
        CustomerStatus status = CustomerStatus.of(procedure);
        return new ProcedureView(
                procedure.id().toString(),
                Wire.name(terms.bizType()),
                holder == null ? null : holder.userId(),
                Answers.id(terms.accountId()),
                HolderName.of(terms.accountId()),
                holder == null ? null : holder.tradeAccId(),
                holder == null ? null : holder.market().name(),
                terms.amount().decimal(),
                terms.amount().ccy().code(),
                terms.channel(),
                Answers.id(terms.bankAccountId()),
                procedure.state().status(),
                procedure.state().extStatus(),
                procedure.version(),
                Integer.toString(TradingDay.digits(procedure.transactionDate())),
                Answers.id(atBank.bankDate),
                reason == null ? null : Wire.name(reason.code()),
                reason == null
                        ? null
                        : new ByAudience<>(reader -> (reader.operator() ? reason : reason.withoutRemark()).text()),
                Wire.nameOrNull(procedure.attention()),
                Answers.id(review),
                Wire.name(voucher.source()),
                voucher.bankRef(),
                procedure.transferRef(),
                atBank.bank.requestId(),
                atBank.bank.retries(),
                terms.details() instanceof WithdrawalDetails ? withdrawal(procedure) : null,
                terms.details() instanceof DepositDetails details ? deposit(procedure, details) : null,
                terms.details() instanceof CaseBookingDetails details ? settlement(procedure, details) : null,
                PaymentPart.of(procedure),
                BankMovePart.of(procedure),
                terms.details() instanceof OpeningDetails details ? OpeningPart.of(procedure, details) : null,
                new ByAudience<>(reader -> CustomerMessage.in(reader.language(), status.at(reader.now()))),
                new ByAudience<>(reader -> status.at(reader.now()).code()),
                status.message().arguments(),
                Answers.id(terms.lifecycle().expectedDate(procedure)),
                voucher(voucher, createdAt),
                createdAt,
                Times.format(procedure.updatedAt()),
                offers);
    }

    private static WithdrawalPart withdrawal(Procedure procedure) {
        Terms terms = procedure.terms();
        Currency ccy = terms.amount().ccy();
        WithdrawalProgress progress = WithdrawalProgress.of(procedure);
        BankLeg bank = progress.bank;
        Instant refundSince = bank.refundSince();
        String refundState = bank.finalWord() == BankResult.RETURNED
                ? "confirmed"
                : bank.refundAcknowledged() ? "requested" : "requesting";
        return new WithdrawalPart(
                terms.businessKey(),
                procedure.voucher().payeeName(),
                ccy.format(terms.fee()),
                ccy.format(terms.amount().minorUnits() - progress.margin),
                ccy.format(progress.margin),
                Wire.nameOrNull(progress.failureKind),
                progress.owner,
                Answers.id(progress.paymentFile),
                refundSince == null
                        ? null
                        : new RefundView(
                                requireNonNull(procedure.voucher().bankRef()), refundState, Times.format(refundSince)));
    }

    private static DepositPart deposit(Procedure procedure, DepositDetails details) {
        Currency ccy = procedure.terms().amount().ccy();
        return new DepositPart(
                procedure.terms().businessKey(),
                details.transferMethod(),
                details.type().name(),
                details.holdType() == null ? null : details.holdType().name(),
                details.applyId(),
                details.payerName(),
                details.expectedAmount() == null ? null : ccy.format(details.expectedAmount()),
                Answers.id(details.valueDate()),
                details.payerAccount() == null
                        ? null
                        : details.payerAccount().number().masked(),
                details.matched() == null
                        ? null
                        : details.matched().clues().stream().map(Wire::name).toList(),
                procedure.progress().held == Progress.Held.FROZEN);
    }

    private static SettlementPart settlement(Procedure procedure, CaseBookingDetails details) {
        CaseBookingDetails.Payee payee = details.payee();
        OutgoingProgress progress = OutgoingProgress.of(procedure);
        return new SettlementPart(
                details.caseId().toString(),
                details.from().toString(),
                details.to().toString(),
                payee == null ? null : payee.name(),
                payee == null ? null : payee.account().number().masked(),
                progress.owner,
                Answers.id(progress.paymentFile));
    }

    private static VoucherView voucher(Voucher voucher, String createdAt) {
        Terms terms = voucher.terms();
        WithdrawalDetails withdrawal = terms.details() instanceof WithdrawalDetails details ? details : null;
        return new VoucherView(
                voucher.caller(),
                voucher.callerAddress(),
                Answers.id(terms.accountId()),
                terms.amount().decimal(),
                terms.amount().ccy().code(),
                terms.channel(),
                Answers.id(terms.bankAccountId()),
                terms.businessKey(),
                withdrawal == null ? null : withdrawal.review(),
                withdrawal == null ? null : withdrawal.approvalRef(),
                createdAt);
    }
}
