package io.sluice.api.cash;

import io.sluice.http.Answers;
import io.sluice.rules.cash.paymentfile.FileStanding;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.cash.withdrawal.OutgoingProgress;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.Procedure;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.PaymentFileTable;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** A payment file as callers see it. */
@Schema(name = "PaymentFile")
public record PaymentFileView(
        String id,
        String channel,
        String operator,
        String createdAt,

        @Schema(description = "Its MsgId, which the bank knows it by")
        String messageId,

        @Schema(allowableValues = {"created", "at_bank", "paid", "partly_paid", "rejected"})
        String state,

        @Schema(description = "Whether it may still be taken to the bank")
        boolean downloadable,

        List<PaymentView> payments,
        List<LeftOutView> leftOut) {

    @Schema(name = "Payment")
    record PaymentView(
            String procedureId,
            String bankRefId,
            String amount,
            String ccy,
            String date,

            @Schema(allowableValues = {"pending", "paid", "rejected", "returned"})
            String state,

            @Nullable String reason,

            @Schema(description = "The open review that would give it back") @Nullable
            String reviewId) {
        static PaymentView of(PaymentFile.Payment payment, Procedure withdrawal) {
            return new PaymentView(
                    payment.procedureId().toString(),
                    payment.reference(),
                    payment.amount().decimal(),
                    payment.amount().ccy().code(),
                    payment.date().toString(),
                    Wire.name(FileStanding.stateOf(withdrawal)),
                    withdrawal.reason() == null ? null : withdrawal.reason().text(),
                    Answers.id(
                            withdrawal.reviewId() != null
                                    ? withdrawal.reviewId()
                                    : OutgoingProgress.of(withdrawal).giveBackReview));
        }
    }

    @Schema(name = "LeftOut")
    record LeftOutView(
            String procedureId,

            @Schema(
                    allowableValues = {
                        "awaits_approval",
                        "may_be_paid",
                        "needs_review",
                        "failed_last_check",
                        "payee_incomplete"
                    })
            String why) {
        static List<LeftOutView> of(List<PaymentFile.LeftOut> all) {
            return all.stream()
                    .map(one -> new LeftOutView(one.procedureId().toString(), Wire.name(one.why())))
                    .toList();
        }
    }

    public static Mono<PaymentFileView> of(Statements database, PaymentFile file) {
        return PaymentFileTable.standing(database, file)
                .map(standing -> new PaymentFileView(
                        file.id().toString(),
                        file.channel(),
                        file.operator(),
                        Times.format(file.createdAt()),
                        file.messageId(),
                        Wire.name(standing.state()),
                        standing.whyNotToUpload() == null,
                        IntStream.range(0, file.payments().size())
                                .mapToObj(place -> PaymentView.of(
                                        file.payments().get(place),
                                        standing.withdrawals().get(place)))
                                .toList(),
                        LeftOutView.of(file.leftOut())));
    }
}
