package io.sluice.bank;

import io.sluice.decision.Key;

/** Names a customer's bank account. */
public record BankAccountId(long value) implements Key<BankAccount> {
    @Override
    public String toString() {
        return Long.toString(value);
    }
}
