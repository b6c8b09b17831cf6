package io.sluice.table;

import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import java.text.Normalizer;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One row under a header. Every refusal names its row and column. */
public final class TableRow {
    private static final Pattern ROUNDED = Pattern.compile("\\d(?:[.,]\\d+[Ee]\\+?|[Ee]\\+)\\d{1,2}");
    private static final Pattern TOTAL = Pattern.compile(
            "(?i)(?:(?:grand |sub-? ?)?totals?)(?:[ :(].*)?|sum(?:me)?:?|.{0,6}(?:[合总總小][计計]|汇总|[总總][额額]).*");
    /** Says that a column holds money. */
    public static final Pattern MONEY_HEADING = Pattern.compile(
            "(?i)amount|\\bamt|balance|debit|credit|deposit|withdraw|\\b(?:fees?|charges?|tax|vat|commission|net|gross|limit|in|out)\\b|[额額费費税稅]|收入|支出|存入|提取|結餘|结余");

    private static final Pattern START_OF_NUMBER = Pattern.compile("\\D{0,5}\\d{1,3}(?:\\.\\d{3})*");
    private static final Pattern REST_OF_NUMBER = Pattern.compile("(?:\\d{1,2}|\\d{3}(?:\\.\\d+)?)\\D{0,4}");
    private static final Pattern THOUSANDS_AND_CENTS = Pattern.compile("\\d{3}\\.\\d\\d");
    private static final Set<String> NOTHING = Set.of("", "-", "--", "—", "–", "－");
    private static final Map<String, String> CURRENCY_NAMES =
            Map.of("RMB", "CNY", "人民币", "CNY", "人民幣", "CNY", "港币", "HKD", "港幣", "HKD", "港元", "HKD", "美元", "USD");
    private static final int SPREADSHEET_DIGITS = 15;
    private static final int FIRST_SERIAL_DAY = 20_000;
    private static final int LAST_SERIAL_DAY = 100_000;

    /**
     * Where each column is, what the file calls it, and what it adds to that in brackets.
     *
     * @param width its cells in a CSV file, empty ones too; 0 in a sheet, where no value can slip into the next column
     */
    record Header(Map<String, Integer> places, List<String> headings, Map<String, String> units, int width) {}

    private final RawRow raw;
    private final Header header;
    private final Spelling spelling;

    TableRow(RawRow raw, Header header, Spelling spelling) {
        this.raw = raw;
        this.header = header;
        this.spelling = spelling;
    }

    public String place() {
        return raw.place();
    }

    public Set<String> columns() {
        return header.places().keySet();
    }

    /** The headings that name no column of the layout. */
    public List<String> otherHeadings() {
        return IntStream.range(0, header.headings().size())
                .filter(index -> !header.places().containsValue(index))
                .mapToObj(header.headings()::get)
                .filter(heading -> !heading.isEmpty())
                .toList();
    }

    public List<String> headings() {
        return header.headings();
    }

    /** The column's place among the headings, or -1. */
    public int indexOf(String column) {
        return header.places().getOrDefault(column, -1);
    }

    /** In characters. */
    public long length() {
        return raw.length();
    }

    /** Whether it is a row of a CSV file that has more separators than the header. */
    public boolean isWiderThanHeader() {
        return header.width() > 0 && raw.cells().size() > header.width();
    }

    /** The text of every cell. */
    public List<String> texts() {
        return IntStream.range(0, raw.cells().size()).mapToObj(this::textAt).toList();
    }

    /** Empty if the cell is, or holds only a dash, or the file has no such column. */
    public String text(String column) {
        return textAt(indexOf(column));
    }

    public String textAt(int index) {
        if (index < 0 || index >= raw.cells().size()) {
            return "";
        }
        String text = tidy(raw.cells().get(index).toString());
        return NOTHING.contains(text) ? "" : text;
    }

    /** A key or a reference, of which every character counts. */
    public String code(String column) {
        String code = narrow(text(column));
        if ((!code.isEmpty()
                        && Character.isDigit(code.charAt(0))
                        && ROUNDED.matcher(code).matches())
                || (cell(column) instanceof RawRow.Figure && code.length() > SPREADSHEET_DIGITS)) {
            throw fault(
                    column,
                    "was turned into a number by a spreadsheet, which loses digits. Export it again, with the column as text");
        }
        return code;
    }

