package io.sluice.rules.mandates;

import io.sluice.rules.kernel.Key;

/** Names a customer's bank account. */
public record BankAccountId(long value) implements Key<BankAccount> {
    @Override
    public String toString() {
        return Long.toString(value);
    }
}
