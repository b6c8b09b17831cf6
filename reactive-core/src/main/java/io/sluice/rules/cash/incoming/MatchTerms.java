package io.sluice.rules.cash.incoming;

import io.sluice.money.Money;
import io.sluice.rules.ledger.Name;
import java.util.Collections;
import java.util.Map;
import java.util.Set;

/**
 * How one channel's credits are matched.
 *
 * @param automatic without it, Sluice only suggests
 * @param tolerances by currency code, in minor units: how much less than a notice may arrive
 * @param nameFields the lengths at which the bank may have cut a name
 */
public record MatchTerms(boolean automatic, Map<String, Long> tolerances, Set<Integer> nameFields) {
    public static final MatchTerms USUAL =
            new MatchTerms(true, Map.of("HKD", 300_00L, "USD", 40_00L, "CNH", 300_00L), Name.FIELDS_ON_THE_WAY);

    public long widestTolerance() {
        return Collections.max(tolerances.values());
    }

    public long tolerance(Money amount) {
        return tolerances.getOrDefault(amount.asReconciled().ccy().code(), 0L);
    }
}
