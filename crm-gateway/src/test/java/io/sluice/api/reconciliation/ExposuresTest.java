package io.sluice.api.reconciliation;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** One signed amount for each movement, through the API: what is refused, what is offered, and that nobody gets money twice. */
class ExposuresTest extends ExposureSteps {
    private static final List<String> CHANNELS = List.of(
            "shown",
            "filed",
            "charged",
            "brief",
            "reported",
            "lookalike",
            "lacking",
            "twice",
            "charge",
            "reversed",
            "balance",
            "hands");

    @BeforeAll
    static void start() throws IOException {
        start(CHANNELS);
    }

    @Test
    void whatAStatementShowsPaidCanOnlyBeRecordedAsPaid() {
        Holder customer = customer();
        JsonNode payment = startedByHand(customer, "shown", "100.00");
        upload("shown", today(), HEADER + line(ours(payment), "-100.00"));

        sandbox.act(sandbox.operator1, payment, "move_next").refused(409, "illegal_transition");
        sandbox.act(sandbox.operator1, payment, "transfer_failed").refused(409, "illegal_transition");
        sandbox.act(sandbox.supervisor1, payment, "force", "mode", "rollback").refused(409, "illegal_transition");
        assertThat(figures(only("shown"))).isEqualTo("-100.00 0.00 -100.00");
        correct(only("shown"), customer.account(), "bank:shown", "100.00").refused(409, "illegal_transition");

        paid(payment, "T1");
        assertThat(openCases("shown")).isEmpty();
        assertThat(sandbox.balance(customer)).isEqualTo("900.00/0.00/0.00");
    }

    @Test
    void aPaymentThatWasPostponedBeforeItsStatementCameIsNeitherRejectedNorFiled() {
        Holder customer = customer();
        JsonNode payment = startedByHand(customer, "filed", "100.00");
        sandbox.act(sandbox.operator1, payment, "move_next").expect(200);
        upload("filed", today(), HEADER + line(ours(payment), "-100.00"));

        sandbox.act(sandbox.operator1, payment, "reject").refused(409, "illegal_transition");
        nextDayAt(10, 0);
        toAWeekdayMorning();
        sandbox.awaitState(payment, "pending/deduct_done");
        sandbox.act(sandbox.operator1, payment, "start_transfer").refused(409, "illegal_transition");

        paid(payment, "T2");
        assertThat(sandbox.balance(customer)).isEqualTo("900.00/0.00/0.00");
    }

    @Test
    void aReturnLessAChargeIsCorrectedAndThenCannotBeReversed() {
        Holder customer = customer();
        JsonNode payment = startedByHand(customer, "charged", "100.00");
        paid(payment, "T3");
        upload("charged", today(), HEADER + line(ours(payment), "-100.00") + line(ours(payment), "95.00"));

        assertThat(figures(only("charged"))).isEqualTo("-5.00 -100.00 95.00");
        assertThat(offer(only("charged"))).isEqualTo("95.00 from bank:charged to " + customer.account());
        bookOffer(only("charged"));

        sandbox.act(sandbox.supervisor2, payment, "reverse").refused(409, "illegal_transition");
        assertThat(openCases("charged")).isEmpty();
        assertThat(sandbox.balance(customer)).isEqualTo("995.00/0.00/0.00");
    }

    @Test
    void aCorrectionGoesTowardsZeroAndNeverPastItCountingThoseThatWait() {
        Holder customer = customer();
        sandbox.report(customer, "500.00", "channel", "brief", "transaction_id", "B-500");
        upload("brief", today(), HEADER + line("B-500", "450.00"));
        JsonNode found = only("brief");

        assertThat(figures(found)).isEqualTo("450.00 500.00 -50.00");
        assertThat(found.get("amount").asString()).isEqualTo("50.00");
        correct(found, "bank:brief", customer.account(), "50.00").refused(422, "invalid_request");
        correct(found, customer.account(), "fees", "50.00").refused(422, "invalid_request");
        JsonNode first = adjust(found, customer.account(), "bank:brief", "30.00");
        assertThat(correct(found, customer.account(), "bank:brief", "30.00")
                        .json()
                        .get("code")
                        .asString())
                .isEqualTo("insufficient_funds");

        approve(first);
        bookOffer(only("brief"));
        assertThat(sandbox.balance(customer)).isEqualTo("1450.00/0.00/0.00");
    }

