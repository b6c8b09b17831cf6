package io.sluice.api.reconciliation;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Statements that leave out a day or a currency, or show a little less than the books. */
class StatementGapsTest extends StatementSteps {
    @BeforeAll
    static void start() throws IOException {
        start(List.of("quiet", "two", "yuan", "charged", "lost"), "--sluice.channels.two.statement-due=09:00");
    }

    @Test
    void whatWasCarriedPastMidnightIsReportedThoughTheNextDayHasNoStatement() {
        LocalDate day = today();
        sandbox.moveTo(sandbox.now().withHour(23).withMinute(45));
        deposit("quiet", "OURS", "5.00");
        nextDayAt(10, 0);
        upload("quiet", day, HEADER + day + " 23:45,THEIRS,9.00,HKD,,\n");
        assertThat(openDifferences("quiet")).isEmpty();

        nextDayAt(10, 0);
        nextDayAt(10, 0);
        upload("quiet", today(), HEADER);

        assertThat(openDifferences("quiet")).containsExactlyInAnyOrder("book_only OURS", "bank_only THEIRS");
    }

    @Test
    void oneCurrencysStatementIsNotTheWholeDays() {
        LocalDate day = today();
        deposit("two", "IN", "5.00");
        sandbox.report(
                holder, "7.00", "account_id", account("USD"), "ccy", "USD", "channel", "two", "transaction_id", "USD");
        upload("two", day, mt940(day, "USD", "7", "USD"));
        nextDayAt(8, 0);
        upload("two", day, mt940(day, "HKD", "5", "IN"));

        sandbox.advance(Duration.ofHours(2));
        Rig.eventually(() -> openCases("two").toString(), cases -> cases.contains("no upload has its USD"));
        upload("two", day, mt940(day, "HKD", "5", "IN"));
        assertThat(openCases("two")).hasSize(1);

        upload("two", day, mt940(day, "USD", "7", "USD"));
        assertThat(openCases("two")).isEmpty();
    }

    @Test
    void aLineInYuanIsBookedAndAdjustedOnAnAccountInCny() {
        String account = account("CNY");
        upload("yuan", today(), HEADER + (line("IN", "9.00") + line("FEE", "-1.00")).replace("HKD", "CNY"));

        approve(sandbox.operator1.create(
                "/v1/differences/" + id(bankOnly("yuan", "9.00")) + "/actions/book_deposit",
                body("account_id", account, "remark", "Theirs")));
        approve(sandbox.operator1.create(
                "/v1/adjustments",
                body(
                        "case_id",
                        id(openCases("yuan").get(0)),
                        "from",
                        account,
                        "to",
                        "bank:yuan",
                        "amount",
                        "1.00",
                        "ccy",
                        "CNY",
                        "remark",
                        "Fee")));

        assertThat(sandbox.balance(new Holder("", account, ""))).isEqualTo("8.00/0.00/0.00");
        awaitNoCases("yuan");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPayoutThatComesBackLessAChargeIsDueAgain(boolean markedAsPaid) {
        Holder shop = sandbox.holder("charged", "1234", null);
        JsonNode payout = payoutStartedByHand(shop);
        if (markedAsPaid) {
            paid(payout, "B1");
        }
        approve(sandbox.act(sandbox.supervisor2, payout, markedAsPaid ? "reverse" : "transfer_failed")
                .expect(202));
        upload("charged", today(), HEADER + line(ours(payout), "-1000.00") + line(ours(payout), "985.00"));

        approve(adjust(
                sandbox.viewer
                        .list("/v1/cases?kind=reconciliation&procedure_id=" + id(payout))
                        .get(0),
                "fees",
                "bank:charged",
                "15.00"));

        assertThat(runSettlement(shop).expect(201).get("amount").asString()).isEqualTo("1000.00");
    }

    @Test
    void aFailedPayoutThatItsStatementShowsAsPaidIsNotPaidAgainOnceItsCaseIsResolved() {
        Holder shop = sandbox.holder("charged", "1234", null);
        JsonNode payout = payoutStartedByHand(shop);
        approve(sandbox.act(sandbox.operator1, payout, "transfer_failed").expect(202));
        upload("charged", today(), HEADER + line(ours(payout), "-995.00"));
        JsonNode found = sandbox.viewer
                .list("/v1/cases?kind=reconciliation&procedure_id=" + id(payout))
                .get(0);
        sandbox.supervisor2
                .post("/v1/cases/" + id(found) + "/actions/resolve", body("remark", "Paid"))
                .expect(200);

        runSettlement(shop);

        assertThat(sandbox.viewer.list("/v1/procedures?biz_type=cash_withdraw&account_id=" + shop.account()))
                .hasSize(1);
    }

    @Test
    void aLineThatNamesAWaitingPullCannotBeBookedToSettleIt() {
        Holder payer = sandbox.holder("airstar", "0003", null);
        JsonNode pull = sandbox.start("/v1/deposits", payer.amount("8.00"));
        upload(
                "airstar",
                today(),
                "date,reference,amount,currency,bank_reference\n%s,ASBBST999999999,8.00,HKD,%s\n"
                        .formatted(today(), ours(pull)));

        sandbox.operator1
                .post(
                        "/v1/differences/" + id(bankOnly("airstar", "8.00")) + "/actions/book_deposit",
                        body("account_id", payer.account(), "remark", "Theirs"),
                        "Idempotency-Key",
                        id(pull))
                .refused(409, "illegal_transition");
        assertThat(sandbox.balance(payer)).isEqualTo("0.00/0.00/0.00");
    }

    @Test
    void aPaymentThatItsStatementLacksIsNotBothAdjustedAndReversed() {
        JsonNode payment = startedByHand(holder, "lost", "6.00");
        paid(payment, "L1");
        upload("lost", today(), HEADER);
        approve(adjust(openCases("lost").get(0), "bank:lost", holder.account(), "6.00"));

        sandbox.act(sandbox.supervisor2, payment, "reverse").refused(409, "illegal_transition");
    }

    private static JsonNode payoutStartedByHand(Holder shop) {
        String schedule = "/v1/accounts/" + shop.account() + "/settlement-schedule";
        sandbox.service
                .send("PUT", schedule, body("bank_account_id", shop.bankAccount(), "trading_days", 0, "paused", true))
                .expect(200);
        sandbox.service.create(
                "/v1/transfers",
                body(
                        "from_account_id",
                        holder.account(),
                        "to_account_id",
                        shop.account(),
                        "amount",
                        "1000.00",
                        "ccy",
                        "HKD"));
        JsonNode payout = sandbox.awaitState(runSettlement(shop).expect(201), "pending/deduct_done");
        sandbox.act(sandbox.operator1, payout, "start_transfer").expect(200);
        return payout;
    }

    private static Api.Reply runSettlement(Holder shop) {
        return sandbox.service.post("/v1/accounts/" + shop.account() + "/settlement-schedule/actions/run", null);
    }

    private static String account(String ccy) {
        return id(sandbox.service
                .post(
                        "/v1/accounts",
                        body("user_id", ccy, "trade_acc_id", ccy, "market", "HK", "ccy", ccy, "holder_name", "Holder"))
                .expect(201));
    }

    private static String mt940(LocalDate day, String ccy, String amount, String reference) {
        return """
                :20:S
                :25:1
                :60F:C%1$ty%1$tm%1$td%2$s0,
                :61:%1$ty%1$tm%1$tdC%3$s,NTRF%4$s
                :62F:C%1$ty%1$tm%1$td%2$s%3$s,
                """.formatted(day, ccy, amount, reference);
    }
}
