package io.sluice.api.procedures;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** An operator's day, through the API and the database. The rules' own tests cover each rule. */
class OperatorsTest {
    private final Sandbox sandbox = Sandbox.shared();
    private final Sandbox.Holder holder = sandbox.holder("airstar", "1234", "1000.00");

    @AfterAll
    static void theBooksAreWhole() throws IOException {
        assertThat(Sandbox.shared().findings()).isEmpty();
    }

    @Test
    void aManualWithdrawalIsPaidByItsOwner() {
        JsonNode procedure = sandbox.start("/v1/withdrawals", holder.amount("100.00", "channel", "manual"));
        sandbox.advance(Duration.ofSeconds(60));
        sandbox.awaitState(procedure, "pending/deduct_done");
        String path = "/v1/procedures/" + id(procedure);
        assertThat(actions(sandbox.operator1, procedure)).containsExactly("start_transfer", "move_next");
        assertThat(actions(sandbox.viewer, procedure)).isEmpty();

        sandbox.act(sandbox.operator1, procedure, "start_transfer", "version", 1)
                .refused(409, "version_conflict");
        sandbox.act(sandbox.operator1, procedure, "start_transfer", "remark", null)
                .refused(422, "invalid_request");
        sandbox.act(sandbox.operator1, procedure, "start_transfer").expect(200);
        sandbox.operator2.post(path + "/reveal", null).refused(403, "forbidden");
        assertThat(sandbox.operator1
                        .post(path + "/reveal", null)
                        .expect(200)
                        .get("number")
                        .asString())
                .isEqualTo("776655441234");
        sandbox.act(sandbox.operator1, procedure, "transfer_done").refused(422, "invalid_request");
        JsonNode done = sandbox.act(sandbox.operator1, procedure, "transfer_done", "transfer_ref_id", "FPS 1")
                .expect(200);

        assertThat(state(done)).isEqualTo("end_ok/transfer_done");
        assertThat(sandbox.balance(holder)).isEqualTo("900.00/0.00/0.00");
        assertThat(sandbox.viewer
                        .get("/v1/bank-accounts/" + holder.bankAccount() + "/history")
                        .toString())
                .contains("revealed", "operator1");
    }

    @Test
    void aPaymentAfterARollbackSuspendsTheAccountUntilAnAdjustmentPutsItRight() {
        Sandbox.Holder slow = sandbox.holder("airstar", "0003", "1000.00");
        JsonNode procedure = sandbox.start("/v1/withdrawals", slow.amount("100.00"));
        sandbox.advanceUntil(
                procedure, Duration.ofSeconds(30), now -> !now.get("attention").isNull());
        sandbox.vote(
                        sandbox.supervisor2,
                        sandbox.act(sandbox.supervisor1, procedure, "force", "mode", "rollback")
                                .expect(202),
                        "approve")
                .expect(200);
        assertThat(sandbox.balance(slow)).isEqualTo("1000.00/0.00/0.00");

        sandbox.admin
                .post(
                        "/sandbox/banks/airstar/transfers/"
                                + procedure.get("bank_ref_id").asString() + "/resolve",
                        body("outcome", "paid"))
                .expect(200);
        sandbox.advanceUntil(
                procedure, Duration.ofMinutes(1), now -> !now.get("attention").isNull());

        JsonNode found = sandbox.viewer
                .list("/v1/cases?state=open&priority=P0&procedure_id=" + id(procedure))
                .get(0);
        assertThat(sandbox.balance(slow)).isEqualTo("1000.00/0.00/0.00");
        assertThat(sandbox.withdraw(slow, "1.00").get("reason_code").asString()).isEqualTo("account_suspended");

        JsonNode adjustment = sandbox.operator1.create(
                "/v1/adjustments", settle(found, "100.00", "from", slow.account(), "to", "bank:airstar"));
        sandbox.vote(sandbox.supervisor1, adjustment, "approve").expect(200);
        sandbox.supervisor1
                .post("/v1/accounts/" + slow.account() + "/actions/reactivate", body("remark", "Recovered"))
                .expect(200);

        assertThat(sandbox.balance(slow)).isEqualTo("900.00/0.00/0.00");
        assertThat(sandbox.viewer.list("/v1/cases?state=open&procedure_id=" + id(procedure)))
                .isEmpty();
    }

