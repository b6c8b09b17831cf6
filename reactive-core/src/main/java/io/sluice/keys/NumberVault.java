package io.sluice.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.bank.SealedNumber;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Encrypts bank account numbers with AES-256-GCM. */
public final class NumberVault {
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BITS = 128;
    private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{Z}.\\-]+");
    private static final Pattern NUMBER = Pattern.compile("[0-9A-Z]{4,34}");

    private final SecretKeySpec key;
    private final Secret digestKey;
    private final Secret nonceKey;

    @SuppressWarnings("ThreadLocalUsage") // One vault lives as long as its node.
    private final ThreadLocal<Cipher> cipher = ThreadLocal.withInitial(NumberVault::newCipher);

    public NumberVault(Secret encryption) {
        this.key = encryption.derive("number cipher").forAlgorithm("AES");
        this.digestKey = encryption.derive("number digest");
        this.nonceKey = encryption.derive("number nonce");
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
        byte[] plain = number.getBytes(UTF_8);
        // A nonce derived from the number repeats only with the number itself, which the digest shows anyway.
        byte[] nonce = Arrays.copyOf(nonceKey.hmac(plain), NONCE_BYTES);
        byte[] encrypted = run(newCipher(), Cipher.ENCRYPT_MODE, nonce, plain);
        Base64.Encoder base64 = Base64.getEncoder().withoutPadding();
        byte[] stored = ByteBuffer.allocate(NONCE_BYTES + encrypted.length)
                .put(nonce)
                .put(encrypted)
                .array();
        return new SealedNumber(
                base64.encodeToString(stored), base64.encodeToString(digestKey.hmac(plain)), SealedNumber.mask(number));
    }

    public String reveal(SealedNumber number) {
        byte[] stored = Base64.getDecoder().decode(number.cipher());
        byte[] nonce = Arrays.copyOf(stored, NONCE_BYTES);
        byte[] encrypted = Arrays.copyOfRange(stored, NONCE_BYTES, stored.length);
        return new String(run(cipher.get(), Cipher.DECRYPT_MODE, nonce, encrypted), UTF_8);
    }

    private byte[] run(Cipher instance, int mode, byte[] nonce, byte[] input) {
        try {
            instance.init(mode, key, new GCMParameterSpec(TAG_BITS, nonce));
            return instance.doFinal(input);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("A bank account number does not fit the encryption key", e);
        }
    }

    private static Cipher newCipher() {
        try {
            return Cipher.getInstance("AES/GCM/NoPadding");
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
