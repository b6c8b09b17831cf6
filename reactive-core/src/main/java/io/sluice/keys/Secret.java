package io.sluice.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Base64;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** A random key of 256 bits. It prints as nothing. */
public final class Secret {
    private static final int BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final byte[] bytes;
    private final ThreadLocal<Mac> mac = ThreadLocal.withInitial(this::newMac);

    private Secret(byte[] bytes) {
        this.bytes = bytes;
    }

    public static Secret random() {
        byte[] bytes = new byte[BYTES];
        RANDOM.nextBytes(bytes);
        return new Secret(bytes);
    }

    /**
     * Reads the form that {@link #encoded} writes.
     *
     * @throws IllegalArgumentException with words that follow a setting's name
     */
    public static Secret parse(String base64) {
        if (!base64.strip().matches("[A-Za-z0-9+/]{43}=")) {
            throw new IllegalArgumentException("must be 32 bytes in Base64, as `sluice keygen` prints them");
        }
        return new Secret(Base64.getDecoder().decode(base64.strip()));
    }

    /** A key whose length another party has chosen. */
    public static Secret of(byte[] bytes) {
        return new Secret(bytes.clone());
    }

    public String encoded() {
        return Base64.getEncoder().encodeToString(bytes);
    }

    /** A key for one purpose, from which this one cannot be worked out. */
    public Secret derive(String purpose) {
        return new Secret(hmac(purpose.getBytes(UTF_8)));
    }

    public SecretKeySpec forAlgorithm(String algorithm) {
        return new SecretKeySpec(bytes, algorithm);
    }

    /** HMAC-SHA256. */
    public byte[] hmac(byte[] message) {
        return hmac(message, message.length);
    }

    public byte[] hmac(byte[] message, int length) {
        Mac instance = mac.get();
        instance.update(message, 0, length);
        return instance.doFinal();
    }

    private Mac newMac() {
        try {
            Mac instance = Mac.getInstance("HmacSHA256");
            instance.init(forAlgorithm("HmacSHA256"));
            return instance;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public String toString() {
        return "(secret)";
    }
}
