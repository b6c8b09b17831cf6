package io.sluice.rules.exposure;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import java.util.List;

/**
 * An adjustment that names an exposure.
 *
 * @param booked false while it waits for approval
 * @param reserves keys that it takes when it is booked, so that nobody reports the same money again
 */
public record Correction(
        ProcedureId id, Side from, Side to, Money amount, boolean booked, List<ProcedureKey> reserves) {
    /** What it brings one side, in minor units. */
    public long change(Side side) {
        return (to.equals(side) ? amount.minorUnits() : 0) - (from.equals(side) ? amount.minorUnits() : 0);
    }

    boolean in(Currency ccy) {
        return amount.asReconciled()
                .ccy()
                .equals(new Money(0, ccy).asReconciled().ccy());
    }
}
