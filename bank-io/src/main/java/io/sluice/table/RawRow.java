package io.sluice.table;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One row as a file has it.
 *
 * @param sheet empty unless the file has several
 * @param cells each a {@link String}, or a {@link Figure} from a spreadsheet
 */
record RawRow(String sheet, long number, List<?> cells) {
    /** What a spreadsheet shows of a binary fraction: 0.1 + 0.2 is 0.3 there. */
    private static final MathContext SHOWN = new MathContext(15);

    private static final Pattern CODE_FORMAT = Pattern.compile("0[0-][0 -]*");
    private static final int MAX_EXPONENT = 400;

    /** A spreadsheet's number, with the day that it would count from if it were a date. */
    record Figure(BigDecimal value, LocalDate dayZero) {
        @Override
        public String toString() {
            return value.toPlainString();
        }
    }

    /** Takes rows in order. */
    interface Sink {
        void accept(RawRow row) throws IOException;
    }

    /** Cells can share one long text, so a row may be far longer than its file. */
    static RawRow ofSheet(String sheet, long number, List<?> cells) {
        var row = new RawRow(sheet, number, cells);
        if (row.length() > FileText.MAX_PIECE) {
            throw BadFile.tooLarge(row.place() + " runs on for more than a million characters.");
        }
        return row;
    }

    /** Under a format such as 000-000000, the leading zeros and dashes that the user sees are part of the value. */
    static Object figure(BigDecimal number, String format, boolean from1904) {
        if (Math.abs(number.scale()) > MAX_EXPONENT) {
            return number.toString();
        }
        BigDecimal shown = number.round(SHOWN).stripTrailingZeros();
        var text = new StringBuilder(format.replace("\\", "").replace("\"", ""));
        boolean code = CODE_FORMAT.matcher(text).matches() && shown.scale() <= 0 && shown.signum() >= 0;
        if (!code || shown.toPlainString().length() > SHOWN.getPrecision()) {
            return new Figure(shown, from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30));
        }
        String digits = shown.toPlainString();
        int left = digits.length();
        for (int index = text.length() - 1; index >= 0 && left > 0; index--) {
            if (text.charAt(index) == '0') {
                text.setCharAt(index, digits.charAt(--left));
            }
        }
        return digits.substring(0, left) + text;
    }

    /** In characters, with one for each cell. */
    long length() {
        long length = cells.size();
        for (Object cell : cells) {
            length += cell instanceof String text ? text.length() : 0;
        }
        return length;
    }

    String place() {
        return sheet.isEmpty() ? "Row " + number : "Sheet " + BadFile.quote(sheet) + ", row " + number;
    }
}
