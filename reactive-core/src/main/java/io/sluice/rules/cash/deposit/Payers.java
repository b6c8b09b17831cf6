package io.sluice.rules.cash.deposit;

import io.sluice.rules.ledger.Name;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.review.Concern;
import io.sluice.rules.review.ThirdParties;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the policy on third parties makes of a deposit's payer. */
final class Payers {
    private Payers() {}

    /** A line may mask, cut or leave out the name that its payer is listed under. */
    static List<Concern> listedAsMatched(Draft draft) {
        return Deposit.details(draft.terms()).matched() == null
                ? List.of()
                : Name.allOf(draft.account()).stream()
                        .flatMap(name -> Concern.ofPayer(draft.settings(), name.written(), null).stream())
                        .toList();
    }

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
