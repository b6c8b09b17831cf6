package io.sluice.rules.settings;

import io.sluice.money.Money;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is held against the thresholds: one amount, or all that a user has moved on a day.
 *
 * @param userId null if it is no user's
 * @param own the part that is in the request's currency
 * @param others the parts in other currencies: minor units by code
 */
public record Weight(@Nullable String userId, Money own, Map<String, Long> others) {
    public static Weight of(Money amount) {
        return new Weight(null, amount, Map.of());
    }
}
