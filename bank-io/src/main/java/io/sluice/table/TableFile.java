package io.sluice.table;

import io.sluice.backoffice.statements.StatementReader;
import io.sluice.decision.Rejection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the header of a CSV file, an HTML table or each sheet of a workbook, and hands on the rows under it. */
public final class TableFile {
    static final int MAX_TITLE_ROWS = 200;
    private static final Pattern NOTE = Pattern.compile("(?s)#.*|[^\\d,;\\t|][^,;\\t|]*[ :：].*");
    private static final Pattern DATE = Pattern.compile("\\d{1,4}[-/.]\\d\\d?[-/.]\\d{2,4}");
    private static final Pattern AMOUNT = Pattern.compile("\\d[.,]\\d\\d(?![\\d.])");
    private static final Pattern LABEL = Pattern.compile("(?i)balance|total|[余餘总總][额額]|[合小总總][计計]");

    /** A sheet with this many of the columns, and one too few, is no cover or summary but a table with a wrong header. */
    private static final int COLUMNS_OF_A_TABLE = 3;

    /**
     * What a file turned out to hold.
     *
     * @param columns those of the last header
     */
    public record Shape(Set<String> columns, List<String> skippedSheets) {}

    /** Takes rows in order. */
    public interface Sink {
        void accept(TableRow row) throws IOException;

        /** A title row or a note, with its cells joined by spaces. */
        default void note(String place, String text) throws IOException {}
    }

    private final Layout layout;
    private final Spelling spelling;
    private final Sink sink;
    private String sheet = "";
    private TableRow.@Nullable Header header;
    private boolean separated;
    private boolean anyHeader;
    private Set<String> nearest = Set.of();
    private @Nullable RawRow shortRow;
    private long rows;
    /** The most columns that a row of this sheet has named, while it has no header. */
    private Set<String> nearestOnSheet = Set.of();

    private final List<String> skippedSheets = new ArrayList<>();
    private @Nullable Rejection nearMiss;

    private TableFile(Layout layout, Spelling spelling, Sink sink) {
        this.layout = layout;
        this.spelling = spelling;
        this.sink = sink;
    }

    /** Title rows, empty rows, notes and repeated headers are left out. */
    public static Shape read(Path file, Layout layout, Spelling spelling, Sink sink) throws IOException {
        mustNotBeTooLarge(Files.size(file));
        var table = new TableFile(layout, spelling, sink);
        switch (FileKind.of(file, spelling)) {
            case XLSX -> Workbook.read(file, table::take);
            case XLS -> OldWorkbook.read(file, table::take);
            case HTML -> HtmlTable.read(file, spelling, table::take);
            case TEXT -> table.readCsv(file);
            case XML -> throw BadFile.notRead("an XML document");
            case ZIP -> throw BadFile.because("This is a zip archive. Unpack it, and send the table itself.");
        }
        if (!table.anyHeader) {
            throw table.noHeader();
        }
        table.endSheet();
        if (table.nearMiss != null) {
            throw table.nearMiss;
        }
        return new Shape(table.nearest, table.skippedSheets);
    }

    private void readCsv(Path file) throws IOException {
        separated = true;
        if (!Csv.read(file, layout, spelling, this::take) && shortRow != null) {
            throw BadFile.at(shortRow.place(), "the file ends in the middle of this row, so it was cut off.");
        }
    }

    public static void mustNotBeTooLarge(long bytes) {
        if (bytes > StatementReader.MAX_BYTES) {
            throw BadFile.tooLarge("The file holds more than 1 GiB. Split it.");
        }
    }

    public static void mustNotBeTooLong(long lines) {
        if (lines > StatementReader.MAX_LINES) {
            throw BadFile.tooLarge("The file has more than 10 million lines. Split it.");
        }
    }

    private void take(RawRow row) throws IOException {
        mustNotBeTooLong(++rows - MAX_TITLE_ROWS);
        if (!row.sheet().equals(sheet)) {
            endSheet();
            sheet = row.sheet();
            header = null;
        }
        shortRow = null;
        if (header == null) {
            lookForHeader(row);
            if (header == null && row.number() <= MAX_TITLE_ROWS) {
                sink.note(
                        row.place(),
                        row.cells().stream()
                                .map(cell -> TableRow.tidy(cell.toString()))
                                .collect(Collectors.joining(" ")));
            }
            return;
        }
        List<String> headings = header.headings();
        int filled = 0;
        int likeHeader = 0;
        boolean anyNumber = false;
        String only = "";
        for (int index = 0; index < row.cells().size(); index++) {
            String text = TableRow.tidy(row.cells().get(index).toString());
            if (!text.isEmpty()) {
                filled++;
                only = text;
                anyNumber |= Character.isDigit(text.charAt(0));
                likeHeader += index < headings.size() && text.equals(headings.get(index)) ? 1 : 0;
            }
        }
        if (filled == 1
                && header.places().size() > 2
                && holdsRow(only, header.places().size())) {
            throw BadFile.at(row.place(), "it was saved as one cell. Split it into the header's columns.");
        }
        if (filled == 1 && header.places().size() > 2 && NOTE.matcher(only).matches()) {
            sink.note(row.place(), only);
        } else if (filled > likeHeader && !anyNumber && filled > 1 && isHeader(row)) {
            // Two exports in one file may have their columns in different orders.
            takeHeader(row);
        } else if (filled > likeHeader) {
            shortRow = row.cells().size() < headings.size() ? row : null;
            sink.accept(new TableRow(row, header, spelling));
        }
    }

