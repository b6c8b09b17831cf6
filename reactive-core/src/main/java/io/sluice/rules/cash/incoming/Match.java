package io.sluice.rules.cash.incoming;

import org.jspecify.annotations.Nullable;

/**
 * What matching makes of one credit.
 *
 * @param owner null unless exactly one account fits
 */
public record Match(Credit credit, Why why, @Nullable Candidate owner) {
    /** Why a credit is booked, or is not. */
    public enum Why {
        FITS,
        /** It fits, by a file that a person uploaded and nobody has approved yet. */
        AWAITS_APPROVAL,
        NOT_ENOUGH,
        /** It is meant for an account whose holder is not the payer. */
        THIRD_PARTY,
        TWO_CUSTOMERS,
        /** One customer fits, and something else on the line points to another. */
        POINTS_TWO_WAYS,
        /** One customer fits, and nothing says which of their accounts. */
        SEVERAL_ACCOUNTS,
        /** It fits by name and notice alone, and another user has that name. */
        NAMESAKES,
        /** It may be money that the account has had already. */
        POSSIBLE_DUPLICATE,
        /** A debit with no Procedure may be its reversal. */
        MAY_BE_REVERSED,
        /** The channel does not match deposits by itself. */
        SWITCHED_OFF;

        /** Doubt between two customers does not end because one of their notices does. People decide such a credit. */
        public boolean lasts() {
            return this == TWO_CUSTOMERS || this == POINTS_TWO_WAYS;
        }
    }

    static Match no(Credit credit, Why why) {
        return new Match(credit, why, null);
    }
}
