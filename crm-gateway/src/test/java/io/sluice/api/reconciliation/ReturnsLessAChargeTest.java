package io.sluice.api.reconciliation;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.rules.procedure.bank.BankReported;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A payment of 100 comes back as 95. Whatever tells of that first, its owner gets 95, once. */
class ReturnsLessAChargeTest extends ExposureSteps {

    @BeforeAll
    static void start() throws IOException {
        start(List.of(
                "adjusted",
                "booked",
                "reported",
                "stated",
                "corrected",
                "earlier",
                "unrelated",
                "payout",
                "late",
                "later",
                "large",
                "dated"));
    }

    @Test
    void aReportAfterItsLineWasAdjustedSuspendsTheAccountUntilTheyAreMatched() {
        Holder customer = customer();
        JsonNode payment = pay(customer, "adjusted");
        JsonNode line = showReturn(payment, "adjusted");
        approve(adjust(caseOf(line), "bank:adjusted", customer.account(), "95.00"));

        bankReturns(payment, "100.00");

        assertThat(status(customer)).isEqualTo("suspended");
        assertThat(only("adjusted").get("summary_code").asString()).isEqualTo("like_credited_line");
        match(line, payment).expect(200);
        openCases("adjusted").forEach(StatementSteps::bookOffer);
        assertThat(openCases("adjusted")).isEmpty();
        assertThat(sandbox.balance(customer)).isEqualTo("995.00/0.00/0.00");
    }

    @Test
    void soDoesAReportAfterItsLineWasBookedAsADeposit() {
        Holder customer = customer();
        JsonNode payment = pay(customer, "booked");
        approve(bookDeposit(showReturn(payment, "booked"), customer).expect(201));

        bankReturns(payment, "100.00");

        assertThat(status(customer)).isEqualTo("suspended");
    }

    @Test
    void itsLineIsNotCreditedAfterTheReport() {
        Holder customer = customer();
        JsonNode payment = pay(customer, "reported");
        bankReturns(payment, "100.00");
        JsonNode line = showReturn(payment, "reported");

        correct(caseOf(line), "bank:reported", customer.account(), "95.00").refused(409, "illegal_transition");

        match(line, payment).expect(200);
        bookOffer(only("reported"));
        assertThat(sandbox.balance(customer)).isEqualTo("995.00/0.00/0.00");
    }

    @Test
    void aReportOfTheLesserAmountIsNotCorrectedAfterItsLineWas() {
        Holder customer = customer();
        JsonNode payment = pay(customer, "stated");
        JsonNode line = showReturn(payment, "stated");
        approve(adjust(caseOf(line), "bank:stated", customer.account(), "95.00"));
        bankReturns(payment, "95.00");

        correct(only("stated"), "bank:stated", customer.account(), "95.00").refused(409, "illegal_transition");

        match(line, payment).expect(200);
        bookOffer(caseOf(line));
        bookOffer(only("stated"));
        assertThat(sandbox.balance(customer)).isEqualTo("995.00/0.00/0.00");
    }

    @Test
    void norItsLineAfterTheReportWas() {
        Holder customer = customer();
        JsonNode payment = pay(customer, "corrected");
        bankReturns(payment, "95.00");
        bookOffer(only("corrected"));
        JsonNode line = showReturn(payment, "corrected");

        correct(caseOf(line), "bank:corrected", customer.account(), "95.00").refused(409, "illegal_transition");

        match(line, payment).expect(200);
        assertThat(openCases("corrected")).isEmpty();
        assertThat(sandbox.balance(customer)).isEqualTo("995.00/0.00/0.00");
    }

    @Test
    void aLineFromBeforeThePaymentOrOfMuchLessIsNotItsReturn() {
        Holder customer = customer();
        upload("earlier", today(), HEADER + line("IN-500001", "95.00") + line("IN-500002", "50.00"));
        approve(adjust(caseOf(bankOnly("earlier", "95.00")), "bank:earlier", customer.account(), "95.00"));
        JsonNode payment = pay(customer, "earlier");
        approve(adjust(caseOf(bankOnly("earlier", "50.00")), "bank:earlier", customer.account(), "50.00"));

        bankReturns(payment, "100.00");

        assertThat(status(customer)).isEqualTo("active");
        assertThat(openCases("earlier")).isEmpty();
    }

    @Test
    void aCreditIsNotTakenForAReturnThatHasALineOfItsOwn() {
        Holder customer = customer();
        JsonNode payment = pay(customer, "unrelated");
        sandbox.advance(Duration.ofSeconds(1));
        String lines = HEADER + line(ours(payment), "-100.00") + line("IN-600001", "60.00");
        upload("unrelated", today(), lines);
        approve(adjust(caseOf(bankOnly("unrelated", "60.00")), "bank:unrelated", customer.account(), "60.00"));
        upload("unrelated", today(), lines + line(ours(payment), "100.00"));

        bankReturns(payment, "100.00");

        assertThat(status(customer)).isEqualTo("active");
        assertThat(sandbox.balance(customer)).isEqualTo("1060.00/0.00/0.00");
    }

    @Test
    void aReportLongAfterItsLineWasCreditedStillSuspends() {
        Holder customer = customer();
        JsonNode payment = pay(customer, "later");
        approve(adjust(caseOf(showReturn(payment, "later")), "bank:later", customer.account(), "95.00"));
        sandbox.advance(Duration.ofDays(7));

        bankReturns(payment, "100.00");

        assertThat(status(customer)).isEqualTo("suspended");
    }

