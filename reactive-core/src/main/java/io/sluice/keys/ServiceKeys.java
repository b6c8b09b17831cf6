package io.sluice.keys;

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
}
