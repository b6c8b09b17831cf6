package io.sluice.money;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** A whole number of a currency's minor units. */
public record Money(long minorUnits, Currency ccy) {
    public static final long MAX_MINOR_UNITS = 1_000_000_000_000_000L;
    private static final Pattern DECIMAL = Pattern.compile("-?[0-9]{1,30}(\\.[0-9]{1,30})?");

    /**
     * Reads a decimal such as {@code 100.00}, from zero up to the largest amount. It never rounds.
     *
     * @throws IllegalArgumentException with words that follow a field's name
     */
    public static Money parse(String decimal, Currency ccy) {
        if (!DECIMAL.matcher(decimal).matches()) {
            throw new IllegalArgumentException("must be a plain decimal such as 100.00");
        }
        BigDecimal value = new BigDecimal(decimal);
        if (value.scale() > ccy.decimals()) {
            throw new IllegalArgumentException("has more than the %d decimals of %s".formatted(ccy.decimals(), ccy));
        }
        if (value.signum() < 0) {
            throw new IllegalArgumentException("must not be negative");
        }
        BigDecimal minorUnits = value.movePointRight(ccy.decimals());
        if (minorUnits.compareTo(BigDecimal.valueOf(MAX_MINOR_UNITS)) > 0) {
            throw new IllegalArgumentException("must be at most " + ccy.format(MAX_MINOR_UNITS));
        }
        return new Money(minorUnits.longValueExact(), ccy);
    }

    /** The amount that equals a decimal, if this currency has one. */
    public static Optional<Money> exactly(BigDecimal value, Currency ccy) {
        BigDecimal minorUnits = value.movePointRight(ccy.decimals()).stripTrailingZeros();
        return minorUnits.scale() <= 0 && minorUnits.abs().compareTo(BigDecimal.valueOf(MAX_MINOR_UNITS)) <= 0
                ? Optional.of(new Money(minorUnits.longValueExact(), ccy))
                : Optional.empty();
    }

    public String decimal() {
        return ccy.format(minorUnits);
    }

    /** Statements call CNH by the code CNY, so to reconciliation the two are one currency. */
    public Money asReconciled() {
        return ccy.code().equals("CNY") ? new Money(minorUnits, Currency.of("CNH")) : this;
    }

    @Override
    public String toString() {
        return decimal() + " " + ccy;
    }
}
