package io.sluice.rules.mandates;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Names a bank, by its BIC or by its number in a clearing system.
 *
 * @param clearingSystem ISO 20022's code for that system; null for a BIC
 */
public record BankCode(String code, @Nullable String clearingSystem, String country) {
    private static final Pattern BIC = Pattern.compile("[A-Z]{6}[A-Z2-9][A-NP-Z0-9]([A-Z0-9]{3})?");
    private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{Z}-]+");
    private static final Pattern DIGITS = Pattern.compile("[0-9]+");
    private static final int[] ABA_WEIGHTS = {3, 7, 1};

    /** Spaces, dashes, letter case and character width make no difference. */
    public static Optional<BankCode> find(@Nullable String typed) {
        String code = SEPARATORS
                .matcher(Normalizer.normalize(requireNonNullElse(typed, ""), Normalizer.Form.NFKC))
                .replaceAll("")
                .toUpperCase(Locale.ROOT);
        if (BIC.matcher(code).matches()) {
            return Optional.of(new BankCode(code, null, code.substring(4, 6)))
                    .filter(bic -> Address.isCountry(bic.country));
        }
        return switch (DIGITS.matcher(code).matches() ? code.length() : 0) {
            case 3, 6 -> Optional.of(new BankCode(code, "HKNCC", "HK"));
            case 9 -> Optional.of(new BankCode(code, "USABA", "US")).filter(aba -> fitsAbaChecksum(code));
            case 12 -> Optional.of(new BankCode(code, "CNAPS", "CN"));
            default -> Optional.empty();
        };
    }

    /** Throws {@link IllegalArgumentException} with words that follow a field's name. */
    public static BankCode parse(String typed) {
        return find(typed)
                .orElseThrow(
                        () -> new IllegalArgumentException(
                                "must be a BIC, or a clearing code: Hong Kong's 3 digits (6 with the branch), a valid ABA number of 9, or CNAPS's 12"));
    }

    /** The same check, for a code that is kept as it was typed. */
    public static String checked(String typed) {
        parse(typed);
        return typed;
    }

    private static boolean fitsAbaChecksum(String code) {
        return IntStream.range(0, code.length())
                                .map(place -> (code.charAt(place) - '0') * ABA_WEIGHTS[place % 3])
                                .sum()
                        % 10
                == 0;
    }
}
