package io.sluice.api.reconciliation;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.api.reconciliation.BankFiles.Movement;
import io.sluice.sandbox.Api;
import java.io.IOException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Telling one line from another. */
class StatementIdentityTest extends StatementSteps {
    private static final Movement CHAN = new Movement(70, 1070, LocalTime.of(7, 0, 5), "FT00000001", "", "CHAN", "FPS");
    private static final Movement LEE = new Movement(70, 1140, LocalTime.of(9, 30, 5), "FT00000002", "", "LEE", "FPS");
    private static final Movement FEE = new Movement(-5, 1135, LocalTime.of(9, 40, 5), "FT00000003", "", "", "FEE");

    @BeforeAll
    static void start() throws IOException {
        start(List.of(
                "payer",
                "time",
                "balance",
                "rows",
                "asked",
                "settled",
                "code",
                "batch",
                "sum",
                "old",
                "learns",
                "swept",
                "quoted",
                "paged",
                "reworded",
                "weekend",
                "zipped",
                "serial",
                "twoways",
                "ours",
                "heir",
                "redated"));
    }

    @ParameterizedTest
    @CsvSource({"payer, counterparty, CHAN, LEE", "time, time, 09:00:01, 09:30:00", "balance, balance, 1070, 1140"})
    void twoCreditsThatDifferInOneThingAreTwoLines(String channel, String column, String first, String second) {
        assertThat(Stream.of(first, second, first)
                        .map(value -> "date,amount,currency,narrative,%s\n%s,70,HKD,FPS,%s\n"
                                .formatted(column, today(), value))
                        .map(file -> upload(channel, today(), file))
                        .map(StatementIdentityTest::outcome))
                .containsExactly("1 new, 0 asked", "1 new, 0 asked", "0 new, 0 asked");
    }

    @Test
    void aRowNumberIsNoId() {
        var bank = new BankFiles(today(), false);
        upload("rows", today(), bank.camt053(List.of(LEE), 1, true, false));

        assertThat(outcome(upload("rows", today(), bank.camt053(List.of(CHAN, LEE), 1, true, true))))
                .startsWith("1 new");
    }

    @Test
    void aLineThatCannotBeToldApartWaitsForAPerson() {
        var bank = new BankFiles(today(), false);
        List<JsonNode> runs = Stream.of("A", "B", "C", "B")
                .map(name -> upload("asked", today(), bank.mt942(List.of(CHAN), name)))
                .toList();
        assertThat(runs)
                .map(StatementIdentityTest::outcome)
                .containsExactly("1 new, 0 asked", "0 new, 1 asked", "0 new, 1 asked", "0 new, 0 asked");
        assertThat(kinds("asked")).containsExactlyInAnyOrder("reconciliation", "statement_question");
        List<JsonNode> questions = openQuestions("asked");

        answer(sandbox.viewer, questions.get(0), "separate").refused(403, "forbidden");
        answer(sandbox.operator1, questions.get(0), "separate").expect(200);
        answer(sandbox.operator1, questions.get(0), "separate").refused(409, "illegal_transition");
        answer(sandbox.operator1, questions.get(1), "same").expect(200);

        assertThat(kinds("asked")).containsExactly("reconciliation", "reconciliation");
        assertThat(Stream.of("A", "B", "C")
                        .map(name -> outcome(upload("asked", today(), bank.mt942(List.of(CHAN), name)))))
                .containsOnly("0 new, 0 asked");
        assertThat(sandbox.viewer
                        .get("/v1/reconciliations/" + id(runs.get(1)) + "/history")
                        .at("/data/0/data/answer")
                        .asString())
                .isEqualTo("separate");
    }

    @Test
    void theBanksStatementOfTheWholeDaySettlesAQuestion() {
        LocalDate day = today().minusDays(1);
        var bank = new BankFiles(day, false);
        var again = new Movement(70, 1140, LEE.time(), "", "", "CHAN", "FPS");
        upload("settled", day, bank.csv(List.of(CHAN, FEE), false, false));
        assertThat(outcome(upload("settled", day, bank.csv(List.of(again), false, false))))
                .isEqualTo("0 new, 1 asked");

        assertThat(outcome(upload("settled", day, bank.mt940(List.of(CHAN, again, FEE), 1, true))))
                .isEqualTo("1 new, 0 asked");

        assertThat(kinds("settled")).doesNotContain("statement_question");
    }

