package io.sluice.api.reconciliation;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ReconciliationTest extends StatementSteps {
    @BeforeAll
    static void start() throws IOException {
        start(
                List.of(
                        "faults", "overlap", "late", "lines", "house", "due", "bad", "lump", "worse", "early",
                        "byhand"),
                "--sluice.channels.due.statement-due=09:00");
    }

    @Test
    void aDayOfEveryBankBehaviourReconcilesToZeroInEveryFormat() {
        List<JsonNode> ending = new ArrayList<>();
        for (int behaviour = 0; behaviour <= 8; behaviour++) {
            Holder customer = sandbox.holder("airstar", "000" + behaviour, "1000.00");
            Rig.eventually(
                    () -> sandbox.viewer
                            .get("/v1/bank-accounts/" + customer.bankAccount())
                            .get("mandate")
                            .asString(),
                    "open"::equals);
            List<JsonNode> both = List.of(
                    sandbox.start("/v1/withdrawals", customer.amount("10.01")),
                    sandbox.start("/v1/deposits", customer.amount("20.02")));
            ending.addAll(behaviour == 3 ? List.of() : both);
        }
        for (JsonNode procedure : ending) {
            sandbox.advanceUntil(
                    procedure, Duration.ofSeconds(10), now -> state(now).startsWith("end"));
        }
        for (JsonNode returned : ending.subList(8, 10)) {
            sandbox.advanceUntil(
                    returned, Duration.ofSeconds(10), now -> !state(now).startsWith("end_ok"));
        }
        List<Integer> newLines = new ArrayList<>();
        for (String format : List.of("csv", "mt940", "camt053")) {
            String file = sandbox.admin
                    .send("GET", "/sandbox/banks/airstar/statement?date=" + today() + "&format=" + format, null)
                    .text();
            JsonNode run = upload("airstar", today(), file);
            assertThat(differences(run)).as(format).isEmpty();
            assertThat(run.get("matched").asInt()).as(format).isEqualTo(16);
            assertThat(run.get("balances").findValuesAsString("unexplained"))
                    .hasSize(format.equals("csv") ? 0 : 1)
                    .allMatch("0.00"::equals);
            newLines.add(run.get("new_lines").asInt());
        }
        assertThat(newLines).containsExactly(16, 0, 0);

        String runs = "/v1/reconciliations?channel=airstar&date=" + today();
        nextDayAt(2, 0);
        JsonNode nightly = Rig.eventually(
                () -> sandbox.viewer.list(runs).get(0),
                run -> run.get("operator").asString().equals("system")
                        && run.get("state").asString().equals("done"));
        assertThat(nightly.get("matched").asInt()).isEqualTo(16);
        assertThat(differences(nightly)).isEmpty();
    }

    @Test
    void oneFaultOfEachKindIsOneDifferenceAndUploadingAgainAddsNothing() {
        Stream.of("GOOD", "MISSING", "WRONG", "TWICE").forEach(reference -> deposit("faults", reference, "5.00"));
        JsonNode open = startedByHand(holder, "faults", "7.00");
        String file = HEADER
                + line("GOOD", "5.00")
                + line("WRONG", "5.01")
                + line("TWICE", "5.00")
                + line("TWICE", "5.00")
                + line("STRANGE", "9.00")
                + line(ours(open), "-7.00");
        String balance = sandbox.balance(holder);
        for (int newLines : List.of(6, 0)) {
            JsonNode run = upload("faults", today(), file);
            assertThat(differences(run))
                    .containsExactlyInAnyOrder(
                            "bank_only STRANGE",
                            "book_only MISSING",
                            "amount_mismatch WRONG",
                            "duplicate TWICE",
                            "status_mismatch " + ours(open));
            assertThat(List.of(run.get("matched").asInt(), run.get("new_lines").asInt()))
                    .containsExactly(1, newLines);
            assertThat(openCases("faults")).hasSize(5);
        }
        assertThat(sandbox.balance(holder)).isEqualTo(balance);

        sandbox.act(sandbox.operator1, open, "transfer_done", "transfer_ref_id", "B1")
                .expect(200);
        sandbox.advance(Duration.ofSeconds(11));
        Rig.eventually(() -> openCases("faults").size(), cases -> cases == 4);
        upload("faults", today(), HEADER + line("MISSING", "5.00") + line("TWICE", "-5.00"));
        assertThat(sandbox.viewer
                        .get("/v1/differences?channel=faults&state=open")
                        .findValuesAsString("kind"))
                .containsExactlyInAnyOrder("bank_only", "amount_mismatch");
        assertThat(openCases("faults")).hasSize(2);
    }

    @Test
    void anOverlappingStatementAddsOnlyWhatIsNewAndReopensNothing() {
        String fee = line("", "-1.00");
        upload("overlap", today(), HEADER + fee + fee);
        sandbox.supervisor1
                .post("/v1/cases/" + id(openCases("overlap").get(0)) + "/actions/resolve", body("remark", "Known"))
                .expect(200);
        assertThat(upload("overlap", today(), HEADER + fee + fee + fee)
                        .get("new_lines")
                        .asInt())
                .isEqualTo(1);
        assertThat(openCases("overlap")).hasSize(2);
    }

    @Test
    void theLastHalfHourIsCarriedAndTheBanksDateIsRecorded() {
        LocalDate day = today();
        sandbox.moveTo(sandbox.now().withHour(23).withMinute(40));
        JsonNode crossing = deposit("late", "CROSSING", "5.00");
        deposit("late", "NEVER", "6.00");
        nextDayAt(2, 0);
        assertThat(differences(upload("late", day, HEADER + day + " 23:50,UNKNOWN,8.00,HKD,,\n")))
                .isEmpty();
        assertThat(differences(upload("late", today(), HEADER + line("CROSSING", "5.00"))))
                .containsExactlyInAnyOrder("book_only NEVER", "bank_only UNKNOWN");

        JsonNode dated = sandbox.advanceUntil(crossing, Duration.ofMinutes(20), now -> now.hasNonNull("bank_date"));
        assertThat(dated.get("bank_date").asString()).isEqualTo(day.plusDays(1).toString());
        assertThat(dated.get("version").asInt())
                .isEqualTo(crossing.get("version").asInt() + 1);
    }

    @Test
    void aLineWithNoProcedureIsMatchedOrBookedByPeople() {
        deposit("lines", "OTHER", "11.00");
        JsonNode meant = sandbox.report(holder, "11.00", "channel", "lines", "payer_name", "HOLDER");
        JsonNode quoted = startedByHand(holder, "lines", "3.00");
        sandbox.act(sandbox.operator1, quoted, "transfer_done", "transfer_ref_id", "B2")
                .expect(200);
        JsonNode run = upload(
                "lines",
                today(),
                HEADER + today() + ",,11.00,HKD,,Holder\n" + today() + ",,12.00,HKD,=1+1 from 6225880100001234,\n"
                        + today() + ",,-3.00,HKD,paid " + ours(quoted).toLowerCase(Locale.ROOT) + " 2026,\n"
                        + line("OTHER", "11.00"));
        assertThat(run.get("matched").asInt()).isEqualTo(2);
        String report = "/v1/reconciliations/" + id(run) + "/differences.csv";
        assertThat(sandbox.operator1.send("GET", report, null).text())
                .contains(",'=1+1 from ****1234,")
                .doesNotContain("62258801");
        sandbox.viewer.send("GET", report, null).refused(403, "forbidden");

        String unnamed = "/v1/differences/" + id(bankOnly("lines", "11.00"));
        assertThat(sandbox.viewer.get(unnamed + "/suggestions").findValuesAsString("procedure_id"))
                .containsExactly(id(meant));
        sandbox.operator1
                .post(unnamed + "/actions/match", body("procedure_id", id(quoted), "remark", "No"))
                .refused(422, "invalid_request");
        sandbox.operator1
                .post(unnamed + "/actions/match", body("procedure_id", id(meant), "remark", "Same payer"))
                .expect(200);

        Holder payee = sandbox.holder("manual", "2222", null);
        String book = "/v1/differences/" + id(bankOnly("lines", "12.00")) + "/actions/book_deposit";
        JsonNode deposit = sandbox.operator1.create(book, body("account_id", payee.account(), "remark", "Theirs"));
        assertThat(sandbox.viewer.get("/v1/suspense").findValuesAsString("procedure_id"))
                .contains(id(deposit));
        sandbox.vote(sandbox.operator1, deposit, "approve").refused(403, "forbidden");
        sandbox.vote(sandbox.operator2, deposit, "approve").expect(200);
        assertThat(sandbox.operator2
                        .post(book, body("account_id", payee.account(), "remark", "Again"), "Idempotency-Key", "again")
                        .status())
                .isEqualTo(200);
        assertThat(sandbox.balance(payee)).isEqualTo("12.00/0.00/0.00");
        assertThat(openCases("lines")).isEmpty();
        assertThat(upload("lines", today(), HEADER + today() + ",,11.00,HKD,,Holder\n")
                        .get("new_lines")
                        .asInt())
                .isZero();
    }

    @Test
    void oneSumStandsForThePaymentsUnderItsReferenceAndPayingWhatWasGivenBackSuspends() {
        Holder customer = sandbox.holder("manual", "3333", "100.00");
        for (String amount : List.of("1.00", "2.00")) {
            sandbox.act(
                            sandbox.operator1,
                            startedByHand(customer, "lump", amount),
                            "transfer_done",
                            "transfer_ref_id",
                            "BATCH")
                    .expect(200);
        }
        JsonNode failed = startedByHand(customer, "lump", "4.00");
        sandbox.vote(
                        sandbox.supervisor1,
                        sandbox.act(sandbox.operator1, failed, "transfer_failed")
                                .expect(202),
                        "approve")
                .expect(200);
        JsonNode run = upload("lump", today(), HEADER + line("BATCH", "-3.00") + line(ours(failed), "-4.00"));
        assertThat(differences(run)).containsExactly("status_mismatch " + ours(failed));
        assertThat(openCases("lump").get(0).get("priority").asString()).isEqualTo("P0");
        assertThat(sandbox.viewer
                        .get("/v1/accounts/" + customer.account())
                        .get("status")
                        .asString())
                .isEqualTo("suspended");
    }

    @Test
    void theHouseAccountIsHeldAgainstTheClosingBalance() {
        deposit("house", "IN", "50.00");
        String date = DateTimeFormatter.ofPattern("uuMMdd").format(today());
        String file = ":20:1\n:25:123456789012\n:60F:C#HKD%s,\n:61:#C50,NTRFIN\n:61:#D2,NCHGCHG1\n:62F:C#HKD%s,\n"
                .replace("#", date);
        JsonNode run = upload("house", today(), file.formatted(0, 48));
        assertThat(run.at("/balances/0"))
                .hasToString(
                        "{\"ccy\":\"HKD\",\"closing\":\"48.00\",\"house\":\"50.00\",\"in_between\":\"-2.00\",\"unexplained\":\"0.00\"}");
        assertThat(run.toString()).doesNotContain("123456789012");
        assertThat(sandbox.viewer
                        .get("/v1/reconciliations/" + id(run) + "/items")
                        .findValuesAsString("amount"))
                .containsExactly("-2.00");

        JsonNode charge = adjust(openCases("house").get(0), "fees", "bank:house", "2.00");
        sandbox.vote(sandbox.supervisor1, charge, "approve").expect(200);
        assertThat(openCases("house")).isEmpty();
        run = upload("house", today(), file.formatted(1, 49));
        assertThat(run.at("/balances/0"))
                .hasToString(
                        "{\"ccy\":\"HKD\",\"closing\":\"49.00\",\"house\":\"48.00\",\"in_between\":\"0.00\",\"unexplained\":\"1.00\"}");
        assertThat(openCases("house"))
                .extracting(found -> found.get("kind").asString())
                .containsExactly("balance_mismatch");
        assertThat(upload("house", today(), file.formatted(1, 48))
                        .at("/statements/0/discrepancy")
                        .asString())
                .isEqualTo("-1.00");
        assertThat(openCases("house")).isEmpty();
    }

    @Test
    void aMissingStatementIsACaseAndTheBooksCanBeReadAsOfThatDay() {
        LocalDate day = today();
        Holder customer = sandbox.holder("manual", "4444", null);
        sandbox.report(customer, "30.00", "channel", "due", "transaction_id", "FIRST");
        nextDayAt(10, 0);
        sandbox.report(customer, "1.00");
        Rig.eventually(() -> openCases("due"), cases -> cases.size() == 1);
        upload("due", day, HEADER + day + ",FIRST,30.00,HKD,,\n");
        assertThat(openCases("due")).isEmpty();

        String balance = "/v1/accounts/" + customer.account() + "/balance?date=";
        assertThat(Stream.of(-1, 0, 1)
                        .map(days -> sandbox.viewer
                                .get(balance + day.plusDays(days))
                                .at("/balance/total")
                                .asString()))
                .containsExactly("0.00", "30.00", "31.00");
        String row = "HKD,bank:due,30.00,0.00,-30.00";
        assertThat(sandbox.admin
                        .send("GET", "/v1/trial-balance.csv?date=" + day, null)
                        .text())
                .contains(row);
        assertThat(sandbox.admin
                        .send("GET", "/v1/trial-balance.csv?date=" + day.minusDays(1), null)
                        .text())
                .doesNotContain(row);
        assertThat(sandbox.viewer
                        .get("/v1/house-accounts/bank:due/entries?from=" + day)
                        .findValuesAsString("amount"))
                .containsExactly("-30.00");
        String entries = "/v1/house-accounts/bank:manual/entries?from=2026-03-01&limit=";
        assertThat(sandbox.viewer.list(entries + "1&cursor="
                        + sandbox.viewer.get(entries + 1).get("next_cursor").asString()))
                .containsExactly(sandbox.viewer.list(entries + 2).get(1));
    }

    @Test
    void aRequestToGiveAPaymentBackCannotBeApprovedOnceAStatementShowsIt() {
        Holder customer = sandbox.holder("manual", "1111", "100.00");
        JsonNode open = startedByHand(customer, "worse", "7.00");
        JsonNode request =
                sandbox.act(sandbox.operator1, open, "transfer_failed").expect(202);

        upload("worse", today(), HEADER + line(ours(open), "-7.00"));

        sandbox.vote(sandbox.supervisor1, request, "approve").refused(409, "illegal_transition");
        assertThat(sandbox.balance(customer)).isEqualTo("93.00/0.00/7.00");
    }

    @Test
    void aLossThatTheBankHasAlreadyToldOfCanBeSettledOnlyOnce() {
        JsonNode procedure = givenBackUnanswered();
        bankSaysPaid(procedure);

        upload("cmb", today(), HEADER + line(ours(procedure), "-7.00"));

        assertThat(casesWithMoney(procedure)).containsExactly("bank_contradiction 7.00");

        assertThat(sandbox.viewer.list("/v1/cases?state=open&procedure_id=" + id(procedure)))
                .hasSize(1);
    }

    @Test
    void aSumThatComesBeforeItsPaymentsAreRecordedWaitsForAllOfThem() {
        List<JsonNode> payments = Stream.of("1.00", "2.00", "4.00")
                .map(amount -> startedByHand(holder, "early", amount))
                .toList();
        String file = HEADER + line("BATCH", "-7.00");
        upload("early", today(), file);

        for (JsonNode payment : payments) {
            sandbox.act(sandbox.operator1, payment, "transfer_done", "transfer_ref_id", "BATCH")
                    .expect(200);
            assertThat(upload("early", today(), file).get("new_lines").asInt()).isZero();
        }

        assertThat(openCases("early")).isEmpty();
    }

    @Test
    void aLineThatWasMatchedByHandIsNotAddedAgainAndCannotBeBookedToo() {
        JsonNode payment = startedByHand(holder, "byhand", "3.00");
        String file =
                "date,reference,amount,currency,bank_reference\n%1$s,FPS9,-3.00,HKD,\n%1$s,6225880100001234,5.00,HKD,B7\n"
                        .formatted(today());
        upload("byhand", today(), file);
        assertThat(openCases("byhand").toString()).doesNotContain("62258801");
        String credit = "/v1/differences/" + id(bankOnly("byhand", "5.00")) + "/actions/book_deposit";
        sandbox.operator1
                .post(
                        "/v1/differences/" + id(bankOnly("byhand", "-3.00")) + "/actions/match",
                        body("procedure_id", id(payment), "remark", "Ours"))
                .expect(200);
        sandbox.act(sandbox.operator1, payment, "transfer_done", "transfer_ref_id", "FPS9")
                .expect(200);
        deposit("byhand", "6225880100001234", "5.00");

        sandbox.operator1
                .post(credit, body("account_id", holder.account(), "remark", "Theirs"), "Idempotency-Key", "byhand")
                .refused(409, "illegal_transition");
        assertThat(upload("byhand", today(), file).get("new_lines").asInt()).isZero();
        assertThat(openCases("byhand")).isEmpty();
    }

    @Test
    void aBadFileLeavesNothingBehind() {
        String path = "/v1/reconciliations?channel=bad&date=" + today();
        Api.Reply refused =
                sandbox.operator1.post(path, HEADER + line("A", "1.00").repeat(5000) + today() + ",B,1.0");
        refused.refused(422, "invalid_request");
        assertThat(refused.text()).contains("Row 5002, column currency");
        assertThat(sandbox.database().number("SELECT count(*) FROM statement_line WHERE channel = 'bad'"))
                .isZero();
        assertThat(sandbox.viewer.get("/v1/reconciliations?channel=bad").findValuesAsString("state"))
                .containsExactly("failed");
        sandbox.viewer.post(path, HEADER).refused(403, "forbidden");
        Api.Reply provider = sandbox.operator1.post(path.replace("bad", "split_provider"), HEADER + line("A", "1.00"));
        provider.refused(422, "invalid_request");
        assertThat(provider.text()).contains("carries out splits only");
    }
}
