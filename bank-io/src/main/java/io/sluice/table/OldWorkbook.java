package io.sluice.table;

import io.sluice.decision.Rejection;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.poi.hssf.eventusermodel.FormatTrackingHSSFListener;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.RecordBase;
import org.apache.poi.hssf.record.RecordFactoryInputStream;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.CellType;
import org.jspecify.annotations.Nullable;

/** The rows of an Excel 97-2003 file's visible sheets. Only its shared text and one row are in memory. */
final class OldWorkbook {
    private static final long MAX_BYTES = 32L << 20;
    private static final int MAX_SHARED_TEXTS = 400_000;
    private static final int MAX_COLUMNS = 256;

    private final RawRow.Sink sink;
    private final FormatTrackingHSSFListener formats = new FormatTrackingHSSFListener(record -> {});
    private final List<BoundSheetRecord> sheets = new ArrayList<>();
    private SSTRecord texts = new SSTRecord();
    private boolean from1904;
    /** The workbook's own records come first, and then each sheet's. A chart lies within its sheet's. */
    private int sheet = -2;

    private int depth;
    private int row = -1;
    private List<Object> cells = new ArrayList<>();
    /** A formula's text follows it, in a record of its own. */
    private @Nullable FormulaRecord formula;

    private OldWorkbook(RawRow.Sink sink) {
        this.sink = sink;
    }

    static void read(Path file, RawRow.Sink sink) throws IOException {
        if (Files.size(file) > MAX_BYTES) {
            throw BadFile.tooLarge("The .xls workbook holds more than 32 MiB. Save it as xlsx or CSV.");
        }
        var book = new OldWorkbook(sink);
        try (POIFSFileSystem parts = library(() -> new POIFSFileSystem(file.toFile(), true))) {
            if (library(() -> sharedTexts(parts)) > MAX_SHARED_TEXTS) {
                throw BadFile.tooLarge("The .xls workbook has more than 400,000 different texts. Save it as CSV.");
            }
            try (InputStream bytes = library(() -> open(parts))) {
                var records = library(() -> new RecordFactoryInputStream(bytes, false));
                for (var record = library(records::nextRecord); record != null; record = library(records::nextRecord)) {
                    book.take(record);
                }
            }
        }
        if (book.depth != 0 || book.sheet != book.sheets.size() - 1) {
            throw damaged();
        }
    }

    private static InputStream open(POIFSFileSystem parts) throws IOException {
        return parts.createDocumentInputStream(HSSFWorkbook.getWorkbookDirEntryName(parts.getRoot()));
    }

    /** The count stands before the texts, so it can be refused before any is loaded. */
    private static long sharedTexts(POIFSFileSystem parts) throws IOException {
        long count = 0;
        try (InputStream bytes = open(parts)) {
            for (var records = new RecordInputStream(bytes); records.hasNextRecord(); records.readRemainder()) {
                records.nextRecord();
                if (records.getSid() == SSTRecord.sid) {
                    records.readInt();
                    count += Integer.toUnsignedLong(records.readInt());
                }
            }
        }
        return count;
    }

    private void take(RecordBase record) throws IOException {
        if (record instanceof BOFRecord) {
            sheet += depth++ == 0 ? 1 : 0;
        } else if (record instanceof EOFRecord && --depth == 0) {
            endRow();
            row = -1;
        } else if (sheet < 0) {
            takeOfWorkbook(record);
        } else if (depth == 1) {
            takeOfSheet(record);
        }
    }

    private void takeOfWorkbook(RecordBase record) {
        formats.processRecordInternally((org.apache.poi.hssf.record.Record) record);
        if (record instanceof BoundSheetRecord bound) {
            sheets.add(bound);
        } else if (record instanceof SSTRecord shared) {
            texts = shared;
        } else if (record instanceof DateWindow1904Record window) {
            from1904 = window.getWindowing() == 1;
        }
    }

    private void takeOfSheet(RecordBase record) throws IOException {
        if (record instanceof LabelSSTRecord label) {
            put(label, library(() -> texts.getString(label.getSSTIndex()).getString()));
        } else if (record instanceof LabelRecord label) {
            put(label, label.getValue());
        } else if (record instanceof NumberRecord number) {
            put(number, figure(number, number.getValue()));
        } else if (record instanceof FormulaRecord calculated) {
            formula = calculated;
            boolean number = calculated.getCachedResultTypeEnum() == CellType.NUMERIC;
            put(
                    calculated,
                    number
                            ? figure(calculated, calculated.getValue())
                            : calculated.hasCachedResultString() ? "" : "#VALUE");
        } else if (record instanceof StringRecord text && formula != null) {
            put(formula, text.getString());
        } else if (record instanceof BoolErrRecord other) {
            put(other, other.isBoolean() ? Boolean.toString(other.getBooleanValue()) : "#VALUE");
        }
    }

    private Object figure(CellValueRecordInterface cell, double value) {
        return library(() -> RawRow.figure(
                BigDecimal.valueOf(value), Objects.toString(formats.getFormatString(cell), ""), from1904));
    }

    private void put(CellValueRecordInterface cell, Object value) throws IOException {
        if (cell.getRow() < row || cell.getColumn() < 0 || cell.getColumn() >= MAX_COLUMNS) {
            throw damaged();
        }
        if (cell.getRow() > row) {
            endRow();
            row = cell.getRow();
        }
        while (cells.size() <= cell.getColumn()) {
            cells.add("");
        }
        cells.set(cell.getColumn(), value);
    }

    private void endRow() throws IOException {
        if (!cells.isEmpty()) {
            BoundSheetRecord own = library(() -> BoundSheetRecord.orderByBofPosition(sheets)[sheet]);
            if (!own.isHidden() && !own.isVeryHidden()) {
                sink.accept(RawRow.ofSheet(sheets.size() == 1 ? "" : own.getSheetname(), row + 1L, cells));
            }
        }
        cells = new ArrayList<>();
    }

    private static <T> T library(Callable<T> call) {
        return BadFile.unlessItFails(call, OldWorkbook::damaged);
    }

    private static Rejection damaged() {
        return BadFile.because(
                "This is not a whole Excel 97-2003 workbook: it is cut off, damaged or older, or has a password. Save it as xlsx or CSV.");
    }
}
