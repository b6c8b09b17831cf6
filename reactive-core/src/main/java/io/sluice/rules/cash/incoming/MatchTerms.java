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
 * @param namesakeLimit where more users than this share a name, it and a notice of a round amount are not enough
 */
public record MatchTerms(boolean automatic, Map<String, Long> tolerances, Set<Integer> nameFields, int namesakeLimit) {
    public static final MatchTerms USUAL =
            new MatchTerms(true, Map.of("HKD", 300_00L, "USD", 40_00L, "CNH", 300_00L), Name.USUAL_FIELDS, 50);

    public long widestTolerance() {
        return Collections.max(tolerances.values());
    }

    public long tolerance(Money amount) {
        return tolerances.getOrDefault(amount.asReconciled().ccy().code(), 0L);
    }
}
