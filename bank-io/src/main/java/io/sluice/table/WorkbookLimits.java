package io.sluice.table;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Refuses an xlsx file that would fill the memory, before the library sees it. The library holds one row, and all shared
 * text, styles and shared formulas. A few kilobytes can unpack to millions of those, so each part is read and measured.
 */
final class WorkbookLimits {
    private static final long MAX_HELD_BYTES = 96L << 20;
    private static final int MAX_PARTS = 10_000;
    /** As in Excel, whose last column is XFD. */
    private static final int MAX_CELLS = 16_384;

    private static final int MAX_COLUMN_LETTERS = 3;
    private static final int BYTES_PER_OBJECT = 56;
    private static final Set<String> HELD = Set.of("si", "xf", "numFmt", "sheet", "Relationship", "Override");

    private long heldBytes;
    private int bytesSinceEvent;

    private WorkbookLimits() {}

    static void check(Path file) throws IOException {
        try (ZipFile zip = FileKind.openArchive(file)) {
            if (zip.size() > MAX_PARTS) {
                throw BadFile.tooLarge("The workbook has more than 10,000 parts.");
            }
            long total = 0;
            for (ZipEntry part : Collections.list(zip.entries())) {
                TableFile.mustNotBeTooLarge(part.getSize());
                total += part.getSize();
                TableFile.mustNotBeTooLarge(total);
            }
            var limits = new WorkbookLimits();
            for (ZipEntry part : Collections.list(zip.entries())) {
                try (InputStream bytes = limits.new Measured(zip.getInputStream(part), part.getSize())) {
                    limits.measure(part, bytes);
                }
            }
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw Workbook.damaged();
        }
    }

    private void measure(ZipEntry part, InputStream bytes) {
        bytesSinceEvent = 0;
        try {
            measure(SafeXml.factory().createXMLStreamReader(bytes));
        } catch (XMLStreamException notXml) {
            // A picture, say. If the library took it for XML, it would stop where this did.
            if (part.getName().endsWith(".xml") || part.getName().endsWith(".rels")) {
                throw Workbook.damaged();
            }
        }
    }

    private void measure(XMLStreamReader xml) throws XMLStreamException {
        while (xml.hasNext()) {
            if (next(xml) == XMLStreamConstants.START_ELEMENT) {
                if (xml.getLocalName().equals("row")) {
                    measureElement(xml, "A row");
                } else if (HELD.contains(xml.getLocalName())) {
                    hold(measureElement(xml, "A cell"));
                }
            }
        }
    }

    /** Reads to the end of the present element, and returns the bytes that its text takes in memory. */
    private long measureElement(XMLStreamReader xml, String what) throws XMLStreamException {
        long size = 0;
        for (int index = 0; index < xml.getAttributeCount(); index++) {
            size += xml.getAttributeValue(index).length();
        }
        int cells = 0;
        boolean sharedFormula = false;
        for (int depth = 1; depth > 0; ) {
            int event = next(xml);
            if (event == XMLStreamConstants.START_ELEMENT) {
                depth++;
                String name = xml.getLocalName();
                sharedFormula = name.equals("f") && xml.getAttributeValue(null, "ref") != null;
                if (name.equals("c") && (++cells > MAX_CELLS || isBeyondLastColumn(xml.getAttributeValue(null, "r")))) {
                    throw BadFile.tooLarge("A row of the workbook has more than 16,384 cells.");
                }
                if (name.equals("si")) {
                    throw Workbook.damaged();
                }
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
            } else if (xml.hasText()) {
                size += xml.getTextLength();
                if (sharedFormula) {
                    hold(BYTES_PER_OBJECT * 3L + xml.getTextLength());
                }
            }
            if (size > FileText.MAX_PIECE) {
                throw tooLong(what);
            }
        }
        return size * Character.BYTES;
    }

    private static boolean isBeyondLastColumn(@Nullable String address) {
        return address != null
                && address.length() > MAX_COLUMN_LETTERS
                && address.chars().filter(Character::isLetter).count() > MAX_COLUMN_LETTERS;
    }

    private void hold(long bytes) {
        heldBytes += BYTES_PER_OBJECT + bytes;
        if (heldBytes > MAX_HELD_BYTES) {
            throw BadFile.tooLarge("The workbook's shared text and styles need more than 96 MiB. Save it as CSV.");
        }
    }

    private int next(XMLStreamReader xml) throws XMLStreamException {
        int event = SafeXml.next(xml);
        bytesSinceEvent = 0;
        return event;
    }

    private static RuntimeException tooLong(String what) {
        return BadFile.tooLarge(what + " of the workbook runs on for more than a million characters.");
    }

    /** An archive's directory can lie about a part's size, and a parser holds a whole tag or text at once. */
    private final class Measured extends ProxyInputStream {
        private long left;

        Measured(InputStream bytes, long size) {
            super(bytes);
            left = size;
        }

        @Override
        protected void afterRead(int count) {
            left -= Math.max(count, 0);
            bytesSinceEvent += Math.max(count, 0);
            if (left < 0) {
                throw Workbook.damaged();
            }
            if (bytesSinceEvent > FileText.MAX_PIECE) {
                throw tooLong("A cell");
            }
        }
    }
}
