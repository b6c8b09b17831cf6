package io.sluice.statement;

import io.sluice.decision.Rejection;
import io.sluice.table.TableRow;
import java.math.BigInteger;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Proves one account's amounts by its running balance, and works out its opening and closing balances, in whatever order
 * the rows come.
 */
final class TableBalances {
    /** A row that has a running balance, with the sums of the file's amounts before it and through it. */
    private record Mark(TableRow row, long balance, long before, long through) {
        /** What the row makes the opening balance, if the oldest row comes first. */
        long opening() {
            return balance - through;
        }

        /** What it makes the closing balance, if the newest comes first. */
        long closing() {
            return balance + before;
        }
    }

    /** Null where the table does not say. */
    record Ends(@Nullable Long opening, @Nullable Long closing) {}

    private final List<Long> openings = new ArrayList<>();
    private final List<Long> closings = new ArrayList<>();
    private long movement;
    private long entries;
    private long marks;
    private @Nullable Mark first;
    private @Nullable Mark last;
    /** The first mark that does not follow from the one before, in each order. */
    private @Nullable Mark breakForwards;

    private @Nullable Mark breakBackwards;
    private LocalDateTime firstTime = LocalDateTime.MIN;
    private LocalDateTime lastTime = LocalDateTime.MIN;
    /** Over all marks, a function of the balance less the same of the balance before. See {@link #openingInAnyOrder}. */
    private BigInteger squares = BigInteger.ZERO;

    private long hashes;

    void add(TableRow row, LocalDateTime when, long amount, @Nullable Long balance) {
        firstTime = entries++ == 0 ? when : firstTime;
        lastTime = when;
        movement += amount;
        if (balance == null) {
            return;
        }
        long before = balance - (movement - (last == null ? 0 : last.through()));
        squares = squares.add(BigInteger.valueOf(balance - before).multiply(BigInteger.valueOf(balance + before)));
        hashes += Tally.mix(balance) - Tally.mix(before);
        marks++;
        last = new Mark(row, balance, movement - amount, movement);
        first = first == null ? last : first;
        breakForwards = breakForwards == null && last.opening() != first.opening() ? last : breakForwards;
        breakBackwards = breakBackwards == null && last.closing() != first.closing() ? last : breakBackwards;
    }

    /** A row says what an opening or closing balance is. Each day or page may have its own. */
    void stated(boolean opening, long balance) {
        (opening ? openings : closings).add(balance);
    }

    /** Null unless the running balance contradicts the amounts. */
    @Nullable
    Rejection contradiction() {
        if (breakForwards == null || breakBackwards == null || addsUpInAnyOrder()) {
            return null;
        }
        Mark broken = firstTime.isAfter(lastTime) ? breakBackwards : breakForwards;
        return broken.row()
                .fault(
                        "balance",
                        "does not follow from the amounts and the balance next to it. A row is missing, or an amount or its sign is not what it seems");
    }

    Ends ends() {
        Ends running = runningEnds();
        Long opening = only(openings, closings);
        Long closing = only(closings, openings);
        return new Ends(opening != null ? opening : running.opening(), closing != null ? closing : running.closing());
    }

    /** Whether the balances say nothing against the amounts. */
    boolean agree() {
        Ends ends = ends();
        return contradiction() == null
                && (ends.opening() == null || ends.closing() == null || ends.opening() + movement == ends.closing());
    }

    /** The rows whose amounts no balance proves, or null if that may be any of them. */
    @Nullable
    List<TableRow> unproved() {
        if (!agree()) {
            return null;
        }
        if (entries == 0 || (!openings.isEmpty() && (!closings.isEmpty() || marks == entries))) {
            return List.of();
        }
        if (first == null || last == null || marks < entries) {
            return null;
        }
        // Nothing says what the balance was before the oldest row.
        return (breakForwards == null) == (breakBackwards == null)
                ? List.of(first.row(), last.row())
                : List.of(breakForwards == null ? first.row() : last.row());
    }

    private Ends runningEnds() {
        if (first == null || last == null) {
            return new Ends(null, null);
        }
        boolean forwards = breakForwards == null;
        boolean backwards = breakBackwards == null;
        if (!forwards && !backwards) {
            Long opening = openingInAnyOrder();
            return new Ends(opening, opening == null ? null : Long.valueOf(opening + movement));
        }
        if (forwards && backwards && firstTime.equals(lastTime) && first.opening() + movement != first.closing()) {
            // The two orders give different balances, and nothing says which one is meant.
            return new Ends(null, null);
        }
        boolean newestFirst = forwards == backwards ? firstTime.isAfter(lastTime) : backwards;
        long opening = newestFirst ? first.closing() - movement : first.opening();
        return new Ends(opening, opening + movement);
    }

    private boolean addsUpInAnyOrder() {
        return movement == 0 ? hashes == 0 : openingInAnyOrder() != null;
    }

    /**
     * For rows that are sorted some other way, such as days newest first and each day's rows oldest first. In a true
     * chain every balance is also the balance before some other row, so any function of them cancels out, but for the
     * two ends. The squares leave closing² − opening², which gives the opening; the hashes then show that it is so.
     */
    private @Nullable Long openingInAnyOrder() {
        if (movement == 0) {
            return null;
        }
        long opening = (squares.divide(BigInteger.valueOf(movement)).longValue() - movement) / 2;
        return hashes == Tally.mix(opening + movement) - Tally.mix(opening) ? opening : null;
    }

    /** Where one day closes on what the next opens with, the two cancel out. */
    private static @Nullable Long only(List<Long> these, List<Long> others) {
        List<Long> left = new ArrayList<>(these);
        if (these.size() > 1) {
            others.forEach(left::remove);
        }
        return left.size() == 1 ? left.get(0) : null;
    }
}
