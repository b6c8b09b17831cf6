package io.sluice.rules.mandates;

import io.sluice.rules.kernel.BankCall;

/** Asks a bank for a mandate or how the asking stands, or closes one. */
public record MandateCall(BankAccount bankAccount) implements BankCall {
    @Override
    public String channel() {
        return bankAccount.channel();
    }
}
