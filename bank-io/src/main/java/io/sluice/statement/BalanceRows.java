package io.sluice.statement;

import io.sluice.table.BadFile;
import io.sluice.table.TableRow;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the rows that state a balance from those that move money. */
final class BalanceRows {
    private static final String BALANCE = "(?:(?:ledger |book )?bal(?:ance|\\.)?)";
    private static final String SINCE = "(?:[ :(]*(?:as (?:at|of)|on|at)? ?\\d[\\w ,./-]{4,20}\\)?)?:?";
    private static final Pattern OPENING =
            Pattern.compile("(?i)(?:(?:opening|beginning|starting|start|previous) " + BALANCE + "|(?:" + BALANCE
                    + " )?(?:b/[fd]|brought (?:forward|fwd|down))(?: " + BALANCE + ")?|" + BALANCE
                    + " forward|(?:期初|上期|上日|昨日|承前|承上|上页)(?:[余餘][额額]|[结結][余餘转轉存]|[转轉][结結]))" + SINCE);
    private static final Pattern CLOSING = Pattern.compile("(?i)(?:(?:closing|ending|end) " + BALANCE + "|(?:"
            + BALANCE + " )?(?:c/[fd]|carried (?:forward|fwd|down))(?: " + BALANCE
            + ")?|(?:期末|本期|本日|今日|日终|戶口|账户)(?:[余餘][额額]|[结結][余餘存])|[结結][转轉]下[期页頁])" + SINCE);
    private static final Pattern MENTION = Pattern.compile("(?i)balance|saldo|solde|forward|[余餘][额額]|[结結][余餘转轉存]");
    private static final List<String> LABEL_COLUMNS =
            List.of("date", "reference", "bank-reference", "narrative", "counterparty");

    private static final List<String> AMOUNT_COLUMNS = List.of("amount", "debit", "credit");

    enum Kind {
        OPENING,
        CLOSING
    }

    private @Nullable TableRow lastEntry;
    private @Nullable TableRow sinceLastEntry;
    private @Nullable TableRow amidEntries;

    /** Says whether the table's next row states a balance. */
    boolean takes(TableRow row) {
        if (kindOf(row) != null) {
            boolean couldBeEntry = named(row.text("date")) == null && !onlyRepeatsBalance(row);
            sinceLastEntry = couldBeEntry ? row : sinceLastEntry;
            return true;
        }
        TableRow before = lastEntry;
        if (sinceLastEntry != null
                && before != null
                && Stream.of("date", "account", "currency")
                        .allMatch(column -> before.text(column).equals(row.text(column)))) {
            amidEntries = sinceLastEntry;
        }
        sinceLastEntry = null;
        lastEntry = row;
        return false;
    }

    /**
     * Refuses a row that could be a balance or a movement, unless the other balances show which: one that is called a
     * balance and stands among a day's entries, or a first or last entry that speaks of a balance in unknown words.
     *
     * @param unproved the rows whose amounts no balance proves, or null if that is all of them
     */
    void mustBeClear(@Nullable TableRow first, @Nullable TableRow last, @Nullable List<TableRow> unproved) {
        if (amidEntries != null && unproved == null) {
            throw BadFile.at(
                    amidEntries.place(),
                    "it could be a balance or a movement. Move it to the start or end of its day, or give it a bank reference.");
        }
        for (TableRow row : Arrays.asList(first, last)) {
            if (row != null && mentionsBalance(row) && (unproved == null || unproved.contains(row))) {
                throw row.fault(
                        "narrative",
                        "could be a balance or a movement. Call it \"Opening balance\" or \"Closing balance\" and give it one figure, or give it a reference");
            }
        }
    }

    /** A payer may type "Closing balance" as a narrative or a reference, so the label alone does not decide. */
    static @Nullable Kind kindOf(TableRow row) {
        for (String column : LABEL_COLUMNS) {
            Kind kind = named(row.text(column));
            if (kind != null) {
                return column.equals("date") || !isMovement(row, kind) ? kind : null;
            }
        }
        if (hasReference(row)) {
            return null;
        }
        return row.texts().stream()
                .map(BalanceRows::named)
                .filter(kind -> kind != null && !isMovement(row, kind))
                .findFirst()
                .orElse(null);
    }

    /** A closing row may have the day's total beside its balance. An opening row has nothing to total. */
    private static boolean isMovement(TableRow row, Kind kind) {
        if (onlyRepeatsBalance(row)) {
            return hasParty(row) && AMOUNT_COLUMNS.stream().anyMatch(column -> !isZero(unsigned(row, column)));
        }
        return hasParty(row)
                || hasReference(row)
                || (kind == Kind.OPENING && !row.text("balance").isEmpty());
    }

    private static boolean mentionsBalance(TableRow row) {
        return !hasReference(row)
                && !hasParty(row)
                && MENTION.matcher(row.text("narrative")).find();
    }

    private static boolean hasParty(TableRow row) {
        String name = row.text("counterparty");
        return (!name.isEmpty() && named(name) == null)
                || !row.text("counterparty-account").isEmpty();
    }

    /** A row with a reference or a payer is a movement, whose amount is then missing. */
    static boolean hasOnlyBalance(TableRow row) {
        return hasNoAmount(row)
                && row.text("fee").isEmpty()
                && !row.text("balance").isEmpty()
                && !hasReference(row)
                && !hasParty(row);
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
        return cell.length() > 3
                ? !Tally.reference(cell).isEmpty() && named(cell) == null
                : !cell.matches("(?i)|[BC]/?[FD]");
    }

    private static boolean onlyRepeatsBalance(TableRow row) {
        return AMOUNT_COLUMNS.stream()
                .map(column -> unsigned(row, column))
                .allMatch(figure -> isZero(figure) || figure.equals(unsigned(row, "balance")));
    }

    private static boolean isZero(String figure) {
        return figure.matches("[0.,]*");
    }

    private static String unsigned(TableRow row, String column) {
        return row.text(column).replaceAll("[^\\p{Nd}.,]", "");
    }
}
