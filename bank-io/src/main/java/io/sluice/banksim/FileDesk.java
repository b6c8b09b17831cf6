package io.sluice.banksim;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.sluice.banksim.Booking.Stage;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Times;
import io.sluice.table.SafeXml;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;

/** Books the payments of a pain.001, and writes what a simulated bank has to say as pain.002, camt.054 and camt.053. It blocks. */
final class FileDesk implements AutoCloseable {
    private static final int PER_REPORT = 1000;
    private static final int MOST_DAYS_BEHIND = 31;
    private static final String NO_MESSAGE = "NOTPROVIDED";

    private final BankBook book;
    private final InstantSource clock;
    private final Path folder;
    private final String account;
    private final Journal journal;

    /** How each transfer stood, by its serial number, when it was last reported. */
    private final Map<Integer, Stage> told = new HashMap<>();

    /** The file that each payment came in, until it is first reported. */
    private final Map<String, String> messageIds = new HashMap<>();

    private @Nullable LocalDate statedUntil;

    FileDesk(BankBook book, InstantSource clock, Path folder, Path journalFile, String account) throws IOException {
        this.book = book;
        this.clock = clock;
        this.folder = folder;
        this.account = account;
        this.journal = new Journal(
                journalFile,
                line -> told.put(
                        Integer.valueOf(line.substring(0, line.indexOf(' '))),
                        Stage.valueOf(line.substring(line.indexOf(' ') + 1))));
    }

    void take(Path file, boolean resumed) throws IOException {
        Flux.fromIterable(orders(file))
                .flatMap(order -> book.takeFromFile(order, resumed), PER_REPORT)
                .blockLast();
    }

    void publishNews() throws IOException {
        LocalDate today = book.today();
        List<Booking> all = requireNonNull(book.transfers().block());
        List<Booking> news = all.stream()
                .filter(booking -> told.get(booking.serial()) != booking.stage())
                .toList();
        for (var sameFile : news.stream()
                .filter(booking -> !status(booking).isEmpty())
                .collect(Collectors.groupingBy(
                        booking -> messageIds.getOrDefault(booking.order().reference(), NO_MESSAGE)))
                .entrySet()) {
            report(sameFile.getKey(), sameFile.getValue(), FileDesk::status);
        }
        List<Booking> repeated = news.stream()
                .filter(booking -> Behaviour.of(booking.order().number()) == Behaviour.REPEATS_REPORTS
                        && !status(booking).isEmpty())
                .toList();
        report(NO_MESSAGE, repeated, booking -> "<TxSts>PDNG</TxSts>");
        report(NO_MESSAGE, repeated, FileDesk::status);
        List<Booking> advised = news.stream()
                .filter(booking -> booking.paidAt() != null && status(booking).isEmpty())
                .toList();
        if (!advised.isEmpty()) {
            String id = UUID.randomUUID().toString();
            publish("camt.054-" + id, BankStatements.advice(advised, id, account));
        }
        for (Booking booking : news) {
            told.put(booking.serial(), booking.stage());
            messageIds.remove(booking.order().reference());
            journal.append(booking.serial() + " " + booking.stage());
        }
        if (!all.isEmpty() && !today.equals(statedUntil)) {
            publishStatements(all, today);
            statedUntil = today;
        }
    }

    @Override
    public void close() throws IOException {
        journal.close();
    }

    private void publishStatements(List<Booking> all, LocalDate today) throws IOException {
        LocalDate first =
                Collections.max(List.of(TradingDay.dateAt(all.get(0).bookedAt()), today.minusDays(MOST_DAYS_BEHIND)));
        for (LocalDate day = first; day.isBefore(today); day = day.plusDays(1)) {
            if (!Files.exists(folder.resolve("camt.053-" + day + ".xml"))) {
                publish("camt.053-" + day, BankStatements.write(all, day, BankStatements.Format.CAMT053, account));
            }
        }
    }

