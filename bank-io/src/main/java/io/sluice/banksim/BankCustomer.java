package io.sluice.banksim;

import io.sluice.bank.SealedNumber;
import org.jspecify.annotations.Nullable;

/** Who acts at a simulated bank, the trading account that they name there, and what else they type. */
public record BankCustomer(
        String number,
        String holderName,
        @Nullable String tradeAccId,
        @Nullable String market,
        @Nullable String message) {
    public BankCustomer(String number, String holderName, @Nullable String tradeAccId, @Nullable String market) {
        this(number, holderName, tradeAccId, market, null);
    }

    @Override
    public String toString() {
        return SealedNumber.mask(number);
    }
}
