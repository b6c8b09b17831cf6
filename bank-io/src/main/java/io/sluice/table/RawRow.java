package io.sluice.table;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;

/**
 * One row as a file has it.
 *
 * @param sheet empty unless the file has several
 * @param cells each a {@link String}, or a {@link Figure} from a spreadsheet
 */
record RawRow(String sheet, long number, List<?> cells) {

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

    String place() {
        return sheet.isEmpty() ? "Row " + number : "Sheet " + BadFile.quote(sheet) + ", row " + number;
    }
}
