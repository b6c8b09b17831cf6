package io.sluice.bank;

import io.sluice.decision.Key;
import org.jspecify.annotations.Nullable;

/** A customer's account at a bank. */
public record BankAccount(
        BankAccountId id,
        int revision,
        String userId,
        String channel,
        SealedNumber number,
        String holderName,
        @Nullable String bankCode,
        Mandate mandate) {

    /** What makes a bank account unique. */
    public record Identity(String userId, String channel, String numberDigest) implements Key<BankAccountId> {}

    public Identity identity() {
        return new Identity(userId, channel, number.digest());
    }

    BankAccount with(Mandate newMandate) {
        return new BankAccount(id, revision + 1, userId, channel, number, holderName, bankCode, newMandate);
    }
}
