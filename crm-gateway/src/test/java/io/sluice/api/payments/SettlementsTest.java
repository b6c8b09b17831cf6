package io.sluice.api.payments;

import static io.sluice.api.payments.TransfersTest.refund;
import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SettlementsTest {
    private final Sandbox sandbox = Sandbox.shared();
    private final Holder buyer = sandbox.holder("airstar", "1234", "10000.00");

    @Test
    void aScheduledRunPaysWhatHasMaturedLessRefunds() throws IOException {
        Holder shop = sandbox.holder("airstar", "1234", "77.00");
        JsonNode schedule = schedule(shop, "trading_days", 1, "minimum", "50.00", "run_at", "09:00");
        JsonNode sale = sell(shop, "300.00");
        sell(shop, "200.00");
        sandbox.service.create("/v1/refunds", refund(sale, "120.00"));
        assertThat(run(shop).status()).isEqualTo(204);

        sandbox.moveTo(OffsetDateTime.parse(schedule.get("next_run_at").asString()));
        JsonNode paid = Rig.eventually(
                        () -> settlements(shop),
                        all -> all.size() == 1
                                && all.get(0).get("status").asString().equals("end_ok"))
                .get(0);
        sell(shop, "1000.00");
        assertThat(lines(paid)).containsExactly("300.00", "200.00", "-120.00");
        assertThat(sandbox.atBank(sandbox.reread(paid)).get(0).get("amount").asString())
                .isEqualTo("380.00");
        assertThat(run(shop).status()).isEqualTo(204);
        assertThat(sandbox.balance(shop)).isEqualTo("1077.00/0.00/0.00");
        assertThat(sandbox.operator1
                        .send("GET", "/v1/settlements/" + id(paid) + "/lines.csv", null)
                        .text())
                .contains("300.00");
        assertThat(sandbox.findings()).isEmpty();
    }

    @Test
    void theLinesOfAFailedWithdrawalAreDueAgainAndSettledOnce() throws IOException {
        Holder shop = sandbox.holder("airstar", "0001", null);
        schedule(shop, "trading_days", 0, "paused", true);
        sell(shop, "100.00");
        JsonNode refused = run(shop).expect(201);
        sandbox.awaitState(refused, "end_reject/");
        sandbox.operator1
                .post("/v1/merchant-checks?date=" + sandbox.now().toLocalDate(), null)
                .expect(200);
        assertThat(unpaid(shop)).containsExactly("open");

        sell(shop, "50.00");
        String better = id(sandbox.service
                .post(
                        "/v1/bank-accounts",
                        body(
                                "user_id",
                                shop.userId(),
                                "channel",
                                "airstar",
                                "number",
                                "55551234",
                                "holder_name",
                                "Holder"))
                .expect(201));
        schedule(shop, "trading_days", 0, "paused", true, "bank_account_id", better);
        List<Api.Reply> racing = Stream.generate(
                        () -> CompletableFuture.supplyAsync(() -> run(shop), task -> new Thread(task).start()))
                .limit(6)
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
        assertThat(racing).extracting(Api.Reply::status).containsOnlyOnce(201).isSubsetOf(201, 204, 409);
        JsonNode paid = settlements(shop).get(0);
        sandbox.awaitState(paid, "end_ok/transfer_done");
        assertThat(lines(paid)).containsExactly("100.00", "50.00");
        assertThat(settlements(shop).get(1).get("carried_into").asString()).isEqualTo(id(paid));
        assertThat(unpaid(shop)).containsExactly("closed");
        assertThat(sandbox.findings()).isEmpty();

        String tamper = "UPDATE document SET body = replace(body, '%s', '%s') WHERE id = 'payout:" + id(refused) + "'";
        String carried = "\"carried_into\"";
        sandbox.database().execute(tamper.formatted(carried, "\"lost\""));
        try {
            assertThat(sandbox.findings())
                    .contains("Account " + shop.account() + ": its sales are not each in exactly one payout");
        } finally {
            sandbox.database().execute(tamper.formatted("\"lost\"", carried));
        }
    }

    @Test
    void linesThatTheBankPaidAfterAllAreNotPaidAgain() {
        Holder shop = sandbox.holder("airstar", "0003", "500.00");
        schedule(shop, "trading_days", 0, "paused", true);
        sell(shop, "100.00");
        JsonNode payout = sandbox.advanceUntil(
                run(shop).expect(201),
                Duration.ofSeconds(20),
                now -> now.get("attention").asString("").equals("outcome_unknown"));
        sandbox.vote(
                        sandbox.supervisor1,
                        sandbox.act(sandbox.operator1, payout, "transfer_failed")
                                .expect(202),
                        "approve")
                .expect(200);
        sandbox.admin
                .post(
                        "/sandbox/banks/airstar/transfers/"
                                + payout.get("bank_ref_id").asString() + "/resolve",
                        body("outcome", "paid"))
                .expect(200);
        sandbox.advanceUntil(
                payout,
                Duration.ofSeconds(20),
                now -> now.get("attention").asString("").equals("bank_contradiction"));
        sandbox.supervisor2
                .post("/v1/cases/" + id(sandbox.cases(payout).get(0)) + "/actions/resolve", body("remark", "Known"))
                .expect(200);
        assertThat(run(shop).status()).isEqualTo(204);
    }

    @Test
    void takingsThatTheMerchantHasSpentAreNotPaidOutOnCredit() {
        Holder shop = sandbox.holder("airstar", "1234", null);
        sandbox.service
                .send("PATCH", "/v1/accounts/" + shop.account(), body("credit_limit", "5000", "remark", "Margin"))
                .expect(200);
        JsonNode schedule = schedule(shop, "trading_days", 0, "run_at", "09:00");
        sell(shop, "1000.00");
        sandbox.withdraw(shop, "400.00");

        run(shop).refused(409, "insufficient_funds");
        sandbox.moveTo(OffsetDateTime.parse(schedule.get("next_run_at").asString()));

        Rig.eventually(() -> unpaid(shop), List.of("open")::equals);
        assertThat(sandbox.viewer.get("/v1/cases?kind=settlement_unpaid").toString())
                .contains("lacks 400.00 HKD");
        assertThat(sandbox.balance(shop)).isEqualTo("600.00/0.00/0.00");
        sandbox.report(shop, "400.00");
        assertThat(run(shop).expect(201).get("amount").asString()).isEqualTo("1000.00");
    }

    @Test
    void aRefundThatCannotBeCoveredComesBeforeAPayout() {
        Holder shop = sandbox.holder("airstar", "1234", null);
        schedule(shop, "trading_days", 0, "paused", true);
        JsonNode sale = sell(shop, "500.00");
        sandbox.awaitState(run(shop).expect(201), "end_ok/transfer_done");
        JsonNode refund = sandbox.service.create("/v1/refunds", refund(sale, "500.00"));
        sell(shop, "300.00");
        assertThat(run(shop).status()).isEqualTo(204);
        sell(shop, "300.00");
        sandbox.advanceUntil(
                refund,
                Duration.ofSeconds(5),
                now -> now.get("status").asString().equals("end_ok"));
        assertThat(run(shop).expect(201).get("amount").asString()).isEqualTo("100.00");
    }

    @Test
    void whoeverStartsARunCannotApproveItsWithdrawal() {
        Holder shop = sandbox.holder("airstar", "1234", null);
        schedule(shop, "trading_days", 0, "paused", true);
        sandbox.service.create(
                "/v1/transfers",
                body(
                        "from_account_id",
                        "clearing:trading",
                        "to_account_id",
                        shop.account(),
                        "amount",
                        "500000.00",
                        "ccy",
                        "HKD"));
        JsonNode payout = sandbox.reread(sandbox.supervisor1
                .post("/v1/accounts/" + shop.account() + "/settlement-schedule/actions/run", null)
                .expect(201));
        sandbox.vote(sandbox.supervisor1, payout, "approve").refused(403, "forbidden");
        sandbox.vote(sandbox.supervisor2, payout, "approve").expect(200);
    }

    private List<String> unpaid(Holder shop) {
        return sandbox.viewer.list("/v1/cases?kind=settlement_unpaid").stream()
                .filter(found -> found.get("account_id").asString().equals(shop.account()))
                .map(found -> found.get("state").asString())
                .toList();
    }

    private JsonNode schedule(Holder shop, Object... plan) {
        return sandbox.service
                .send(
                        "PUT",
                        "/v1/accounts/" + shop.account() + "/settlement-schedule",
                        Api.with(body("bank_account_id", shop.bankAccount()), plan))
                .expect(200);
    }

    private Api.Reply run(Holder shop) {
        return sandbox.service.post("/v1/accounts/" + shop.account() + "/settlement-schedule/actions/run", null);
    }

    private JsonNode sell(Holder shop, String amount) {
        return sandbox.service.create(
                "/v1/transfers",
                body(
                        "from_account_id",
                        buyer.account(),
                        "to_account_id",
                        shop.account(),
                        "amount",
                        amount,
                        "ccy",
                        "HKD"));
    }

    private List<JsonNode> settlements(Holder shop) {
        return sandbox.viewer.list("/v1/settlements?account_id=" + shop.account());
    }

    private List<String> lines(JsonNode settlement) {
        return sandbox.viewer.list("/v1/settlements/" + id(settlement) + "/lines").stream()
                .map(line -> line.get("amount").asString())
                .toList();
    }
}
