package io.sluice.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** A random key of 256 bits, with any others that a rotation keeps for reading. It prints as nothing. */
public final class Secret {
    private static final int BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final byte[] bytes;
    private final List<Secret> others;
    private final ThreadLocal<Mac> mac = ThreadLocal.withInitial(this::newMac);

    private Secret(byte[] bytes) {
        this(bytes, List.of());
    }

    private Secret(byte[] bytes, List<Secret> others) {
        this.bytes = bytes;
        this.others = others;
    }

    public static Secret random() {
        byte[] bytes = new byte[BYTES];
        RANDOM.nextBytes(bytes);
        return new Secret(bytes);
    }

    /**
     * Reads the form that {@link #encoded} writes, or several with commas between them. The first is the one in use.
     *
     * @throws IllegalArgumentException with words that follow a setting's name
     */
    public static Secret parse(String text) {
        List<Secret> all = Stream.of(text.split(",", -1))
                .map(String::strip)
                .distinct()
                .map(Secret::parseOne)
                .toList();
        return new Secret(all.get(0).bytes, all.subList(1, all.size()));
    }

    private static Secret parseOne(String base64) {
        if (!base64.matches("[A-Za-z0-9+/]{43}=")) {
            throw new IllegalArgumentException("must be 32 bytes in Base64, as `sluice keygen` prints them");
        }
        return new Secret(Base64.getDecoder().decode(base64));
    }

    /** A key whose length another party has chosen. */
    public static Secret of(byte[] bytes) {
        return new Secret(bytes.clone());
    }

    /** This key, and then the others. */
    public List<Secret> withOthers() {
        return Stream.concat(Stream.of(this), others.stream()).toList();
    }

    /** Tells this key from others, and does not give it away. */
    public String fingerprint() {
        return HexFormat.of().formatHex(hmac("key check".getBytes(UTF_8)), 0, 8);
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
