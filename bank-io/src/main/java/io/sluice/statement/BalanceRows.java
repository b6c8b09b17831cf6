package io.sluice.statement;

import io.sluice.table.TableRow;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the rows that state a balance from those that move money. */
final class BalanceRows {
    private static final String BALANCE = "(?:(?:ledger |book )?bal(?:ance|\\.)?)";
    private static final String SINCE = "(?:[ :(]*(?:as (?:at|of)|on|at)? ?\\d[\\w ,./-]{4,20}\\)?)?:?";
    private static final Pattern OPENING =
            Pattern.compile("(?i)(?:(?:opening|beginning|starting|start|previous|initial) " + BALANCE + "|(?:" + BALANCE
                    + " )?(?:b/[fd]|brought (?:forward|fwd|down))(?: " + BALANCE + ")?|" + BALANCE
                    + " forward|(?:期初|上期|上日|昨日|承前|承上|上页)(?:[余餘][额額]|[结結][余餘转轉存]|[转轉][结結]))" + SINCE);
    private static final Pattern CLOSING = Pattern.compile("(?i)(?:(?:closing|ending|end|final) " + BALANCE + "|(?:"
            + BALANCE + " )?(?:c/[fd]|carried (?:forward|fwd|down))(?: " + BALANCE
            + ")?|(?:期末|本期|本日|今日|日终|戶口|账户)(?:[余餘][额額]|[结結][余餘存])|[结結][转轉]下[期页頁])" + SINCE);
    private static final Pattern MENTION = Pattern.compile("(?i)balance|saldo|solde|forward|[余餘][额額]|[结結][余餘转轉存]");
    private static final List<String> LABEL_COLUMNS =
            List.of("date", "reference", "bank-reference", "narrative", "counterparty");

    enum Kind {
        OPENING,
        CLOSING
    }

    private BalanceRows() {}

    /** An entry's own narrative may say "Closing balance". It then has a reference, and an amount that is not its balance. */
    static @Nullable Kind kindOf(TableRow row) {
        for (String column : LABEL_COLUMNS) {
            Kind kind = named(row.text(column));
            if (kind != null) {
                boolean freeText = column.equals("narrative") || column.equals("counterparty");
                return !freeText || !hasReference(row) || onlyRepeatsBalance(row) ? kind : null;
            }
        }
        if (hasReference(row)) {
            return null;
        }
        return row.texts().stream()
                .map(BalanceRows::named)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Whether a row with no reference speaks of a balance in words that are not known. */
    static boolean mentionsBalance(TableRow row) {
        return !hasReference(row) && MENTION.matcher(row.text("narrative")).find();
    }

    static boolean hasNoAmount(TableRow row) {
        return row.text("amount").isEmpty()
                && row.text("debit").isEmpty()
                && row.text("credit").isEmpty();
    }

    static @Nullable Kind named(String cell) {
        // No label is this short, or has a digit in these places.
        if (cell.length() < 3
                || Character.isDigit(cell.charAt(0))
                || Character.isDigit(cell.charAt(2))
                || isCode(cell)) {
            return null;
        }
        String label = TableRow.narrow(cell);
        return OPENING.matcher(label).matches()
                ? Kind.OPENING
                : CLOSING.matcher(label).matches() ? Kind.CLOSING : null;
    }

    /** One word that ends in a digit, as most references are. */
    private static boolean isCode(String cell) {
        return Character.isDigit(cell.charAt(cell.length() - 1)) && cell.indexOf(' ') < 0 && cell.charAt(0) < 0x80;
    }

    private static boolean hasReference(TableRow row) {
        return isReference(row.text("reference")) || isReference(row.text("bank-reference"));
    }

    private static boolean isReference(String cell) {
        return cell.length() > 3 ? !Tally.reference(cell).isEmpty() : !cell.matches("(?i)|[BC]/?[FD]");
    }

    private static boolean onlyRepeatsBalance(TableRow row) {
        return Stream.of("amount", "debit", "credit")
                .map(column -> unsigned(row, column))
                .allMatch(figure -> figure.matches("[0.,]*") || figure.equals(unsigned(row, "balance")));
    }

    private static String unsigned(TableRow row, String column) {
        return row.text(column).replaceAll("[^\\p{Nd}.,]", "");
    }
}
