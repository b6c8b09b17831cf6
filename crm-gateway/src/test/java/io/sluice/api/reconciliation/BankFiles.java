package io.sluice.api.reconciliation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes one day's movements as a bank would, in each format with only what that format carries. Amounts are whole HKD. */
record BankFiles(LocalDate day, boolean withIds) {
    static final String ACCOUNT = "004123456001";

    /** The balance is the one after it. */
    record Movement(
            long amount, long balance, LocalTime time, String id, String reference, String payer, String narrative) {
        long before() {
            return balance - amount;
        }
    }

    String csv(List<Movement> lines, boolean timed, boolean balances) {
        return "date,bank reference,reference,amount,currency,narrative,counterparty,balance\n"
                + join(
                        lines,
                        one -> "%s,%s,%s,%d,HKD,%s,%s,%s\n"
                                .formatted(
                                        timed ? day + " " + one.time() : day,
                                        id(one),
                                        one.reference(),
                                        one.amount(),
                                        one.narrative(),
                                        one.payer(),
                                        balances ? one.balance() : ""));
    }

    String mt940(List<Movement> lines, int page, boolean last) {
        return ":20:S\n:25:%s\n:28C:7/%d\n:60%s:C%sHKD%d,\n%s:62%s:C%sHKD%d,\n-\n"
                .formatted(
                        ACCOUNT,
                        page,
                        page == 1 ? "F" : "M",
                        swiftDay(),
                        lines.get(0).before(),
                        swiftEntries(lines),
                        last ? "F" : "M",
                        swiftDay(),
                        lines.get(lines.size() - 1).balance());
    }

    String mt942(List<Movement> lines, String name) {
        return ":20:%s\n:25:%s\n:34F:HKD0,\n%s-\n".formatted(name, ACCOUNT, swiftEntries(lines));
    }

    String mt910(Movement credit, String name) {
        return "{1:F01BANK}{2:O910BANK}{4:\n:20:%s\n:21:%s\n:25:%s\n:32A:%sHKD%d,\n:50K:%s\n-}\n"
                .formatted(
                        withIds ? credit.id() : name,
                        credit.reference().isEmpty() ? "NONREF" : credit.reference(),
                        ACCOUNT,
                        swiftDay(),
                        credit.amount(),
                        credit.payer());
    }

    String camt053(List<Movement> lines, int page, boolean last, boolean timed) {
        String balance =
                "<Bal><Tp><CdOrPrtry><Cd>%s</Cd></CdOrPrtry></Tp><Amt Ccy='HKD'>%d</Amt><CdtDbtInd>CRDT</CdtDbtInd><Dt><Dt>%s</Dt></Dt></Bal>";
        String heading = "<StmtPgntn><PgNb>%d</PgNb><LastPgInd>%s</LastPgInd></StmtPgntn>".formatted(page, last)
                + balance.formatted(page == 1 ? "OPBD" : "ITBD", lines.get(0).before(), day)
                + balance.formatted(
                        last ? "CLBD" : "ITBD", lines.get(lines.size() - 1).balance(), day);
        return camt("BkToCstmrStmt", "Stmt", "7", heading, lines, timed);
    }

    String camt052(List<Movement> lines, String name, boolean timed) {
        return camt("BkToCstmrAcctRpt", "Rpt", name, "", lines, timed);
    }

    String camt054(List<Movement> lines, String name, boolean timed) {
        return camt("BkToCstmrDbtCdtNtfctn", "Ntfctn", name, "", lines, timed);
    }

    static byte[] zip(List<String> files) {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (int index = 0; index < files.size(); index++) {
                zip.putNextEntry(new ZipEntry("file" + index));
                zip.write(files.get(index).getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Times are in UTC, and NtryRef counts the rows. */
    private String camt(String message, String part, String name, String heading, List<Movement> lines, boolean timed) {
        String entries = IntStream.range(0, lines.size())
                .mapToObj(row -> {
                    Movement one = lines.get(row);
                    String party = one.amount() < 0 ? "Cdtr" : "Dbtr";
                    return """
                            <Ntry><NtryRef>%d</NtryRef><Amt Ccy='HKD'>%d</Amt><CdtDbtInd>%s</CdtDbtInd><Sts>BOOK</Sts><BookgDt>%s</BookgDt>
                            <AcctSvcrRef>%s</AcctSvcrRef><NtryDtls><TxDtls><Refs><EndToEndId>%s</EndToEndId></Refs>
                            <RltdPties><%s><Nm>%s</Nm></%s></RltdPties><RmtInf><Ustrd>%s</Ustrd></RmtInf></TxDtls></NtryDtls></Ntry>
                            """.formatted(
                            row + 1,
                            Math.abs(one.amount()),
                            one.amount() < 0 ? "DBIT" : "CRDT",
                            timed
                                    ? "<DtTm>" + day.atTime(one.time()).toInstant(ZoneOffset.ofHours(8)) + "</DtTm>"
                                    : "<Dt>" + day + "</Dt>",
                            id(one),
                            one.reference(),
                            party,
                            one.payer(),
                            party,
                            one.narrative());
                })
                .collect(Collectors.joining());
        return "<Document><%s><%s><Id>%s</Id><Acct><Id><Othr><Id>%s</Id></Othr></Id><Ccy>HKD</Ccy></Acct>%s%s</%s></%s></Document>"
                .formatted(message, part, name, ACCOUNT, heading, entries, part, message);
    }

    private String swiftEntries(List<Movement> lines) {
        return join(
                lines,
                one -> ":61:%s%s%d,NTRF%s%s\n:86:%s %s\n"
                        .formatted(
                                swiftDay(),
                                one.amount() < 0 ? "D" : "C",
                                Math.abs(one.amount()),
                                one.reference().isEmpty() ? "NONREF" : one.reference(),
                                withIds ? "//" + one.id() : "",
                                one.narrative(),
                                one.payer()));
    }

    private String id(Movement one) {
        return withIds ? one.id() : "";
    }

    private String swiftDay() {
        return DateTimeFormatter.ofPattern("uuMMdd").format(day);
    }

    private static String join(List<Movement> lines, Function<Movement, String> writer) {
        return lines.stream().map(writer).collect(Collectors.joining());
    }
}
