package io.sluice.api.accounts;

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
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Accounts whose balance is in the demo's simulated asset system. */
class OutsideFundsTest {
    private static final int ALL = 1_000_000;
    private static final Duration STEP = Duration.ofSeconds(10);

    private final Sandbox sandbox = Sandbox.shared();

    @Test
    void aWithdrawalIsFrozenAndDeductedThereAndTheDayCanBeExported() {
        Sandbox.Holder holder = holder("airstar", "1234");
        JsonNode paid = sandbox.withdraw(holder, "100.00", "fee", "15.00");

        assertThat(state(paid)).isEqualTo("end_ok/transfer_done");
        assertThat(paid.get("margin_amount").asString()).isEqualTo("0.00");
        assertThat(steps(paid)).containsExactly("freeze 115.00 done", "deduct 115.00 done");
        assertThat(funds(holder)).isEqualTo("885.00/0.00");
        assertThat(sandbox.balance(holder)).isEqualTo("0.00/0.00/0.00");
        String day = paid.get("created_at").asString().substring(0, 10);
        assertThat(sandbox.operator1
                        .send("GET", "/v1/funds/steps.csv?date=" + day, null)
                        .text())
                .contains(
                        "id,kind,outcome,amount,ccy,procedure_id",
                        ",deduct,done,115.00,HKD," + id(paid) + "," + holder.account());
        String pages = "/v1/funds/steps?limit=1&procedure_id=" + id(paid);
        assertThat(sandbox.viewer.list(pages + "&cursor="
                        + sandbox.viewer.get(pages).get("next_cursor").asString()))
                .singleElement()
                .matches(step -> step.get("kind").asString().equals("deduct"));
        assertThat(sandbox.admin.send("GET", "/v1/trial-balance.csv", null).text())
                .contains("HKD,outside,");
    }

    @Test
    void aRefusalRejectsItWithItsReasonAndLeavesNoFreeze() {
        Sandbox.Holder holder = holder("airstar", "1234");
        JsonNode tooMuch = sandbox.withdraw(holder, "1000.01");
        assertThat(state(tooMuch) + tooMuch.get("reason_code").asString()).isEqualTo("end_reject/insufficient_funds");

        set(holder, "refuses", List.of("deduct"));
        JsonNode barred = sandbox.withdraw(holder, "100.00");
        assertThat(state(barred) + barred.get("reason_code").asString()).isEqualTo("end_reject/funds_refused");
        assertThat(barred.get("reason").asString()).isEqualTo("The account is restricted.");
        assertThat(steps(barred)).containsExactly("freeze 100.00 done", "deduct 100.00 refused", "release 100.00 done");
        assertThat(sandbox.atBank(barred)).isEmpty();
        assertThat(funds(holder)).isEqualTo("1000.00/0.00");
    }

    @ParameterizedTest
    @CsvSource({"0001, end_reject/", "0005, end_reverse/transfer_done"})
    void whatTheBankRefusesOrReturnsIsCreditedBeforeItEnds(String ending, String end) {
        Sandbox.Holder holder = holder("airstar", ending);
        JsonNode withdrawal = sandbox.withdraw(holder, "100.00");
        sandbox.advanceUntil(
                withdrawal, Duration.ofSeconds(30), now -> state(now).equals(end));
        assertThat(steps(withdrawal)).containsExactly("freeze 100.00 done", "deduct 100.00 done", "credit 100.00 done");
        assertThat(funds(holder)).isEqualTo("1000.00/0.00");
    }

    @Test
    void aCancellationAndASuspensionWaitForTheFreezeInDoubt() {
        Sandbox.Holder holder = holder("airstar", "1234");
        set(holder, "lose_answers", ALL);
        JsonNode cancelled = sandbox.start("/v1/withdrawals", holder.amount("100.00"));
        JsonNode stopped = sandbox.start("/v1/withdrawals", holder.amount("200.00"));
        Rig.eventually(() -> funds(holder), "700.00/300.00"::equals);
        assertThat(state(sandbox.reread(cancelled))).isEqualTo("new/freeze");

        assertThat(state(sandbox.act(sandbox.service, cancelled, "cancel").expect(200)))
                .isEqualTo("pending/transfer_reject");
        assertThat(sandbox.reread(cancelled).get("customer_message_code").asString())
                .isEqualTo("awaiting_release");
        sandbox.supervisor1
                .post("/v1/accounts/" + holder.account() + "/actions/suspend", body("remark", "Compliance"))
                .expect(200);
        assertThat(state(sandbox.reread(stopped))).isEqualTo("pending/transfer_reject");

        set(holder, "lose_answers", 0);
        sandbox.advanceUntil(cancelled, STEP, now -> state(now).equals("end_cancel/"));
        sandbox.advanceUntil(stopped, STEP, now -> state(now).equals("end_reject/"));
        assertThat(steps(cancelled)).containsExactly("freeze 100.00 done", "release 100.00 done");
        assertThat(funds(holder)).isEqualTo("1000.00/0.00");
        assertThat(sandbox.atBank(cancelled)).isEmpty();
    }

