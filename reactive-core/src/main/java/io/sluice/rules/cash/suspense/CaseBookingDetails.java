package io.sluice.rules.cash.suspense;

import io.sluice.rules.cases.CaseId;
import io.sluice.rules.exposure.LineKeys;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which case a booking belongs to, and between which books it moves the money. */
public record CaseBookingDetails(CaseId caseId, Side from, Side to, String remark)
        implements Terms.Details, LineKeys.NamesCase {

    /** The account that the Procedure is listed under. */
    @Nullable
    AccountId mainAccount() {
        return from.accountId() != null ? from.accountId() : to.accountId();
    }

    @Override
    public List<AccountId> otherAccounts() {
        return from.accountId() != null && to.accountId() != null ? List.of(to.accountId()) : List.of();
    }

    @Override
    public Lifecycle lifecycle() {
        return CaseBooking.LIFECYCLE;
    }
}
