package io.sluice.statement;

import io.sluice.table.TableRow;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Watches for a minus sign whose meaning nothing settles. Some banks give every debit one. Others give one only to the
 * entry that undoes a debit.
 */
final class DebitSigns {
    private static final Pattern REVERSAL = Pattern.compile("(?i)revers|refund|return|storno|[冲沖退]|红字");

    private final StatementProfile profile;
    private long negatives;
    private boolean anyPositive;
    private @Nullable TableRow negative;
    private boolean calledReversal;

    DebitSigns(StatementProfile profile) {
        this.profile = profile;
    }

    void watch(TableRow row, RowAmounts.Figure figure) {
        anyPositive |= figure.debit() && figure.written() > 0;
        if (figure.debit() && figure.written() < 0) {
            negative = negatives++ == 0 ? row : negative;
            calledReversal = (negatives == 1 || calledReversal)
                    && REVERSAL.matcher(row.text("narrative")).find();
        }
    }

    /** The argument is the rows whose amounts no balance proves, or null if that is all of them. */
    void mustBeClear(@Nullable List<TableRow> unproved) {
        if (negative == null || profile.negativeDebit != null || (!anyPositive && !calledReversal)) {
            return;
        }
        if (unproved == null || (negatives == 1 && unproved.contains(negative))) {
            throw negative.fault(
                    RowAmounts.hasTwoSides(negative) ? "debit" : "amount",
                    "could be a debit or the reversal of one, and no balance shows which. Set "
                            + profile.setting("negative-debit") + " to debit or reversal");
        }
    }
}
