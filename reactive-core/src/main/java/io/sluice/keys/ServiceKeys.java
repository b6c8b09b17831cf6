package io.sluice.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;

/**
 * The two keys that every node of a deployment shares.
 *
 * @param audit seals history
 * @param encryption protects bank account numbers
 */
public record ServiceKeys(Secret audit, Secret encryption) {
    public static ServiceKeys random() {
        return new ServiceKeys(Secret.random(), Secret.random());
    }

    /** Tells these keys from others, and gives neither away. */
    public String check() {
        byte[] question = "key check".getBytes(UTF_8);
        return HexFormat.of().formatHex(audit.hmac(question), 0, 8)
                + HexFormat.of().formatHex(encryption.hmac(question), 0, 8);
    }
}
