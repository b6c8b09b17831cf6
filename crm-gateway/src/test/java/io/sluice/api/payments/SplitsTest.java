package io.sluice.api.payments;

import static io.sluice.api.payments.TransfersTest.post;
import static io.sluice.api.payments.TransfersTest.refund;
import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Listening;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SplitsTest {
    private static final String PROVIDER = "split_provider";

    private final Sandbox sandbox = Sandbox.shared();
    private final Holder payer = sandbox.holder("airstar", "1234", "5000.00");
    private final Holder platform = sandbox.holder("airstar", "1234", null);
    private final Holder shop = sandbox.holder("airstar", "1234", null);
    private final String order = UUID.randomUUID().toString();
    private final String rule =
            approved("/v1/split-rules", shares("12", "88"), "name", "Marketplace", "fee_account_id", shop.account());

    @Test
    void aSplitKeepsItsSnapshotWhenTheRuleMovesOn() throws IOException {
        assertThat(amounts(sandbox.viewer.get("/v1/split-rules/" + rule + "/dry-run?amount=1000.00")))
                .containsExactly("120.00", "880.00");
        JsonNode first = split("fee", "6.00", "event_type", "delivered");
        assertThat(state(first)).isEqualTo("end_ok/split_done");
        assertThat(balances()).containsExactly("4000.00/0.00/0.00", "120.00/0.00/0.00", "874.00/0.00/0.00");

        approved("/v1/split-rules/" + rule + "/versions", shares("50", "50"));
        assertThat(id(post("/v1/splits", request("fee", "6.00", "event_type", "delivered"))
                        .expect(200)))
                .isEqualTo(id(first));
        assertThat(amounts(split("batch_no", 2))).containsExactly("500.00", "500.00");
        assertThat(amounts(sandbox.service.create("/v1/refunds", refund(first, "500.00"))))
                .containsExactly("60.00", "437.00", "3.00");
        sandbox.service.create("/v1/refunds", refund(first, "500.00"));
        assertThat(balances()).containsExactly("4000.00/0.00/0.00", "500.00/0.00/0.00", "500.00/0.00/0.00");

        List<JsonNode> trace = sandbox.viewer.list("/v1/order-trace?order_id=" + order);
        assertThat(trace)
                .extracting(step -> step.at("/procedure/biz_type").asString())
                .containsExactly("refund", "refund", "split", "split");
        assertThat(trace.get(3).at("/procedure/rule/shares/0/percent").asString())
                .isEqualTo("12");
        assertThat(sandbox.findings()).isEmpty();
    }

    @Test
    void aSplitsEventsCarryItsWholeBusinessKey() throws Exception {
        try (Listening stream = sandbox.viewer.listen("/v1/events?biz_type=split&account_id=" + payer.account())) {
            split("batch_no", "二");

            JsonNode event = stream.take(1).get(0).data();
            assertThat(event.get("order_id").asString()).isEqualTo(order);
            assertThat(event.get("batch_no").asString()).isEqualTo("二");
        }
    }

    @Test
    void aRuleIsUsableOnlyOnceApprovedAndMustBeSound() {
        JsonNode proposed = sandbox.admin
                .post("/v1/split-rules", body("name", "Marketplace", "shares", shares("1", "99")))
                .expect(202);
        post("/v1/splits", request("rule_id", id(proposed))).refused(422, "invalid_request");
        sandbox.vote(sandbox.operator1, proposed, "approve").refused(403, "forbidden");
        for (Object shares : List.of(
                shares("50", "51"),
                shares("50", "49"),
                shares("50", "-1"),
                List.of(),
                Collections.singletonList(null),
                List.of(body("account_id", shop.account())),
                List.of(body("account_id", "999999999", "percent", 100)))) {
            sandbox.admin
                    .post("/v1/split-rules", body("name", "Bad", "shares", shares))
                    .refused(422, "invalid_request");
        }
    }

    @Test
    void amountsThatDoNotAddUpCanOnlyBeRejected() {
        String fixed = approved(
                "/v1/split-rules", List.of(body("account_id", shop.account(), "amount", "1000.01")), "name", "Fixed");
        JsonNode stopped = split("rule_id", fixed);
        assertThat(state(stopped)).isEqualTo("new/manual_confirm");
        assertThat(sandbox.balance(payer)).isEqualTo("4000.00/1000.00/0.00");
        sandbox.vote(sandbox.supervisor1, stopped, "approve").refused(409, "illegal_transition");
        sandbox.vote(sandbox.supervisor1, stopped, "reject").expect(200);
        assertThat(sandbox.balance(payer)).isEqualTo("5000.00/0.00/0.00");
    }

    @Test
    void theSameOrderWithAnotherAmountStopsAnUnsentSplit() {
        sandbox.supervisor1
                .post("/v1/channels/" + PROVIDER + "/actions/pause", body("remark", "Upgrade"))
                .expect(200);
        try {
            JsonNode first = sandbox.start("/v1/splits", request("channel", PROVIDER));
            JsonNode early = sandbox.start("/v1/refunds", refund(first, "1.00"));
            post("/v1/splits", request("channel", PROVIDER, "amount", "999.00")).refused(409, "duplicate_business_key");
            assertThat(sandbox.reread(first).get("reason_code").asString()).isEqualTo("conflicting_request");
            assertThat(sandbox.reread(early).get("reason_code").asString()).isEqualTo("original_failed");
            assertThat(sandbox.cases(first))
                    .extracting(found -> found.get("kind").asString())
                    .containsExactly("split_conflict");
            assertThat(sandbox.balance(payer)).isEqualTo("5000.00/0.00/0.00");
        } finally {
            sandbox.supervisor1
                    .post("/v1/channels/" + PROVIDER + "/actions/resume", body("remark", "Done"))
                    .expect(200);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'', end_ok/split_done",
        "@0001, end_reject/",
        "@0002, end_ok/split_done",
        "@0004, end_ok/split_done",
        "@0006, end_ok/split_done",
        "@0008, end_ok/split_done"
    })
    void theProviderDoesItOnceWhateverItsAnswers(String ending, String end) {
        JsonNode split = sandbox.start("/v1/splits", request("channel", PROVIDER, "order_id", order + ending));
        sandbox.advanceUntil(split, Duration.ofSeconds(2), now -> state(now).equals(end));
        assertThat(sandbox.atBank(split)).hasSize(1);
        assertThat(sandbox.balance(shop)).isEqualTo(end.startsWith("end_ok") ? "880.00/0.00/0.00" : "0.00/0.00/0.00");
    }

    @Test
    void aRefundWaitsForTheProviderAndThenGoesThroughIt() throws IOException {
        JsonNode split = sandbox.start("/v1/splits", request("channel", PROVIDER, "order_id", order + "@0003"));
        sandbox.awaitState(split, "pending/accepted");
        JsonNode refund = sandbox.start("/v1/refunds", refund(split, "100.00"));
        assertThat(state(refund)).isEqualTo("new/waiting");
        sandbox.advanceUntil(
                split,
                Duration.ofSeconds(20),
                now -> now.get("attention").asString("").equals("outcome_unknown"));
        resolve(split);
        sandbox.advanceUntil(refund, Duration.ofSeconds(20), now -> state(now).equals("pending/accepted"));
        assertThat(sandbox.balance(shop)).isEqualTo("792.00/88.00/0.00");
        resolve(refund);
        sandbox.advanceUntil(refund, Duration.ofSeconds(20), now -> state(now).equals("end_ok/refund_done"));
        assertThat(balances()).containsExactly("4100.00/0.00/0.00", "108.00/0.00/0.00", "792.00/0.00/0.00");
        assertThat(mismatches(split)).isEmpty();
        assertThat(sandbox.findings()).isEmpty();
    }

    @Test
    void theThirdCheckFindsASplitThatPeopleBookedAndTheProviderNeverDid() {
        JsonNode split = sandbox.start("/v1/splits", request("channel", PROVIDER, "order_id", order + "@0003"));
        sandbox.advanceUntil(
                split,
                Duration.ofSeconds(20),
                now -> now.get("attention").asString("").equals("outcome_unknown"));
        sandbox.vote(
                        sandbox.supervisor1,
                        sandbox.act(sandbox.operator1, split, "transfer_done", "transfer_ref_id", "P1")
                                .expect(202),
                        "approve")
                .expect(200);
        assertThat(mismatches(split)).singleElement().asString().contains("differ by 1000.00 HKD");

        JsonNode found = sandbox.viewer
                .list("/v1/cases?kind=split_mismatch&procedure_id=" + id(split))
                .get(0);
        assertThat(found.get("amount").asString()).isEqualTo("1000.00");
        JsonNode back = sandbox.operator1.create(
                "/v1/adjustments",
                body(
                        "case_id",
                        id(found),
                        "from",
                        shop.account(),
                        "to",
                        split.get("account_id"),
                        "amount",
                        "880.00",
                        "ccy",
                        "HKD",
                        "remark",
                        "Never done"));
        sandbox.vote(sandbox.supervisor1, back, "approve").expect(200);
        sandbox.supervisor2
                .post("/v1/cases/" + id(found) + "/actions/resolve", body("remark", "Agreed"))
                .expect(200);
        mismatches(split);
        assertThat(sandbox.viewer.get("/v1/cases/" + id(found)).get("state").asString())
                .isEqualTo("closed");

        resolve(split);
        sandbox.advanceUntil(
                split,
                Duration.ofSeconds(20),
                now -> !sandbox.viewer
                        .list("/v1/cases?state=open&procedure_id=" + id(split))
                        .isEmpty());
        assertThat(sandbox.viewer.list("/v1/cases?state=open&procedure_id=" + id(split)))
                .extracting(undo -> undo.at("/correction/amount").asString() + " to "
                        + undo.at("/correction/to").asString())
                .containsExactly("880.00 to " + shop.account());
    }

    @Test
    void aSaleThatItsProviderDeniesStaysOutOfThePayout() throws IOException {
        String schedule = "/v1/accounts/" + shop.account() + "/settlement-schedule";
        sandbox.service
                .send("PUT", schedule, body("bank_account_id", shop.bankAccount(), "trading_days", 0, "paused", true))
                .expect(200);
        sandbox.service.create("/v1/splits", request("order_id", order + "-sound"));
        JsonNode split = sandbox.start("/v1/splits", request("channel", PROVIDER, "order_id", order + "@0003"));
        sandbox.advanceUntil(split, Duration.ofSeconds(20), now -> now.hasNonNull("attention"));
        sandbox.vote(
                        sandbox.supervisor1,
                        sandbox.act(sandbox.operator1, split, "transfer_done", "transfer_ref_id", "P2")
                                .expect(202),
                        "approve")
                .expect(200);
        assertThat(mismatches(split)).hasSize(1);
        post("/v1/refunds", refund(split, "1000.00")).refused(409, "illegal_transition");
        sandbox.supervisor1
                .post(
                        "/v1/accounts/" + shop.account() + "/actions/reactivate",
                        body("remark", "Only one sale is in doubt"))
                .expect(200);

        assertThat(sandbox.service
                        .post(schedule + "/actions/run", null)
                        .expect(201)
                        .get("amount")
                        .asString())
                .isEqualTo("880.00");

        resolve(split);
        sandbox.advanceUntil(
                split,
                Duration.ofSeconds(20),
                now -> sandbox.viewer
                        .list("/v1/cases?state=open&procedure_id=" + id(split))
                        .isEmpty());
        assertThat(sandbox.service
                        .post(schedule + "/actions/run", null)
                        .expect(201)
                        .get("amount")
                        .asString())
                .isEqualTo("880.00");
        assertThat(sandbox.findings()).isEmpty();
    }

    @Test
    void aSplitThatTheProviderDidAfterAllIsHeldByOneCase() {
        JsonNode split = sandbox.start("/v1/splits", request("channel", PROVIDER, "order_id", order + "@0003"));
        sandbox.advanceUntil(split, Duration.ofSeconds(20), now -> now.hasNonNull("attention"));
        sandbox.vote(
                        sandbox.supervisor1,
                        sandbox.act(sandbox.operator1, split, "transfer_failed").expect(202),
                        "approve")
                .expect(200);
        resolve(split);
        sandbox.advanceUntil(split, Duration.ofSeconds(20), now -> now.hasNonNull("attention"));

        assertThat(mismatches(split)).singleElement().asString().contains("differ by 1000.00 HKD");
        assertThat(sandbox.cases(split))
                .filteredOn(found -> found.hasNonNull("amount"))
                .hasSize(1);
    }

    @Test
    void aRefundThatAParticipantCannotCoverOpensACaseAndGoesOnOnceTheyCan() {
        JsonNode split = split();
        sandbox.withdraw(shop, "880.00");
        JsonNode refund = sandbox.service.create("/v1/refunds", refund(split, "100.00"));
        assertThat(refund.get("attention").asString()).isEqualTo("refund_uncovered");
        assertThat(sandbox.balance(platform)).isEqualTo("120.00/0.00/0.00");
        sandbox.report(shop, "88.00");
        sandbox.advanceUntil(refund, Duration.ofSeconds(5), now -> state(now).equals("end_ok/refund_done"));
        assertThat(sandbox.cases(refund))
                .extracting(found -> found.get("state").asString())
                .containsExactly("closed");
    }

    @Test
    void asManyRefundsAsMayWaitRunWhenTheSplitEnds() {
        sandbox.supervisor1
                .post("/v1/accounts/" + shop.account() + "/actions/suspend", body("remark", "Checks"))
                .expect(200);
        JsonNode split = split();
        List<JsonNode> waiting = Stream.generate(() -> sandbox.start("/v1/refunds", refund(split, "1.00")))
                .limit(100)
                .toList();
        post("/v1/refunds", refund(split, "1.00")).refused(409, "illegal_transition");
        sandbox.vote(sandbox.supervisor1, split, "approve").expect(200);
        for (JsonNode refund : waiting) {
            assertThat(sandbox.reread(refund).get("attention").asString()).isEqualTo("refund_uncovered");
            sandbox.act(sandbox.service, refund, "cancel").expect(200);
        }
    }

    @Test
    void aPayerNeedNotCoverItsOwnShareOfARefund() {
        sandbox.report(platform, "1000.00");
        JsonNode split = split("from_account_id", platform.account());
        sandbox.withdraw(platform, "120.00");
        assertThat(state(sandbox.service.create("/v1/refunds", refund(split, "1000.00"))))
                .isEqualTo("end_ok/refund_done");
        assertThat(sandbox.balance(platform)).isEqualTo("880.00/0.00/0.00");
    }

    private List<String> mismatches(JsonNode split) {
        return sandbox.operator1
                .post("/v1/merchant-checks?date=" + sandbox.now().toLocalDate(), null)
                .expect(200)
                .get("data")
                .valueStream()
                .filter(found -> found.get("procedure_id").asString("").equals(id(split)))
                .map(found -> found.get("summary").asString())
                .toList();
    }

    private void resolve(JsonNode procedure) {
        sandbox.admin
                .post(
                        "/sandbox/banks/%s/transfers/%s/resolve"
                                .formatted(
                                        PROVIDER, procedure.get("bank_ref_id").asString()),
                        body("outcome", "paid"))
                .expect(200);
    }

    private List<Object> shares(String toPlatform, String toShop) {
        return List.of(
                body("account_id", platform.account(), "percent", toPlatform),
                body("account_id", shop.account(), "percent", toShop));
    }

    private String approved(String path, Object shares, Object... more) {
        JsonNode proposed =
                sandbox.admin.post(path, Api.with(body("shares", shares), more)).expect(202);
        sandbox.vote(sandbox.supervisor1, proposed, "approve").expect(200);
        return id(proposed);
    }

    private JsonNode split(Object... more) {
        return sandbox.service.create("/v1/splits", request(more));
    }

    private Map<String, Object> request(Object... more) {
        return Api.with(
                body(
                        "from_account_id",
                        payer.account(),
                        "amount",
                        "1000.00",
                        "ccy",
                        "HKD",
                        "rule_id",
                        rule,
                        "order_id",
                        order),
                more);
    }

    private static List<String> amounts(JsonNode answer) {
        return answer.get("shares")
                .valueStream()
                .map(share -> share.get("amount").asString())
                .toList();
    }

    private List<String> balances() {
        return Stream.of(payer, platform, shop).map(sandbox::balance).toList();
    }
}
