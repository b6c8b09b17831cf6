package io.sluice.rules.mandates;

import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.kernel.Wire;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
        Particulars particulars,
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
            Decision decision,
            Identity identity,
            SealedNumber number,
            String holderName,
            @Nullable String bankCode,
            Particulars particulars) {
        var id = new BankAccountId(decision.newId());
        decision.put(identity, id);
        return new BankAccount(
                id,
                0,
                identity.userId(),
                identity.channel(),
                number,
                holderName,
                bankCode,
                particulars,
                Mandate.NONE,
                false,
                0);
    }

    /** What each line of its mandate's history says of it. {@code verify} holds its row to the last of them. */
    public Map<String, Object> terms() {
        return Map.of(
                "bank_account_id",
                id.toString(),
                "user_id",
                userId,
                "channel",
                channel,
                "number",
                number.masked(),
                "holder_name",
                holderName,
                "bank_code",
                Objects.requireNonNullElse(bankCode, ""),
                "address",
                particulars.address() == null
                        ? List.of()
                        : particulars.address().parts(),
                "mandate",
                Wire.name(mandate),
                "status",
                status());
    }

    public boolean retired() {
        return particulars.retiredAt() != null;
    }

    public String status() {
        return retired() ? "retired" : "active";
    }

    public BankAccount withCipher(String cipher) {
        var other = new SealedNumber(cipher, number.digest(), number.masked());
        return new BankAccount(
                id, revision, userId, channel, other, holderName, bankCode, particulars, mandate, closing, lastNotice);
    }

    /** How the rules are given a row that does not fit its seal. With no number to reveal, nothing can be paid to it. */
    public BankAccount asAltered() {
        return withCipher("");
    }

    public boolean altered() {
        return number.cipher().isEmpty();
    }

    /** For wherever its number is about to be used. */
    public BankAccount mustBeUnaltered() {
        if (altered()) {
            throw Rejection.illegal(
                    "Bank account " + id + " was altered in the database, so it is not used. Run `sluice verify`.");
        }
        return this;
    }

    /** For a second registration, which changes nothing: taking another name or bank in silence would pay the old one. */
    BankAccount mustAgreeWith(String sentName, @Nullable String sentCode) {
        if (retired()) {
            throw notRegisteredAgain();
        }
        RepeatedRequests.mustAgree("holder_name", holderName, sentName, "bank account " + id);
        if (sentCode != null) {
            RepeatedRequests.mustAgree("bank_code", bankCode, sentCode, "bank account " + id);
        }
        return this;
    }

    Rejection notRegisteredAgain() {
        return new Rejection(
                Rejection.Code.DUPLICATE_BUSINESS_KEY,
                "number",
                "number is that of bank account " + id + ", which has been retired. Ask for it to be reinstated");
    }

    BankAccount with(Mandate newMandate, boolean nowClosing) {
        return new BankAccount(
                id,
                revision + 1,
                userId,
                channel,
                number,
                holderName,
                bankCode,
                particulars,
                newMandate,
                nowClosing,
                lastNotice);
    }

    /** Whether the two agree in all that can be added or corrected after registration. */
    public boolean samePayee(BankAccount other) {
        return holderName.equals(other.holderName)
                && Objects.equals(bankCode, other.bankCode)
                && particulars.equals(other.particulars);
    }

    BankAccount withPayee(String newName, @Nullable String newCode, Particulars newParticulars) {
        return new BankAccount(
                id,
                revision + 1,
                userId,
                channel,
                number,
                newName,
                newCode,
                newParticulars,
                mandate,
                closing,
                lastNotice);
    }

    BankAccount heard(long notice) {
        return new BankAccount(
                id, revision, userId, channel, number, holderName, bankCode, particulars, mandate, closing, notice);
    }
}
