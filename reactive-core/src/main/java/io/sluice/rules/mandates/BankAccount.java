package io.sluice.rules.mandates;

import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A customer's account at a bank.
 *
 * @param closing Sluice has closed the mandate, and the bank has yet to confirm that
 * @param lastNotice the sequence of the bank's last notice about the mandate
 */
public record BankAccount(
        BankAccountId id,
        int revision,
        String userId,
        String channel,
        SealedNumber number,
        String holderName,
        @Nullable String bankCode,
        Mandate mandate,
        boolean closing,
        long lastNotice) {

    /** Every user's registration of one number on one channel. */
    public record Registrations(String channel, String numberDigest) implements Key<List<BankAccountId>> {}

    /** What makes a bank account unique. */
    public record Identity(String userId, String channel, String numberDigest) implements Key<BankAccountId> {}

    public Registrations registrations() {
        return new Registrations(channel, number.digest());
    }

    public Identity identity() {
        return new Identity(userId, channel, number.digest());
    }

    /** A new one, which setting its mandate saves. */
    static BankAccount unsaved(
            Decision decision, Identity identity, SealedNumber number, String holderName, @Nullable String bankCode) {
        var id = new BankAccountId(decision.newId());
        decision.put(identity, id);
        return new BankAccount(
                id, 0, identity.userId(), identity.channel(), number, holderName, bankCode, Mandate.NONE, false, 0);
    }

    BankAccount with(Mandate newMandate, boolean nowClosing) {
        return new BankAccount(
                id, revision + 1, userId, channel, number, holderName, bankCode, newMandate, nowClosing, lastNotice);
    }

    BankAccount heard(long notice) {
        return new BankAccount(id, revision, userId, channel, number, holderName, bankCode, mandate, closing, notice);
    }
}
