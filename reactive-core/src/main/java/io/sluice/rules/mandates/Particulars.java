package io.sluice.rules.mandates;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What payment schemes ask about a bank account, besides its number, holder and bank.
 *
 * @param iban its number is one, which the rules cannot see for themselves
 * @param retiredAt from when nothing is paid to it or collected from it. The row's seal covers this too.
 */
public record Particulars(
        @Nullable Address address, boolean iban, @Nullable Instant retiredAt) {
    public Particulars(@Nullable Address address, boolean iban) {
        this(address, iban, null);
    }

    Particulars withAddress(@Nullable Address newAddress) {
        return new Particulars(newAddress, iban, retiredAt);
    }

    Particulars withRetiredAt(@Nullable Instant moment) {
        return new Particulars(address, iban, moment);
    }

    public static final Particulars NONE = new Particulars(null, false);
}
