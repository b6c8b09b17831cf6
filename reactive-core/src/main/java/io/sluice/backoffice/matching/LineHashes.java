package io.sluice.backoffice.matching;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.backoffice.statements.AccountNumbers;
import io.sluice.keys.Secret;
import io.sluice.storage.vault.NumberVault;
import java.nio.ByteBuffer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The hashes by which lines are compared. They are keyed, as a text may be an account's number. */
final class LineHashes {
    static final int SWIFT_REFERENCE_LENGTH = 16;

    private final Secret key;

    LineHashes(NumberVault vault) {
        // Digests are the one thing that the vault keeps the same when keys are rotated.
        this.key = Secret.of(vault.seal("THEKEYOFSTATEMENTLINEMARKS").digest().getBytes(UTF_8));
    }

    long of(String text) {
        return ByteBuffer.wrap(key.hmac(text.getBytes(UTF_8))).getLong();
    }

    /** Null for a number that is missing or hidden. */
    @Nullable
    Long ofAccount(String number) {
        String ending = number.isEmpty() ? "" : AccountNumbers.ending(number);
        return ending.isEmpty() ? null : of(ending);
    }

    /** What is left of a reference in a SWIFT message. */
    static String stem(String reference) {
        return reference
                .substring(0, Math.min(reference.length(), SWIFT_REFERENCE_LENGTH))
                .strip()
                .toUpperCase(Locale.ROOT);
    }
}
