package io.sluice.table;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;

/** The rows of the tables in a web page, which is what many banks' ".xls" files are. One row is in memory at a time. */
final class HtmlTable {
    private static final int MAX_COLUMNS = 1000;

    /** For each column, the last row that a cell from above reaches down to. */
    private final long[] spannedThrough = new long[MAX_COLUMNS];

    private long number;

    private HtmlTable() {}

    static void read(Path file, Spelling given, RawRow.Sink sink) throws IOException {
        var table = new HtmlTable();
        try (var text = new FileText(file, given.orAsDeclaredIn(FileText.head(file, given)));
                var tags = new OpenTables(text);
                StreamParser parser = new StreamParser(Parser.htmlParser()).parse(tags, "")) {
            for (Iterator<Element> elements = parser.iterator(); elements.hasNext(); ) {
                Element element = elements.next();
                if (element.nameIs("tr")) {
                    sink.accept(table.row(element));
                    dropBefore(element);
                    element.remove();
                    text.pieceDone();
                }
            }
            if (tags.open > 0) {
                throw BadFile.because("The HTML table has no end, so the file was cut off.");
            }
        }
    }

    /** Whatever the page has between its rows would otherwise pile up. */
    private static void dropBefore(Element row) {
        for (Element within = row; within != null && !within.nameIs("td"); within = within.parent()) {
            for (Node before = within.previousSibling(); before != null; before = within.previousSibling()) {
                before.remove();
            }
        }
    }

    /** A cell that spans several places fills the first, so that no amount counts twice. */
    private RawRow row(Element row) {
        number++;
        List<String> cells = new ArrayList<>();
        for (Element cell : row.children()) {
            if (!cell.nameIs("td") && !cell.nameIs("th")) {
                continue;
            }
            while (cells.size() < MAX_COLUMNS && spannedThrough[cells.size()] >= number) {
                cells.add("");
            }
            for (int across = 0; across < span(cell, "colspan"); across++) {
                if (cells.size() == MAX_COLUMNS) {
                    throw BadFile.tooLarge("Row " + number + " has more than 1,000 cells.");
                }
                spannedThrough[cells.size()] = number + span(cell, "rowspan") - 1;
                cells.add(across == 0 ? cell.text() : "");
            }
        }
        return new RawRow("", number, cells);
    }

    private static int span(Element cell, String attribute) {
        String span = cell.attr(attribute).strip();
        return !span.isEmpty() && span.matches("[1-9]\\d{0,4}") ? Integer.parseInt(span) : 1;
    }

    /** An HTML parser closes whatever is left open, so only the text itself can show that it was cut off. */
    private static final class OpenTables extends FilterReader {
        private static final String OPENS = "<table";
        private static final String CLOSES = "</table";

        private int open;
        private int intoOpening;
        private int intoClosing;

        OpenTables(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            for (int index = offset; index < offset + count; index++) {
                char character = Character.toLowerCase(buffer[index]);
                intoOpening = advance(OPENS, intoOpening, character);
                intoClosing = advance(CLOSES, intoClosing, character);
                open += intoOpening == OPENS.length() ? 1 : intoClosing == CLOSES.length() ? -1 : 0;
            }
            return count;
        }

        private static int advance(String tag, int matched, char next) {
            return next == '<' ? 1 : matched < tag.length() && tag.charAt(matched) == next ? matched + 1 : 0;
        }
    }
}
