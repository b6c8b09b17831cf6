package io.sluice.rules.payments.transfer;

import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Reason;
import org.jspecify.annotations.Nullable;

/** Holds a merchant's debit to its authorisation. Other transfers have none, and pass. */
final class Debits {
    private Debits() {}

    static @Nullable Reason obstacle(Draft draft) {
        return obstacle(draft, draft.terms().amount().minorUnits());
    }

    /** A hold counts in the period in which it was made, and nothing is left of a period that has ended. */
    static @Nullable Reason obstacleToIncrease(Draft draft, long total) {
        Authorisation given = authorisation(draft);
        boolean over = given != null
                && (total > given.grant().limit().minorUnits()
                        || !given.samePeriod(draft.voucher().createdAt(), draft.now()));
        return over ? Reason.of(Reason.Code.OVER_AUTHORISED_LIMIT) : obstacle(draft, total);
    }

    private static @Nullable Reason obstacle(Draft draft, long total) {
        Authorisation given = authorisation(draft);
        if (given == null) {
            return null;
        }
        if (!given.inForce(draft.now())) {
            return Reason.of(Reason.Code.AUTHORISATION_ENDED);
        }
        long more = total - TransferProgress.of(draft).authorised;
        return more > given.leftAt(draft.voucher().createdAt()) ? Reason.of(Reason.Code.OVER_AUTHORISED_LIMIT) : null;
    }

    /** Sets how much of the limit this transfer uses up, in the period in which it was made. */
    static void count(Draft draft, long minorUnits) {
        Authorisation given = authorisation(draft);
        long change = minorUnits - TransferProgress.of(draft).authorised;
        if (given != null && change != 0) {
            draft.decision()
                    .put(given.key(), given.using(change, draft.voucher().createdAt()));
            TransferProgress.of(draft).authorised = minorUnits;
        }
    }

    private static @Nullable Authorisation authorisation(Draft draft) {
        String id = BookTransfer.details(draft.terms()).authorisationId();
        return id == null ? null : draft.decision().get(Authorisation.key(id));
    }
}
