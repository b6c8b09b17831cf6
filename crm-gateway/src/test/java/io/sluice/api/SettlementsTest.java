package io.sluice.api;

import static io.sluice.api.TransfersTest.refund;
import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.testing.Rig;
import java.io.IOException;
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
                    .containsExactly("Account " + shop.account() + ": its sales are not each in exactly one payout");
        } finally {
            sandbox.database().execute(tamper.formatted("\"lost\"", carried));
        }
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
