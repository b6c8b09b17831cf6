package io.sluice.rules.ledger;

/** An account's three buckets, in minor units. */
public record Balance(long available, long frozen, long inTransit) {
    public static final Balance ZERO = new Balance(0, 0, 0);

    public long total() {
        return available + frozen + inTransit;
    }

    /** After moving an amount between two books. A house account is no part of a balance. */
    public Balance moved(Book from, Book to, long minorUnits) {
        return new Balance(
                available + change(Book.AVAILABLE, from, to, minorUnits),
                frozen + change(Book.FROZEN, from, to, minorUnits),
                inTransit + change(Book.IN_TRANSIT, from, to, minorUnits));
    }

    private static long change(Book bucket, Book from, Book to, long minorUnits) {
        return (to.equals(bucket) ? minorUnits : 0) - (from.equals(bucket) ? minorUnits : 0);
    }
}
