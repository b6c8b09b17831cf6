package io.sluice.statement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.backoffice.statements.StatementReader;
import io.sluice.decision.Rejection;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatementTableTest {
    private static final String HEADER = "date,reference,amount,currency\n";
    private static final List<String> CLEAN = List.of("2027-02-15 A1 -1234.50 HKD", "2027-02-16 007 20.00 HKD");
    private static final String MAINLAND = """
            招商银行交易明细
            账号:\t6225880100001234,币种:\t人民币

            记账日,流水号,收入,支出,余额,对方户名
            \t2027年2月15日,\t0012345678901234567890\t,"\t1,000.00",\t-,"1,500.00",\t陈大文
            \t20270216,`Z2,-,\t２００.５０,"1,299.50",\t李小明
            合计,,"1,000.00",200.50,,
            打印时间：2027-02-17 09:00
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                HEADER + "2027-02-15,A1,-1234.50,HKD\n2027-02-16,007,20,HKD",
                "\uFEFFCurrency;AMOUNT;Date;Reference\r\nhkd;-1.234,50;15.02.2027;A1\r\n;;;\r\nHKD;20,00;16.02.2027;007\r\n",
                "Statement, February\r\rdate\treference\tamount\tcurrency\r15 Feb 2027\t A1 \t(1,234.50)\tHKD\rFeb 16, 2027\t`007\t+20.00\tHKD\r",
                "date,reference,debit,credit,currency\n2027/2/15 23:59,A1,\"HK$1,234.50\",,HKD\n2/16/2027,=\"007\",0.00,２０,HKD\nTotal,,1234.50,20.00,\n",
                "date,reference,amount,Dr/Cr,currency\n15-Feb-27,A1,1 234.50,DR,HKD\ndate,reference,amount,Dr/Cr,currency\n20270216,007,20,CR,HKD\n"
            })
    void aFileAsPeopleSaveItGivesTheCleanResult(String text) throws IOException {
        assertThat(Reading.of(folder, text).lines()).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            03/04/2027,A,1.00,HKD        | Row 2, column date: "03/04/2027" could be more than one date. Set sluice.channels.bank.statement-date-order
            2027-02-30,A,1.00,HKD        | column date: "2027-02-30" is not a day
            2027-02-05,A,"1,234",HKD     | column amount: "1,234" could have a decimal mark
            2027-02-05,A,1,234.00,HKD    | Row 2: it has more cells than the header
            2027-02-05,1.23E+17,1.00,HKD | column reference: "1.23E+17" was turned into a number
            2027-02-05,A,0.005,HKD       | more than the 2 decimals
            2027-02-05,A,USD 1.00,HKD    | is not an amount in HKD
            2027-02-05,A,1.00,HK         | column currency: "HK" is not an ISO
            2027-02-05,A,1.0             | Row 2: the file ends in the middle of this row
            2027-02-05,"A,1.00,HKD       | Row 2: a quoted value is not closed
            ,A,1.00,HKD                  | column date: the cell is empty
            """)
    void whatIsAmbiguousOrWrongIsRefusedWithItsPlace(String row, String message) {
        assertThatThrownBy(() -> Reading.of(folder, HEADER + row))
                .isInstanceOf(Rejection.class)
                .hasMessageContaining(message);
    }

    /** Rows have a day of February, a reference, an amount, a balance and a narrative, with a slash between rows. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            15,A,100,600, / 16,B,-100,500,                                  | 500 | 500 | 2
            16,B,-100,500, / 15,A,100,600,                                  | 500 | 500 | 2
            15,B,-30,570, / 15,A,100,600,                                   | 500 | 570 | 2
            15,A,100,, / 15,B,-30,570, / 16,C,5,, / 16,D,5,580,             | 500 | 580 | 4
            16,D,5,580, / 16,C,5,, / 15,B,-30,570, / 15,A,100,,             | 500 | 580 | 4
            16,C,5,575, / 16,D,9,584, / 15,A,100,600, / 15,B,-30,570,       | 500 | 584 | 4
            15,,,100,Opening balance / 15,A,10,, / 15,,500,,Closing balance | 100 | 500 | 1
            15,,,100,期初余额 / 15,,,110,期末余额 / 15,A,10,,                   | 100 | 110 | 1
            15,A,-500,5000,Closing balance                                  | 5500 | 5000 | 1
            15,NONREF,500,-500,Opening balance / 15,A,700,200,              | -500 | 200 | 1
            15,A,700,1200, / 15,,700,1200,Closing balance                   | 500 | 1200 | 1
            15,B,-100,500, / 15,A,100,600,                                  |     |     | 2
            """)
    void balancesAreFoundWhereverABankPutsThem(String rows, Long opening, Long closing, int entries)
            throws IOException {
        String text = "date,reference,amount,balance,narrative\n2027-02-" + rows.replace(" / ", "\n2027-02-") + "\n";

        var statement = Reading.of(folder, text, "currency", "JPY").statements().get(0);

        assertThat(statement.entries()).isEqualTo(entries);
        assertThat(Stream.of(statement.opening(), statement.closing())
                        .map(money -> money == null ? null : money.minorUnits()))
                .containsExactly(opening, closing);
    }

    @ParameterizedTest
    @CsvSource({
        "Amount (HKD), true",
        "Amount (HK$), true",
        "金额（港币元）, true",
        "金额(元), true",
        "Amount (+/-), true",
        "金额(单位:元), true",
        "Amount (金額), true",
        "Amount (in HKD), true",
        "金额(HKD元), true",
        "金额(单位:万元), false",
        "Amount (USD), false",
        "Amount (cents), false",
        "金额(万元), false",
        "Amount (HK$000), false",
        "金额(美元), false"
    })
    void aUnitInAHeadingMustBeTheRowsOwn(String heading, boolean fits) throws IOException {
        String text = "date,reference," + heading + ",currency\n2027-02-15,A,12,HKD\n";

        if (fits) {
            assertThat(Reading.of(folder, text).lines()).containsExactly("2027-02-15 A 12.00 HKD");
        } else {
            assertThatThrownBy(() -> Reading.of(folder, text))
                    .hasMessageContainingAll(heading, "may not mean whole HKD");
        }
    }

    @Test
    void aNumberIsReadAsItsFormatShowsIt() throws IOException {
        byte[] book = workbook(sheet -> {
            sheet.value(4, 1, 4123456001L);
            sheet.style(4, 1).format("000\\-000000\\-000").set();
        });

        assertThat(Reading.of(folder, book).lines()).last().isEqualTo("2027-02-16 004-123456-001 20.00 HKD");
    }

    @Test
    void aSheetWhoseHeaderIsWrongIsNotPassedOver() throws IOException {
        byte[] book = workbook(sheet -> {
            sheet.value(4, 1, "007");
            Worksheet march = sheet.getWorkbook().newWorksheet("March");
            List<String> headings = List.of("Date", "Reference", "Amout", "Currency");
            headings.forEach(heading -> march.value(0, headings.indexOf(heading), heading));
        });

        assertThatThrownBy(() -> Reading.of(folder, book))
                .hasMessageContainingAll("Sheet \"March\"", "currency, date, reference");
    }

    @Test
    void aProfileSettlesWhatIsAmbiguous() throws IOException {
        String text = HEADER + "03/04/2027,A,\"1,234\",HKD\n";
        assertThat(Reading.of(folder, text, "date-order", "dmy", "decimal-mark", "point")
                        .lines())
                .containsExactly("2027-04-03 A 1234.00 HKD");
    }

    @Test
    void aRowThatStopsShortAtTheEndOfTheFileIsACut() {
        assertThatThrownBy(() -> Reading.of(folder, "date,reference,currency,amount,narrative\n2027-02-05,A,HKD,12"))
                .hasMessageContaining("cut off");
    }

    @Test
    void aMainlandExportIsReadByItsProfile() throws IOException {
        byte[] bytes = MAINLAND.getBytes(Charset.forName("GB18030"));
        var read = Reading.of(folder, bytes, "charset", "GB18030", "currency", "CNY", "column-date", "记账日");
        assertThat(read.lines())
                .containsExactly("2027-02-15 0012345678901234567890 1000.00 CNY", "2027-02-16 Z2 -200.50 CNY");
        assertThat(read.entries().get(0).counterparty()).isEqualTo("陈大文");
        assertThat(read.statements().get(0).opening()).hasToString("500.00 CNY");
        assertThat(read.statements().get(0).balanced()).isTrue();
        assertThatThrownBy(() -> Reading.of(folder, bytes))
                .hasMessageContainingAll("Line 1", "sluice.channels.bank.statement-charset");
    }

    @Test
    void aWorkbookHasDatesAndNumbersOfItsOwn() throws IOException {
        byte[] book = workbook(sheet -> {
            sheet.value(4, 1, 7);
            sheet.style(4, 1).format("000").set();
        });
        assertThat(Reading.of(folder, book).lines()).isEqualTo(CLEAN);
        assertThatThrownBy(() -> Reading.of(folder, Arrays.copyOf(book, book.length - 100)))
                .hasMessageContaining("cut off");
        assertThatThrownBy(() -> Reading.of(folder, workbook(sheet -> sheet.value(4, 1, 1.2345678901234568E+17))))
                .hasMessageContainingAll("row 5, column Reference", "turned into a number");
    }

    @Test
    void aWorkbookWithEntitiesOrAnEndlessCellIsRefused() {
        assertThatThrownBy(() -> Reading.of(folder, zip("<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>")))
                .hasMessageContaining("DOCTYPE");
        assertThatThrownBy(() -> Reading.of(folder, zip("<a>" + "x".repeat(2 << 20))))
                .hasMessageContaining("million characters");
        assertThatThrownBy(() -> Reading.of(folder, zip("<row>" + ("<c>" + "x".repeat(1 << 16)).repeat(1100))))
                .hasMessageContaining("A row of the workbook");
    }

    @Test
    void anOversizedFileOrRowIsRefused() throws IOException {
        Path huge = folder.resolve("huge");
        try (var file = new java.io.RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(StatementReader.MAX_BYTES + 1);
        }
        assertThatThrownBy(() -> StatementProfile.of(name -> null, "--").read(huge, (statement, entry) -> {}))
                .hasMessageContaining("1 GiB");
        assertThatThrownBy(() -> Reading.of(folder, HEADER + "x".repeat(2 << 20)))
                .hasMessageContaining("million characters");
    }

    private static byte[] workbook(Consumer<Worksheet> secondReference) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var book = new Workbook(bytes, "test", "1.0")) {
            book.newWorksheet("Cover").value(0, 0, "Prepared for the firm");
            Worksheet summary = book.newWorksheet("Summary");
            List<String> totals = List.of("Currency", "Debit", "Credit", "Balance");
            totals.forEach(heading -> summary.value(0, totals.indexOf(heading), heading));
            Worksheet sheet = book.newWorksheet("February");
            sheet.value(0, 0, "Statement");
            List<String> headings = List.of("Date", "Reference", "Amount", "Currency");
            headings.forEach(heading -> sheet.value(2, headings.indexOf(heading), heading));
            sheet.value(3, 0, LocalDate.of(2027, 2, 15));
            sheet.value(3, 1, "A1");
            sheet.value(3, 2, -1234.5000000000002);
            sheet.value(4, 0, 20270216);
            sheet.value(4, 2, 20);
            sheet.value(3, 3, "HKD");
            sheet.value(4, 3, "HKD");
            secondReference.accept(sheet);
        }
        return bytes.toByteArray();
    }

    private static byte[] zip(String part) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("xl/worksheets/sheet1.xml"));
            zip.write(part.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
