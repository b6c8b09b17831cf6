package io.sluice.table;

import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import java.text.Normalizer;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One row under a header. Every refusal names its row and column. */
public final class TableRow {
    private static final Pattern ROUNDED = Pattern.compile("\\d(?:[.,]\\d+[Ee]\\+?|[Ee]\\+)\\d{1,2}");
    private static final Pattern TOTAL =
            Pattern.compile("(?i)(?:(?:grand |sub-? ?)?totals?)(?:[ :(].*)?|sum(?:me)?:?|.{0,6}(?:[合总總小][计計]|汇总).*");
    private static final Set<String> NOTHING = Set.of("", "-", "--", "—", "–", "－");
    private static final Map<String, String> CURRENCY_NAMES =
            Map.of("RMB", "CNY", "人民币", "CNY", "人民幣", "CNY", "港币", "HKD", "港幣", "HKD", "港元", "HKD", "美元", "USD");
    private static final int SPREADSHEET_DIGITS = 15;
    private static final int FIRST_SERIAL_DAY = 20_000;
    private static final int LAST_SERIAL_DAY = 100_000;

    /** Where each column is, what the file calls it, and what it adds to that in brackets. */
    record Header(Map<String, Integer> places, List<String> headings, Map<String, String> units) {}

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

    /** Empty if the cell is, or holds only a dash, or the file has no such column. */
    public String text(String column) {
        String text = tidy(cell(column).toString());
        return NOTHING.contains(text) ? "" : text;
    }

    /** A key or a reference, of which every character counts. */
    public String code(String column) {
        String code = narrow(text(column));
        if (ROUNDED.matcher(code).matches()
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
        return parsed(
                column,
                text -> cell(column) instanceof RawRow.Figure figure
                        ? Amounts.exactly(figure.value(), ccy)
                        : Amounts.parse(text, ccy, spelling));
    }

    /** In minor units, and 0 if the cell is empty. */
    public long amountOrZero(String column, Currency ccy) {
        return text(column).isEmpty() ? 0 : amount(column, ccy).minorUnits();
    }

    public LocalDateTime date(String column) {
        if (cell(column) instanceof RawRow.Figure figure) {
            double days = figure.value().doubleValue();
            if (days > FIRST_SERIAL_DAY && days < LAST_SERIAL_DAY) {
                return figure.dayZero()
                        .atStartOfDay()
                        .plusSeconds(Math.round(days * Duration.ofDays(1).toSeconds()));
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
        String value = text(column);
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

    static String narrow(String text) {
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
