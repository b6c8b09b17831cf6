package io.sluice.rules.mandates;

import java.util.regex.Pattern;

/** Tells an IBAN from a bank's own account number. */
public final class Iban {
    private static final Pattern FORM = Pattern.compile("[A-Z]{2}[0-9]{2}[A-Z0-9]{11,30}");

    private Iban() {}

    public static boolean is(String number) {
        if (!FORM.matcher(number).matches()) {
            return false;
        }
        int remainder = 0;
        for (char symbol : (number.substring(4) + number.substring(0, 4)).toCharArray()) {
            int value = Character.digit(symbol, Character.MAX_RADIX);
            remainder = (remainder * (value < 10 ? 10 : 100) + value) % 97;
        }
        return remainder == 1;
    }

    /** The same, but throws {@link IllegalArgumentException} for what is meant as an IBAN and is mistyped. */
    public static boolean checked(String number) {
        boolean iban = is(number);
        if (!iban && FORM.matcher(number).matches() && Address.isCountry(number.substring(0, 2))) {
            throw new IllegalArgumentException("has the form of an IBAN, and its checksum is wrong");
        }
        return iban;
    }
}
