package io.sluice.banksim;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Times;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A simulated bank's statement of the firm's accounts, one for each currency. They all opened at zero. */
public final class BankStatements {
    private static final DateTimeFormatter SWIFT_DATE = DateTimeFormatter.ofPattern("uuMMdd");
    static final String ACCOUNT = "SIMULATED-";

    /** The formats that it can be written in. */
    public enum Format {
        CSV,
        MT940,
        CAMT053
    }

    private record Movement(Booking booking, ZonedDateTime at, Money amount) {
        String reference() {
            return booking.order().reference();
        }
    }

    private record Day(Money opening, List<Movement> movements) {
        Money closing() {
            return new Money(opening.minorUnits() + sum(movements.stream()), opening.ccy());
        }
    }

    private BankStatements() {}

    /** One Hong Kong day's statement, from all of a book's {@linkplain BankBook#transfers transfers}. */
    public static byte[] write(List<Booking> bookings, LocalDate date, Format format) {
        return write(bookings, date, format, ACCOUNT);
    }

    /** A camt.054 of all that these transfers have moved so far. */
    static byte[] advice(List<Booking> bookings, String id, String account) {
        var text = new StringBuilder(
                "<Document xmlns=\"urn:iso:std:iso:20022:tech:xsd:camt.054.001.08\"><BkToCstmrDbtCdtNtfctn>\n");
        bookings.stream()
                .flatMap(BankStatements::movements)
                .collect(Collectors.groupingBy(one -> one.amount().ccy()))
                .forEach((ccy, movements) -> {
                    text.append("<Ntfctn><Id>%s%s</Id><Acct><Id><Othr><Id>%s%s</Id></Othr></Id></Acct>\n"
                            .formatted(ccy, id, account, ccy));
                    movements.forEach(one -> text.append(entry(one)));
                    text.append("</Ntfctn>\n");
                });
        return text.append("</BkToCstmrDbtCdtNtfctn></Document>\n").toString().getBytes(UTF_8);
    }

    /** The same statement, of the accounts with this name before their currency. */
    public static byte[] write(List<Booking> bookings, LocalDate date, Format format, String account) {
        Map<String, List<Movement>> byCurrency = bookings.stream()
                .flatMap(BankStatements::movements)
                .sorted(Comparator.comparing(Movement::at))
                .collect(Collectors.groupingBy(
                        movement -> movement.amount().ccy().code(), TreeMap::new, Collectors.toList()));
        byCurrency.putIfAbsent("HKD", List.of());
        List<Day> days = new ArrayList<>();
        byCurrency.forEach((ccy, all) -> days.add(new Day(
                new Money(sum(all.stream().filter(one -> one.at().toLocalDate().isBefore(date))), Currency.of(ccy)),
                all.stream().filter(one -> one.at().toLocalDate().equals(date)).toList())));
        String text = switch (format) {
            case CSV -> csv(days, date);
            case MT940 -> mt940(days, date, account);
            case CAMT053 -> camt053(days, date, account);
        };
        return text.getBytes(UTF_8);
    }

    private static Stream<Movement> movements(Booking booking) {
        Booking.Order order = booking.order();
        boolean deposit = order.direction().equals("deposit");
        // Such a deposit left the payer's account and never reached the firm's. One that starts at the bank is paid.
        boolean failed = booking.stage() != Booking.Stage.PAID;
        boolean neverCame = deposit && failed && Behaviour.of(order.number()) == Behaviour.TAKES_AND_FAILS;
        if (booking.paidAt() == null || neverCame) {
            return Stream.empty();
        }
        Currency ccy = Currency.of(order.ccy().replace("CNH", "CNY"));
        long amount = Money.parse(order.amount(), ccy).minorUnits() * (deposit ? 1 : -1);
        var paid = new Movement(booking, booking.paidAt().atZone(TradingDay.HONG_KONG), new Money(amount, ccy));
        return booking.returnedAt() == null
                ? Stream.of(paid)
                : Stream.of(
                        paid,
                        new Movement(
                                booking, booking.returnedAt().atZone(TradingDay.HONG_KONG), new Money(-amount, ccy)));
    }

    private static long sum(Stream<Movement> movements) {
        return movements.mapToLong(movement -> movement.amount().minorUnits()).sum();
    }

    private static String csv(List<Day> days, LocalDate date) {
        var text = new StringBuilder("date,reference,amount,currency\n");
        for (Day day : days) {
            for (Movement one : day.movements()) {
                text.append("%s,%s,%s,%s\n"
                        .formatted(
                                date,
                                one.reference(),
                                one.amount().decimal(),
                                one.amount().ccy()));
            }
        }
        return text.toString();
    }

