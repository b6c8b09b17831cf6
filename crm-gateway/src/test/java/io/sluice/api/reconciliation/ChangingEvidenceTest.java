package io.sluice.api.reconciliation;

import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.testing.Rig;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Exposures whose evidence comes late, under another id, or is taken back. */
class ChangingEvidenceTest extends ExposureSteps {
    @BeforeAll
    static void start() throws IOException {
        start(List.of(
                "kept",
                "replaced",
                "redone",
                "borne",
                "slow",
                "postponed",
                "midnight",
                "waited",
                "crashed",
                "back",
                "failed",
                "edited"));
    }

    @Test
    void aCorrectionThatRestedOnTheBanksWordIsQuestionedByAStatementThatLacksIt() {
        JsonNode payment = givenBackUnanswered();
        bankSaysPaid(payment);
        bookOffer(sandbox.cases(payment).stream()
                .filter(one -> one.hasNonNull("correction"))
                .findFirst()
                .orElseThrow());
        sandbox.advance(Duration.ofMinutes(5));

        JsonNode run = upload("cmb", today(), HEADER);
        assertThat(figures(only("cmb"))).isEqualTo("0.00 -7.00 7.00");

        bookOffer(only("cmb"));
        retract(run);
        assertThat(casesWithMoney(payment)).containsExactly("bank_contradiction 7.00");
    }

    @Test
    void aCreditThatTheFirmKeptStillReachesTheCustomerWhoseItTurnsOutToBe() {
        Holder customer = customer();
        upload("kept", today(), HEADER + line("REF-70001", "70.00"));
        bookOffer(only("kept"));

        report(customer, "kept", "REF-70001", "70.00").expect(201);
        sandbox.advance(Duration.ofSeconds(11));
        Rig.eventually(() -> openCases("kept"), open -> !open.isEmpty());

        assertThat(offer(only("kept"))).isEqualTo("70.00 from fees to bank:kept");
        assertThat(sandbox.balance(customer)).isEqualTo("1070.00/0.00/0.00");
    }

    @Test
    void noCaseIsLeftOnceTheRightFileIsUploadedAndTheWrongOneRetracted() {
        deposit("replaced", "BAL-1", "10.00");
        String day = today().format(DateTimeFormatter.ofPattern("yyMMdd"));
        String file =
                ":20:X\n:25:12345678\n:28C:1\n:60F:C%1$sHKD0,00\n:61:%1$sC10,00NTRFBAL-1\n%2$s:62F:C%1$sHKD%3$s,00\n-\n";
        JsonNode wrong = upload("replaced", today(), file.formatted(day, ":61:" + day + "C5,00NTRFODD\n", 15));
        upload("replaced", today(), file.formatted(day, "", 10));

        retract(wrong);

        assertThat(openCases("replaced")).isEmpty();
    }

    @Test
    void aLineThatIsCreditedAgainBeforeItsFirstCreditIsUndoneStillReservesItsReference() {
        Holder customer = customer();
        String file = HEADER + line("00Ref-90001", "70.00");
        JsonNode wrong = upload("redone", today(), file);
        JsonNode first = only("redone");
        approve(adjust(first, "bank:redone", customer.account(), "70.00"));
        retract(wrong);
        upload("redone", today(), file);
        JsonNode second = openCases("redone").stream()
                .filter(one -> !id(one).equals(id(first)))
                .findFirst()
                .orElseThrow();
        approve(adjust(second, "bank:redone", customer.account(), "70.00"));
        approve(adjust(first, customer.account(), "bank:redone", "70.00"));
        sandbox.moveTo(sandbox.now().plusDays(7));

        report(customer, "redone", "REF-90001", "70.00").refused(409, "duplicate_business_key");
    }

    @Test
    void aDepositWhoseLossTheFirmBoreIsNotCreditedAgainFromItsLine() {
        Holder customer = customer();
        JsonNode deposit = sandbox.report(customer, "60.00", "channel", "borne", "transaction_id", "ours-60");
        upload("borne", today(), HEADER);
        approve(adjust(only("borne"), "fees", "bank:borne", "60.00"));
        nextDayAt(10, 0);
        upload("borne", today(), HEADER + line("THEIRS-60", "60.00"));

        bookDeposit(bankOnly("borne", "60.00"), customer).refused(409, "illegal_transition");

        match(bankOnly("borne", "60.00"), deposit).expect(200);
        assertThat(offer(only("borne"))).isEqualTo("60.00 from bank:borne to fees");
    }

