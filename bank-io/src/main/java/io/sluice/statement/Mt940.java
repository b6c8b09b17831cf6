package io.sluice.statement;

import com.prowidesoftware.swift.model.field.Field60F;
import com.prowidesoftware.swift.model.field.Field61;
import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.table.Amounts;
import io.sluice.table.BadFile;
import io.sluice.table.FileText;
import io.sluice.table.Spelling;
import java.io.BufferedReader;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * SWIFT MT940, bare or in its blocks. Prowide parses the fields. Its message parser holds a whole message in memory, so
 * the file is cut into fields here.
 */
final class Mt940 {
    private static final Pattern TAG = Pattern.compile(":(2[01]|25P?|28C?|6[02][FM]?|6[145]|86|13D?|34F|90[CD]|NS):");
    private static final Pattern END = Pattern.compile("-(?:\\}.*|XXX)?\\s*|\\$|\\{[15]:.*");
    private static final Pattern AMOUNT = Pattern.compile("\\d{1,18}(?:,\\d{0,6})?");
    /** The payer's own reference, where banks put it in field 86: SWIFT's code word, or the German one. */
    private static final Pattern END_TO_END = Pattern.compile("/EREF/([^/]{1,35})|EREF\\+([^?\\s]{1,35})");

    private static final int MAX_NARRATIVE = 10_000;
    private static final int FIRST_YEAR = 1980;

    private final Tally tally;
    private final StringBuilder value = new StringBuilder();
    private final StringBuilder narrative = new StringBuilder();
    private String tag = "";
    private long tagLine;
    private String account = "";
    private boolean begun;
    private boolean any;
    private Tally.@Nullable Running statement;
    private @Nullable StatementEntry entry;

    private Mt940(Tally tally) {
        this.tally = tally;
    }

