package io.sluice.api.cash;

import io.sluice.http.Answers;
import io.sluice.http.HolderName;
import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Schema(name = "DepositNotice")
public record DepositNoticeView(
        String id,
        String accountId,
        HolderName holderName,
        String userId,
        String amount,
        String ccy,
        @Nullable String channel,

        @Schema(allowableValues = {"waiting", "matched", "expired", "cancelled"})
        String state,

        @Schema(description = "For the customer to quote with the transfer")
        String reference,

        @Schema(description = "The deposit, once it is matched") @Nullable
        String procedureId,

        String createdAt,
        String expiresAt) {
    public static DepositNoticeView of(DepositNotice notice, Instant now) {
        DepositNotice.Announced announced = notice.announced();
        return new DepositNoticeView(
                notice.id(),
                notice.accountId().toString(),
                HolderName.of(notice.accountId()),
                notice.userId(),
                announced.amount().decimal(),
                announced.amount().ccy().code(),
                announced.channel(),
                Wire.name(notice.stageAt(now)),
                notice.reference(),
                Answers.id(notice.procedureId()),
                Times.format(notice.createdAt()),
                Times.format(notice.expiresAt()));
    }
}