    @Test
    void aDepositThatKeepsALineFromBeingBookedCanBeMatchedToItHoweverOld() {
        Holder customer = customer();
        JsonNode deposit = sandbox.report(customer, "60.00", "channel", "slow", "transaction_id", "ours-61");
        upload("slow", today(), HEADER);
        sandbox.moveTo(sandbox.now().plusDays(7));
        upload("slow", today(), HEADER + line("THEIRS-61", "60.00"));
        bookDeposit(bankOnly("slow", "60.00"), customer).refused(409, "illegal_transition");

        match(bankOnly("slow", "60.00"), deposit).expect(200);

        assertThat(openCases("slow")).isEmpty();
    }

    @Test
    void aDebitWithNoReferenceCanBeMatchedToAPaymentThatWasPostponed() {
        JsonNode payment = startedByHand(customer(), "postponed", "100.00");
        sandbox.act(sandbox.operator1, payment, "move_next").expect(200);
        upload("postponed", today(), HEADER + line("BANKS-OWN-1", "-100.00"));

        match(bankOnly("postponed", "-100.00"), payment).expect(200);

        sandbox.act(sandbox.operator1, payment, "reject").refused(409, "illegal_transition");
        paid(payment, "BANKS-OWN-1");
        assertThat(openCases("postponed")).isEmpty();
    }

    @Test
    void theCaseOfALineFromJustBeforeMidnightClosesWhenBothItsStatementsAreRetracted() {
        LocalDate day = today();
        nextDayAt(10, 0);
        JsonNode first =
                upload("midnight", day, "date,time,reference,amount,currency\n" + day + ",23:50:00,LATE-1,40.00,HKD\n");
        assertThat(openCases("midnight")).isEmpty();
        JsonNode second = upload("midnight", today(), HEADER);
        assertThat(figures(only("midnight"))).isEqualTo("40.00 0.00 40.00");

        retract(second);
        retract(first);

        assertThat(openCases("midnight")).isEmpty();
    }

    @Test
    void aReportIsReviewedForFiveDaysAfterALineWasCreditedHoweverLongThatWaited() {
        Holder customer = customer();
        upload("waited", today(), HEADER + line("L-80001", "80.00"));
        JsonNode asked = adjust(only("waited"), "bank:waited", customer.account(), "80.00");
        sandbox.moveTo(sandbox.now().plusDays(7));
        // The review becomes overdue, and so gets a new version, at a moment of its own.
        Rig.eventually(() -> sandbox.vote(sandbox.supervisor1, asked, "approve").status(), status -> status == 200);

        assertThat(state(sandbox.report(customer, "80.00", "channel", "waited", "transaction_id", "another")))
                .isEqualTo("new/manual_confirm");
    }

    @Test
    void aReturnUnderTheBanksOwnReferenceIsCreditedOnce() {
        Holder customer = sandbox.holder("airstar", "0005", "100.00");
        // A return is heard of at the next fetch, so this starts just after one.
        sandbox.advance(Duration.ofMinutes(3));
        JsonNode payment = sandbox.withdraw(customer, "100.00");
        upload("airstar", today(), HEADER + line(ours(payment), "-100.00") + line("RTN-550001", "100.00"));
        approve(adjust(caseOf(bankOnly("airstar", "100.00")), "bank:airstar", customer.account(), "100.00"));

        sandbox.advanceUntil(payment, Duration.ofMinutes(1), now -> state(now).startsWith("end_reverse"));

        assertThat(status(customer)).isEqualTo("suspended");
        assertThat(only("airstar").get("summary_code").asString()).isEqualTo("like_credited_line");

        JsonNode line = bankOnly("airstar", "100.00");
        match(line, payment).expect(200);
        bookOffer(caseOf(line));
        assertThat(sandbox.balance(customer)).isEqualTo("100.00/0.00/0.00");
    }

