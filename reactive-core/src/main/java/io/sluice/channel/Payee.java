package io.sluice.channel;

import io.sluice.bank.SealedNumber;
import org.jspecify.annotations.Nullable;

/** A customer's bank account, with its number in the clear. It prints masked. */
public record Payee(
        String number, String holderName, @Nullable String bankCode) {
    public Payee masked() {
        return new Payee(SealedNumber.mask(number), holderName, bankCode);
    }

    @Override
    public String toString() {
        return SealedNumber.mask(number);
    }
}
