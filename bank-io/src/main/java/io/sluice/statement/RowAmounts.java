package io.sluice.statement;

import io.sluice.money.Currency;
import io.sluice.table.TableRow;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * One way to read what a table's rows did to the account.
 *
 * @param direction the place of the column that says debit or credit, or -1
 * @param status the place of the column that says whether a row was booked, or -1
 * @param minusReverses a debit with a minus sign undoes a debit, and is not one itself
 * @param feeApart the fee left the account besides the amount
 */
record RowAmounts(StatementProfile profile, int direction, int status, boolean minusReverses, boolean feeApart) {

    /** Words such as "Debit" and "Pending" are also said of cards and of the firm's own checks. */
    private static final Pattern OF_SOMETHING_ELSE =
            Pattern.compile("(?i)card|method|reconcil|match|review|卡|方式|对账|對賬|审核|審核");

    private static final Pattern OUTCOME = Pattern.compile("(?i)status|state|result|outcome|状态|狀態|结果|結果");
    private static final Pattern MINUS = Pattern.compile("(?i)[-−–－(（]|DR$");

    /**
     * A column under an unknown heading is the direction if it holds nothing but such words and no amount has a sign. It
     * is the status if it holds nothing but statuses and its heading speaks of an outcome.
     */
    static RowAmounts of(StatementProfile profile, List<TableRow> sample) {
        TableRow first = sample.get(0);
        int direction = first.indexOf("direction");
        int status = first.indexOf("status");
        for (int index : UnreadColumns.places(profile, first)) {
            String heading = first.headings().get(index);
            if (OF_SOMETHING_ELSE.matcher(heading).find()) {
                continue;
            }
            if (direction < 0
                    && !hasTwoSides(first)
                    && sample.stream().noneMatch(RowAmounts::hasMinus)
                    && all(sample, index, word -> profile.words.direction(word) != 0)) {
                direction = index;
            } else if (status < 0
                    && OUTCOME.matcher(heading).find()
                    && all(sample, index, word -> profile.words.saysBooked(word) || profile.words.saysUnbooked(word))) {
                status = index;
            }
        }
        return new RowAmounts(
                profile,
                direction,
                status,
                profile.negativeDebit == StatementProfile.NegativeDebit.REVERSAL,
                profile.headings.containsKey("fee"));
    }

    RowAmounts with(boolean minusReverses, boolean feeApart) {
        return new RowAmounts(profile, direction, status, minusReverses, feeApart);
    }

    static boolean hasTwoSides(TableRow row) {
        return row.indexOf("debit") >= 0 && row.indexOf("credit") >= 0;
    }

    static boolean hasMinus(TableRow row) {
        return MINUS.matcher(row.text("amount")).find();
    }

    boolean booked(TableRow row) {
        String word = row.textAt(status);
        if (word.isEmpty() || profile.words.saysBooked(word)) {
            return true;
        }
        if (!profile.words.saysUnbooked(word)) {
            throw row.faultAt(
                    status,
                    "does not say whether the money moved. Add it to %s or %s"
                            .formatted(profile.setting("booked-words"), profile.setting("unbooked-words")));
        }
        return false;
    }

    /** A row's figure as it is written, and whether it stands on the debit side. */
    record Figure(long written, boolean debit) {}

    Figure figure(TableRow row, Currency ccy) {
        if (!hasTwoSides(row)) {
            return new Figure(row.amount("amount", ccy).minorUnits(), direction >= 0 && isDebit(row));
        }
        if (row.text("debit").isEmpty() && row.text("credit").isEmpty()) {
            throw row.fault("debit", "is empty, and so is the credit");
        }
        long debit = row.amountOrZero("debit", ccy);
        long credit = row.amountOrZero("credit", ccy);
        if (debit != 0 && credit != 0) {
            throw row.fault("debit", "stands beside a credit. A row has one or the other");
        }
        return new Figure(debit + credit, debit != 0);
    }

    /** Negative for money that left the account. */
    long amount(Figure figure) {
        return !figure.debit() ? figure.written() : minusReverses ? -figure.written() : -Math.abs(figure.written());
    }

    /** Never positive. */
    long fee(TableRow row, Currency ccy) {
        return feeApart ? -Math.abs(row.amountOrZero("fee", ccy)) : 0;
    }

    boolean isDebit(TableRow row) {
        int sign = profile.words.direction(row.textAt(direction));
        if (sign == 0) {
            throw row.faultAt(
                    direction,
                    "is no word for debit or credit that Sluice knows. Add it to %s or %s"
                            .formatted(profile.setting("debit-words"), profile.setting("credit-words")));
        }
        return sign < 0;
    }

    private static boolean all(List<TableRow> sample, int index, Predicate<String> test) {
        return sample.stream().map(row -> row.textAt(index)).allMatch(test);
    }
}
