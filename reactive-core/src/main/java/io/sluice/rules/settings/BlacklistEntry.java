package io.sluice.rules.settings;

import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.kernel.Setting;
import io.sluice.rules.kernel.Wire;

/**
 * Puts something on the blacklist, or takes it off.
 *
 * @param match a user id, a bank account number's digest, or a {@linkplain io.sluice.rules.ledger.Names folded} name
 * @param shown the same for people to read, with a number masked
 */
public record BlacklistEntry(Kind kind, String match, String shown, boolean listed) implements Setting {
    /** What can be blacklisted. */
    public enum Kind {
        USER,
        BANK_ACCOUNT,
        PAYER
    }

    /** Tells it from another entry that is shown alike, such as a number with the same last digits. */
    public String id() {
        return RepeatedRequests.id(Wire.name(kind), match).toString();
    }
}