    /** Whether a cell has a value for each column between its separators, or a date and an amount between spaces. */
    private static boolean holdsRow(String cell, int columns) {
        boolean separated =
                Stream.of(",", ";", "\t", "\\|").anyMatch(mark -> cell.split(mark, columns + 1).length >= columns);
        return (separated && cell.chars().anyMatch(Character::isDigit))
                || (DATE.matcher(cell).find()
                        && AMOUNT.matcher(cell).find()
                        && !LABEL.matcher(cell).find());
    }

    private void endSheet() {
        if (header == null && !sheet.isEmpty()) {
            skippedSheets.add(sheet);
            if (nearMiss == null
                    && nearestOnSheet.size() >= COLUMNS_OF_A_TABLE
                    && layout.lacksOne(nearestOnSheet)
                    && !isSummary()) {
                nearMiss = BadFile.at(
                        "Sheet " + BadFile.quote(sheet),
                        "it has the columns %s, which do not make a header with %s. Correct, hide or delete it."
                                .formatted(String.join(", ", new TreeSet<>(nearestOnSheet)), layout.needs()));
            }
        }
        nearestOnSheet = Set.of();
    }

    /** A sheet of sums and balances has no date and no reference. */
    private boolean isSummary() {
        return Set.of("currency", "debit", "credit", "amount", "balance", "account")
                .containsAll(nearestOnSheet);
    }

    private void lookForHeader(RawRow row) {
        if (row.number() > MAX_TITLE_ROWS) {
            if (sheet.isEmpty()) {
                throw noHeader();
            }
            return;
        }
        Map<String, List<Integer>> found = layout.find(row.cells());
        if (!layout.enough().test(found.keySet())) {
            nearestOnSheet = found.size() > nearestOnSheet.size() ? found.keySet() : nearestOnSheet;
            nearest = !anyHeader && found.size() > nearest.size() ? found.keySet() : nearest;
            return;
        }
        takeHeader(row);
    }

    private boolean isHeader(RawRow row) {
        return layout.enough().test(layout.find(row.cells()).keySet());
    }

    private void takeHeader(RawRow row) {
        List<String> headings = new ArrayList<>(
                row.cells().stream().map(cell -> TableRow.tidy(cell.toString())).toList());
        while (headings.get(headings.size() - 1).isEmpty()) {
            headings.remove(headings.size() - 1);
        }
        Map<String, Integer> places = new HashMap<>();
        layout.find(row.cells())
                .forEach((column, indexes) -> places.put(column, choose(row, column, indexes, headings)));
        Map<String, String> units = new HashMap<>();
        places.forEach((column, index) -> units.put(column, layout.unitIn(headings.get(index))));
        header = new TableRow.Header(
                places, headings, units, separated ? row.cells().size() : 0);
        anyHeader = true;
        nearest = places.keySet();
    }

    /** Of several headings for one column, only the column's own name can settle which is meant. */
    private static int choose(RawRow row, String column, List<Integer> indexes, List<String> headings) {
        List<Integer> best = indexes.size() == 1
                ? indexes
                : indexes.stream()
                        .filter(index -> Layout.fold(headings.get(index)).equals(Layout.fold(column)))
                        .toList();
        if (best.size() != 1) {
            throw BadFile.at(
                    row.place(),
                    "the columns %s could each be the %s. Keep or name one of them."
                            .formatted(
                                    indexes.stream()
                                            .map(headings::get)
                                            .map(BadFile::quote)
                                            .collect(Collectors.joining(" and ")),
                                    column));
        }
        return best.get(0);
    }

    private Rejection noHeader() {
        String seen =
                nearest.isEmpty() ? "" : " The nearest has only " + String.join(", ", new TreeSet<>(nearest)) + ".";
        return BadFile.because("No row is a header with " + layout.needs() + "." + seen);
    }
}
