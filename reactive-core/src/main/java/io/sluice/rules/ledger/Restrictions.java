package io.sluice.rules.ledger;

import java.util.List;
import java.util.stream.Stream;

/**
 * What keeps an account's money from moving, besides its terms. Nearly every account has none.
 *
 * @param unsettled the part of {@code available} that cannot be withdrawn yet. It may name days that have passed.
 * @param overdrawn the account itself, while a forced debit has it past its credit limit. A user's first account lists all
 *     of that user's, since it is locked along with any of them.
 */
public record Restrictions(Unsettled unsettled, List<AccountId> overdrawn, boolean closed) {
    public static final Restrictions NONE = new Restrictions(Unsettled.NONE, List.of(), false);

    public Restrictions with(Unsettled newUnsettled) {
        return new Restrictions(newUnsettled, overdrawn, closed);
    }

    public Restrictions withOverdrawn(AccountId account, boolean isOverdrawn) {
        Stream<AccountId> others = overdrawn.stream().filter(other -> !other.equals(account));
        return new Restrictions(
                unsettled, (isOverdrawn ? Stream.concat(others, Stream.of(account)) : others).toList(), closed);
    }

    Restrictions withClosed(boolean nowClosed) {
        return new Restrictions(unsettled, overdrawn, nowClosed);
    }
}
