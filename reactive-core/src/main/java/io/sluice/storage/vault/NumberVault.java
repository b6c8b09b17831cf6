package io.sluice.storage.vault;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.bank.SealedNumber;
import io.sluice.keys.Secret;
import java.text.Normalizer;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Encrypts bank account numbers, and the other secrets that the database holds. */
public final class NumberVault {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{Z}.\\-]+");
    private static final Pattern NUMBER = Pattern.compile("[0-9A-Z]{4,34}");

    private final TextCipher cipher;
    private final Secret digestKey;

    /** Its digests match no database's. A node gets its vault from {@link KeyRegister#admit}. */
    public NumberVault(Secret encryption) {
        this(encryption.withOthers(), encryption.derive("number digest"));
    }

    NumberVault(List<Secret> keys, Secret digestKey) {
        this.cipher = new TextCipher("number", keys);
        this.digestKey = digestKey;
        // The JDK reads its crypto policy from disk on first use; that must not happen on an event loop.
        reveal(seal("0000"));
    }

    /**
     * Seals a number as people type it: spaces, dots, dashes, letter case and character width make no difference.
     *
     * @throws IllegalArgumentException with words that follow a field's name, and never the number
     */
    public SealedNumber seal(String typed) {
        String number = SEPARATORS
                .matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC))
                .replaceAll("")
                .toUpperCase(Locale.ROOT);
        if (!NUMBER.matcher(number).matches()) {
            throw new IllegalArgumentException("must have 4 to 34 digits and letters");
        }
        String digest = Base64.getEncoder().withoutPadding().encodeToString(digestKey.hmac(number.getBytes(UTF_8)));
        return new SealedNumber(cipher.encrypt(number), digest, SealedNumber.mask(number));
    }

    public String reveal(SealedNumber number) {
        return cipher.decrypt(number.cipher());
    }

    /** Whether its cipher, digest and mask are all of one number. */
    boolean isWhole(SealedNumber number) {
        try {
            SealedNumber again = seal(reveal(number));
            return again.digest().equals(number.digest()) && again.masked().equals(number.masked());
        } catch (RuntimeException unreadable) {
            return false;
        }
    }

    /** For any other secret that is stored. Equal texts give equal results. */
    public String encrypt(String text) {
        return cipher.encrypt(text);
    }

    public String decrypt(String stored) {
        return cipher.decrypt(stored);
    }
}