    @Test
    void aTypeCodeDoesNotJoinAStrangersLineToABookedDeposit() {
        upload("code", today(), HEADER + today() + ",TRF,70.00,HKD,FPS,CHAN\n");
        approve(sandbox.operator1.create(
                "/v1/differences/" + id(bankOnly("code", "70.00")) + "/actions/book_deposit",
                body("account_id", holder.account(), "remark", "Theirs")));

        upload("code", today(), HEADER + today() + ",TRF,70.00,HKD,FPS,LEE\n" + today() + ",TRF,9.00,HKD,FPS,WONG\n");

        assertThat(openDifferences("code")).containsExactly("bank_only TRF", "bank_only TRF");
    }

    @Test
    void aBatchWithAChargeMatchesItsPaymentsAndIsTheSameAsItsSum() {
        List<JsonNode> payments =
                List.of(startedByHand(holder, "batch", "12.00"), startedByHand(holder, "batch", "18.00"));
        payments.forEach(payment -> paid(payment, ours(payment)));
        String details = """
                <Document><BkToCstmrDbtCdtNtfctn><Ntfctn><Ntry><Amt Ccy="HKD">32</Amt><CdtDbtInd>DBIT</CdtDbtInd>
                <BookgDt><Dt>%s</Dt></BookgDt><AcctSvcrRef>BATCH00001</AcctSvcrRef><Chrgs><Amt Ccy="HKD">2</Amt></Chrgs><NtryDtls>
                <TxDtls><Refs><EndToEndId>%s</EndToEndId></Refs><Amt Ccy="HKD">12</Amt></TxDtls>
                <TxDtls><Refs><EndToEndId>%s</EndToEndId></Refs><Amt Ccy="HKD">18</Amt></TxDtls>
                </NtryDtls></Ntry></Ntfctn></BkToCstmrDbtCdtNtfctn></Document>""".formatted(today(), ours(payments.get(0)), ours(payments.get(1)));
        String sum = "date,bank reference,amount,currency\n" + today() + ",BATCH00001,-32,HKD\n";

        assertThat(upload("batch", today(), details).get("matched").asInt()).isEqualTo(2);
        assertThat(bankOnly("batch", "-2.00").get("narrative").asString()).isEqualTo("Charge on a batch");
        assertThat(Stream.of(
                        upload("batch", today(), sum), upload("sum", today(), sum), upload("sum", today(), details)))
                .map(StatementIdentityTest::outcome)
                .containsExactly("0 new, 0 asked", "1 new, 0 asked", "0 new, 0 asked");
    }

    @Test
    void aLineFindsItsProcedureByWhatALaterFileAdds() {
        deposit("learns", "CLIENT-9", "70.00");
        var bank = new BankFiles(today(), true);
        upload("learns", today(), bank.mt910(CHAN, ""));

        var named = new Movement(70, 70, CHAN.time(), CHAN.id(), "CLIENT-9", "CHAN", "FPS");
        assertThat(outcome(upload("learns", today(), bank.mt940(List.of(named), 1, true))))
                .isEqualTo("0 new, 0 asked");

        assertThat(openCases("learns")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"swept, balance, 70", "quoted, reference, ACC12345"})
    void oneBalanceOrOnePayersReferenceUnderTwoNarrativesIsAskedAbout(String channel, String column, String value) {
        assertThat(Stream.of("Rent", "Margin", "Margin", "Rent of May")
                        .map(narrative -> "date,amount,currency,narrative,%s\n%s,70,HKD,%s,%s\n"
                                .formatted(column, today(), narrative, value))
                        .map(file -> outcome(upload(channel, today(), file))))
                .containsExactly("1 new, 0 asked", "0 new, 1 asked", "0 new, 0 asked", "0 new, 0 asked");
    }

