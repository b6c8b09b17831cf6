package io.sluice.table;

import io.sluice.decision.Rejection;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The rows of an xlsx file's visible sheets. */
final class Workbook {
    private Workbook() {}

    static void read(Path file, RawRow.Sink sink) throws IOException {
        WorkbookLimits.check(file);
        try (ReadableWorkbook book =
                library(() -> new ReadableWorkbook(file.toFile(), new ReadingOptions(true, false)))) {
            boolean from1904 = book.isDate1904();
            List<Sheet> sheets = book.getSheets()
                    .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                    .toList();
            for (Sheet sheet : sheets) {
                try (Stream<Row> stream = library(sheet::openStream)) {
                    Iterator<Row> rows = stream.iterator();
                    while (library(rows::hasNext)) {
                        Row row = library(rows::next);
                        List<Object> cells = library(() ->
                                row.stream().map(cell -> value(cell, from1904)).toList());
                        sink.accept(RawRow.ofSheet(sheets.size() == 1 ? "" : sheet.getName(), row.getRowNum(), cells));
                    }
                }
            }
        }
    }

    private static Object value(@Nullable Cell cell, boolean from1904) {
        if (cell == null) {
            return "";
        }
        if (!(cell.getValue() instanceof BigDecimal number)) {
            boolean uncalculated = cell.getFormula() != null && cell.getRawValue() == null;
            return uncalculated
                    ? "=" + cell.getFormula()
                    : Objects.toString(cell.getValue(), Objects.toString(cell.getRawValue(), ""));
        }
        return RawRow.figure(number, Objects.toString(cell.getDataFormatString(), ""), from1904);
    }

    private static <T> T library(Callable<T> call) {
        return BadFile.unlessItFails(call, Workbook::damaged);
    }

    static Rejection damaged() {
        return BadFile.because("This is not a whole xlsx workbook: it is cut off or damaged.");
    }
}
