package io.sluice.rules.payments.transfer;

import io.sluice.decision.Rejection;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.InternalPayment;
import io.sluice.rules.procedure.Label;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Terms;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A transfer's own terms.
 *
 * @param expiresAt when a hold ends by itself, if the caller said
 * @param authorisationId the customer's standing authorisation, if this is a merchant's debit
 * @param withdrawableOn until this day begins, the payee cannot withdraw the money
 * @param force the debit goes through on a short or suspended account
 */
public record TransferDetails(
        Side from,
        Side to,
        boolean hold,
        @Nullable Instant expiresAt,
        @Nullable String authorisationId,
        @Nullable LocalDate withdrawableOn,
        boolean force,
        @Nullable String category,
        @Nullable String description)
        implements Terms.Details, Label.Source {

    public TransferDetails(
            Side from, Side to, boolean hold, @Nullable Instant expiresAt, @Nullable String authorisationId) {
        this(from, to, hold, expiresAt, authorisationId, null, false, null, null);
    }

    /** Refuses to force anything but a customer's debit to a house account. */
    public static void mustBeForceable(Side from, Side to) {
        if (from.accountId() == null || to.accountId() != null) {
            throw Rejection.invalid(
                    "force", "goes only with a debit from a customer's account to a clearing account or fees");
        }
    }

    @Override
    public Label labelOf(Posting posting, int earlierAlike) {
        return new Label(category, description);
    }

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
