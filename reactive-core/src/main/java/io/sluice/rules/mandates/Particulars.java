package io.sluice.rules.mandates;

import org.jspecify.annotations.Nullable;

/**
 * What payment schemes ask about a bank account, besides its number, holder and bank.
 *
 * @param iban its number is one, which the rules cannot see for themselves
 */
public record Particulars(@Nullable Address address, boolean iban) {
    public static final Particulars NONE = new Particulars(null, false);
}
