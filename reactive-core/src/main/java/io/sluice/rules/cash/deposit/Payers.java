package io.sluice.rules.cash.deposit;

import io.sluice.rules.procedure.Draft;
import io.sluice.rules.review.ThirdParties;
import org.jspecify.annotations.Nullable;

/** What the policy on third parties makes of a deposit's payer. */
final class Payers {
    private Payers() {}

    /** Matching has compared the names already, and knows how the channel's bank cuts and masks them. */
    static @Nullable String unchecked(Draft draft) {
        DepositDetails details = Deposit.details(draft.terms());
        return details.matched() == null ? details.payerName() : null;
    }

    static boolean goesBack(Draft draft) {
        return !Deposit.pulled(draft.terms())
                && ThirdParties.goesBack(draft.settings(), draft.account(), unchecked(draft));
    }

    /** The policy may have changed while it was being reviewed. */
    static void mustBeWelcome(Draft draft) {
        if (!Deposit.pulled(draft.terms())) {
            ThirdParties.mustBeWelcome(draft.decision(), draft.account(), unchecked(draft));
        }
    }
}