    @Test
    void moneyInSuspenseIsSharedOutAndNeverMoreThanThereIs() {
        JsonNode deposit = sandbox.report(holder, "100.00", "payer_name", "Someone else");
        sandbox.act(sandbox.supervisor1, deposit, "manual_reject").expect(200);
        JsonNode found = sandbox.cases(deposit).get(0);

        JsonNode allocation =
                sandbox.operator1.create("/v1/allocations", settle(found, "60.00", "account_id", holder.account()));
        sandbox.operator1
                .post("/v1/returns-to-payer", settle(found, "40.01", "channel", "manual"), "Idempotency-Key", id(found))
                .refused(409, "insufficient_funds");
        JsonNode back = sandbox.operator1.create("/v1/returns-to-payer", settle(found, "40.00", "channel", "manual"));
        sandbox.vote(sandbox.supervisor1, allocation, "approve").expect(200);
        sandbox.vote(sandbox.supervisor1, back, "approve").expect(200);
        sandbox.operator1
                .post("/v1/cases/" + id(found) + "/actions/resolve", body("remark", "Done"))
                .refused(409, "illegal_transition");
        sandbox.act(sandbox.operator1, back, "transfer_done", "transfer_ref_id", "FPS 2")
                .expect(200);

        assertThat(sandbox.balance(holder)).isEqualTo("1060.00/0.00/0.00");
        assertThat(sandbox.viewer.get("/v1/cases/" + id(found)).get("state").asString())
                .isEqualTo("closed");
    }

    @Test
    void aHoldStaysFrozenUntilItsServiceReleasesIt() {
        JsonNode held = sandbox.report(
                holder,
                "50.00",
                "deposit_type",
                11,
                "hold_type",
                "CASH_IN",
                "apply_id",
                holder.userId().replace("-", ""));
        assertThat(sandbox.balance(holder)).isEqualTo("1000.00/50.00/0.00");

        sandbox.act(sandbox.service, held, "release_hold").expect(200);

        sandbox.act(sandbox.service, held, "release_hold").refused(409, "illegal_transition");
        assertThat(sandbox.balance(holder)).isEqualTo("1050.00/0.00/0.00");
    }

    @Test
    void aMarginAccountPaysFromCreditOnceTheRiskSystemAllowsIt() {
        sandbox.service
                .send("PATCH", "/v1/accounts/" + holder.account(), body("credit_limit", "500.00", "remark", "Risk run"))
                .expect(200);

        JsonNode paid = sandbox.withdraw(holder, "1200.00");

        assertThat(paid.get("settled_amount").asString() + " "
                        + paid.get("margin_amount").asString())
                .isEqualTo("1000.00 200.00");
        assertThat(sandbox.balance(holder)).isEqualTo("-200.00/0.00/0.00");
        assertThat(sandbox.viewer
                        .get("/v1/accounts/" + holder.account() + "/history")
                        .toString())
                .contains("Risk run", "500.00");
    }

    @Test
    void aPausedChannelHoldsWithdrawalsAndTheLastCheckStopsOneThatIsBlacklistedMeanwhile() {
        Sandbox.Holder listed = sandbox.holder("airstar", "1234", "1000.00");
        sandbox.supervisor1
                .post("/v1/channels/airstar/actions/pause", body("remark", "Maintenance"))
                .expect(200);
        JsonNode waiting = sandbox.withdraw(holder, "100.00");
        JsonNode stopped = sandbox.withdraw(listed, "100.00");
        sandbox.admin
                .post("/v1/blacklist/add", body("kind", "user", "value", listed.userId(), "remark", "Fraud"))
                .expect(200);

        sandbox.supervisor1
                .post("/v1/channels/airstar/actions/resume", body("remark", "Done"))
                .expect(200);

        assertThat(state(waiting)).isEqualTo("pending/deduct_done");
        sandbox.awaitState(waiting, "end_ok/transfer_done");
        assertThat(sandbox.awaitState(stopped, "end_reject/").get("reason_code").asString())
                .isEqualTo("blacklisted");
        assertThat(sandbox.viewer.get("/v1/blacklist").toString()).contains(listed.userId());
    }

