package io.sluice.storage.vault;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.keys.Secret;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** AES-256-GCM for short texts. It writes with the first of its keys, and reads with whichever fits. */
final class TextCipher {
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BITS = 128;

    private final List<SecretKeySpec> keys;
    private final Secret nonceKey;

    @SuppressWarnings("ThreadLocalUsage") // One lives as long as its node.
    private final ThreadLocal<Cipher> reading = ThreadLocal.withInitial(TextCipher::newCipher);

    TextCipher(String purpose, List<Secret> secrets) {
        this.keys = secrets.stream()
                .map(secret -> secret.derive(purpose + " cipher").forAlgorithm("AES"))
                .toList();
        this.nonceKey = secrets.get(0).derive(purpose + " nonce");
    }

    /** The nonce is derived from the text, so it repeats only with the text itself. */
    String encrypt(String text) {
        byte[] plain = text.getBytes(UTF_8);
        byte[] nonce = Arrays.copyOf(nonceKey.hmac(plain), NONCE_BYTES);
        try {
            Cipher cipher = newCipher();
            cipher.init(Cipher.ENCRYPT_MODE, keys.get(0), new GCMParameterSpec(TAG_BITS, nonce));
            byte[] stored = Arrays.copyOf(nonce, NONCE_BYTES + cipher.getOutputSize(plain.length));
            cipher.doFinal(plain, 0, plain.length, stored, NONCE_BYTES);
            return Base64.getEncoder().withoutPadding().encodeToString(stored);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    String decrypt(String encrypted) {
        byte[] stored = Base64.getDecoder().decode(encrypted);
        Cipher cipher = reading.get();
        GeneralSecurityException misfit = null;
        for (SecretKeySpec key : keys) {
            try {
                cipher.init(Cipher.DECRYPT_MODE, key, new GCMParameterSpec(TAG_BITS, stored, 0, NONCE_BYTES));
                return new String(cipher.doFinal(stored, NONCE_BYTES, stored.length - NONCE_BYTES), UTF_8);
            } catch (GeneralSecurityException e) {
                misfit = e;
            }
        }
        throw new IllegalStateException("A stored value fits no encryption key that is given", misfit);
    }

    private static Cipher newCipher() {
        try {
            return Cipher.getInstance("AES/GCM/NoPadding");
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
