package io.sluice.rules.payments.transfer;

import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.InternalPayment;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Terms;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A transfer's own terms.
 *
 * @param expiresAt when a hold ends by itself, if the caller said
 * @param authorisationId the customer's standing authorisation, if this is a merchant's debit
 */
public record TransferDetails(
        Side from,
        Side to,
        boolean hold,
        @Nullable Instant expiresAt,
        @Nullable String authorisationId) implements Terms.Details {

    /** The account that the Procedure is listed under. */
    @Nullable
    AccountId mainAccount() {
        return from.accountId() != null ? from.accountId() : to.accountId();
    }

    @Override
    public List<AccountId> otherAccounts() {
        return from.accountId() != null && to.accountId() != null ? List.of(to.accountId()) : List.of();
    }

    InternalPayment payment(long minorUnits) {
        return InternalPayment.of(from, to, minorUnits);
    }

    @Override
    public Lifecycle lifecycle() {
        return BookTransfer.LIFECYCLE;
    }
}
