package io.sluice.statement;

import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.backoffice.statements.StatementFormat;
import io.sluice.table.BadFile;
import io.sluice.table.FileText;
import io.sluice.table.SafeXml;
import io.sluice.table.Spelling;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** ISO 20022 camt.052, 053 and 054, one entry at a time. Elements go by their local names, so the version does not matter. */
final class Camt {
    private static final Map<String, StatementFormat> MESSAGES = Map.of(
            "BkToCstmrAcctRpt", StatementFormat.CAMT052,
            "BkToCstmrStmt", StatementFormat.CAMT053,
            "BkToCstmrDbtCdtNtfctn", StatementFormat.CAMT054);
    private static final Pattern NAMESPACE = Pattern.compile("[a-z]{4}\\.\\d{3}");
    private static final int MAX_DETAILS = 100_000;

    private final FileText text;
    private final XMLStreamReader xml;
    private final Spelling spelling;
    private final Tally tally;

    private Camt(FileText text, XMLStreamReader xml, Spelling spelling, Tally tally) {
        this.text = text;
        this.xml = xml;
        this.spelling = spelling;
        this.tally = tally;
    }

    static void read(Path file, Spelling spelling, Tally tally) throws IOException {
        try (var text = new FileText(file, spelling)) {
            new Camt(text, SafeXml.factory().createXMLStreamReader(text), spelling, tally).document();
        } catch (XMLStreamException e) {
            var at = e.getLocation();
            throw BadFile.at(
                    at == null ? "The file" : "Line " + at.getLineNumber() + ", column " + at.getColumnNumber(),
                    "the XML is cut off or not well-formed.");
        }
    }

    /** An opening balance that is dated before the closing one is that of the end of its day. */
    static @Nullable LocalDate firstDay(@Nullable LocalDate openedOn, @Nullable LocalDate closedOn) {
        return openedOn != null && closedOn != null && openedOn.isBefore(closedOn) ? openedOn.plusDays(1) : closedOn;
    }

    private void document() throws XMLStreamException, IOException {
        StatementFormat format = null;
        var group = new CamtPart(line());
        String other = null;
        boolean any = false;
        while (xml.hasNext()) {
            if (next() != XMLStreamConstants.START_ELEMENT) {
                continue;
            }
            String name = xml.getLocalName();
            format = MESSAGES.containsKey(name) ? MESSAGES.get(name) : format;
            if (format == null) {
                Matcher message = NAMESPACE.matcher(String.valueOf(xml.getNamespaceURI()));
                other = message.find() ? message.group() : other;
            } else if (name.equals("GrpHdr")) {
                group = new CamtPart(line());
                collect("", group, new ArrayList<>());
            } else if (name.equals("Stmt") || name.equals("Rpt") || name.equals("Ntfctn")) {
                statement(new CamtHeading(format, group, line(), spelling));
                any = true;
            }
        }
        if (!any) {
            throw BadFile.because((other == null || format != null
                            ? "This XML has"
                            : "This is an ISO 20022 " + other + " message. It has")
                    + " no camt.053 statement, camt.052 report or camt.054 notification.");
        }
    }

    private void statement(CamtHeading heading) throws XMLStreamException, IOException {
        Tally.Running statement = null;
        while (nextChild()) {
            String name = xml.getLocalName();
            var part = new CamtPart(line());
            List<CamtPart.Detail> details = new ArrayList<>();
            if (name.equals("Bal")) {
                collect("", part, details);
                heading.balance(part);
            } else if (!name.equals("Ntry")) {
                collect("/" + name, heading.values, details);
            } else {
                collect("", part, details);
                if (part.booked()) {
                    StatementEntry entry = part.entry(details, spelling);
                    statement = statement != null
                            ? statement
                            : heading.begin(tally, entry.amount().ccy());
                    statement.add(entry);
                } else {
                    heading.unbooked(part);
                }
            }
        }
        heading.end(tally, statement);
    }

    /** Reads to the end of the present element. */
    private void collect(String path, CamtPart part, List<CamtPart.Detail> details) throws XMLStreamException {
        String ccy = xml.getAttributeValue(null, "Ccy");
        if (ccy != null) {
            part.put(path + "@Ccy", ccy);
        }
        for (int event = next(); event != XMLStreamConstants.END_ELEMENT; event = next()) {
            if (event == XMLStreamConstants.START_ELEMENT && xml.getLocalName().equals("TxDtls")) {
                if (details.size() == MAX_DETAILS) {
                    throw BadFile.tooLarge("Line " + line() + ": one entry has more than 100,000 details.");
                }
                var detail = new CamtPart(line());
                collect("", detail, details);
                details.add(detail.detail());
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                collect(path + "/" + xml.getLocalName(), part, details);
            } else if (xml.isCharacters() && !xml.isWhiteSpace()) {
                part.put(path, xml.getText().strip());
            }
        }
    }

    private boolean nextChild() throws XMLStreamException {
        int event = next();
        while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT) {
            event = next();
        }
        return event == XMLStreamConstants.START_ELEMENT;
    }

    private int next() throws XMLStreamException {
        int event = SafeXml.next(xml);
        text.pieceDone();
        return event;
    }

    private int line() {
        return xml.getLocation().getLineNumber();
    }
}
