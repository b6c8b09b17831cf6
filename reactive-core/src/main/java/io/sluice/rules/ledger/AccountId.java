package io.sluice.rules.ledger;

import io.sluice.rules.kernel.Key;

/** Loading this fact locks the account until the batch ends. */
public record AccountId(long value) implements Key<Account> {
    @Override
    public String toString() {
        return Long.toString(value);
    }
}