    /** Empty for what only the account's movements show: a customer's deposit, a return, or a payment whose report is lost. */
    private static String status(Booking booking) {
        if (!booking.namedBySluice() || Behaviour.of(booking.order().number()) == Behaviour.LOSES_ANSWER) {
            return "";
        }
        return switch (booking.stage()) {
            case PAID -> "<TxSts>ACSC</TxSts>";
            case PROCESSING -> "<TxSts>PDNG</TxSts>";
            case REFUSED ->
                "<TxSts>RJCT</TxSts><StsRsnInf><Rsn><Cd>AC06</Cd></Rsn><AddtlInf>The bank account does not accept this transfer.</AddtlInf></StsRsnInf>";
            case UNSEEN, TAKEN, RETURNED -> "";
        };
    }

    private void report(String messageId, List<Booking> bookings, Function<Booking, String> status) throws IOException {
        for (int from = 0; from < bookings.size(); from += PER_REPORT) {
            String id = UUID.randomUUID().toString().replace("-", "");
            var xml = new StringBuilder("""
                    <Document xmlns="urn:iso:std:iso:20022:tech:xsd:pain.002.001.10"><CstmrPmtStsRpt>
                    <GrpHdr><MsgId>%s</MsgId><CreDtTm>%s</CreDtTm></GrpHdr>
                    <OrgnlGrpInfAndSts><OrgnlMsgId>%s</OrgnlMsgId><OrgnlMsgNmId>pain.001</OrgnlMsgNmId></OrgnlGrpInfAndSts>
                    <OrgnlPmtInfAndSts><OrgnlPmtInfId>%s</OrgnlPmtInfId>
                    """.formatted(id, Times.format(clock.instant()), messageId, NO_MESSAGE));
            for (Booking booking : bookings.subList(from, Math.min(bookings.size(), from + PER_REPORT))) {
                xml.append("<TxInfAndSts><OrgnlEndToEndId>" + booking.order().reference() + "</OrgnlEndToEndId>"
                        + status.apply(booking) + "<AcctSvcrRef>" + booking.bankReference()
                        + "</AcctSvcrRef></TxInfAndSts>\n");
            }
            publish(
                    "pain.002-" + id,
                    xml.append("</OrgnlPmtInfAndSts></CstmrPmtStsRpt></Document>\n")
                            .toString()
                            .getBytes(UTF_8));
        }
    }

    private void publish(String name, byte[] content) throws IOException {
        Path unfinished = Files.write(folder.resolve(name + ".part"), content);
        Files.setLastModifiedTime(unfinished, FileTime.from(clock.instant()));
        Files.move(unfinished, folder.resolve(name + ".xml"), StandardCopyOption.ATOMIC_MOVE);
    }

    /** A file that is not XML is dropped, as a bank might. */
    private List<Booking.Order> orders(Path file) throws IOException {
        List<Booking.Order> orders = new ArrayList<>();
        Map<String, String> latest = new HashMap<>();
        try (InputStream in = Files.newInputStream(file)) {
            XMLStreamReader xml = SafeXml.factory().createXMLStreamReader(in);
            for (String element = ""; xml.hasNext(); ) {
                int event = xml.next();
                if (event == XMLStreamConstants.START_ELEMENT) {
                    element = xml.getLocalName().replace("IBAN", "Id");
                    latest.compute(
                            "Ccy", (name, before) -> Objects.toString(xml.getAttributeValue(null, name), before));
                } else if (event == XMLStreamConstants.CHARACTERS) {
                    latest.put(element, xml.getText());
                } else if (event == XMLStreamConstants.END_ELEMENT
                        && xml.getLocalName().equals("CdtrAcct")) {
                    Function<String, String> value = name -> latest.getOrDefault(name, "");
                    orders.add(new Booking.Order(
                            value.apply("EndToEndId"),
                            "withdrawal",
                            value.apply("InstdAmt"),
                            value.apply("Ccy"),
                            value.apply("Id")));
                    messageIds.put(value.apply("EndToEndId"), value.apply("MsgId"));
                }
            }
            return orders;
        } catch (XMLStreamException notXml) {
            return List.of();
        }
    }
}
