package io.sluice.statement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.backoffice.statements.StatementSummary;
import io.sluice.decision.Rejection;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables as banks lay them out. In the tests' tables a slash ends a row, and # is a day. */
class BankLayoutsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            direction-type-column.csv     |            | 500.00 -120.00 -30.00
            direction-bocom.csv           | bocom      | 500.00 -120.00
            direction-h-s.csv             | soll-haben | 1500.00 -12.50
            red-ink-reversal.csv          |            | 500.00 -200.00 200.00
            status-column.csv             |            | 500.00
            fee-column.csv                |            | 500.00 -120.00 -5.00
            utf16-bom.csv                 |            | 262259.00 -1000.00
            html-named.xls                |            | 500.00 -20.00
            hsbcnet-signed-debits.xlsx    | hsbcnet    | -20.00 -100.00 500.00
            two-accounts.csv              |            | 500.00 -100.00 50.00 -20.00
            hsbchk-no-reference.csv       | hsbc-hk    | -100.00 500.00
            hangseng-bf-balance.csv       | hang-seng  | 500.00 -100.00
            brought-forward-as-amount.csv |            | 500.00 -100.00
            icbc-two-amount-pairs.csv     | icbc       | 500.00 -100.00
            wechat-fund-bill.csv          | wechat-pay | 500.00 -3.00
            mt940-break-in-61.sta         |            | 500.00 -100.00
            mt942-intraday.sta            |            | 500.00 -100.00
            mt910-advice.sta              |            | 500.00
            camt-days.zip                 |            | 500.00 -100.00
            """)
    void aBanksFileIsReadWithAtMostItsProfilesName(String file, String profile, String amounts) throws IOException {
        var read = Reading.of(folder, sample(file), "profile", profile == null ? "" : profile);

        assertThat(amounts(read)).isEqualTo(amounts);
        assertThat(read.statements()).allMatch(StatementSummary::balanced);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            direction-h-s.csv      | column SH: "H" could say which way the money went
            inner-quotes.csv       | Row 2: a quoted value has a quote inside it
            unquoted-thousands.csv | Row 2, column Amount: "1" and the next cell look like one amount
            row-in-one-cell.csv    | Row 3: it was saved as one cell
            """)
    void aFileThatCouldBeMisreadIsRefusedWithTheCause(String file, String cause) {
        assertThatThrownBy(() -> Reading.of(folder, sample(file))).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            date,amount / #,5 / #,-2                                                          | 5.00 -2.00
            date,debit,credit / #,-5, / #,,7 / #,-1,                                          | -5.00 7.00 -1.00
            date,debit,credit,balance / #,5,,95 / #,-5,,100 / #,,1,101                        | -5.00 5.00 1.00
            date,amount,fee,balance / #,9,,109 / #,-5,1,104 / #,-2,1,102                      | 9.00 -5.00 -2.00
            date,amount,Result / #,5,Success / #,-2,Failed                                    | 5.00
            date,amount,Kind,balance / #,5,FPS,105 / #,2,FPS,107                              | 5.00 2.00
            date,amount,Kind / #,5,FPS / #,-2,Fee                                             | 5.00 -2.00
            date,narrative,amount / #,上日余额,90 / #,In,5 / #,Balance carried forward,95        | 5.00
            date,debit,credit / #,5, / Subtotal,5, / #,2, / #,,7 / Subtotal,2,7 / Total,7,7   | -5.00 -2.00 7.00
            date,amount,narrative / Total,3, / #,5,a / #,-2,b / Total credits: 5.00           | 5.00 -2.00
            date,narrative,counterparty,amount / #,Opening balance,CHAN,90 / #,In,LEE,5       | 90.00 5.00
            date,reference,bank reference,amount / #,Closing balance,B7001,90                 | 90.00
            date,narrative,amount / #,In,1 / #,Final balance,90 / #,In,5                      | 1.00 90.00 5.00
            date,narrative,amount,balance / #,In,1,11 / #,Opening balance,9,20 / #,In,5,25    | 1.00 9.00 5.00
            date,counterparty,debit,credit / #,A,5, / date,counterparty,credit,debit / #,B,7, | -5.00 7.00
            date,amount / #,5 / Total, / #,7                                                  | 5.00 7.00
            date,narrative,debit,credit / #,Reversal,,-5                                      | -5.00
            date,narrative,amount / #,Withdrawal,5 / #,Withdrawal,-5 / #,Rejected,2           | 5.00 -5.00 2.00
            date,amount,Kind / #,5,Credit / #,-2,Debit                                        | 5.00 -2.00
            """)
    void whatTheTableItselfSettlesIsRead(String table, String amounts) throws IOException {
        assertThat(amounts(read(table))).isEqualTo(amounts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            date,amount,Flag / #,5,1 / #,2,2                            | could say which way the money went
            date,amount,Flag,balance / #,5,S,95 / #,2,H,97              | "S" could say which way
            date,amount,Levy / #,5,0.00 / #,-2,0.30                     | "0.30" could be an amount
            date,amount,fee / #,-5,1                                    | "1" could be an amount
            date,amount,Reversal / #,-5,N / #,-5,Y                      | "Y" could mean that the row moved no money
            date,amount,status / #,-5,Held                              | statement-unbooked-words
            date,debit,credit / #,5, / #,-5,                            | could be a debit or the reversal of one
            date,amount,balance / #,5,105 / #,2,103                     | Row 3, column balance
            date,debit,credit / #,5, / #,,7 / Total,6,7                 | the total "6" is not the sum
            date,amount,narrative / #,5,a / Total credits: 50.00        | the total "50.00" is not the sum
            date,narrative,amount / #,Balance of last month,90 / #,In,5 | could be a balance or a movement
            date,narrative,debit,credit / #,a,1, / #,INV,200,,          | more cells than the other rows
            date,amount,Flag / #,5,H / #,2,S / #,-2,S                   | "S" could say which way
            date,amount,Kind / #,5,Debit / #,-2,Credit                  | "Debit" could say which way
            date,amount,Card / #,5,Debit / #,2,Credit                   | "Debit" could say which way
            date,amount,Sign / #,5, / #,2,-                             | column Sign
            date,amount,银行交易方向 / #,5,来账 / #,2,往账                 | could say which way
            date,amount,narrative / #,5,Deposit / #,2,Withdrawal        | "Withdrawal" could say which way
            date,amount,Remark / #,5, / #,-2,Rejected                   | "Rejected" could mean that the row moved no money
            date,amount,Review status / #,5,Pending / #,-2,Done         | "Pending" could mean that the row moved no money
            date,amount,Refund / #,5,1.50 / #,-2,                       | "1.50" could be an amount
            date,reference,amount,balance / #,A1,,15 / #,A2,2,17        | Row 2, column amount: the cell is empty
            date,debit,credit / #,5, / #,,-7                            | could be a credit or the reversal of one
            date,narrative,amount / #,a,1 / #,Closing balance,9 / #,b,2 | could be a balance or a movement
            date,narrative,amount,balance / #,Opening balance,9,20      | could be a balance or a movement
            """)
    void whatCouldChangeASignOrAnAmountUnreadIsRefused(String table, String cause) {
        assertThatThrownBy(() -> read(table)).isInstanceOf(Rejection.class).hasMessageContaining(cause);
    }

    @Test
    void aProfileSettlesWhatATableCannot() throws IOException {
        var read = read(
                "date,amount,Flag,State,Levy / #,5,1,Fine,0.10 / #,2,2,Fine,0.10 / #,-1,2,Fine, / #,9,1,Held,",
                "column-direction",
                "Flag",
                "credit-words",
                "1",
                "debit-words",
                "2",
                "column-status",
                "State",
                "booked-words",
                "Fine",
                "unbooked-words",
                "Held",
                "negative-debit",
                "reversal",
                "ignored-columns",
                "Levy");

        assertThat(amounts(read)).isEqualTo("5.00 -2.00 1.00");
    }

    @ParameterizedTest
    @CsvSource({"2027-01-01T17:00:00Z, 2027-01-02", "2027-01-02T00:00:00+09:00, 2027-01-02"})
    void aTimeIsMovedToHongKongButMidnightStandsForNoTime(String written, LocalDate day) throws IOException {
        assertThat(read("date,amount / " + written + ",5").entries().get(0).date())
                .isEqualTo(day);
    }

    @Test
    void aDirectionThatShowsOnlyLateInALongTableIsNotMissed() {
        String table = "date,amount,Flag" + " / #,5,H".repeat(3000) + " / #,5,S";

        assertThatThrownBy(() -> read(table)).hasMessageContaining("could say which way");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %PDF-1.7                           | a PDF document
            01,BANK,FIRM,270104,0900,1,80,1,2/ | a BAI2 file
            OFXHEADER:100                      | an OFX file
            <?xml version="1.0"?><?OFX ?><OFX> | an OFX file
            !Type:Bank                         | a QIF file
            {1:F01A}{2:I103B}{4::20:A          | a SWIFT MT103 message
            <Document xmlns="urn:iso:std:iso:20022:tech:xsd:pain.002.001.03"/> | ISO 20022 pain.002
            """)
    void aFormatThatIsNotReadIsNamed(String start, String name) {
        assertThatThrownBy(() -> Reading.of(folder, start)).hasMessageContaining(name);
    }

    @Test
    void anOldWorkbookIsReadWithoutItsHiddenSheets() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var book = new HSSFWorkbook()) {
            for (String name : List.of("Draft", "February")) {
                var sheet = book.createSheet(name);
                var header = sheet.createRow(1);
                List<String> headings = List.of("日期", "Reference", "Amount", "Currency");
                headings.forEach(
                        heading -> header.createCell(headings.indexOf(heading)).setCellValue(heading));
                var row = sheet.createRow(2);
                row.createCell(0).setCellValue(LocalDate.of(2027, 2, 15));
                row.createCell(1).setCellValue(name);
                row.createCell(2).setCellValue(-(0.1 + 0.2));
                row.createCell(3).setCellValue("HKD");
            }
            book.setSheetHidden(0, true);
            book.write(bytes);
        }

        assertThat(Reading.of(folder, bytes.toByteArray()).lines()).containsExactly("2027-02-15 February -0.30 HKD");
        assertThatThrownBy(() -> Reading.of(folder, Arrays.copyOf(bytes.toByteArray(), 1500)))
                .hasMessageContaining("cut off");
    }

    @Test
    void anHtmlTableKeepsItsColumnsUnderSpansAndShowsACut() throws IOException {
        String page = """
                <html><body><table><tr><td colspan=4>Account no: 123456789
                <tr><th>Date<th>Narrative<th>Debit<th>Credit
                <tr><td>2027-02-15<td rowspan=2>Rent<td>5.00<td>&nbsp;
                <tr><td>2027-02-15<td><td>7.00
                </table>""";

        var read = Reading.of(folder, page, "currency", "HKD");

        assertThat(amounts(read)).isEqualTo("-5.00 7.00");
        assertThat(read.statements().get(0).account()).isEqualTo("123456789");
        assertThatThrownBy(() -> Reading.of(folder, page.substring(0, page.indexOf(".00\n</table")), "currency", "HKD"))
                .hasMessageContaining("cut off");
    }

    @Test
    void aSmallWorkbookThatWouldFillTheMemoryIsRefusedUnloaded() {
        assertThatThrownBy(() -> Reading.of(
                        folder, zip("xl/worksheets/sheet1.xml", "<row>" + "<c/>".repeat(4_000_000) + "</row>")))
                .hasMessageContaining("16,384 cells");
        assertThatThrownBy(() -> Reading.of(folder, zip("xl/worksheets/sheet1.xml", "<row><c r='ZZZZZZ1'/></row>")))
                .hasMessageContaining("16,384 cells");
        assertThatThrownBy(() ->
                        Reading.of(folder, zip("xl/strings.bin", "<sst>" + "<si/>".repeat(2_000_000) + "</sst>")))
                .hasMessageContaining("shared text");
    }

    @Test
    void oneBadFileInAZipRefusesItAndIsNamed() throws IOException {
        String good = "date,amount,currency\n2027-02-15,5,HKD\n";

        assertThat(amounts(Reading.of(folder, zip("a.csv", good, "__MACOSX/._a.csv", "\0", "b.csv", good))))
                .isEqualTo("5.00 5.00");
        assertThatThrownBy(() -> Reading.of(folder, zip("a.csv", good, "b.pdf", "%PDF-1.7")))
                .hasMessageContaining("In \"b.pdf\": This is a PDF");
    }

    private Reading read(String table, String... settings) throws IOException {
        String[] all = Arrays.copyOf(settings, settings.length + 2);
        all[settings.length] = "currency";
        all[settings.length + 1] = "HKD";
        return Reading.of(folder, table.replace(" / ", "\n").replace("#", "2027-02-15") + "\n", all);
    }

    private static String amounts(Reading read) {
        return read.entries().stream().map(entry -> entry.amount().decimal()).collect(Collectors.joining(" "));
    }

    private static byte[] sample(String name) throws IOException {
        try (var bytes = BankLayoutsTest.class.getResourceAsStream("layouts/" + name)) {
            return bytes.readAllBytes();
        }
    }

    /** Names and contents in turn. */
    private static byte[] zip(String... files) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (int index = 0; index < files.length; index += 2) {
                zip.putNextEntry(new ZipEntry(files[index]));
                zip.write(files[index + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
