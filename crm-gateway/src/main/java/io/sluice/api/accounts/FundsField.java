package io.sluice.api.accounts;

import io.sluice.rules.kernel.Wire;

/** Reads {@code funds}, in a request or an import's row. */
public record FundsField(boolean assetSystemSet) {
    private enum Funds {
        SLUICE,
        OUTSIDE
    }

    /** Whether it says outside. Its {@link IllegalArgumentException} gives the words that follow the field's name. */
    public boolean outside(String text) {
        boolean outside = Wire.parse(Funds.class, text) == Funds.OUTSIDE;
        if (outside && !assetSystemSet) {
            throw new IllegalArgumentException("can be outside only once sluice.funds.url is set");
        }
        return outside;
    }
}
