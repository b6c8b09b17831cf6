package io.sluice.suspense;

import io.sluice.cases.CaseId;
import io.sluice.ledger.AccountId;
import io.sluice.ledger.Side;
import io.sluice.procedure.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which case a settlement belongs to, and between which books it moves the money. */
public record SettlementDetails(CaseId caseId, Side from, Side to, String remark) implements Terms.Details {

    /** The account that the Procedure is listed under. */
    @Nullable
    AccountId mainAccount() {
        return from.accountId() != null ? from.accountId() : to.accountId();
    }

    @Override
    public List<AccountId> otherAccounts() {
        return from.accountId() != null && to.accountId() != null ? List.of(to.accountId()) : List.of();
    }
}