    @Test
    void aCodeThatLooksLikeAnIdDoesNotJoinTwoPages() {
        var bank = new BankFiles(today(), true);
        var second = new Movement(70, 1140, LEE.time(), CHAN.id(), "", "CHAN", "FPS");

        assertThat(outcomes(
                        "paged", today(), bank.mt940(List.of(CHAN), 1, false), bank.mt940(List.of(second), 2, true)))
                .containsExactly("1 new, 0 asked", "1 new, 0 asked");
    }

    @Test
    void aStatementThatComesAgainInOtherWordsAddsNoLine() {
        LocalDate day = today().minusDays(1);
        String file = new BankFiles(day, false).mt940(List.of(CHAN), 1, true);
        String again = file.replace("FPS CHAN", "TRANSFER");

        assertThat(outcomes("reworded", day, file, again, again))
                .containsExactly("1 new, 0 asked", "0 new, 1 asked", "0 new, 0 asked");
    }

    @Test
    void aMovementThatTheStatementDatesLaterThanTheReportIsStoredOnce() {
        LocalDate day = today().minusDays(1);
        String report = new BankFiles(day.minusDays(2), true).mt942(List.of(CHAN), "A");
        var bank = new BankFiles(day, true);
        String statement = bank.mt940(List.of(CHAN), 1, true);
        byte[] all = BankFiles.zip(List.of(report, statement, bank.camt053(List.of(CHAN), 1, true, false)));

        assertThat(List.of(
                        upload("weekend", day, statement),
                        upload("weekend", day.minusDays(2), report),
                        uploadBytes("weekend", day, all),
                        uploadBytes("zipped", day, all),
                        uploadBytes("zipped", day, all)))
                .map(run -> outcome(run) + " of " + run.get("lines"))
                .containsExactly(
                        "1 new, 0 asked of 1",
                        "0 new, 0 asked of 1",
                        "0 new, 0 asked of 1",
                        "1 new, 0 asked of 1",
                        "0 new, 0 asked of 1");
    }

    @Test
    void aReportsLineMovesToTheDayThatTheStatementGivesIt() {
        LocalDate day = today().minusDays(1);
        var credit = List.of(new Movement(70, 70, CHAN.time(), CHAN.id(), "", "CHAN", "FPS"));
        JsonNode report = upload("redated", day.minusDays(2), new BankFiles(day.minusDays(2), true).mt942(credit, "A"));

        JsonNode statement = upload("redated", day, new BankFiles(day, true).mt940(credit, 1, true));

        assertThat(statement.at("/balances/0/unexplained").asString()).isEqualTo("0.00");
        assertThat(sandbox.database().column("SELECT day::text FROM statement_line WHERE channel = 'redated'"))
                .containsExactly(day.toString());
        assertThat(outcomes(
                        "redated",
                        day.minusDays(2),
                        new BankFiles(day.minusDays(2), true).mt942(List.of(LEE, CHAN), "B")))
                .containsExactly("1 new, 0 asked");
        retract(sandbox.viewer.list("/v1/reconciliations?channel=redated").get(0));
        for (JsonNode run : List.of(report, statement)) {
            assertThat(openDifferences("redated")).hasSize(1);
            retract(run);
        }
        assertThat(openDifferences("redated")).isEmpty();
    }

    @Test
    void ourOwnReferenceJoinsAReportToTheNextDaysStatement() {
        JsonNode payment = startedByHand(holder, "ours", "12.00");
        paid(payment, ours(payment));
        var debit = List.of(new Movement(-12, 0, CHAN.time(), "", ours(payment), "", ""));
        upload("ours", today(), new BankFiles(today(), false).mt942(debit, "A"));
        nextDayAt(10, 0);

        assertThat(outcomes("ours", today(), new BankFiles(today(), false).mt940(debit, 1, true)))
                .containsExactly("0 new, 0 asked");
    }

