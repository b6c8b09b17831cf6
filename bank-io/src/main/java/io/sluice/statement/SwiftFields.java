package io.sluice.statement;

import com.prowidesoftware.swift.model.field.Field13D;
import com.prowidesoftware.swift.model.field.Field60F;
import com.prowidesoftware.swift.model.field.Field61;
import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cash.incoming.LineMark;
import io.sluice.table.Amounts;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The values of SWIFT's fields. A refusal is an {@link IllegalArgumentException} whose words follow the value. */
final class SwiftFields {
    private static final Pattern AMOUNT = Pattern.compile("\\d{1,18}(?:,\\d{0,6})?");
    private static final Pattern THROUGH_TYPE = Pattern.compile("(?s)\\d{6}.{0,4}[A-Z]{1,3}\\d[\\d,]*[A-Z]...");
    private static final String CODE_WORD =
            "/(?:REMI|ORDP|BENM|ULTD|ULTB|ULTC|NAME|ADDR|CNTP|PURP|PREF|MREF|MARF|KREF|CSID|CRED|RTRN|TRCD|TRTP|TRID|IREF|ISDT|OCMT|CHGS|EXCH|IBAN|BIC|ACCT|SVCL|BNF|OGB|ID)/";
    /** The payer's own reference may hold slashes, so only a code word or an empty subfield ends it. */
    private static final Pattern END_TO_END =
            Pattern.compile("/EREF/(.{1,35}?)(?:/?" + CODE_WORD + "|//)|EREF\\+([^?\\s]{1,35})");
    /** With no code word after it, it ends with its line, unless that line is full. */
    private static final Pattern LAST_END_TO_END = Pattern.compile("/EREF/([^\\n]{1,35})");

    private static final Pattern FULL_LINE = Pattern.compile("(?m)^(.{61,})\\n");

    private static final int FIRST_YEAR = 1980;

    private SwiftFields() {}

    /** Field 61. Null for an entry that is only expected. */
    static @Nullable StatementEntry entry(String written, Currency ccy) {
        // Only the supplementary details belong on a second line, but some banks wrap earlier.
        String text = THROUGH_TYPE.matcher(firstLine(written)).lookingAt() ? written : written.replaceFirst("\n", "");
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
                mark.startsWith("R") || "RTI".equals(field.getIdentificationCode())
                        ? StatementEntry.Clues.of(Set.of(LineMark.RETURNED))
                        : StatementEntry.Clues.NONE,
                List.of());
    }

    /** The entry with the text of its field 86, and the reference and name that banks put there. */
    static StatementEntry withNarrative(StatementEntry entry, String text) {
        String joined = text.replace("\n", "");
        String reference = entry.reference();
        if (reference.isEmpty() && joined.contains("EREF")) {
            reference = found(END_TO_END, joined);
            if (reference.isEmpty()) {
                reference = found(LAST_END_TO_END, FULL_LINE.matcher(text).replaceAll("$1"))
                        .replaceFirst("/$", "");
            }
        }
        SwiftName name = SwiftName.inNarrative(joined, entry.amount().minorUnits() > 0);
        Set<LineMark> marks = EnumSet.noneOf(LineMark.class);
        marks.addAll(entry.clues().marks());
        marks.addAll(name.marks());
        if (joined.contains("/RTRN/")) {
            marks.add(LineMark.RETURNED);
        }
        return new StatementEntry(
                entry.date(),
                null,
                entry.amount(),
                Tally.reference(reference),
                entry.bankReference(),
                text,
                name.text(),
                StatementEntry.Clues.of(marks),
                List.of());
    }

    private static String found(Pattern pattern, String text) {
        Matcher match = pattern.matcher(text);
        return match.find() ? match.group(match.group(1) != null ? 1 : 2).strip() : "";
    }

    /** Field 13D. */
    static Instant time(String text) {
        var field = new Field13D(text);
        if (!text.matches("\\d{10}[+-]\\d{4}")) {
            throw new IllegalArgumentException("is not a date, a time and an offset, such as 2702051230+0800");
        }
        return date(field.getDate())
                .atTime(Integer.parseInt(field.getTime(), 0, 2, 10), Integer.parseInt(field.getTime(), 2, 4, 10))
                .toInstant(ZoneOffset.of(field.getSign() + field.getOffset()));
    }

    /** A currency and an amount, with digits or a mark around the currency, as in fields 32A, 34F and 90. */
    static Money amountIn(String text) {
        Matcher parts = Pattern.compile("\\d*([A-Z]{3})[CD]?(.*)").matcher(firstLine(text));
        Currency ccy = parts.matches() ? Currency.find(parts.group(1)).orElse(null) : null;
        if (ccy == null) {
            throw new IllegalArgumentException("has no currency and amount");
        }
        return money(parts.group(2), false, ccy);
    }

    static LocalDate date(String digits) {
        return bookingDate(digits.substring(0, Math.min(digits.length(), 6)), null);
    }

    /** The date of a balance, which some banks leave as zeros. */
    static @Nullable LocalDate balanceDate(String text) {
        return text.matches("(?s).\\d\\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\\d|3[01]).*") ? date(text.substring(1)) : null;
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

    /** Fields 60 and 62. */
    static Money balance(String text) {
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

    static String firstLine(String text) {
        return text.lines().findFirst().orElse("").strip();
    }
}