    @Test
    void aDepositWaitsThroughAnOutageWithACaseAndIsCreditedOnce() throws IOException {
        Sandbox.Holder holder = holder("manual", "1234");
        JsonNode deposit;
        sandbox.admin.post("/sandbox/funds/outage", body("seconds", 3600)).expect(200);
        try {
            deposit = sandbox.start(
                    "/v1/deposits",
                    Sandbox.arrival(holder.account(), "50.00", UUID.randomUUID().toString()));
            JsonNode flagged = sandbox.advanceUntil(deposit, Duration.ofMinutes(4), now -> now.hasNonNull("attention"));
            assertThat(state(flagged) + flagged.get("attention").asString()).isEqualTo("pending/funds_unanswered");
            sandbox.act(sandbox.supervisor1, deposit, "reverse").refused(409, "illegal_transition");
            assertThat(sandbox.findings()).isEmpty();
            set(holder, "lose_answers", 2);
        } finally {
            sandbox.admin.post("/sandbox/funds/outage", body("seconds", 0)).expect(200);
        }
        sandbox.advanceUntil(deposit, STEP, now -> state(now).equals("end_ok/deposit_ok"));
        assertThat(funds(holder)).isEqualTo("1050.00/0.00");
        assertThat(sandbox.cases(deposit))
                .singleElement()
                .matches(found -> found.get("state").asString().equals("closed"));
    }

    @Test
    void aReversalThatIsRefusedIsAShortfallAndItsMoneyStaysUntilThatIsSettled() throws IOException {
        Sandbox.Holder holder = holder("manual", "1234");
        JsonNode deposit = sandbox.report(holder, "50.00");
        set(holder, "available", "20.00");
        sandbox.vote(
                        sandbox.supervisor2,
                        sandbox.act(sandbox.supervisor1, deposit, "reverse").expect(202),
                        "approve")
                .expect(200);
        sandbox.awaitState(deposit, "end_reverse/deposit_ok");
        assertThat(steps(deposit)).containsExactly("credit 50.00 done", "debit 50.00 refused");
        assertThat(sandbox.viewer
                        .get("/v1/accounts/" + holder.account())
                        .get("status")
                        .asString())
                .isEqualTo("suspended");

        Map<String, Object> money = body("amount", "50.00", "ccy", "HKD", "remark", "Traced");
        Map<String, Object> allocation =
                Api.with(money, "case_id", caseOf(deposit, "suspense"), "account_id", holder.account());
        sandbox.operator1
                .post("/v1/allocations", allocation, "Idempotency-Key", holder.userId())
                .refused(409, "illegal_transition");

        set(holder, "available", "70.00");
        approve(sandbox.operator1.create(
                "/v1/adjustments",
                Api.with(money, "case_id", caseOf(deposit, "shortfall"), "from", holder.account(), "to", "suspense")));
        assertThat(funds(holder)).isEqualTo("20.00/0.00");
        approve(sandbox.operator1.create("/v1/allocations", allocation));
        assertThat(funds(holder)).isEqualTo("70.00/0.00");
        assertThat(sandbox.cases(deposit))
                .allMatch(found -> found.get("state").asString().equals("closed"));
        assertThat(sandbox.findings()).isEmpty();
    }

    @Test
    void aWithdrawalByHandIsDeductedOnceAndCreditedIfItFails() {
        Sandbox.Holder holder = holder("manual", "1234");
        JsonNode withdrawal = sandbox.start("/v1/withdrawals", holder.amount("100.00"));
        sandbox.advanceUntil(
                withdrawal, Duration.ofSeconds(30), now -> state(now).equals("pending/deduct_done"));
        assertThat(funds(holder)).isEqualTo("900.00/0.00");
        sandbox.act(sandbox.operator1, withdrawal, "start_transfer").expect(200);
        sandbox.vote(
                        sandbox.supervisor1,
                        sandbox.act(sandbox.operator1, withdrawal, "transfer_failed")
                                .expect(202),
                        "approve")
                .expect(200);
        sandbox.awaitState(withdrawal, "end_reject/");
        assertThat(funds(holder)).isEqualTo("1000.00/0.00");
    }