    @Test
    void aReturnThatWasCorrectedFromTheStatementIsNotCreditedAgainWhenTheBankReportsIt() {
        Holder customer = sandbox.holder("airstar", "0005", "100.00");
        // A return is heard of at the next fetch, so this starts just after one.
        sandbox.advance(Duration.ofMinutes(3));
        JsonNode payment = sandbox.withdraw(customer, "100.00");
        upload("airstar", today(), HEADER + line(ours(payment), "-100.00") + line(ours(payment), "100.00"));
        bookOffer(only("airstar"));

        sandbox.advanceUntil(payment, Duration.ofMinutes(1), now -> state(now).startsWith("end_reverse"));

        assertThat(sandbox.balance(customer)).isEqualTo("100.00/0.00/0.00");
        assertThat(openCases("airstar")).isEmpty();
    }

    @Test
    void aCreditThatWasAdjustedToACustomerReservesItsReferenceHoweverItIsPadded() {
        Holder customer = customer();
        upload("reported", today(), HEADER + line("00Ref-70001", "70.00"));
        approve(adjust(only("reported"), "bank:reported", customer.account(), "70.00"));

        for (String reference : List.of("00Ref-70001", "REF-70001")) {
            sandbox.service
                    .post(
                            "/v1/deposits",
                            Sandbox.arrival(customer.account(), "70.00", reference, "channel", "reported"),
                            "Idempotency-Key",
                            reference)
                    .refused(409, "duplicate_business_key");
        }
        assertThat(sandbox.balance(customer)).isEqualTo("1070.00/0.00/0.00");
    }

    @Test
    void aReportThatCouldBeALineAlreadyCreditedIsReviewed() {
        Holder customer = customer();
        upload("lookalike", today(), HEADER + line("L-80001", "80.00"));
        approve(adjust(only("lookalike"), "bank:lookalike", customer.account(), "80.00"));

        JsonNode report = sandbox.report(customer, "80.00", "channel", "lookalike", "transaction_id", "another");

        assertThat(state(report)).isEqualTo("new/manual_confirm");
        assertThat(sandbox.viewer
                        .get("/v1/reviews/" + report.get("review_id").asString())
                        .toString())
                .contains("possible_duplicate");
    }

    @Test
    void aLineIsNotCreditedToAnAccountWhoseDepositOfThatAmountTheStatementLacks() {
        Holder customer = customer();
        JsonNode deposit = sandbox.report(customer, "60.00", "channel", "lacking", "transaction_id", "ours-60");
        upload("lacking", today(), HEADER + line("THEIRS-60", "60.00"));
        JsonNode line = bankOnly("lacking", "60.00");
        String actions = "/v1/differences/" + id(line) + "/actions/";

        sandbox.operator1
                .post(
                        actions + "book_deposit",
                        body("account_id", customer.account(), "remark", "Theirs"),
                        "Idempotency-Key",
                        "lacking")
                .refused(409, "illegal_transition");
        correct(
                        sandbox.viewer.get("/v1/cases/" + line.get("case_id").asString()),
                        "bank:lacking",
                        customer.account(),
                        "60.00")
                .refused(409, "illegal_transition");
        sandbox.operator1
                .post(actions + "match", body("procedure_id", id(deposit), "remark", "The same"))
                .expect(200);

        assertThat(openCases("lacking")).isEmpty();
        assertThat(status(customer)).isEqualTo("active");
        assertThat(sandbox.balance(customer)).isEqualTo("1060.00/0.00/0.00");
    }

