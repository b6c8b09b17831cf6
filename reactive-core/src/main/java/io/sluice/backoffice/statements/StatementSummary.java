package io.sluice.backoffice.statements;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import org.jspecify.annotations.Nullable;

/**
 * One account's statement within a file, without its entries.
 *
 * @param movement the sum of its entries in its own currency, in minor units
 */
public record StatementSummary(
        String account,
        Currency ccy,
        @Nullable Money opening,
        @Nullable Money closing,
        long entries,
        long movement) {

    /** Closing balance, less opening balance and entries. Null unless both balances are there in its currency. */
    public @Nullable Money discrepancy() {
        return opening != null
                        && closing != null
                        && opening.ccy().equals(ccy)
                        && closing.ccy().equals(ccy)
                ? new Money(closing.minorUnits() - opening.minorUnits() - movement, ccy)
                : null;
    }

    /** A statement that lacks a balance has nothing to disagree with. */
    public boolean balanced() {
        Money discrepancy = discrepancy();
        return opening == null || closing == null || (discrepancy != null && discrepancy.minorUnits() == 0);
    }
}