    /** The parser's {@link IllegalArgumentException} gives the words that follow the value. */
    public <T> T parsed(String column, Function<String, T> parser) {
        String text = narrow(text(column));
        if (text.isEmpty()) {
            throw fault(column, "is empty");
        }
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw fault(column, String.valueOf(e.getMessage()));
        }
    }

    public Currency currency(String column) {
        return parsed(column, name -> Currency.of(currencyCode(name)));
    }

    /** Any other text comes back in capitals. */
    private static String currencyCode(String name) {
        String bare = name.toUpperCase(Locale.ROOT);
        bare = bare.endsWith("元") ? bare.replaceFirst("(?<=[币幣A-Z])元$", "") : bare;
        return CURRENCY_NAMES.getOrDefault(bare, bare);
    }

    public Money amount(String column, Currency ccy) {
        String unit = header.units().getOrDefault(column, "");
        if (!unit.isEmpty() && !Amounts.inWholeUnitsOf(ccy, currencyCode(unit))) {
            throw fault(
                    column,
                    "stands under a heading that may not mean whole " + ccy
                            + ". If it does, take the brackets off, or give a statement's whole heading in its profile");
        }
        mustNotBeSplit(column);
        return parsed(
                column,
                text -> cell(column) instanceof RawRow.Figure figure
                        ? Amounts.exactly(figure.value(), ccy)
                        : Amounts.parse(text, ccy, spelling));
    }

    /** Without quotes, 1,234.56 is two cells. The row's last value may be empty, so that nothing sticks out. */
    private void mustNotBeSplit(String column) {
        int next = indexOf(column) + 1;
        String rest = header.width() == 0 ? "" : textAt(next);
        if (rest.isEmpty() || !Character.isDigit(rest.charAt(0))) {
            return;
        }
        boolean split = isWiderThanHeader()
                ? REST_OF_NUMBER.matcher(rest).matches()
                : THOUSANDS_AND_CENTS.matcher(rest).matches() && !holdsAmounts(next);
        if (split && START_OF_NUMBER.matcher(text(column)).matches()) {
            throw fault(
                    column,
                    "and the next cell look like one amount. Put quotes around a value that holds the separator");
        }
    }

    private boolean holdsAmounts(int index) {
        return index < headings().size()
                && MONEY_HEADING.matcher(headings().get(index)).find();
    }

    /** In minor units, and 0 if the cell is empty. */
    public long amountOrZero(String column, Currency ccy) {
        return text(column).isEmpty() ? 0 : amount(column, ccy).minorUnits();
    }

    /** As it is written, whatever zone it names. */
    public LocalDateTime date(String column) {
        return writtenDate(column).local();
    }

    /** Null unless the cell holds a time of day and nothing else. */
    public @Nullable LocalTime time(String column) {
        if (cell(column) instanceof RawRow.Figure figure
                && figure.value().signum() > 0
                && figure.value().doubleValue() < 1) {
            return LocalTime.MIDNIGHT.plusSeconds(
                    Math.round(figure.value().doubleValue() * Duration.ofDays(1).toSeconds()));
        }
        String text = narrow(text(column));
        try {
            return WrittenDates.parse("20000101 " + text, spelling).local().toLocalTime();
        } catch (IllegalArgumentException notATime) {
            return null;
        }
    }

    public WrittenDates.Written writtenDate(String column) {
        if (cell(column) instanceof RawRow.Figure figure) {
            double days = figure.value().doubleValue();
            if (days > FIRST_SERIAL_DAY && days < LAST_SERIAL_DAY) {
                long seconds = Math.round(days * Duration.ofDays(1).toSeconds());
                return new WrittenDates.Written(figure.dayZero().atStartOfDay().plusSeconds(seconds), null);
            }
        }
        return parsed(column, text -> WrittenDates.parse(text, spelling));
    }

    /** Whether it is a row of totals: it says so, and has nothing else in a column that every real row fills. */
    public boolean isTotal(String alwaysFilled) {
        String anchor = text(alwaysFilled);
        if (!anchor.isEmpty()) {
            return !Character.isDigit(anchor.charAt(0))
                    && TOTAL.matcher(narrow(anchor)).matches();
        }
        return raw.cells().stream()
                .anyMatch(cell -> TOTAL.matcher(narrow(tidy(cell.toString()))).matches());
    }

    /** Refuses a row with more cells than the header, in which every later value would be in the wrong column. */
    public void mustFitHeader() {
        for (int index = header.headings().size(); index < raw.cells().size(); index++) {
            if (!tidy(raw.cells().get(index).toString()).isEmpty()) {
                throw BadFile.at(
                        place(),
                        "it has more cells than the header. Put quotes around a value that holds the separator.");
            }
        }
    }

    public Rejection fault(String column, String cause) {
        Integer index = header.places().get(column);
        if (index == null) {
            return BadFile.at(place(), "it needs the column " + column + ".");
        }
        return faultAt(index, cause);
    }

    public Rejection faultAt(int index, String cause) {
        String value = textAt(index);
        return BadFile.at(
                place() + ", column " + header.headings().get(index),
                (value.isEmpty() ? "the cell" : BadFile.quote(value)) + " " + cause + ".");
    }

    private Object cell(String column) {
        Integer index = header.places().get(column);
        return index == null || index >= raw.cells().size() ? "" : raw.cells().get(index);
    }

    /** Takes off padding, and what exports put in front of a value to keep a spreadsheet from reading it as a number. */
    static String tidy(String cell) {
        int start = 0;
        int end = cell.length();
        while (start < end && (blank(cell.charAt(start)) || cell.charAt(start) == '`')) {
            start++;
        }
        while (start < end && blank(cell.charAt(end - 1))) {
            end--;
        }
        if (end - start > 2 && cell.startsWith("=\"", start) && cell.charAt(end - 1) == '"') {
            return cell.substring(start + 2, end - 1);
        }
        boolean apostrophe = end - start > 1
                && cell.charAt(start) == '\''
                && cell.charAt(end - 1) != '\''
                && !Character.isLowerCase(cell.charAt(start + 1));
        return cell.substring(apostrophe ? start + 1 : start, end);
    }

    /** Full-width letters and digits become ASCII. */
    public static String narrow(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) > '~') {
                return Normalizer.normalize(text, Normalizer.Form.NFKC);
            }
        }
        return text;
    }

    private static boolean blank(char character) {
        return character <= ' ' || Character.isSpaceChar(character) || Character.getType(character) == Character.FORMAT;
    }
}
