package io.sluice.rules.ledger;

import org.jspecify.annotations.Nullable;

/** A house account, or one bucket of a customer's account. */
public record Side(Book book, @Nullable AccountId accountId) {
    public static Side house(Book book) {
        return new Side(book, null);
    }

    /** The {@code available} bucket. */
    public static Side customer(AccountId id) {
        return new Side(Book.AVAILABLE, id);
    }

    public Side frozen() {
        return new Side(Book.FROZEN, accountId);
    }

    /** As callers name it: an account's id, or a house account's name. */
    @Override
    public String toString() {
        return accountId == null
                ? book.name()
                : book.equals(Book.AVAILABLE) ? accountId.toString() : accountId + "/" + book;
    }
}
