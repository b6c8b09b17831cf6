package io.sluice.money;

import java.math.BigDecimal;

/** A percentage from 0 to 100, with six decimals at most. */
public record Percent(long millionths) {
    public static final Percent NONE = new Percent(0);
    public static final Percent ALL = new Percent(100_000_000);

    private static final int DECIMALS = 6;

    /** @throws IllegalArgumentException with words that follow a field's name */
    public static Percent parse(String decimal) {
        if (!decimal.matches("[0-9]{1,3}(\\.[0-9]{1,6})?")
                || new BigDecimal(decimal).compareTo(BigDecimal.valueOf(100)) > 0) {
            throw new IllegalArgumentException("must be a decimal from 0 to 100, with six decimals at most");
        }
        return new Percent(new BigDecimal(decimal).movePointRight(DECIMALS).longValueExact());
    }

    @Override
    public String toString() {
        return BigDecimal.valueOf(millionths, DECIMALS).stripTrailingZeros().toPlainString();
    }
}
