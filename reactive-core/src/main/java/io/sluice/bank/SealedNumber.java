package io.sluice.bank;

/**
 * A bank account number in the forms that may be stored. The rules never see the number itself.
 *
 * @param digest keyed, and equal for equal numbers
 */
public record SealedNumber(String cipher, String digest, String masked) {
    /** Shows the last four characters at most, and never more than half of the number. */
    public static String mask(String number) {
        return "****" + number.substring(number.length() - Math.min(4, number.length() / 2));
    }

    @Override
    public String toString() {
        return masked;
    }
}
