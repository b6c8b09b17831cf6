package io.sluice.statement;

import io.sluice.table.TableRow;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Watches for a minus sign whose meaning nothing settles. Some banks give every debit one, and some ledgers every credit.
 * Others give one only to the entry that undoes another.
 */
final class MinusSigns {
    private static final Pattern REVERSAL = Pattern.compile("(?i)revers|refund|return|storno|[冲沖退]|红字");

    /** The debits, or the credits. */
    private static final class Side {
        long negatives;
        boolean anyPositive;
        boolean calledReversals = true;

        @Nullable
        TableRow firstNegative;

        void watch(TableRow row, long written) {
            anyPositive |= written > 0;
            if (written < 0) {
                firstNegative = negatives++ == 0 ? row : firstNegative;
                calledReversals = calledReversals
                        && REVERSAL.matcher(row.text("narrative")).find();
            }
        }

        void mustBeProved(@Nullable List<TableRow> unproved, String column, String cause) {
            TableRow row = firstNegative;
            if (row != null && (unproved == null || (negatives == 1 && unproved.contains(row)))) {
                throw row.fault(RowAmounts.hasTwoSides(row) ? column : "amount", cause);
            }
        }
    }

    private final RowAmounts amounts;
    private final Side debits = new Side();
    private final Side credits = new Side();

    MinusSigns(RowAmounts amounts) {
        this.amounts = amounts;
    }

    void watch(TableRow row, RowAmounts.Figure figure) {
        if (amounts.direction() >= 0 || RowAmounts.hasTwoSides(row)) {
            (figure.debit() ? debits : credits).watch(row, figure.written());
        }
    }

    /** The argument is the rows whose amounts no balance proves, or null if that is all of them. */
    void mustBeClear(@Nullable List<TableRow> unproved) {
        StatementProfile profile = amounts.profile();
        String setting = profile.setting("negative-debit");
        if (profile.negativeDebit == null && (debits.anyPositive || debits.calledReversals)) {
            debits.mustBeProved(
                    unproved,
                    "debit",
                    "could be a debit or the reversal of one, and no balance shows which. Set " + setting
                            + " to debit or reversal");
        }
        if (profile.negativeDebit != StatementProfile.NegativeDebit.REVERSAL
                && !credits.anyPositive
                && !credits.calledReversals) {
            credits.mustBeProved(
                    unproved,
                    "credit",
                    "could be a credit or the reversal of one, and no balance shows which. Write credits without a sign, or set "
                            + setting + " to reversal");
        }
    }
}
