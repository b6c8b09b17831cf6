package io.sluice.rules.cash.opening;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Terms;
import org.jspecify.annotations.Nullable;

/**
 * What an opening Procedure brings in.
 *
 * @param book where the money is: a bucket of the customer's account, or a bank's house account. Null if it only holds
 *     business keys that the firm's former system used.
 * @param overdrawn the balance is below zero
 */
public record OpeningDetails(
        @Nullable Book book,
        boolean overdrawn,
        DepositDetails.@Nullable HoldType holdType,
        @Nullable String applyId) implements Terms.Details {

    /** The other side of every opening posting. Once the firm has moved in, what is left on it is the firm's own money. */
    public static final Book OPENING = new Book("opening");

    Book from() {
        return intoBook() ? OPENING : requireNonNull(book);
    }

    Book to() {
        return intoBook() ? requireNonNull(book) : OPENING;
    }

    /** Money at a bank is what has come out of its house account. */
    private boolean intoBook() {
        return requireNonNull(book).bucket() != overdrawn;
    }

    @Override
    public Lifecycle lifecycle() {
        return Opening.LIFECYCLE;
    }
}
