package io.sluice.statement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.backoffice.statements.StatementSummary;
import io.sluice.banksim.BankStatements;
import io.sluice.banksim.Booking;
import io.sluice.decision.Rejection;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BankFormatsTest {
    private static final String MT940 = """
            {1:F01BANKHKHHAXXX0000000000}{2:I940BANKHKHHXXXXN}{4:
            :20:ONE
            :25:123-456
            :28C:1/1
            :60F:C261231HKD100,
            :61:2701021231D30,5NTRFOURS1//BANK1
            :86:paid at 10
            :20:15 in the morning
            :61:270102    RCD9,50NRTINONREF//BANK2
            :61:2702300301CR40,NMSCNONREF
            :86:/EREF/PAYER
            9/REMI/rent
            :62M:C270301HKD100,
            -}{5:{CHK:0}}{1:F01BANKHKHHAXXX0000000000}{2:I940BANKHKHHXXXXN}{4:
            :20:TWO
            :25:123-456
            :60M:C270301HKD100,
            :62F:D270301HKD1,00
            -}
            """;
    private static final String CAMT = """
            <?xml version="1.0" encoding="ISO-8859-1"?>
            <c:Document xmlns:c="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><c:BkToCstmrStmt><Stmt>
            <Acct><Id><IBAN>X1</IBAN></Id></Acct>
            <Bal><Tp><CdOrPrtry><Cd>PRCD</Cd></CdOrPrtry></Tp><Amt Ccy="USD">10</Amt><CdtDbtInd>CRDT</CdtDbtInd></Bal>
            <Bal><Tp><CdOrPrtry><Cd>CLBD</Cd></CdOrPrtry></Tp><Amt Ccy="USD">20.000</Amt><CdtDbtInd>DBIT</CdtDbtInd></Bal>
            <Ntry><Amt Ccy="USD">99</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts>PDNG</Sts></Ntry>
            <Ntry><Amt Ccy="USD">30</Amt><CdtDbtInd>DBIT</CdtDbtInd><RvslInd>true</RvslInd><Sts><Cd>BOOK</Cd></Sts>
            <BookgDt><DtTm>2027-02-05T23:45:00.5+08:00</DtTm></BookgDt><AcctSvcrRef>BATCH</AcctSvcrRef><NtryDtls>
            <TxDtls><Refs><EndToEndId>A&amp;B</EndToEndId></Refs><Amt Ccy="USD">12</Amt><RltdPties><Cdtr><Nm>Zoë</Nm></Cdtr></RltdPties></TxDtls>
            <TxDtls><Refs><EndToEndId>NOTPROVIDED</EndToEndId><TxId>T2</TxId></Refs><AmtDtls><TxAmt><Amt Ccy="USD">18</Amt></TxAmt></AmtDtls></TxDtls>
            </NtryDtls></Ntry></Stmt></c:BkToCstmrStmt></c:Document>""";

    @TempDir
    Path folder;

    @Test
    void mt940IsReadByItsRules() throws IOException {
        var read = Reading.of(folder, MT940);
        assertThat(read.lines())
                .containsExactly(
                        "2026-12-31 OURS1 -30.50 HKD", "2027-01-02 BANK2 -9.50 HKD", "2027-03-01 PAYER9 40.00 HKD");
        assertThat(read.statements())
                .extracting(statement -> String.valueOf(statement.discrepancy()))
                .containsExactly("0.00 HKD", "-101.00 HKD");
    }

    @Test
    void camt053LeavesOutWhatIsPendingAndKeepsABatchsDetails() throws IOException {
        var read = Reading.of(folder, CAMT.getBytes(StandardCharsets.ISO_8859_1));
        assertThat(read.lines()).containsExactly("2027-02-05 BATCH -30.00 USD");
        assertThat(read.statements().get(0).discrepancy()).hasToString("0.00 USD");
        assertThat(read.entries().get(0).details())
                .extracting(
                        one -> one.anyReference() + " " + one.amount() + " " + one.counterparty() + " " + one.time())
                .containsExactly("A&B -12.00 USD Zoë 23:45", "T2 -18.00 USD  23:45");
    }

    @Test
    void aFileCutAnywhereWithinAStatementIsRefused() {
        for (int length = 1; length <= MT940.indexOf(",\n-}"); length++) {
            String cut = MT940.substring(0, length);
            assertThatThrownBy(() -> Reading.of(folder, cut), "%s", cut).isInstanceOf(Rejection.class);
        }
        for (int length = 1; length < CAMT.length(); length += 7) {
            String cut = CAMT.substring(0, length);
            assertThatThrownBy(() -> Reading.of(folder, cut), "%s", cut).isInstanceOf(Rejection.class);
        }
    }

    @Test
    void aStatementThatIsCutAfterANarrativeDoesNotRunIntoTheNext() {
        String cut = ":20:A\n:25:1\n:60F:C270215HKD0,\n:61:270215C1,NTRFX\n:86:Words\n";
        String next = ":20:B\n:25:2\n:60F:C270215USD0,\n:61:270215C2,NTRFY\n:62F:C270215USD2,\n";

        assertThatThrownBy(() -> Reading.of(folder, cut + next)).hasMessageContaining("no closing balance");
    }

    @Test
    void entitiesAreRefusedUnread() throws IOException {
        Path other = Files.writeString(folder.resolve("other"), "X2");
        String laden = CAMT.replace("?>", "?><!DOCTYPE d [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>")
                .replace("X1", "&e;");
        assertThatThrownBy(() -> Reading.of(folder, laden))
                .isInstanceOf(Rejection.class)
                .hasMessageContaining("DOCTYPE");
    }

    @ParameterizedTest
    @EnumSource(BankStatements.Format.class)
    void aSimulatedBanksDayReadsBack(BankStatements.Format format) throws IOException {
        Instant midnight = Instant.parse("2027-02-04T16:00:00Z");
        List<Booking> book = List.of(
                booking("R1", "withdrawal", midnight.minusSeconds(1), midnight),
                booking("R2", "deposit", midnight.plusSeconds(5), null),
                booking("R3", "deposit", null, null));
        var read = Reading.of(folder, BankStatements.write(book, LocalDate.of(2027, 2, 5), format));
        assertThat(read.lines()).containsExactly("2027-02-05 R1 7.25 CNY", "2027-02-05 R2 7.25 CNY");
        assertThat(read.statements()).allMatch(StatementSummary::balanced);
    }

    private static Booking booking(String reference, String direction, Instant paidAt, Instant returnedAt) {
        var order = new Booking.Order(reference, direction, "7.25", "CNH", "12340007");
        return new Booking(1, order, Booking.Stage.PAID, 1, Instant.EPOCH, null, paidAt, returnedAt);
    }
}