    @Test
    void aDepositThatIsReportedLongAfterItsValueDateIsHeldAgainstThatDay() {
        Holder customer = customer();
        String day = today().toString();
        upload("dated", today(), HEADER + line("IN-700001", "95.00"));
        approve(bookDeposit(bankOnly("dated", "95.00"), customer).expect(201));
        sandbox.advance(Duration.ofDays(7));

        assertThat(Sandbox.state(sandbox.report(customer, "95.00", "channel", "dated", "value_date", day)))
                .isEqualTo("new/manual_confirm");
    }

    @Test
    void aLineThatLacksMoreThanAnyChargeCannotBeMatchedAsAReturn() {
        Holder customer = sandbox.holder("manual", "1111", "2000.00");
        JsonNode payment = startedByHand(customer, "large", "2000.00");
        paid(payment, "T" + id(payment));
        bankReturns(payment, "2000.00");
        upload(
                "large",
                today(),
                HEADER
                        + line(ours(payment), "-2000.00")
                        + line("RTN-800001", "1499.99")
                        + line("RTN-800002", "1500.00"));

        match(bankOnly("large", "1499.99"), payment).refused(422, "invalid_request");
        match(bankOnly("large", "1500.00"), payment).expect(200);
        assertThat(status(customer)).isEqualTo("suspended");
    }

    @Test
    void aChargeThatShowsAfterThePayoutWasMadeAgainComesOffTheNext() {
        Holder shop = merchant("late");
        JsonNode payment = sandbox.awaitState(sellAndPayOut(shop), "pending/deduct_done");
        sandbox.act(sandbox.operator1, payment, "start_transfer").expect(200);
        paid(payment, "T" + id(payment));
        bankReturns(payment, "100.00");
        assertThat(payOut(shop).get("amount").asString()).isEqualTo("100.00");

        sandbox.advance(Duration.ofSeconds(1));
        upload("late", today(), HEADER + line(ours(payment), "-100.00") + line(ours(payment), "95.00"));
        sell(shop);
        bookOffer(only("late"));
        reactivate(shop);

        // The suspension has rejected the second payout, so both sales are due.
        assertThat(payOut(shop).get("amount").asString()).isEqualTo("195.00");
        assertThat(sellAndPayOut(shop).get("amount").asString()).isEqualTo("100.00");
    }

    @Test
    void aPayoutIsMadeAgainLessEachCharge() {
        Holder shop = merchant("payout");
        JsonNode payout = sellAndPayOut(shop);

        for (String back : List.of("95.00", "90.00")) {
            JsonNode payment = sandbox.awaitState(payout, "pending/deduct_done");
            sandbox.act(sandbox.operator1, payment, "start_transfer").expect(200);
            paid(payment, "T" + id(payment));
            upload(
                    "payout",
                    today(),
                    HEADER + line(ours(payment), "-" + payout.get("amount").asString()) + line(ours(payment), back));
            bookOffer(only("payout"));

            payout = payOut(shop);
            assertThat(payout.get("amount").asString()).isEqualTo(back);
        }
        assertThat(payout.get("charges").asString()).isEqualTo("10.00");
    }

    private static Holder merchant(String channel) {
        Holder shop = sandbox.holder("manual", "3333", null);
        sandbox.service
                .send(
                        "PUT",
                        schedule(shop),
                        body(
                                "bank_account_id",
                                shop.bankAccount(),
                                "channel",
                                channel,
                                "trading_days",
                                0,
                                "paused",
                                true))
                .expect(200);
        return shop;
    }

    private static void sell(Holder shop) {
        sandbox.service.create(
                "/v1/transfers",
                body(
                        "from_account_id",
                        holder.account(),
                        "to_account_id",
                        shop.account(),
                        "amount",
                        "100.00",
                        "ccy",
                        "HKD"));
    }

    private static JsonNode payOut(Holder shop) {
        return sandbox.service.post(schedule(shop) + "/actions/run", null).expect(201);
    }

    private static JsonNode sellAndPayOut(Holder shop) {
        sell(shop);
        return payOut(shop);
    }

    private static String schedule(Holder shop) {
        return "/v1/accounts/" + shop.account() + "/settlement-schedule";
    }

    private static JsonNode pay(Holder customer, String channel) {
        JsonNode payment = startedByHand(customer, channel, "100.00");
        paid(payment, "T" + id(payment));
        return payment;
    }

    /** Under the bank's own reference. Returns that line's difference. */
    private static JsonNode showReturn(JsonNode payment, String channel) {
        // A statement speaks for what came at least a millisecond before it.
        sandbox.advance(Duration.ofSeconds(1));
        upload(channel, today(), HEADER + line(ours(payment), "-100.00") + line("RTN-550001", "95.00"));
        return bankOnly(channel, "95.00");
    }

    private static void bankReturns(JsonNode payment, String amount) {
        var answer = new BankAnswer(BankResult.RETURNED, null, null, Rig.hkd(amount), null, null, null, null);
        demo.node()
                .engine()
                .submit(new BankReported(payment.get("channel").asString(), ours(payment), answer))
                .block();
    }
}