    @Test
    void aWaitingWithdrawalFollowsASuddenClosureAndItsRepeal() {
        String today = "/v1/calendars/markets/HK/days/" + sandbox.now().toLocalDate();
        sandbox.admin
                .send("PUT", today, body("closed", true, "remark", "Outage at the exchange"))
                .expect(200);
        JsonNode waiting = sandbox.withdraw(holder, "100.00");
        String whileClosed = sandbox.balance(holder);

        sandbox.admin.send("PUT", today, body("remark", "It opens after all")).expect(200);

        assertThat(state(waiting) + " " + whileClosed).isEqualTo("pending/move_next 900.00/100.00/0.00");
        sandbox.awaitState(waiting, "end_ok/transfer_done");
    }

    @Test
    void aYearsCalendarIsUploadedAsCsv() {
        String file = "\uFEFFDate;Kind;Name\r\n2031/1/1;closed;New Year № 1\r\n";

        sandbox.admin
                .send("PUT", "/v1/calendars/HKEX/2032", file, "Content-Type", "text/csv")
                .refused(422, "invalid_request");
        JsonNode year = sandbox.admin
                .send("PUT", "/v1/calendars/HKEX/2031", file, "Content-Type", "text/csv")
                .expect(200);

        assertThat(year.at("/days/0/date").asString()).isEqualTo("2031-01-01");
        assertThat(year.at("/days/0/name").asString()).isEqualTo("New Year № 1");
        assertThat(sandbox.viewer.get("/v1/calendars").get("years")).contains(year);
    }

    @Test
    void aPayloadMayFillTheBodyAndIsThenLeftOutOfLists() {
        String payload = "x".repeat(1_000_000);
        JsonNode review = sandbox.service
                .post(
                        "/v1/reviews",
                        body("transaction_id", holder.userId(), "amount", 5, "ccy", "USD", "payload", payload))
                .expect(201);

        assertThat(sandbox.viewer
                        .get("/v1/reviews/" + id(review))
                        .get("payload")
                        .asString())
                .hasSameSizeAs(payload);
        assertThat(sandbox.viewer.list("/v1/reviews?transaction_id=" + holder.userId()))
                .singleElement()
                .matches(listed -> id(listed).equals(id(review)) && !listed.hasNonNull("payload"));
        sandbox.vote(sandbox.supervisor1, Api.JSON.valueToTree(body("review_id", id(review))), "approve")
                .expect(200);
    }

    @Test
    void anOutsideReviewKeepsItsPayloadAndIsEscalatedWhenNobodyTakesIt() {
        String request =
                "{\"transaction_id\": \"%s\", \"amount\": 5, \"ccy\": \"USD\", \"payload\": {\"z\": 0.10000000000000000010, \"a\": \"\\u0000\"}}"
                        .formatted(holder.userId());
        Api.Reply first = sandbox.service.post("/v1/reviews", request);
        String path = "/v1/reviews/" + id(first.expect(201));
        assertThat(sandbox.service.post("/v1/reviews", request).expect(200)).isEqualTo(first.json());
        assertThat(first.text()).contains("0.10000000000000000010");

        sandbox.advance(Duration.ofMinutes(15));
        JsonNode escalated = Rig.eventually(
                () -> sandbox.viewer.get(path),
                review -> review.get("state").asString().equals("ESCALATED"));

        var vote = body("version", escalated.get("version"), "remark", "Line one\nLine two");
        sandbox.operator1.post(path + "/actions/approve", vote).refused(403, "forbidden");
        assertThat(sandbox.supervisor1
                        .post(path + "/actions/approve", vote)
                        .expect(200)
                        .get("state")
                        .asString())
                .isEqualTo("APPROVED");
        assertThat(sandbox.viewer.list(path + "/history").stream()
                        .map(line -> line.get("action").asString()))
                .containsExactly("opened", "assignment_missed", "escalated", "claimed", "approved");
        JsonNode sla = sandbox.viewer.get("/v1/reviews/sla");
        assertThat(sla.get("assigned_in_time").asInt())
                .isLessThan(sla.get("due_for_assignment").asInt());
        assertThat(sla.get("decided_in_time").asInt()).isPositive();
    }

    private static Map<String, Object> settle(JsonNode found, String amount, Object... more) {
        return Api.with(body("case_id", id(found), "amount", amount, "ccy", "HKD", "remark", "Traced"), more);
    }

    private static List<String> actions(Api who, JsonNode procedure) {
        return who.get("/v1/procedures/" + id(procedure))
                .get("actions")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }
}
