package io.sluice.statement;

import io.sluice.money.Currency;
import io.sluice.table.Amounts;
import io.sluice.table.BadFile;
import io.sluice.table.Spelling;
import io.sluice.table.TableRow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/**
 * Holds the totals that a table states against its rows. A total may be of the rows since the last one or of all rows,
 * of one currency or of all, and with or without the rows that were not booked.
 */
final class TableTotals {
    private static final String CREDITS =
            "total (?:of )?(?:credits?|deposits?)(?: amount)?|(?:credit|deposit)s? total|[总總]?(?:收入|贷方|存入)(?:发生|交易)?(?:[总總]?金?[额額]|合[计計])(?:合[计計])?";
    private static final String DEBITS =
            "total (?:of )?(?:debits?|withdrawals?)(?: amount)?|(?:debit|withdrawal)s? total|[总總]?(?:支出|借方)(?:发生|交易)?(?:[总總]?金?[额額]|合[计計])(?:合[计計])?";
    private static final Pattern LABEL = Pattern.compile("(?i)(?:(" + CREDITS + ")|" + DEBITS + ")(?:\\(.{0,8}\\))?");
    private static final Pattern LABELLED = Pattern.compile(LABEL + "[: ]+(-?\\d[\\d,]*\\.\\d\\d)(?!\\d)");
    private static final int MOST_WAITING = 1000;

    enum Side {
        CREDITS,
        DEBITS,
        EITHER
    }

    private record Total(String place, String figure, Side side) {}

    private static final class Sums {
        long credits;
        long debits;
        /** As the columns add up, where a reversal stands on the side of what it undoes. */
        long creditColumn;

        long debitColumn;

        void add(RowAmounts.Figure figure, long amount) {
            credits += Math.max(amount, 0);
            debits += Math.max(-amount, 0);
            creditColumn += figure.debit() ? 0 : figure.written();
            debitColumn += figure.debit() ? figure.written() : 0;
        }

        LongStream on(Side side) {
            return switch (side) {
                case CREDITS -> LongStream.of(credits, creditColumn);
                case DEBITS -> LongStream.of(debits, debitColumn);
                case EITHER ->
                    LongStream.of(credits, debits, credits - debits, credits + debits, creditColumn + debitColumn);
            };
        }
    }

    /** The rows that one total could be of. */
    private record Scope(Object rows, Currency ccy, boolean bookedOnly) {}

    private final Spelling spelling;
    private final Map<Scope, Sums> whole = new HashMap<>();
    private final Map<Scope, Sums> recent = new HashMap<>();
    private final Map<Object, List<Sums>> ofStatement = new HashMap<>();
    /** Those that may stand above their rows. */
    private final List<Total> waiting = new ArrayList<>();

    private boolean justStated;
    private List<String> labels = List.of();

    TableTotals(Spelling spelling) {
        this.spelling = spelling;
    }

    void add(Object statement, Currency ccy, RowAmounts.Figure figure, long amount, boolean booked) {
        labels = List.of();
        if (justStated) {
            recent.clear();
            ofStatement.clear();
            justStated = false;
        }
        List<Sums> sums = ofStatement.computeIfAbsent(statement, key -> sumsOf(statement, ccy));
        // Those for booked rows come last.
        for (int index = 0; index < (booked ? sums.size() : sums.size() / 2); index++) {
            sums.get(index).add(figure, amount);
        }
    }

    private List<Sums> sumsOf(Object statement, Currency ccy) {
        List<Sums> sums = new ArrayList<>();
        for (boolean bookedOnly : List.of(false, true)) {
            sums.add(whole.computeIfAbsent(new Scope(statement, ccy, bookedOnly), key -> new Sums()));
            sums.add(whole.computeIfAbsent(new Scope(ccy, ccy, bookedOnly), key -> new Sums()));
            sums.add(recent.computeIfAbsent(new Scope(ccy, ccy, bookedOnly), key -> new Sums()));
        }
        return sums;
    }

