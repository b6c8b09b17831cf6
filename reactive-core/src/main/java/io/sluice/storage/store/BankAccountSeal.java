package io.sluice.storage.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.bank.SealedNumber;
import io.sluice.keys.Secret;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.Particulars;
import java.nio.ByteBuffer;
import java.util.Objects;

/**
 * Binds a bank account's encrypted number to its row: a keyed hash of everything that says who is paid. Without the audit
 * key, nobody can move a number to another row, or change whose it is or which bank it is at, and leave the seal right.
 */
public record BankAccountSeal(Secret auditKey) {
    /** What a row has that was not yet sealed, or could not be. */
    public static final long NONE = 0;

    public long of(BankAccount account) {
        return under(auditKey, account);
    }

    /** Under the present audit key or an older one. */
    public boolean fits(BankAccount account, long seal) {
        return of(account) == seal
                || auditKey.withOthers().stream().skip(1).anyMatch(key -> under(key, account) == seal);
    }

    private static long under(Secret key, BankAccount account) {
        SealedNumber number = account.number();
        // PostgreSQL's text cannot hold NUL, so no field can pass for two.
        String fields = String.join(
                "\0",
                "bank account",
                account.id().toString(),
                account.userId(),
                account.channel(),
                number.cipher(),
                number.digest(),
                number.masked(),
                account.holderName(),
                Objects.requireNonNullElse(account.bankCode(), ""));
        if (!account.particulars().equals(Particulars.NONE)) {
            fields += "\0" + StoredJson.write(account.particulars());
        }
        return ByteBuffer.wrap(key.hmac(fields.getBytes(UTF_8))).getLong();
    }
}
