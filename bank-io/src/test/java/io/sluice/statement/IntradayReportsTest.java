package io.sluice.statement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.backoffice.statements.AccountNumbers;
import io.sluice.backoffice.statements.StatementEntry;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Intraday reports, and what they share with the day's statement. */
class IntradayReportsTest {
    private static final String MT942 =
            ":20:A\n:25:1\n:34F:HKD0,\n:13D:2702151200+0800\n:61:270215C5,NTRFNONREF\n:86:%s\n:90C:1HKD5,\n-\n";
    private static final String ADVICE = ":20:B1\n:21:R1\n:25:1\n:32A:270215HKD5,\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "/EREF/INV/2027/001, INV/2027/001",
        "/EREF/INV/2027/001/REMI/rent, INV/2027/001",
        "/EREF/INV/7//ORDP//NAME/A, INV/7",
        "/EREF/INV/7~thanks, INV/7",
        "/EREF/NOTPROVIDED/REMI/rent, ''"
    })
    void aPayersReferenceKeepsItsSlashes(String narrative, String reference) throws IOException {
        var read = Reading.of(folder, MT942.formatted(narrative.replace('~', '\n')));

        assertThat(read.entries().get(0).reference()).isEqualTo(reference);
    }

    @Test
    void aReportWhoseEntriesExceedItsTotalOrStopShortIsRefused() {
        assertThatThrownBy(() -> Reading.of(folder, MT942.replace("C5,", "C50,")))
                .hasMessageContaining("less than the entries");
        assertThatThrownBy(() -> Reading.of(folder, MT942.substring(0, MT942.indexOf("REF"))))
                .hasMessageContaining("cut off");
    }

    @Test
    void anAdviceIsACreditOrADebitOnlyIfItSaysWhich() throws IOException {
        assertThat(Reading.of(folder, ADVICE + ":50K:/12345678\nCHAN TAI MAN\n").entries())
                .extracting(one -> one.amount() + " " + one.counterparty() + " " + one.bankReference())
                .containsExactly("5.00 HKD CHAN TAI MAN B1");
        assertThat(Reading.of(folder, "{1:F01A}{2:O900B}{4:\n" + ADVICE + "-}").lines())
                .containsExactly("2027-02-15 R1 -5.00 HKD");
        assertThatThrownBy(() -> Reading.of(folder, ADVICE + ":52A:BANKHKHH\n")).hasMessageContaining("MT900 debit");
    }

    @ParameterizedTest
    @CsvSource({"BkToCstmrAcctRpt, Rpt", "BkToCstmrDbtCdtNtfctn, Ntfctn", "BkToCstmrStmt, Stmt"})
    void aCamtEntryIsDatedInHongKongAndItsBatchsChargeIsALineOfItsOwn(String message, String part) throws IOException {
        var read = Reading.of(folder, """
                <Document><%1$s><%2$s><Ntry><NtryRef>1</NtryRef><Amt Ccy="HKD">32</Amt><CdtDbtInd>DBIT</CdtDbtInd>
                <BookgDt><DtTm>2027-01-01T17:00:00Z</DtTm></BookgDt><Chrgs><Rcrd><Amt Ccy="HKD">2</Amt></Rcrd></Chrgs>
                <NtryDtls><TxDtls><Amt Ccy="HKD">12</Amt></TxDtls><TxDtls><Amt Ccy="HKD">18</Amt></TxDtls></NtryDtls>
                </Ntry></%2$s></%1$s></Document>""".formatted(message, part));

        assertThat(read.lines()).containsExactly("2027-01-02  -32.00 HKD");
        assertThat(read.entries().get(0).details())
                .extracting(one -> one.amount().decimal() + " " + one.time())
                .containsExactly("-12.00 01:00", "-18.00 01:00", "-2.00 01:00");
    }

    @ParameterizedTest
    @CsvSource({
        "004-123456-001, 123456001, true",
        "004-123456-001, HKD004123456001, true",
        "76198810, DE44450500500076198810, true",
        "808123456292, 808XXXXXX292, true",
        "004-123456-001, 004-123456-002, false",
        "004-123456-001, 001, false",
        "808123456292, 808XXXXXX293, false"
    })
    void anAccountIsKnownHoweverABankWritesIt(String known, String written, boolean same) {
        assertThat(AccountNumbers.same(known, written)).isEqualTo(same);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /ORDP/CHAN TAI MAN/REMI/T1 /NAME/LEE            | CHAN TAI MAN []
            /EREF/INV7//ORDP//NAME/CHAN TAI MAN/REMI/T1     | CHAN TAI MAN []
            /REMI/T1 /NAME/CHAN TAI MAN                     | CHAN TAI MAN [TYPED_NAME]
            FPS T1 /NAME/CHAN TAI MAN                       | CHAN TAI MAN [TYPED_NAME]
            /EREF/X/NAME/CHAN TAI MAN//ORDP//NAME/LEE       | CHAN TAI MAN [TYPED_NAME]
            /EREF/1/NAME/CHAN/REMI/1/ORDP//NAME/LEE/REMI/T1 | CHAN [TYPED_NAME]
            /EREF/1/ORDP/CHAN TAI MAN/REMI/T1               | CHAN TAI MAN [TYPED_NAME]
            166?20/NAME/CHAN TAI MAN?32LEE                  | LEE []
            166?20T1?32ABC INTERNATIONAL HOLDINGS           | ABC INTERNATIONAL HOLDINGS [CUT_NAME]
            166?32ABC INTERNATIONAL HOLDINGS ?33ASIA        | ABC INTERNATIONAL HOLDINGS ASIA []
            /RTRN/AC01/NAME/CHAN TAI MAN                    | CHAN TAI MAN [RETURNED]
            """)
    void field86SaysHowFarItsNameCanBeBelieved(String narrative, String payer) throws IOException {
        assertThat(Reading.of(folder, MT942.formatted(narrative)).entries())
                .extracting(one -> one.counterparty() + " " + one.clues().marks())
                .containsExactly(payer);
    }

    @ParameterizedTest
    @CsvSource({
        "50K:CHAN TAI MAN~1 NATHAN ROAD, CHAN TAI MAN",
        "50K:CHAN TAI MAN~AND HO MEI~1 NATHAN ROAD, CHAN TAI MAN AND HO MEI",
        "50F:/12345678~1/ABC HOLDINGS~1/ASIA~2/1 NATHAN ROAD, ABC HOLDINGS ASIA"
    })
    void anAdvicesNameGoesOnInItsSecondLine(String field, String payer) throws IOException {
        assertThat(Reading.of(folder, ADVICE + ":" + field.replace('~', '\n') + "\n")
                        .entries())
                .extracting(StatementEntry::counterparty)
                .containsExactly(payer);
    }
}