    private static String mt940(List<Day> days, LocalDate date, String account) {
        String when = SWIFT_DATE.format(date);
        var text = new StringBuilder();
        for (Day day : days) {
            String ccy = day.opening().ccy().code();
            text.append(
                    ":20:%s%s\r\n:25:%s%s\r\n:28C:%d/1\r\n".formatted(ccy, when, account, ccy, date.getDayOfYear()));
            text.append(":60F:" + swift(day.opening(), when + ccy) + "\r\n");
            for (Movement one : day.movements()) {
                text.append(":61:%s%s%sNTRF%s//%s\r\n"
                        .formatted(
                                when,
                                when.substring(2),
                                swift(one.amount(), ""),
                                one.reference(),
                                one.booking().bankReference()));
            }
            text.append(":62F:" + swift(day.closing(), when + ccy) + "\r\n-\r\n");
        }
        return text.toString();
    }

    private static String swift(Money amount, String between) {
        String digits = unsigned(amount).replace('.', ',');
        return (amount.minorUnits() < 0 ? "D" : "C") + between + (digits.contains(",") ? digits : digits + ",");
    }

    private static String camt053(List<Day> days, LocalDate date, String account) {
        var text = new StringBuilder("""
                <?xml version="1.0" encoding="UTF-8"?>
                <Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.08"><BkToCstmrStmt>
                <GrpHdr><MsgId>%s</MsgId><CreDtTm>%sT00:00:00+08:00</CreDtTm></GrpHdr>
                """.formatted(date, date.plusDays(1)));
        String balance = "<Bal><Tp><CdOrPrtry><Cd>%s</Cd></CdOrPrtry></Tp>%s<Dt><Dt>%s</Dt></Dt></Bal>\n";
        for (Day day : days) {
            String ccy = day.opening().ccy().code();
            text.append("<Stmt><Id>%s%s</Id><Acct><Id><Othr><Id>%s%s</Id></Othr></Id><Ccy>%s</Ccy></Acct>\n"
                    .formatted(ccy, date, account, ccy, ccy));
            text.append(balance.formatted("OPBD", iso(day.opening()), date));
            text.append(balance.formatted("CLBD", iso(day.closing()), date));
            day.movements().forEach(one -> text.append(entry(one)));
            text.append("</Stmt>\n");
        }
        return text.append("</BkToCstmrStmt></Document>\n").toString();
    }

    private static String entry(Movement one) {
        return """
                        <Ntry>%s<Sts><Cd>BOOK</Cd></Sts><BookgDt><DtTm>%s</DtTm></BookgDt><AcctSvcrRef>%s</AcctSvcrRef>\
                        <BkTxCd/><NtryDtls><TxDtls><Refs><EndToEndId>%s</EndToEndId></Refs>%s</TxDtls></NtryDtls></Ntry>
                        """.formatted(
                        iso(one.amount()),
                        Times.format(one.at().toInstant()),
                        one.booking().bankReference(),
                        escaped(one.reference()),
                        payer(one));
    }

    /** What a customer's own transfer carries. They all bank at HSBC. */
    private static String payer(Movement one) {
        BankCustomer payer = one.booking().order().payer();
        if (payer == null || one.amount().minorUnits() < 0) {
            return "";
        }
        String typed = (Objects.toString(payer.tradeAccId(), "") + " " + Objects.toString(payer.message(), "")).strip();
        return """
            <RltdPties>%s<DbtrAcct><Id><Othr><Id>%s</Id></Othr></Id></DbtrAcct></RltdPties>%s""".formatted(
                        payer.holderName().isEmpty()
                                ? ""
                                : "<Dbtr><Pty><Nm>" + escaped(payer.holderName()) + "</Nm></Pty></Dbtr>",
                        escaped(payer.number()),
                        typed.isEmpty() ? "" : "<RmtInf><Ustrd>" + escaped(typed) + "</Ustrd></RmtInf>");
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replaceAll("[\\p{Cc}\\x{FFFE}\\x{FFFF}]", " ");
    }

    private static String iso(Money amount) {
        return "<Amt Ccy=\"%s\">%s</Amt><CdtDbtInd>%s</CdtDbtInd>"
                .formatted(amount.ccy(), unsigned(amount), amount.minorUnits() < 0 ? "DBIT" : "CRDT");
    }

    private static String unsigned(Money amount) {
        return amount.ccy().format(Math.abs(amount.minorUnits()));
    }
}