    static void read(Path file, Spelling spelling, Tally tally) throws IOException {
        var reader = new Mt940(tally);
        try (var text = new FileText(file, spelling);
                var lines = new BufferedReader(text)) {
            long number = 0;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (reader.take(line.replace("\u0001", "").replace("\u0003", "").replace("\u001a", ""), ++number)) {
                    text.pieceDone();
                }
            }
            boolean inMidBalance =
                    reader.tag.startsWith("62") && reader.value.indexOf(",") < 0 && !text.endsWithLineBreak();
            if (!inMidBalance && (reader.tag.startsWith("62") || reader.statement == null)) {
                reader.endField();
            }
            if (reader.begun || !reader.any) {
                throw BadFile.at(
                        "Line " + number, "the file ends before the closing balance (field 62), so it was cut off.");
            }
        }
    }

    /** Returns whether the line begins a field. */
    private boolean take(String line, long number) throws IOException {
        if (END.matcher(line).matches() && !(line.strip().equals("-") && tag.equals("86") && statement != null)) {
            endField();
            int text = line.indexOf("{4:");
            return text < 0 || take(line.substring(text + "{4:".length()), number);
        }
        Matcher start = TAG.matcher(line.stripLeading());
        // A narrative may wrap just before a time of day, such as :20:15.
        if (!start.lookingAt()
                || (tag.equals("86") && statement != null && !start.group(1).matches("6[012][FM]?|86|NS"))) {
            value.append(line.isBlank() || tag.isEmpty() ? "" : "\n" + line);
            return false;
        }
        endField();
        tag = start.group(1);
        tagLine = number;
        value.append(line.stripLeading().substring(start.end()));
        return true;
    }

    private void endField() throws IOException {
        String text = value.toString().strip();
        try {
            switch (tag) {
                case "20" -> {
                    mustBeBetweenStatements();
                    begun = true;
                }
                case "25", "25P" -> account = firstLine(text);
                case "60F", "60M", "60" -> {
                    mustBeBetweenStatements();
                    Money opening = balance(text);
                    begun = true;
                    statement = tally.begin(account, opening.ccy());
                    statement.opening = opening;
                }
                case "61" -> {
                    endEntry();
                    entry = entry(text, current().ccy);
                }
                case "86", "NS" ->
                    narrative.append(entry != null && narrative.length() < MAX_NARRATIVE ? text + "\n" : "");
                case "62F", "62M", "62" -> {
                    endEntry();
                    current().closing = balance(text);
                    statement = null;
                    begun = false;
                    any = true;
                }
                default -> {}
            }
        } catch (IllegalArgumentException | DateTimeException e) {
            String cause = e instanceof DateTimeException ? "has a date that does not exist" : e.getMessage();
            throw BadFile.at("Line " + tagLine + ", field " + tag, BadFile.quote(text) + " " + cause + ".");
        }
        tag = "";
        value.setLength(0);
    }

    private Tally.Running current() {
        if (statement == null) {
            throw new IllegalArgumentException("has no opening balance (field 60) before it");
        }
        return statement;
    }

    private void mustBeBetweenStatements() {
        if (statement != null) {
            throw new IllegalArgumentException(
                    "begins a statement, and the one before has no closing balance (field 62)");
        }
    }

    private void endEntry() throws IOException {
        if (entry != null) {
            String text = (narrative + entry.narrative()).strip();
            Matcher coded = END_TO_END.matcher(text.replace("\n", ""));
            String reference = entry.reference().isEmpty() && coded.find()
                    ? Tally.reference(coded.group(coded.group(1) != null ? 1 : 2))
                    : entry.reference();
            current()
                    .add(new StatementEntry(
                            entry.date(), null, entry.amount(), reference, entry.bankReference(), text, "", List.of()));
        }
        entry = null;
        narrative.setLength(0);
    }

    /** Null for an entry that is only expected. */
    private static @Nullable StatementEntry entry(String text, Currency ccy) {
        // Some banks write spaces where they have no entry date.
        var field = new Field61(text.startsWith("    ", 6) ? text.substring(0, 6) + text.substring(10) : text);
        String mark = Objects.toString(field.getDebitCreditMark(), "");
        if (field.getValueDate() == null
                || !mark.matches("[RE]?[CD]")
                || !Objects.toString(field.getTransactionType(), "N").matches("[A-Z]")) {
            throw new IllegalArgumentException("is not a date, C or D, an amount with a decimal comma, and a type");
        }
        if (mark.startsWith("E")) {
            return null;
        }
        // The reversal of a credit is a debit.
        Money amount = money(field.getAmount(), mark.equals("D") || mark.equals("RC"), ccy);
        return new StatementEntry(
                bookingDate(field.getValueDate(), field.getEntryDate()),
                null,
                amount,
                Tally.reference(field.getReferenceForTheAccountOwner()),
                Tally.reference(field.getReferenceOfTheAccountServicingInstitution()),
                Objects.toString(field.getSupplementaryDetails(), ""),
                "",
                List.of());
    }

    /** The entry date has no year: it takes the one that puts it nearest to the value date. */
    private static LocalDate bookingDate(String valueDate, @Nullable String entryDate) {
        if (!valueDate.matches("\\d{6}") || (entryDate != null && !entryDate.matches("\\d{4}"))) {
            throw new DateTimeException("not digits");
        }
        int year = FIRST_YEAR + Math.floorMod(Integer.parseInt(valueDate, 0, 2, 10) - FIRST_YEAR, 100);
        LocalDate value = day(year, valueDate.substring(2));
        if (entryDate == null) {
            return value;
        }
        int monthsAhead = Integer.parseInt(entryDate, 0, 2, 10) - value.getMonthValue();
        return day(year + (monthsAhead > 6 ? -1 : monthsAhead < -6 ? 1 : 0), entryDate);
    }

    /** Banks that count thirty days to each month write 30 February. */
    private static LocalDate day(int year, String monthAndDay) {
        YearMonth month = YearMonth.of(year, Integer.parseInt(monthAndDay, 0, 2, 10));
        int day = Integer.parseInt(monthAndDay, 2, 4, 10);
        return month.atDay(day <= 30 ? Math.min(day, month.lengthOfMonth()) : day);
    }

    private static Money balance(String text) {
        var field = new Field60F(firstLine(text));
        String mark = Objects.toString(field.getDCMark(), "");
        Currency ccy = Currency.find(Objects.toString(field.getCurrency(), "")).orElse(null);
        if (ccy == null || !mark.matches("[CD]")) {
            throw new IllegalArgumentException("is not C or D, a date, a currency and an amount");
        }
        return money(field.getAmount(), mark.equals("D"), ccy);
    }

    private static Money money(@Nullable String digits, boolean debit, Currency ccy) {
        if (digits == null || !AMOUNT.matcher(digits).matches()) {
            throw new IllegalArgumentException("has no amount such as 1234,50");
        }
        var value = new BigDecimal(digits.replace(',', '.'));
        return Amounts.exactly(debit ? value.negate() : value, ccy);
    }

    private static String firstLine(String text) {
        return text.lines().findFirst().orElse("").strip();
    }
}
