package io.sluice.api.reconciliation;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.rules.procedure.bank.BankReported;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What statements do to moves between the firm's banks, to client money, and to what a customer is told. */
class OwnBanksAndCustomersTest extends ExposureSteps {
    @BeforeAll
    static void startDemo() throws IOException {
        start(List.of("own", "trust", "payer", "charger", "told"));
    }

    @Test
    void bothStatementsMatchAMoveThatTwoPeopleMade() {
        JsonNode move = ask(sandbox.supervisor2, "own", "trust").expect(201);
        sandbox.vote(sandbox.supervisor2, move, "approve").refused(403, "forbidden");
        sandbox.act(sandbox.operator1, move, "transfer_done", "transfer_ref_id", "B1")
                .refused(409, "illegal_transition");
        assertThat(sandbox.viewer
                        .get("/v1/reviews/" + move.get("review_id").asString())
                        .at("/facts/to_channel")
                        .asString())
                .isEqualTo("trust");
        approve(move);
        sandbox.act(sandbox.operator1, move, "transfer_done", "transfer_ref_id", "B1")
                .refused(403, "forbidden");
        sandbox.supervisor2.get("/v1/procedures/" + id(move) + "/actions/transfer_done/preview");

        // The receiving bank's statement may come before anyone has recorded the payment.
        upload("trust", today(), HEADER + line(ours(move), "500.00"));
        sandbox.act(sandbox.supervisor2, move, "transfer_done", "transfer_ref_id", "B1")
                .expect(200);
        awaitNoCases("trust");

        assertThat(differences(upload("own", today(), HEADER + line(ours(move), "-500.00"))))
                .isEmpty();
        assertThat(differences(upload("trust", today(), HEADER + line(ours(move), "500.00"))))
                .isEmpty();
        assertThat(sandbox.viewer.list("/v1/house-accounts").stream()
                        .map(row -> row.get("account").asString() + " "
                                + row.get("balance").asString()))
                .contains("bank:own 500.00", "bank:trust -500.00", "between_banks 0.00");
    }

    @Test
    void whatTheReceivingBankKeepsIsTheFirmsLoss() {
        JsonNode move = ask(sandbox.operator1, "payer", "charger").expect(201);
        approve(move);
        paid(move, "FT20260302");

        upload("charger", today(), HEADER + line("FT20260302", "485.00"));

        assertThat(only("charger").get("procedure_id"))
                .isEqualTo(sandbox.reread(move).get("other_half_id"));
        assertThat(offer(only("charger"))).isEqualTo("15.00 from fees to bank:charger");
        bookOffer(only("charger"));
        assertThat(openCases("charger")).isEmpty();
    }

    /** It is the only test here that moves dollars. */
    @Test
    void noMoreLeavesTheSegregatedAccountsThanTheirSurplus() {
        JsonNode topUp =
                ask(sandbox.operator1, "firm", "manual", "USD", "700.00").expect(201);
        approve(topUp);
        paid(topUp, "FT-USD");

        ask(sandbox.operator1, "manual", "firm", "USD", "700.01").refused(409, "insufficient_funds");
        JsonNode first =
                ask(sandbox.operator1, "manual", "firm", "USD", "400.00").expect(201);
        ask(sandbox.operator2, "manual", "firm", "USD", "300.01").refused(409, "insufficient_funds");
        approve(first);
        paid(first, "FT-USD-2");
        ask(sandbox.operator2, "manual", "firm", "USD", "300.00").expect(201);
    }

    @Test
    void aMoveIsAnOperatorsAndBetweenTwoBanks() {
        ask(sandbox.service, "own", "trust").refused(403, "forbidden");
        ask(sandbox.operator1, "own", "own").refused(422, "invalid_request");
        ask(sandbox.operator1, "own", "split_provider").refused(422, "invalid_request");
    }

    @Test
    void theCustomerIsToldWhatTheStatementsLeaveTrue() {
        JsonNode payment = startedByHand(customer(), "told", "100.00");
        paid(payment, "T1");
        assertThat(told(payment)).isEqualTo("withdrawal_paid");

        upload("told", today(), HEADER);
        assertThat(told(payment)).isEqualTo("being_checked");

        upload("told", today(), HEADER + line(ours(payment), "-100.00") + line(ours(payment), "95.00"));
        assertThat(told(payment)).isEqualTo("disputed");

        bookOffer(only("told"));
        assertThat(told(payment)).isEqualTo("corrected");
    }

    @Test
    void whatIsOwedToSuspenseHidesNothingThatLiesThere() {
        Holder spender = sandbox.holder("airstar", "1234", null);
        JsonNode spent = sandbox.report(spender, "70.00", "channel", "airstar");
        sandbox.service.create(
                "/v1/transfers",
                body(
                        "from_account_id",
                        spender.account(),
                        "to_account_id",
                        holder.account(),
                        "amount",
                        "70.00",
                        "ccy",
                        "HKD"));
        var returned = new BankAnswer(
                BankResult.RETURNED,
                spent.get("transaction_id").asString(),
                null,
                Rig.hkd("70.00"),
                null,
                null,
                null,
                null);
        demo.node().engine().submit(new BankReported("airstar", null, returned)).block();
        assertThat(state(sandbox.report(holder, "30.00", "deposit_type", "HIGH_RISK")))
                .isEqualTo("new/manual_confirm");
        assertThat(suspense()).isEqualTo("30.00");

        JsonNode shortfall = sandbox.viewer.list("/v1/cases?kind=shortfall").get(0);
        approve(adjust(shortfall, "fees", "suspense", "50.00"));
        assertThat(suspense()).isEqualTo("30.00");
        approve(adjust(shortfall, "fees", "suspense", "20.00"));
        assertThat(suspense()).isEqualTo("30.00");
    }

    private static String suspense() {
        return sandbox.viewer.get("/v1/client-money").at("/data/0/suspense").asString();
    }

    private static String told(JsonNode procedure) {
        return sandbox.reread(procedure).get("customer_message_code").asString();
    }

    private static Api.Reply ask(Api who, String from, String to) {
        return ask(who, from, to, "HKD", "500.00");
    }

    private static Api.Reply ask(Api who, String from, String to, String ccy, String amount) {
        return who.post(
                "/v1/bank-moves",
                body("from_channel", from, "to_channel", to, "amount", amount, "ccy", ccy, "remark", "Top-up"),
                "Idempotency-Key",
                UUID.randomUUID().toString());
    }
}