    @Test
    void transfersHoldsAndCreditAreRefused() {
        Sandbox.Holder holder = holder("manual", "1234");
        String outside = holder.account();
        String other = sandbox.holder("manual", "1234", "10.00").account();
        for (List<String> sides :
                List.of(List.of(outside, other), List.of(other, outside), List.of("clearing:trading", outside))) {
            refused(
                    "/v1/transfers",
                    body(
                            "from_account_id",
                            sides.get(0),
                            "to_account_id",
                            sides.get(1),
                            "amount",
                            "1.00",
                            "ccy",
                            "HKD"));
        }
        refused(
                "/v1/deposits",
                Sandbox.arrival(
                        outside,
                        "1.00",
                        holder.userId(),
                        "deposit_type",
                        "NORMAL_HOLD",
                        "hold_type",
                        "CASH_IN",
                        "apply_id",
                        holder.userId().substring(0, 32)));
        sandbox.service
                .send("PATCH", "/v1/accounts/" + outside, body("credit_limit", "1.00", "remark", "Margin"))
                .refused(422, "invalid_request");
        sandbox.service
                .post("/v1/accounts", Api.with(account(holder.userId()), "funds", "sluice"))
                .refused(409, "duplicate_business_key");
        sandbox.service
                .post("/v1/accounts", Api.with(account(holder.userId()), "funds", "elsewhere"))
                .refused(422, "invalid_request");
        sandbox.admin.send("GET", "/sandbox/funds/" + other, null).refused(404, "not_found");
    }

    @Test
    void anImportOpensThemWithNoBalanceAndNoHold() {
        String user = UUID.randomUUID().toString();
        String heading = "record,user_id,trade_acc_id,market,ccy,holder_name,funds,balance,amount,hold_type,apply_id\n";
        String row = "account,#,#,HK,HKD,Holder,outside,,,,\n".replace("#", user);
        String bad = "account,#,#,US,USD,Holder,outside,5.00,,,\nhold,,#,HK,HKD,,,,1.00,cash_in,%s\n"
                .formatted(user.substring(0, 32))
                .replace("#", user);
        assertThat(sandbox.operator1
                        .post("/v1/imports", heading + row + bad)
                        .expect(422)
                        .get("rows")
                        .toString())
                .contains("column balance", "its holds belong in the asset system");

        sandbox.vote(
                        sandbox.supervisor1,
                        sandbox.operator1.post("/v1/imports", heading + row).expect(201),
                        "approve")
                .expect(200);
        List<JsonNode> opened =
                Rig.eventually(() -> sandbox.viewer.list("/v1/accounts?user_id=" + user), found -> !found.isEmpty());
        assertThat(opened.get(0).get("funds").asString()).isEqualTo("outside");
        assertThat(sandbox.operator1
                        .post("/v1/imports", heading + row.replace("outside,", ",5.00"))
                        .expect(422)
                        .get("rows")
                        .toString())
                .contains("column funds");
    }

    /** With 1,000.00 in the asset system. */
    private Sandbox.Holder holder(String channel, String ending) {
        String user = UUID.randomUUID().toString();
        String account = id(sandbox.service.post("/v1/accounts", account(user)).expect(201));
        String bankAccount = id(sandbox.service
                .post(
                        "/v1/bank-accounts",
                        body(
                                "user_id",
                                user,
                                "channel",
                                channel,
                                "number",
                                "77665544" + ending,
                                "holder_name",
                                "Holder",
                                "bank_code",
                                "004"))
                .expect(201));
        Rig.eventually(
                () -> sandbox.viewer
                        .get("/v1/bank-accounts/" + bankAccount)
                        .get("mandate")
                        .asString(),
                mandate -> !mandate.equals("pending"));
        var holder = new Sandbox.Holder(user, account, bankAccount);
        set(holder, "available", "1000");
        return holder;
    }

    private static Map<String, Object> account(String user) {
        return body(
                "user_id",
                user,
                "trade_acc_id",
                user,
                "market",
                "HK",
                "ccy",
                "HKD",
                "holder_name",
                "Holder",
                "funds",
                "outside");
    }

    private void set(Sandbox.Holder holder, String field, Object value) {
        sandbox.admin
                .send("PUT", "/sandbox/funds/" + holder.account(), body(field, value))
                .expect(200);
    }

    /** As {@code available/frozen}. */
    private String funds(Sandbox.Holder holder) {
        JsonNode there = sandbox.admin.get("/sandbox/funds/" + holder.account());
        return there.get("available").asString() + "/" + there.get("frozen").asString();
    }

    private List<String> steps(JsonNode procedure) {
        return sandbox.viewer.list("/v1/funds/steps?procedure_id=" + id(procedure)).stream()
                .map(step -> Stream.of("kind", "amount", "outcome")
                        .map(field -> step.get(field).asString())
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private String caseOf(JsonNode procedure, String kind) {
        return id(sandbox.cases(procedure).stream()
                .filter(found -> found.get("kind").asString().equals(kind))
                .findFirst()
                .orElseThrow());
    }

    private void approve(JsonNode booking) {
        sandbox.vote(sandbox.supervisor1, booking, "approve").expect(200);
        sandbox.awaitState(booking, "end_ok/booked");
    }

    private void refused(String path, Map<String, Object> request) {
        Api.Reply reply = sandbox.service.post(
                path, request, "Idempotency-Key", UUID.randomUUID().toString());
        reply.refused(422, "invalid_request");
        assertThat(reply.text()).contains("has its funds outside");
    }
}