    @Test
    void anIdThatTheBankGivesOutAnewEachDayJoinsNothing() {
        LocalDate day = today().minusDays(2);
        var bank = new BankFiles(day, true);
        outcomes("serial", day, bank.mt942(List.of(CHAN), "A"), bank.mt940(List.of(CHAN), 1, true));
        var next = new Movement(70, 1140, CHAN.time(), CHAN.id(), "", "LEE", "FPS");

        assertThat(outcomes(
                        "serial", day.plusDays(1), new BankFiles(day.plusDays(1), true).mt940(List.of(next), 1, true)))
                .containsExactly("1 new, 0 asked");
    }

    @Test
    void twoStatementsThatGiveOneIdTwoDaysAreAskedAbout() {
        LocalDate day = today().minusDays(1);
        upload("twoways", day.minusDays(2), new BankFiles(day.minusDays(2), true).csv(List.of(CHAN), false, false));
        String statement = new BankFiles(day, true).mt940(List.of(CHAN), 1, true);

        assertThat(outcomes("twoways", day, statement, statement)).containsExactly("0 new, 1 asked", "0 new, 0 asked");
        answer(sandbox.operator1, openQuestions("twoways").get(0), "separate").expect(200);
        assertThat(outcomes("twoways", day, statement)).containsExactly("0 new, 0 asked");
        assertThat(openDifferences("twoways")).hasSize(2);
    }

    @Test
    void aQuestionOutlivesTheFileThatBroughtTheStoredLineWhileAnotherShowsIt() {
        var bank = new BankFiles(today(), false);
        List<JsonNode> runs = Stream.of("A", "B", "C")
                .map(name -> upload("heir", today(), bank.mt942(List.of(CHAN), name)))
                .toList();

        retract(runs.get(0));

        assertThat(openQuestions("heir"))
                .map(one -> one.get("reconciliation_id").asString() + " "
                        + one.get("earlier_reconciliation_id").asString())
                .containsExactly(id(runs.get(2)) + " " + id(runs.get(1)));
    }

    /** The first release took NtryRef for the bank's id, kept the day that the file wrote, and cut a reference at a slash. */
    @Test
    void linesAsTheFirstReleaseStoredThemAreRecognised() {
        LocalDate day = today().minusDays(1);
        var bank = new BankFiles(day, false);
        var invoice = new Movement(9, 1144, FEE.time(), "", "", "", "/EREF/INV/2027/001");
        JsonNode old = upload("old", day, """
                date,bank reference,reference,amount,currency,narrative,counterparty
                %1$s,1,,70,HKD,FPS,CHAN
                %2$s,2,,70,HKD,FPS,LEE
                %2$s,,INV,9,HKD,/EREF/INV/2027/001,
                """.formatted(day.minusDays(1), day));
        sandbox.database()
                .execute("UPDATE statement_line SET part = NULL, reference_key = NULL WHERE reconciliation_id = "
                        + id(old));

        assertThat(upload("old", day, bank.camt052(List.of(FEE, LEE, CHAN), "A", true))
                        .get("new_lines")
                        .asInt())
                .isEqualTo(1);
        assertThat(outcome(upload("old", day, bank.mt942(List.of(invoice), "B"))))
                .isEqualTo("0 new, 0 asked");
    }

    private static void retract(JsonNode run) {
        sandbox.supervisor1
                .post("/v1/reconciliations/" + id(run) + "/actions/retract", body("remark", "Wrong"))
                .expect(200);
    }

    private static List<String> outcomes(String channel, LocalDate day, String... files) {
        return Stream.of(files).map(file -> outcome(upload(channel, day, file))).toList();
    }

    private static List<JsonNode> openQuestions(String channel) {
        return sandbox.viewer.list("/v1/statement-questions?state=open&channel=" + channel);
    }

    private static Api.Reply answer(Api who, JsonNode question, String answer) {
        return who.post(
                "/v1/statement-questions/" + id(question) + "/actions/" + answer, body("remark", "Asked the bank"));
    }

    private static List<String> kinds(String channel) {
        return openCases(channel).stream()
                .map(found -> found.get("kind").asString())
                .toList();
    }

    private static String outcome(JsonNode run) {
        return run.get("new_lines") + " new, " + run.get("open_questions") + " asked";
    }
}
