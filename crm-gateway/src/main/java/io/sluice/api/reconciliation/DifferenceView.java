package io.sluice.api.reconciliation;

import io.sluice.backoffice.matching.DifferenceTable;
import io.sluice.http.Answers;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.reconciliation.Difference;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "Difference", description = "Amounts are signed as on a statement: debits are negative.")
record DifferenceView(
        String id,

        @Schema(allowableValues = {"bank_only", "book_only", "amount_mismatch", "status_mismatch", "duplicate"})
        String kind,

        @Schema(allowableValues = {"open", "accepted", "resolved", "explained"})
        String state,

        String channel,
        String date,
        String reference,
        @Nullable String procedureId,
        @Nullable String accountId,
        @Nullable String bankAmount,
        @Nullable String bankCcy,
        @Nullable String bookAmount,
        @Nullable String bookCcy,
        @Nullable String bankReference,
        @Nullable String counterparty,
        @Nullable String narrative,
        String summary,
        String caseId) {

    static DifferenceView of(DifferenceTable.Kept kept) {
        Difference found = kept.difference();
        Difference.Ours ours = found.ours();
        Difference.Theirs line = found.theirs();
        return new DifferenceView(
                Long.toString(kept.id()),
                Wire.name(found.kind()),
                Wire.name(kept.standing()),
                found.channel(),
                found.day().toString(),
                found.reference(),
                ours == null ? null : ours.id().toString(),
                ours == null ? null : Answers.id(ours.accountId()),
                ReconciliationView.decimal(found.bank()),
                found.bank() == null ? null : found.bank().ccy().code(),
                ReconciliationView.decimal(found.book()),
                found.book() == null ? null : found.book().ccy().code(),
                line == null ? null : line.bankReference(),
                line == null ? null : line.counterparty(),
                line == null ? null : line.narrative(),
                found.summary(),
                kept.caseId().toString());
    }
}
