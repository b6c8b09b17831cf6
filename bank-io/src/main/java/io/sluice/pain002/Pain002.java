package io.sluice.pain002;

import io.sluice.bank.BankAnswer;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cash.paymentfile.StatusReport;
import io.sluice.rules.reconciliation.Digits;
import io.sluice.table.BadFile;
import io.sluice.table.FileText;
import io.sluice.table.SafeXml;
import io.sluice.table.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** A customer payment status report. Elements go by their local names, so the version does not matter. */
public final class Pain002 {
    private static final String MESSAGE = "CstmrPmtStsRpt";
    private static final int MAX_BYTES = 16 << 20;
    private static final int MAX_PAYMENTS = 10_000;
    private static final int MAX_TEXT = 300;
    private static final int HEAD_BYTES = 8192;

    /** The values within one element by their paths, and the statuses that it holds. */
    private record Level(Map<String, List<String>> values, List<Level> inner) {
        Level() {
            this(new HashMap<>(), new ArrayList<>());
        }

        List<String> all(String path) {
            return values.getOrDefault(path, List.of());
        }

        String first(String... paths) {
            return Stream.of(paths)
                    .flatMap(path -> all(path).stream())
                    .findFirst()
                    .orElse("");
        }

        /** A bank's words may quote an account's number. */
        StatusReport.Status status(String within, String element) {
            String words = Digits.masked(String.join(" ", all(within + "/StsRsnInf/AddtlInf")));
            return new StatusReport.Status(
                    first(within + element).toUpperCase(Locale.ROOT),
                    Stream.of("/StsRsnInf/Rsn/Cd", "/StsRsnInf/Rsn/Prtry", "/StsRsnInf/StsRsn/Cd")
                            .flatMap(path -> all(within + path).stream())
                            .map(code -> code.toUpperCase(Locale.ROOT))
                            .distinct()
                            .toList(),
                    cut(words));
        }
    }

    private final FileText text;
    private final XMLStreamReader xml;
    private int levels;

    private Pain002(FileText text) throws XMLStreamException {
        this.text = text;
        this.xml = SafeXml.factory().createXMLStreamReader(text);
    }

    /** Whether a file is meant as one. It blocks. */
    public static boolean is(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            // Without its NULs, UTF-16 reads as ASCII too.
            return new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1)
                    .replace("\0", "")
                    .contains(MESSAGE);
        }
    }

    /** It blocks. Throws a {@link Rejection} that names the place and the cause, if the file is bad. */
    public static StatusReport read(Path file) throws IOException {
        if (Files.size(file) > MAX_BYTES) {
            throw BadFile.tooLarge("A status report may have 16 MiB at most.");
        }
        if (!is(file)) {
            throw BadFile.because(
                    "This is not an ISO 20022 pain.002 status report. Statements go to /v1/reconciliations.");
        }
        try (var text = new FileText(file, Spelling.of(setting -> null, ""))) {
            return report(digest(file), new Pain002(text).document());
        } catch (XMLStreamException e) {
            throw BadFile.at(
                    e.getLocation() == null
                            ? "The file"
                            : "Line " + e.getLocation().getLineNumber(),
                    "the XML is cut off or not well-formed.");
        }
    }

    /** SHA-256, in hex. */
    public static String digest(Path file) throws IOException {
        try (var in = new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static StatusReport report(String digest, Level message) {
        String group = "/OrgnlGrpInfAndSts";
        if (message.values().keySet().stream().noneMatch(path -> path.startsWith(group))) {
            throw BadFile.because("This status report has no OrgnlGrpInfAndSts, so it does not say what it is about.");
        }
        if (message.all(group + "/OrgnlMsgId").size() > 1) {
            throw BadFile.because("This file reports on several payment files. Send each report by itself.");
        }
        List<StatusReport.Block> blocks = message.inner().stream()
                // Version 02 has no blocks, and lists its payments directly.
                .map(block -> block.first("/OrgnlEndToEndId", "/OrgnlInstrId", "/TxSts")
                                .isEmpty()
                        ? new StatusReport.Block(
                                block.first("/OrgnlPmtInfId"),
                                block.status("", "/PmtInfSts"),
                                block.inner().stream().map(Pain002::payment).toList())
                        : new StatusReport.Block("", new Level().status("", ""), List.of(payment(block))))
                .toList();
        return new StatusReport(digest, message.first(group + "/OrgnlMsgId"), message.status(group, "/GrpSts"), blocks);
    }

    private static StatusReport.Payment payment(Level payment) {
        String amount = "/OrgnlTxRef/Amt/InstdAmt";
        Money stated = Currency.find(payment.first(amount + "@Ccy"))
                .filter(ccy -> payment.first(amount).matches("[0-9]{1,18}(\\.[0-9]{0,18})?"))
                .flatMap(ccy -> Money.exactly(new BigDecimal(payment.first(amount)), ccy))
                .orElse(null);
        return new StatusReport.Payment(
                payment.first("/OrgnlEndToEndId", "/OrgnlInstrId").toUpperCase(Locale.ROOT),
                payment.status("", "/TxSts"),
                payment.first("/AcctSvcrRef"),
                stated);
    }

    /** It reads to the end, so that a file which is cut off is refused. */
    private Level document() throws XMLStreamException {
        var message = new Level();
        while (xml.hasNext()) {
            if (next() == XMLStreamConstants.START_ELEMENT && xml.getLocalName().equals(MESSAGE)) {
                collect("", message);
            }
        }
        return message;
    }

    private void collect(String path, Level level) throws XMLStreamException {
        put(level, path + "@Ccy", Objects.toString(xml.getAttributeValue(null, "Ccy"), ""));
        for (int event = next(); event != XMLStreamConstants.END_ELEMENT; event = next()) {
            if (event == XMLStreamConstants.START_ELEMENT
                    && xml.getLocalName().matches("OrgnlPmtInfAndSts|TxInfAndSts")) {
                if (++levels > MAX_PAYMENTS) {
                    throw BadFile.tooLarge("A status report may have 10,000 statuses at most.");
                }
                var inner = new Level();
                collect("", inner);
                level.inner().add(inner);
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                collect(path + "/" + xml.getLocalName(), level);
            } else if (xml.hasText() && event != XMLStreamConstants.COMMENT) {
                put(level, path, xml.getText().strip());
            }
        }
    }

    private int next() throws XMLStreamException {
        int event = SafeXml.next(xml);
        text.pieceDone();
        return event;
    }

    private static void put(Level level, String path, String value) {
        if (!value.isEmpty()) {
            level.values().computeIfAbsent(path, absent -> new ArrayList<>(1)).add(cut(value));
        }
    }

    private static String cut(String value) {
        return Objects.toString(BankAnswer.storable(value, MAX_TEXT), "");
    }
}
