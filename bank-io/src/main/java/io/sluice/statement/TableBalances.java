package io.sluice.statement;

import io.sluice.money.Money;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out one currency's opening and closing balances from a table, whichever way round its rows are. */
final class TableBalances {
    /** A row that has a running balance, with the sums of the file's amounts before it and through it. */
    private record Mark(long balance, long before, long through) {
        /** What the row makes the opening balance, if the oldest row comes first. */
        long opening() {
            return balance - through;
        }

        /** What it makes the closing balance, if the newest comes first. */
        long closing() {
            return balance + before;
        }
    }

    final Tally.Running statement;
    private final List<Money> openings = new ArrayList<>();
    private final List<Money> closings = new ArrayList<>();
    private @Nullable Mark first;
    private @Nullable Mark last;
    private boolean addsUpForwards = true;
    private boolean addsUpBackwards = true;
    private LocalDateTime firstTime = LocalDateTime.MIN;
    private LocalDateTime lastTime = LocalDateTime.MIN;

    TableBalances(Tally.Running statement) {
        this.statement = statement;
    }

    /** The statement has just been given this entry. */
    void added(LocalDateTime when, long amount, @Nullable Money balance) {
        firstTime = statement.entries == 1 ? when : firstTime;
        lastTime = when;
        if (balance != null) {
            last = new Mark(balance.minorUnits(), statement.movement - amount, statement.movement);
            first = first == null ? last : first;
            addsUpForwards &= last.opening() == first.opening();
            addsUpBackwards &= last.closing() == first.closing();
        }
    }

    /** A row says what the opening or closing balance is. That holds unless each day or page has such a row. */
    void stated(boolean opening, Money balance) {
        (opening ? openings : closings).add(balance);
    }

    void close() {
        if (first != null && last != null) {
            useRunningBalances(first, last);
        }
        statement.opening = openings.size() == 1 ? openings.get(0) : statement.opening;
        statement.closing = closings.size() == 1 ? closings.get(0) : statement.closing;
    }

    private void useRunningBalances(Mark top, Mark bottom) {
        long movement = statement.movement;
        boolean eitherWay = addsUpForwards && addsUpBackwards && firstTime.equals(lastTime);
        if (eitherWay && top.opening() + movement != top.closing()) {
            // The two orders give different balances, and nothing says which one is meant.
            return;
        }
        boolean newestFirst = addsUpForwards == addsUpBackwards ? firstTime.isAfter(lastTime) : addsUpBackwards;
        statement.opening = new Money(newestFirst ? bottom.closing() - movement : top.opening(), statement.ccy);
        statement.closing = new Money(newestFirst ? top.closing() : bottom.opening() + movement, statement.ccy);
    }
}
