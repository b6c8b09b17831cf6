package io.sluice.api.payments;

import static io.sluice.api.payments.TransfersTest.refund;
import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** People fail an order that its provider is silent about, and it is carried out after all. The payout follows that. */
class CorrectedOrdersTest {
    private static final Duration STEP = Duration.ofSeconds(20);

    private final Sandbox sandbox = Sandbox.shared();
    private final Holder payer = sandbox.holder("airstar", "1234", "5000.00");
    private final Holder shop = sandbox.holder("airstar", "1234", null);
    private final String schedule = "/v1/accounts/" + shop.account() + "/settlement-schedule";

    @Test
    void aSaleIsPaidOutOnceItsCorrectionIsBooked() throws IOException {
        JsonNode found = failedAndThenDone(split());
        run().expect(204);

        bookOffer(found);

        assertThat(run().expect(201).get("amount").asString()).isEqualTo("1000.00");
        run().expect(204);
        assertThat(sandbox.findings()).isEmpty();
    }

    @Test
    void aRefundIsTakenOffThePayout() {
        JsonNode split = split();
        providerDoes(split);
        sandbox.advanceUntil(split, STEP, now -> state(now).equals("end_ok/split_done"));

        bookOffer(failedAndThenDone(sandbox.start("/v1/refunds", refund(split, "100.00"))));
        sandbox.supervisor1
                .post("/v1/accounts/" + shop.account() + "/actions/reactivate", body("remark", "Put right"))
                .expect(200);

        assertThat(run().expect(201).get("amount").asString()).isEqualTo("900.00");
    }

    private JsonNode split() {
        sandbox.service
                .send("PUT", schedule, body("bank_account_id", shop.bankAccount(), "trading_days", 0, "paused", true))
                .expect(200);
        JsonNode rule = sandbox.admin
                .post(
                        "/v1/split-rules",
                        body("name", "All", "shares", List.of(body("account_id", shop.account(), "percent", "100"))))
                .expect(202);
        approve(rule);
        return sandbox.start(
                "/v1/splits",
                body(
                        "from_account_id",
                        payer.account(),
                        "amount",
                        "1000.00",
                        "ccy",
                        "HKD",
                        "rule_id",
                        id(rule),
                        "channel",
                        "split_provider",
                        "order_id",
                        UUID.randomUUID() + "@0003"));
    }

    /** Returns its case. */
    private JsonNode failedAndThenDone(JsonNode order) {
        sandbox.advanceUntil(
                order, STEP, now -> now.path("attention").asString("").equals("outcome_unknown"));
        approve(sandbox.act(sandbox.operator1, order, "transfer_failed").expect(202));
        providerDoes(order);
        sandbox.advanceUntil(
                order, STEP, now -> now.path("attention").asString("").equals("bank_contradiction"));
        return sandbox.cases(order).stream()
                .filter(one -> one.hasNonNull("correction"))
                .findFirst()
                .orElseThrow();
    }

    private void providerDoes(JsonNode order) {
        Rig.eventually(() -> sandbox.atBank(order), orders -> !orders.isEmpty());
        sandbox.admin
                .post(
                        "/sandbox/banks/split_provider/transfers/"
                                + order.get("bank_ref_id").asString() + "/resolve",
                        body("outcome", "paid"))
                .expect(200);
    }

    private void bookOffer(JsonNode found) {
        Map<String, Object> request = body("case_id", id(found), "remark", "Checked");
        found.get("correction").forEachEntry((name, value) -> request.put(name, value.asString()));
        approve(sandbox.operator1.create("/v1/adjustments", request));
    }

    private void approve(JsonNode request) {
        sandbox.vote(sandbox.supervisor1, request, "approve").expect(200);
    }

    private Api.Reply run() {
        return sandbox.service.post(schedule + "/actions/run", null);
    }
}
