package io.sluice.rules.ledger;

import io.sluice.money.Money;
import io.sluice.rules.kernel.Effect;
import java.time.Instant;

/**
 * One amount moved from one book to another.
 *
 * @param version the Procedure's Flow that made it
 * @param accountId the customer whose buckets it touches, or 0 between house accounts
 * @param after that customer's balance afterwards
 */
public record Posting(
        long procedureId,
        int version,
        long accountId,
        Book from,
        Book to,
        Money amount,
        Balance after,
        Instant createdAt)
        implements Effect {

    public Balance before() {
        return after.moved(to, from, amount.minorUnits());
    }
}
