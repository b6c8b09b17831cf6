package io.sluice.api.payments;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TransfersTest {
    private final Sandbox sandbox = Sandbox.shared();
    private final Holder payer = sandbox.holder("airstar", "1234", "1000.00");
    private final Holder shop = sandbox.holder("airstar", "1234", null);

    @Test
    void aTransferMovesMoneyInOneCommitOrEndsRejected() {
        assertThat(state(pay("300.00"))).isEqualTo("end_ok/transfer_done");
        assertThat(pay("700.01").get("reason_code").asString()).isEqualTo("insufficient_funds");
        assertThat(balances()).containsExactly("700.00/0.00/0.00", "300.00/0.00/0.00");
        post("/v1/transfers", transfer("1.00", "to_account_id", payer.account()))
                .refused(422, "invalid_request");
        post("/v1/transfers", transfer("1.00", "to_account_id", "suspense")).refused(422, "invalid_request");
        post("/v1/transfers", transfer("1.00", "ccy", "USD")).refused(422, "invalid_request");
    }

    @Test
    void aHoldIsCapturedInPartVoidedOrExpires() {
        JsonNode captured = pay("100.00", "hold", true);
        JsonNode voided = pay("200.00", "hold", true);
        JsonNode expiring = pay(
                "300.00",
                "hold",
                true,
                "expires_at",
                sandbox.now().plusMinutes(5).toInstant().toString());
        assertThat(state(captured)).isEqualTo("pending/held");
        assertThat(balances()).containsExactly("400.00/600.00/0.00", "0.00/0.00/0.00");
        post("/v1/refunds", refund(captured, "1.00")).refused(409, "illegal_transition");

        sandbox.act(sandbox.service, captured, "capture", "amount", "100.01").refused(422, "invalid_request");
        sandbox.act(sandbox.operator1, captured, "capture").refused(403, "forbidden");
        assertThat(sandbox.act(sandbox.service, captured, "capture", "amount", "60.00")
                        .expect(200)
                        .get("refundable_amount")
                        .asString())
                .isEqualTo("60.00");
        assertThat(state(sandbox.act(sandbox.service, voided, "void").expect(200)))
                .isEqualTo("end_cancel/");
        sandbox.advance(Duration.ofMinutes(5));
        assertThat(sandbox.awaitState(expiring, "end_cancel/")
                        .get("reason_code")
                        .asString())
                .isEqualTo("hold_expired");
        sandbox.act(sandbox.service, expiring, "capture").refused(409, "illegal_transition");
        assertThat(balances()).containsExactly("940.00/0.00/0.00", "60.00/0.00/0.00");
        post("/v1/refunds", refund(captured, "60.01")).refused(409, "refund_exceeds_original");
    }

    @Test
    void refundsThatRaceAddUpToTheOriginalAtMost() throws IOException {
        JsonNode purchase = pay("100.00");
        List<CompletableFuture<Integer>> racing = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> post("/v1/refunds", refund(purchase, "30.00")).status(),
                        task -> new Thread(task).start()))
                .limit(12)
                .toList();
        assertThat(racing.stream()
                        .map(CompletableFuture::join)
                        .collect(Collectors.groupingBy(status -> status, Collectors.counting())))
                .isEqualTo(Map.of(201, 3L, 409, 9L));
        JsonNode last = sandbox.service.create("/v1/refunds", refund(purchase, "10.00"));
        assertThat(state(last)).isEqualTo("end_ok/refund_done");
        post("/v1/refunds", refund(last, "1.00")).refused(422, "invalid_request");
        assertThat(balances()).containsExactly("1000.00/0.00/0.00", "0.00/0.00/0.00");
        assertThat(sandbox.viewer.list("/v1/procedures?biz_type=refund&reference=" + id(purchase)))
                .hasSize(4);
        assertThat(sandbox.findings()).isEmpty();

        String tamper = "UPDATE posting SET amount = amount + %d WHERE procedure_id = " + id(last);
        sandbox.database().tamper(tamper.formatted(1));
        try {
            assertThat(sandbox.findings())
                    .contains("Procedure %s: its refunds have moved more for account %s than it did"
                            .formatted(id(purchase), shop.account()));
        } finally {
            sandbox.database().tamper(tamper.formatted(-1));
        }
    }

    @Test
    void aServiceTouchesOnlyItsOwnClearingAccounts() throws IOException {
        JsonNode settled = pay("5000.00", "from_account_id", "clearing:trading");
        assertThat(sandbox.balance(shop)).isEqualTo("5000.00/0.00/0.00");
        Api other = sandbox.as(Actor.of("other", Role.SERVICE), Instant.now().plusSeconds(600));
        other.post("/v1/transfers", transfer("1.00", "from_account_id", "clearing:trading"), "Idempotency-Key", "k")
                .refused(403, "forbidden");
        other.post("/v1/refunds", refund(settled, "1.00"), "Idempotency-Key", "k")
                .refused(403, "forbidden");
        post("/v1/transfers", transfer("1.00", "from_account_id", "clearing:unknown"))
                .refused(422, "invalid_request");
    }

    @Test
    void aMerchantDebitsWithinItsLimitUntilItIsRevoked() {
        String given = id(sandbox.service.create(
                "/v1/authorisations",
                body(
                        "account_id",
                        payer.account(),
                        "merchant_account_id",
                        shop.account(),
                        "limit",
                        "100.00",
                        "ccy",
                        "HKD",
                        "period",
                        "month")));
        JsonNode held = pay("70.00", "authorisation_id", given, "hold", true);
        assertThat(pay("30.01", "authorisation_id", given).get("reason_code").asString())
                .isEqualTo("over_authorised_limit");
        sandbox.act(sandbox.service, held, "capture", "amount", "20.00").expect(200);
        assertThat(state(pay("50.00", "authorisation_id", given))).isEqualTo("end_ok/transfer_done");
        JsonNode revoked = sandbox.service
                .post("/v1/authorisations/" + given + "/actions/revoke", body("remark", "Asked"))
                .expect(200);
        assertThat(revoked.get("remaining").asString()).isEqualTo("30.00");
        assertThat(pay("1.00", "authorisation_id", given).get("reason_code").asString())
                .isEqualTo("authorisation_ended");
    }

    @Test
    void aLargeTransferToAnotherUserWaitsFrozenForItsReview() {
        sandbox.report(payer, "500000.00");
        JsonNode large = pay("400000.01");
        assertThat(state(large)).isEqualTo("new/manual_confirm");
        assertThat(sandbox.balance(payer)).isEqualTo("100999.99/400000.01/0.00");
        sandbox.vote(sandbox.operator1, large, "approve").expect(200);
        assertThat(sandbox.balance(shop)).isEqualTo("400000.01/0.00/0.00");
    }

    @Test
    void aBlacklistingStopsACaptureAndARefund() {
        JsonNode paid = pay("10.00");
        JsonNode held = pay("20.00", "hold", true);
        sandbox.admin
                .post("/v1/blacklist/add", body("kind", "user", "value", shop.userId(), "remark", "Fraud"))
                .expect(200);
        sandbox.act(sandbox.service, held, "capture").refused(409, "illegal_transition");
        assertThat(sandbox.service
                        .create("/v1/refunds", refund(paid, "10.00"))
                        .get("attention")
                        .asString())
                .isEqualTo("refund_uncovered");
    }

    private List<String> balances() {
        return List.of(sandbox.balance(payer), sandbox.balance(shop));
    }

    private JsonNode pay(String amount, Object... more) {
        return sandbox.service.create("/v1/transfers", transfer(amount, more));
    }

    private Map<String, Object> transfer(String amount, Object... more) {
        return Api.with(
                body(
                        "from_account_id",
                        payer.account(),
                        "to_account_id",
                        shop.account(),
                        "amount",
                        amount,
                        "ccy",
                        "HKD"),
                more);
    }

    static Map<String, Object> refund(JsonNode original, String amount) {
        return body("procedure_id", id(original), "amount", amount);
    }

    static Api.Reply post(String path, Object request) {
        return Sandbox.shared()
                .service
                .post(path, request, "Idempotency-Key", UUID.randomUUID().toString());
    }
}
