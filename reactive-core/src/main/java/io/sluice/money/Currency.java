package io.sluice.money;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** An ISO 4217 currency, or CNH. */
public record Currency(String code, int decimals) {
    private static final Map<String, Currency> KNOWN = known();

    public static Optional<Currency> find(String code) {
        return Optional.ofNullable(KNOWN.get(code));
    }

    public static Collection<Currency> all() {
        return Collections.unmodifiableCollection(KNOWN.values());
    }

    public static Currency of(String code) {
        return find(code).orElseThrow(() -> new IllegalArgumentException("is not an ISO 4217 currency code or CNH"));
    }

    /** Writes minor units with exactly this currency's decimals. */
    public String format(long minorUnits) {
        return BigDecimal.valueOf(minorUnits, decimals).toPlainString();
    }

    private static Map<String, Currency> known() {
        Map<String, Currency> known = new HashMap<>();
        for (var iso : java.util.Currency.getAvailableCurrencies()) {
            // Metals and test codes have no minor unit.
            if (iso.getDefaultFractionDigits() >= 0) {
                known.put(iso.getCurrencyCode(), new Currency(iso.getCurrencyCode(), iso.getDefaultFractionDigits()));
            }
        }
        known.put("CNH", new Currency("CNH", 2));
        return known;
    }

    @Override
    public String toString() {
        return code;
    }
}
