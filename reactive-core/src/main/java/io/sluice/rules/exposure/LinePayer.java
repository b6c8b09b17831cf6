package io.sluice.rules.exposure;

import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.Name;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.rules.settings.Settings;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a statement's line says of whose money it is.
 *
 * @param names as each file has it, the most believable first
 * @param numberDigests of every number in its text that could be an account's
 * @param account null unless the bank gave one in a field of its own
 */
public record LinePayer(
        List<String> names,
        List<String> numberDigests,
        @Nullable PayerAccount account) {
    public static final LinePayer UNKNOWN = new LinePayer(List.of(), List.of(), null);

    public static LinePayer called(@Nullable String name, List<String> numberDigests, @Nullable PayerAccount account) {
        return new LinePayer(Stream.ofNullable(name).toList(), numberDigests, account);
    }

    public @Nullable String name() {
        return names.isEmpty() ? null : names.get(0);
    }

    /** For a credit to this account. If any file names somebody else, that is the name to judge it by. */
    public @Nullable String nameFor(@Nullable Account payee) {
        return payee == null
                ? name()
                : names.stream()
                        .filter(one -> !payee.profile().heldBy(one)
                                && Name.allOf(payee).stream().noneMatch(Name.of(one)::masks))
                        .findFirst()
                        .orElse(name());
    }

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
