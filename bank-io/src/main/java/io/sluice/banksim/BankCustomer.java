package io.sluice.banksim;

import io.sluice.bank.SealedNumber;
import org.jspecify.annotations.Nullable;

/** Who acts at a simulated bank, and the trading account that they name there. */
public record BankCustomer(
        String number,
        String holderName,
        @Nullable String tradeAccId,
        @Nullable String market) {
    @Override
    public String toString() {
        return SealedNumber.mask(number);
    }
}
