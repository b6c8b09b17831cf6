package io.sluice.rules.procedure;

import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The net effect of one Procedure's postings on each book. A bucket that is named alone is its own account's. */
public final class Position {
    private final @Nullable AccountId owner;
    private final Map<Side, Long> net = new HashMap<>(4);

    public Position(@Nullable AccountId owner) {
        this.owner = owner;
    }

    /** Adds a posting, whose account is 0 between house accounts. */
    public void post(long accountId, Book from, Book to, long minorUnits) {
        var account = new AccountId(accountId);
        move(side(from, account), side(to, account), minorUnits);
    }

    /** Adds a movement, and returns this position. */
    public Position move(Book from, Book to, long minorUnits) {
        return move(side(from, owner), side(to, owner), minorUnits);
    }

    public Position move(Side from, Side to, long minorUnits) {
        return add(from, -minorUnits).add(to, minorUnits);
    }

    public Position add(Side side, long change) {
        long sum = in(side) + change;
        if (sum == 0) {
            net.remove(side);
        } else {
            net.put(side, sum);
        }
        return this;
    }

    public long in(Book book) {
        return in(side(book, owner));
    }

    public long in(Side side) {
        return net.getOrDefault(side, 0L);
    }

    public boolean isEmpty() {
        return net.isEmpty();
    }

    /** Whether it amounts to this one movement and nothing else. */
    public boolean is(Book from, Book to, long minorUnits) {
        return is(side(from, owner), side(to, owner), minorUnits);
    }

    public boolean is(Side from, Side to, long minorUnits) {
        return sameAs(new Position(owner).move(from, to, minorUnits));
    }

    public boolean sameAs(Position other) {
        return net.equals(other.net);
    }

    private static Side side(Book book, @Nullable AccountId account) {
        return new Side(book, book.bucket() ? account : null);
    }

    @Override
    public String toString() {
        return net.toString();
    }
}