    @Test
    void aWithdrawalThatIsShownTwiceSuspendsItsAccountOnce() {
        Holder customer = customer();
        JsonNode payment = startedByHand(customer, "twice", "100.00");
        paid(payment, "T4");
        String file = HEADER + line(ours(payment), "-100.00") + line(ours(payment), "-100.00");
        upload("twice", today(), file);

        assertThat(status(customer)).isEqualTo("suspended");
        assertThat(offer(only("twice"))).isEqualTo("100.00 from " + customer.account() + " to bank:twice");

        sandbox.supervisor1
                .post("/v1/accounts/" + customer.account() + "/actions/reactivate", body("remark", "Will repay"))
                .expect(200);
        upload("twice", today(), file);
        assertThat(status(customer)).isEqualTo("active");
    }

    @Test
    void aChargeThatASupervisorAcceptsStaysListedAndCanStillBeBooked() {
        upload("charge", today(), HEADER + line("FEE-1", "-25.00"));
        JsonNode found = only("charge");

        resolve(sandbox.operator1, found).refused(403, "forbidden");
        JsonNode closed = resolve(sandbox.supervisor1, found).expect(200);

        assertThat(closed.get("state").asString()).isEqualTo("closed");
        assertThat(offer(closed)).isEqualTo("25.00 from fees to bank:charge");
        assertThat(bankOnly("charge", "-25.00").get("state").asString()).isEqualTo("accepted");
        assertThat(sandbox.viewer.list("/v1/cases?accepted=true"))
                .extracting(Sandbox::id)
                .contains(id(found));

        bookOffer(closed);
        assertThat(bankOnly("charge", "-25.00").get("state").asString()).isEqualTo("resolved");
        assertThat(sandbox.viewer.list("/v1/cases?accepted=true"))
                .extracting(Sandbox::id)
                .doesNotContain(id(found));
    }

    @Test
    void aReversalOfWhatAStatementShowsPaidOpensItsExposureAndSuspendsNobody() {
        Holder customer = customer();
        JsonNode payment = startedByHand(customer, "reversed", "100.00");
        paid(payment, "T5");
        upload("reversed", today(), HEADER + line(ours(payment), "-100.00"));

        approve(sandbox.act(sandbox.supervisor2, payment, "reverse").expect(202));
        assertThat(figures(only("reversed"))).isEqualTo("-100.00 0.00 -100.00");
        assertThat(status(customer)).isEqualTo("active");

        nextDayAt(10, 0);
        upload("reversed", today(), HEADER + line(ours(payment), "100.00"));
        assertThat(openCases("reversed")).isEmpty();
    }

    @Test
    void nobodyWhoAskedOrVotedOnAProcedureClosesItsCase() throws IOException {
        JsonNode payment = startedByHand(customer(), "hands", "100.00");
        approve(sandbox.act(sandbox.supervisor2, payment, "transfer_failed").expect(202));
        upload("hands", today(), HEADER + line(ours(payment), "-100.00"));
        JsonNode found = only("hands");

        resolve(sandbox.supervisor1, found).refused(403, "forbidden");
        resolve(sandbox.supervisor2, found).refused(403, "forbidden");
        resolve(
                        sandbox.as(
                                Actor.of("supervisor3", Role.SUPERVISOR),
                                Instant.now().plusSeconds(600)),
                        found)
                .expect(200);
    }

    @Test
    void theCasesAboutAChannelCloseWhenTheirStatementIsRetractedOrReplaced() {
        deposit("balance", "BAL-1", "10.00");
        String day = today().format(DateTimeFormatter.ofPattern("yyMMdd"));
        String file =
                ":20:X\n:25:12345678\n:28C:1\n:60F:C%1$sHKD%2$s,00\n:61:%1$sC10,00NTRFBAL-1\n:62F:C%1$sHKD%3$s,00\n-\n";
        JsonNode wrong = upload("balance", today(), file.formatted(day, 500, 510));
        assertThat(only("balance").get("kind").asString()).isEqualTo("balance_mismatch");

        sandbox.supervisor1
                .post("/v1/reconciliations/" + id(wrong) + "/actions/retract", body("remark", "Wrong"))
                .expect(200);
        assertThat(only("balance").get("kind").asString()).isEqualTo("statement_missing");

        upload("balance", today(), file.formatted(day, 0, 10));
        assertThat(openCases("balance")).isEmpty();
    }
}