    @Test
    void aDebitWithNoReferenceCanBeMatchedToAPaymentThatPeopleFailed() {
        Holder customer = customer();
        JsonNode payment = startedByHand(customer, "failed", "100.00");
        approve(sandbox.act(sandbox.operator1, payment, "transfer_failed").expect(202));
        upload("failed", today(), HEADER + line("BANKS-OWN-2", "-100.00"));

        match(bankOnly("failed", "-100.00"), payment).expect(200);

        assertThat(offer(only("failed"))).isEqualTo("100.00 from " + customer.account() + " to bank:failed");
        assertThat(status(customer)).isEqualTo("suspended");
    }

    @Test
    void verifyFindsAnExposureThatWasDeletedOrEdited() throws IOException {
        deposit("edited", "E-500", "500.00");
        upload("edited", today(), HEADER + line("E-500", "450.00"));
        TestDatabase database = sandbox.database();
        String remove = "DELETE FROM exposure WHERE channel = 'edited';";
        database.execute("CREATE TABLE kept AS SELECT * FROM exposure WHERE channel = 'edited'");
        Map<String, String> edits = Map.of(
                remove,
                "does not show the figures",
                "UPDATE exposure SET booked = bank WHERE channel = 'edited'",
                "its postings come to 50000",
                "UPDATE exposure SET standing = 'settled' WHERE channel = 'edited'",
                "is settled, and its case is not closed",
                "UPDATE exposure SET bank = 49000, body = replace(body, '45000', '49000') WHERE channel = 'edited'",
                "is not what its Procedure's answers and statement lines come to");
        for (Map.Entry<String, String> edit : edits.entrySet()) {
            database.tamper(edit.getKey());
            List<String> findings = sandbox.findings();
            database.tamper(remove + "INSERT INTO exposure SELECT * FROM kept");
            assertThat(findings).anyMatch(finding -> finding.contains(edit.getValue()));
        }
        database.execute("DROP TABLE kept");
    }

    @Test
    void aReturnUnderTheBanksOwnReferenceCanBeMatchedToItsWithdrawal() {
        Holder customer = customer();
        JsonNode payment = startedByHand(customer, "back", "100.00");
        paid(payment, "T9");
        upload("back", today(), HEADER + line(ours(payment), "-100.00") + line("RTN-550002", "100.00"));
        approve(sandbox.act(sandbox.supervisor2, payment, "reverse").expect(202));

        bookDeposit(bankOnly("back", "100.00"), customer).refused(409, "illegal_transition");
        match(bankOnly("back", "100.00"), payment).expect(200);

        assertThat(openCases("back")).isEmpty();
        assertThat(sandbox.balance(customer)).isEqualTo("1000.00/0.00/0.00");
    }

    @Test
    void linesThatANodeStoredAndDidNotLiveToCompareAlreadyBindPeopleAndAreComparedLater() {
        JsonNode payment = startedByHand(customer(), "crashed", "100.00");
        sandbox.database().execute("""
                CREATE FUNCTION stop() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'Stopped'; END $$;
                CREATE TRIGGER stop BEFORE INSERT ON exposure FOR EACH ROW WHEN (NEW.channel = 'crashed') EXECUTE FUNCTION stop()""");
        try {
            sandbox.operator1.post(
                    "/v1/reconciliations?channel=crashed&date=" + today(),
                    (HEADER + line(ours(payment), "-100.00") + line("FEE-1", "-25.00")).getBytes(UTF_8),
                    "Content-Type",
                    "application/x-www-form-urlencoded",
                    "Prefer",
                    "wait=2");
            Rig.eventually(
                    () -> sandbox.database().number("SELECT count(*) FROM exposure_due WHERE channel = 'crashed'"),
                    due -> due == 2);
            assertThat(openCases("crashed")).isEmpty();

            sandbox.act(sandbox.operator1, payment, "move_next").refused(409, "illegal_transition");
        } finally {
            sandbox.database().execute("DROP FUNCTION stop CASCADE");
        }

        Rig.eventually(
                () -> {
                    sandbox.advance(Duration.ofSeconds(11));
                    return openCases("crashed");
                },
                open -> open.size() == 2);
    }
}
