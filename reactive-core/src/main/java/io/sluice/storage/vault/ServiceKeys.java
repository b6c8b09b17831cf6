package io.sluice.storage.vault;

import io.sluice.keys.Secret;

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
