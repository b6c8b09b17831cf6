package io.sluice.procedure;

import io.sluice.ledger.Book;
import java.util.HashMap;
import java.util.Map;

/** The net effect of one Procedure's postings on each book. */
public final class Position {
    private final Map<Book, Long> net = new HashMap<>(4);

    /** Adds a movement, and returns this position. */
    public Position move(Book from, Book to, long minorUnits) {
        add(from, -minorUnits);
        add(to, minorUnits);
        return this;
    }

    public long in(Book book) {
        return net.getOrDefault(book, 0L);
    }

    public boolean isEmpty() {
        return net.isEmpty();
    }

    /** Whether it amounts to this one movement and nothing else. */
    public boolean is(Book from, Book to, long minorUnits) {
        return sameAs(new Position().move(from, to, minorUnits));
    }

    public boolean sameAs(Position other) {
        return net.equals(other.net);
    }

    private void add(Book book, long change) {
        long sum = in(book) + change;
        if (sum == 0) {
            net.remove(book);
        } else {
            net.put(book, sum);
        }
    }

    @Override
    public String toString() {
        return net.toString();
    }
}
