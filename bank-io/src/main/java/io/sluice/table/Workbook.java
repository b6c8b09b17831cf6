package io.sluice.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.decision.Rejection;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The rows of an xlsx file's visible sheets. */
final class Workbook {
    /** The library keeps every part but the sheets in memory, and of those one row. */
    private static final long MAX_HELD_BYTES = 64L << 20;
    /** What a spreadsheet shows of a binary fraction: 0.1 + 0.2 is 0.3 there. */
    private static final MathContext SHOWN = new MathContext(15);

    private static final Pattern CODE_FORMAT = Pattern.compile("0[0-][0 -]*");
    private static final int MAX_EXPONENT = 400;
    private static final int ROW_END = ByteBuffer.wrap("row>".getBytes(UTF_8)).getInt();
    private static final int SIGNATURE_BYTES = 8;

    private Workbook() {}

    static boolean is(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            byte[] start = Arrays.copyOf(bytes.readNBytes(SIGNATURE_BYTES), SIGNATURE_BYTES);
            if (ReadableWorkbook.isOLE2Header(start)) {
                throw BadFile.because(
                        "This is an old .xls workbook, or one with a password. Save it as plain .xlsx or CSV.");
            }
            return ReadableWorkbook.isOOXMLZipHeader(start);
        }
    }

    static void read(Path file, RawRow.Sink sink) throws IOException {
        mustBeSafeToUnpack(file);
        try (ReadableWorkbook book =
                library(() -> new ReadableWorkbook(file.toFile(), new ReadingOptions(true, false)))) {
            LocalDate dayZero = book.isDate1904() ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30);
            List<Sheet> sheets = book.getSheets()
                    .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                    .toList();
            for (Sheet sheet : sheets) {
                try (Stream<Row> stream = library(sheet::openStream)) {
                    Iterator<Row> rows = stream.iterator();
                    while (library(rows::hasNext)) {
                        Row row = library(rows::next);
                        List<Object> cells = library(() ->
                                row.stream().map(cell -> value(cell, dayZero)).toList());
                        sink.accept(new RawRow(sheets.size() == 1 ? "" : sheet.getName(), row.getRowNum(), cells));
                    }
                }
            }
        }
    }

    private static Object value(@Nullable Cell cell, LocalDate dayZero) {
        if (cell == null) {
            return "";
        }
        if (!(cell.getValue() instanceof BigDecimal number)) {
            boolean uncalculated = cell.getFormula() != null && cell.getRawValue() == null;
            return uncalculated
                    ? "=" + cell.getFormula()
                    : Objects.toString(cell.getValue(), Objects.toString(cell.getRawValue(), ""));
        }
        if (Math.abs(number.scale()) > MAX_EXPONENT) {
            return number.toString();
        }
        BigDecimal shown = number.round(SHOWN).stripTrailingZeros();
        String format = Objects.toString(cell.getDataFormatString(), "")
                .replace("\\", "")
                .replace("\"", "");
        return CODE_FORMAT.matcher(format).matches() && shown.scale() <= 0 && shown.signum() >= 0
                ? asShown(shown, format, dayZero)
                : new RawRow.Figure(shown, dayZero);
    }

    /** Under a format such as 000-000000, the leading zeros and dashes that the user sees are part of the value. */
    private static Object asShown(BigDecimal number, String format, LocalDate dayZero) {
        String digits = number.toPlainString();
        if (digits.length() > SHOWN.getPrecision()) {
            return new RawRow.Figure(number, dayZero);
        }
        var text = new StringBuilder(format);
        int left = digits.length();
        for (int index = format.length() - 1; index >= 0 && left > 0; index--) {
            if (format.charAt(index) == '0') {
                text.setCharAt(index, digits.charAt(--left));
            }
        }
        return digits.substring(0, left) + text;
    }

    /** An archive's directory can lie, so each part is also unpacked and measured before any parser sees it. */
    private static void mustBeSafeToUnpack(Path file) throws IOException {
        try (var zip = new ZipFile(file.toFile())) {
            long total = 0;
            for (ZipEntry part : Collections.list(zip.entries())) {
                TableFile.mustNotBeTooLarge(part.getSize());
                total += part.getSize();
                TableFile.mustNotBeTooLarge(total);
                if (part.getSize() > MAX_HELD_BYTES && !part.getName().contains("worksheets/")) {
                    throw BadFile.tooLarge(
                            "The workbook has more than 64 MiB of shared text or styles. Save it as CSV.");
                }
            }
            for (ZipEntry part : Collections.list(zip.entries())) {
                try (InputStream bytes = zip.getInputStream(part)) {
                    measure(part, bytes);
                }
            }
        } catch (ZipException | java.io.EOFException | IllegalArgumentException e) {
            throw damaged();
        }
    }

    private static void measure(ZipEntry part, InputStream bytes) throws IOException {
        boolean xml = part.getName().endsWith(".xml") || part.getName().endsWith(".rels");
        byte[] buffer = new byte[1 << 16];
        long size = 0;
        int sinceTag = 0;
        long sinceRow = 0;
        int lastBytes = 0;
        for (int count = bytes.read(buffer); count >= 0; count = bytes.read(buffer)) {
            size += count;
            if (size > part.getSize()) {
                throw damaged();
            }
            for (int index = 0; xml && index < count; index++) {
                if (sinceTag == 1 && buffer[index] == 'D') {
                    throw BadFile.because(
                            "The workbook has a DOCTYPE, which could bring in entities. Sluice reads none.");
                }
                // It is 1 only straight after "<!".
                sinceTag = buffer[index] == '<' ? 0 : sinceTag == 0 && buffer[index] != '!' ? 2 : sinceTag + 1;
                if (sinceTag > FileText.MAX_PIECE) {
                    throw BadFile.tooLarge("A cell of the workbook runs on for more than a million characters.");
                }
                lastBytes = lastBytes << Byte.SIZE | (buffer[index] & 0xFF);
                sinceRow = lastBytes == ROW_END ? 0 : sinceRow + 1;
                if (sinceRow > MAX_HELD_BYTES) {
                    throw BadFile.tooLarge("A row of the workbook holds more than 64 MiB.");
                }
            }
        }
    }

    /** The library has no one exception for a bad file, and its messages may quote cells. */
    private static <T> T library(Callable<T> call) {
        try {
            return call.call();
        } catch (Exception e) {
            throw damaged();
        }
    }

    private static Rejection damaged() {
        return BadFile.because(
                "This is not a whole xlsx workbook: it is cut off, damaged, or another kind of archive.");
    }
}
