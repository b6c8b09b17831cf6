package io.sluice.rules.exposure;

import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.rules.settings.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a statement's line says of whose money it is.
 *
 * @param numberDigests of every number in its text that could be an account's
 * @param account null unless the bank gave one in a field of its own
 */
public record LinePayer(
        @Nullable String name,
        List<String> numberDigests,
        @Nullable PayerAccount account) {
    public static final LinePayer UNKNOWN = new LinePayer(null, List.of(), null);

    /** The terms of a Procedure that knows who paid its money in. */
    public interface Known {
        @Nullable
        String payerName();

        @Nullable
        PayerAccount payerAccount();
    }

    /** The number to remember for the blacklist: one that is listed, or else the first. */
    public @Nullable String numberDigest(Settings settings) {
        return numberDigests.stream()
                .filter(digest -> settings.blacklisted(BlacklistEntry.Kind.BANK_ACCOUNT, digest))
                .findFirst()
                .orElse(numberDigests.isEmpty() ? null : numberDigests.get(0));
    }
}
