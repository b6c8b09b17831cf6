package io.sluice.api.cases;

import io.sluice.http.Answers;
import io.sluice.http.HolderName;
import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A case. Signed amounts are as on a statement: money into the firm's bank account is positive. */
@Schema(name = "Case")
public record CaseView(
        String id,
        String kind,
        String priority,
        String state,
        String summary,

        @Schema(description = "What the summary says, for programs and other languages; absent if it is free text")
        @Nullable
        String summaryCode,

        List<String> summaryArguments,
        @Nullable String procedureId,
        @Nullable String accountId,
        HolderName holderName,
        @Nullable String channel,

        @Schema(description = "What is still to be settled; negative if it is owed to suspense") @Nullable
        String amount,

        @Schema(description = "The part of it that unfinished Procedures have claimed") @Nullable
        String reservedAmount,

        @Nullable String ccy,
        boolean inSuspense,

        @Schema(description = "What the bank's evidence says that it moved; a debit is negative") @Nullable
        String bankAmount,

        @Schema(description = "What the books have on the bank's house account, with corrections") @Nullable
        String bookedAmount,

        @Schema(description = "bank_amount less booked_amount") @Nullable
        String openAmount,

        @Schema(description = "The adjustment that would close it") @Nullable
        CorrectionView correction,

        @Schema(description = "A supervisor has closed it with money open, which can still be booked")
        boolean accepted,

        @Nullable String owner,
        @Nullable String resolution,
        String firstSeenAt,
        @Nullable String closedAt) {

    @Schema(name = "Correction")
    public record CorrectionView(String from, String to, String amount, String ccy) {}

    public static CaseView of(Case found) {
        Case.Finding finding = found.finding();
        Case.Item item = found.item();
        Case.Figures figures = found.figures();
        Case.Offer offer = figures == null ? null : figures.correction();
        Money amount = item != null
                ? item.open()
                : figures == null
                        ? null
                        : new Money(
                                Math.abs(figures.open().minorUnits()),
                                figures.open().ccy());
        long reserved = item != null ? item.reserved() : figures == null ? 0 : figures.reserved();
        boolean nothingOpen = figures != null && figures.open().minorUnits() == 0;
        return new CaseView(
                found.id().toString(),
                Wire.name(finding.kind()),
                finding.priority().name(),
                found.isOpen() ? "open" : "closed",
                finding.summary(),
                finding.code(),
                finding.arguments(),
                Answers.id(finding.procedureId()),
                Answers.id(finding.accountId()),
                HolderName.of(finding.accountId()),
                finding.channel(),
                amount == null || nothingOpen ? null : amount.decimal(),
                amount == null || nothingOpen ? null : amount.ccy().format(reserved),
                amount == null ? null : amount.ccy().code(),
                item != null && item.onSuspense(),
                figures == null ? null : figures.bank().decimal(),
                figures == null ? null : figures.booked().decimal(),
                figures == null ? null : figures.open().decimal(),
                offer == null
                        ? null
                        : new CorrectionView(
                                offer.from().toString(),
                                offer.to().toString(),
                                offer.amount().decimal(),
                                offer.amount().ccy().code()),
                figures != null && figures.accepted(),
                found.owner(),
                found.resolution(),
                Times.format(found.firstSeenAt()),
                Answers.time(found.closedAt()));
    }
}