    /** Takes a row that has no date, if it is one of totals or of a summary. */
    boolean takes(TableRow row, String dateColumn) {
        List<String> cells = row.texts().stream().map(TableRow::narrow).toList();
        String line = String.join(" ", cells);
        if (!labels.isEmpty() && line.matches("[\\d\\s.,+¥$-]*")) {
            for (int index = 0; index < Math.min(labels.size(), cells.size()); index++) {
                Matcher label = LABEL.matcher(labels.get(index));
                if (label.matches()) {
                    stated(new Total(
                            row.place(), cells.get(index), label.group(1) != null ? Side.CREDITS : Side.DEBITS));
                }
            }
            labels = List.of();
            return true;
        }
        boolean summary = line.matches("(?is).*(?:total|count|number of|笔数|筆數|合[计計]|[总總][额額计計]).*");
        if (summary && line.chars().noneMatch(Character::isDigit)) {
            // A summary's own header, with its figures in the next row.
            labels = cells;
            return true;
        }
        if (note(row.place(), line)) {
            return true;
        }
        if (!row.isTotal(dateColumn)) {
            return false;
        }
        if (!line.matches("(?is).*(?:count|number of|笔数|筆數|balance|[余餘][额額]).*") || line.contains(".")) {
            stated(new Total(row.place(), row.text("credit"), Side.CREDITS));
            stated(new Total(row.place(), row.text("debit"), Side.DEBITS));
            stated(new Total(row.place(), row.text("amount"), Side.EITHER));
        }
        return true;
    }

    static boolean hasTotal(String text) {
        return LABELLED.matcher(text).find();
    }

    /** Says whether the text has a total, as in "Total credits: 500.00". */
    boolean note(String place, String text) {
        Matcher total = LABELLED.matcher(text);
        boolean any = false;
        while (total.find()) {
            stated(new Total(place, total.group(2), total.group(1) != null ? Side.CREDITS : Side.DEBITS));
            any = true;
        }
        return any;
    }

    /** Whether a summary's header has come, and its figures have not. */
    boolean awaitsFigures() {
        return !labels.isEmpty();
    }

    void close() {
        for (Total total : waiting) {
            if (!fits(total, whole)) {
                throw BadFile.at(
                        total.place(),
                        "the total " + BadFile.quote(total.figure())
                                + " is not the sum of the rows. A row is missing, or an amount or its sign is not what it seems.");
            }
        }
    }

    private void stated(Total total) {
        justStated = true;
        if (total.figure().isEmpty() || fits(total, recent) || fits(total, whole)) {
            return;
        }
        waiting.add(total);
        if (waiting.size() > MOST_WAITING) {
            close();
            waiting.clear();
        }
    }

    /** What is no amount at all, such as a count or a formula, proves nothing and is let be. */
    private boolean fits(Total total, Map<Scope, Sums> candidates) {
        boolean amount = candidates.isEmpty() && total.figure().matches(".*[1-9].*");
        Map<Boolean, Sums> overAllCurrencies = new HashMap<>();
        for (Map.Entry<Scope, Sums> candidate : candidates.entrySet()) {
            long figure;
            try {
                figure = Math.abs(Amounts.parse(
                                TableRow.narrow(total.figure()),
                                candidate.getKey().ccy(),
                                spelling)
                        .minorUnits());
            } catch (IllegalArgumentException notAnAmount) {
                continue;
            }
            amount = true;
            Sums all = overAllCurrencies.computeIfAbsent(
                    candidate.getKey().bookedOnly(), bookedOnly -> across(candidates, bookedOnly));
            if (LongStream.concat(candidate.getValue().on(total.side()), all.on(total.side()))
                    .anyMatch(sum -> Math.abs(sum) == figure)) {
                return true;
            }
        }
        return !amount;
    }

    /** A spreadsheet's sum adds up a column whatever its currencies. */
    private static Sums across(Map<Scope, Sums> candidates, boolean bookedOnly) {
        var all = new Sums();
        candidates.forEach((scope, sums) -> {
            if (scope.rows() instanceof Currency && scope.bookedOnly() == bookedOnly) {
                all.credits += sums.credits;
                all.debits += sums.debits;
                all.creditColumn += sums.creditColumn;
                all.debitColumn += sums.debitColumn;
            }
        });
        return all;
    }
}
