package io.sluice.statement;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.table.BadFile;
import io.sluice.table.FileText;
import io.sluice.table.Spelling;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** ISO 20022 camt.053, one entry at a time. Elements go by their local names, so the version does not matter. */
final class Camt053 {
    private static final Pattern ENCODING =
            Pattern.compile("<\\?xml[^>]*encoding\\s*=\\s*[\"']([A-Za-z][\\w.-]*)[\"']");
    private static final int MAX_DEPTH = 40;
    private static final int MAX_DETAILS = 100_000;

    private final FileText text;
    private final XMLStreamReader xml;
    private final Spelling spelling;
    private final Tally tally;

    private Camt053(FileText text, XMLStreamReader xml, Spelling spelling, Tally tally) {
        this.text = text;
        this.xml = xml;
        this.spelling = spelling;
        this.tally = tally;
    }

    static void read(Path file, String head, Spelling given, Tally tally) throws IOException {
        Matcher declared = ENCODING.matcher(head);
        Spelling spelling = declared.lookingAt()
                        && Charset.isSupported(declared.group(1))
                        && given.charset().equals(UTF_8)
                ? new Spelling(Charset.forName(declared.group(1)), null, null, given.settingPrefix())
                : given;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_COALESCING, true);
        factory.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH);
        try (var text = new FileText(file, spelling)) {
            new Camt053(text, factory.createXMLStreamReader(text), spelling, tally).document();
        } catch (XMLStreamException e) {
            var at = e.getLocation();
            throw BadFile.at(
                    at == null ? "The file" : "Line " + at.getLineNumber() + ", column " + at.getColumnNumber(),
                    "the XML is cut off or not well-formed.");
        }
    }

    private void document() throws XMLStreamException, IOException {
        boolean message = false;
        boolean any = false;
        while (xml.hasNext()) {
            if (next() == XMLStreamConstants.START_ELEMENT) {
                message |= xml.getLocalName().equals("BkToCstmrStmt");
                if (message && xml.getLocalName().equals("Stmt")) {
                    statement();
                    any = true;
                }
            }
        }
        if (!any) {
            throw BadFile.because("This XML is not a camt.053 statement: it has no BkToCstmrStmt with a Stmt.");
        }
    }

    private void statement() throws XMLStreamException, IOException {
        var account = new CamtPart(line());
        Map<String, Money> balances = new LinkedHashMap<>();
        Tally.Running statement = null;
        while (nextChild()) {
            String name = xml.getLocalName();
            var part = new CamtPart(line());
            List<CamtPart.Detail> details = new ArrayList<>();
            collect("", part, details);
            if (name.equals("Acct")) {
                account = part;
            } else if (name.equals("Bal")) {
                String type = part.first("/Tp/CdOrPrtry/Cd");
                // A page in the middle of a statement opens and closes on interim balances.
                balances.put(
                        type.equals("ITBD") && !balances.containsKey("first")
                                ? "first"
                                : type.matches("OPBD|PRCD|CLBD|ITBD") ? type : "other",
                        part.amount());
            } else if (name.equals("Ntry") && part.booked()) {
                StatementEntry entry = part.entry(details, spelling);
                statement = statement != null
                        ? statement
                        : begin(account, balances, entry.amount().ccy());
                statement.add(entry);
            }
        }
        statement = statement != null ? statement : begin(account, balances, null);
        Money opening = balances.getOrDefault("OPBD", balances.get("PRCD"));
        statement.opening = opening != null ? opening : balances.get("first");
        statement.closing = balances.getOrDefault(
                "CLBD", balances.getOrDefault("ITBD", opening != null ? balances.get("first") : null));
    }

    private Tally.Running begin(CamtPart account, Map<String, Money> balances, @Nullable Currency ofEntry) {
        Currency ccy = Currency.find(account.first("/Ccy"))
                .or(() -> balances.values().stream().findFirst().map(Money::ccy))
                .or(() -> Optional.ofNullable(ofEntry))
                .orElseThrow(() -> BadFile.at("Line " + line(), "the statement names no currency."));
        return tally.begin(account.first("/Id/IBAN", "/Id/Othr/Id"), ccy);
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
        int event = xml.next();
        text.pieceDone();
        if (event == XMLStreamConstants.DTD) {
            throw BadFile.at(
                    "Line " + line(), "the XML has a DOCTYPE, which could bring in entities. Sluice reads none.");
        }
        return event;
    }

    private int line() {
        return xml.getLocation().getLineNumber();
    }
}
