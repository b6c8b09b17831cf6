package io.sluice.channel;

import io.sluice.bank.SealedNumber;
import org.jspecify.annotations.Nullable;

/** A customer's bank account, with its number in the clear. It prints masked. */
public record Payee(
        String number, String holderName, @Nullable String bankCode) {
    /** Masks a number wherever it stands in a message that is to be kept. */
    public static String maskIn(String message, @Nullable String number) {
        return number == null || number.isEmpty() ? message : message.replace(number, SealedNumber.mask(number));
    }

    @Override
    public String toString() {
        return SealedNumber.mask(number);
    }
}
