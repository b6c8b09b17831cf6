package io.sluice.cli;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Role;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.splitprovider.SplitProviderKind;
import io.sluice.testing.Rig;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What else can be asked for again after a restore: pulls, a provider's splits, returns, and a payment file's parts. */
class LostTransfersTest extends AfterRestore {
    private static final String MANUAL = "manual";
    private static final String PROVIDER = SplitProviderKind.NAME;

    @Test
    void aRepeatedPullWaitsBeforeAndAfterItsCreditIsBooked() {
        lose(() -> await(pull(customer, "lost"), "end_ok/deposit_ok"));
        JsonNode repeat = pull(customer, "lost");
        JsonNode lookalike = pull(other, "lookalike");
        reconcile();
        resume().expect(200);

        held(repeat);
        resolve(held(lookalike));
        await(lookalike, "end_ok/deposit_ok");
        assertThat(act(repeat, "transfer_failed").expect(200).get("reason_code").asString())
                .isEqualTo("already_credited");
        JsonNode credit = supervisor().list("/v1/differences?kind=bank_only").get(0);
        approve(sluice.as(Role.OPERATOR)
                .create(
                        "/v1/differences/" + id(credit) + "/actions/book_deposit",
                        Api.with(REMARK, "account_id", customer.account())));
        await(pull(other, "no-longer-a-lookalike"), "end_ok/deposit_ok");
        JsonNode retry = pull(customer, "under-another-key");
        held(retry);
        act(retry, "transfer_failed").expect(200);

        assertThat(paid()).hasSize(3);
        assertThat(available(customer)).isEqualTo("1010.00");
        assertThat(openCases()).isEmpty();
    }

    @Test
    void aRepeatedSplitWaitsOnceTheProviderHasListedTheLostTime() {
        JsonNode rule = sluice.as(Role.ADMIN)
                .post(
                        "/v1/split-rules",
                        body("name", "All", "shares", List.of(body("account_id", other.account(), "percent", "100"))))
                .expect(202);
        String review = "/v1/reviews/" + rule.get("review_id").asString();
        supervisor()
                .post(
                        review + "/actions/approve",
                        Api.with(REMARK, "version", supervisor().get(review).get("version")))
                .expect(200);
        lose(() -> await(split(rule, "A", "10"), "end_ok/split_done"));
        JsonNode repeat = split(rule, "A", "10");
        JsonNode unrelated = split(rule, "B", "11");
        String resume = "/v1/channels/" + PROVIDER + "/actions/resume";
        LocalDate day = TradingDay.dateAt(afterLostTime(PROVIDER));
        supervisor().post(resume, REMARK).refused(409, "illegal_transition");

        sluice.as(Role.OPERATOR).post("/v1/merchant-checks?date=" + day, null).expect(200);
        supervisor().post(resume, REMARK).expect(200);

        await(unrelated, "end_ok/split_done");
        held(repeat);
        act(repeat, "cancel").expect(200);
        assertThat(sluice.banks.find(PROVIDER).orElseThrow().book().transfers().block())
                .hasSize(2);
        assertThat(openCases()).as("the lost order's").hasSize(1);
        resolve(openCases().get(0));
        await(split(rule, "C", "10"), "end_ok/split_done");
    }

    @Test
    void aReturnToAPayerIsTiedToTheOneThatWasLost() {
        JsonNode deposit = sluice.as(Role.SERVICE)
                .create(
                        "/v1/deposits",
                        Sandbox.arrival(
                                customer.account(), "40", "stranger", "payer_name", "Another", "channel", BANK));
        act(deposit, "manual_reject").expect(200);
        JsonNode inSuspense = openCases().get(0);
        lose(() -> {});
        Map<String, Object> back =
                Api.with(REMARK, "case_id", id(inSuspense), "amount", "40", "ccy", "HKD", "channel", MANUAL);
        sluice.as(Role.OPERATOR)
                .post("/v1/returns-to-payer", back, "Idempotency-Key", "early")
                .refused(409, "illegal_transition");
        resumeManualWith("-40.00");

        JsonNode repeat = sluice.as(Role.OPERATOR).create("/v1/returns-to-payer", back);
        assertThat(supervisor()
                        .get("/v1/reviews/" + repeat.get("review_id").asString())
                        .get("reasons")
                        .toString())
                .contains("lost_payment");
        tie(candidates(repeat).get(0), repeat).expect(200);

        await(repeat, PAID);
        assertThat(supervisor().get("/v1/cases/" + id(inSuspense)).get("state").asString())
                .isEqualTo("closed");
    }

    @Test
    void aDebitThatCouldBeAPaymentFilesTotalHoldsItsParts() {
        lose(() -> {});
        resumeManualWith("-300.00");

        JsonNode part = sluice.withdraw(customer, "channel", MANUAL, "amount", "200");
        JsonNode total = candidates(part).get(0);
        tie(total, part).refused(409, "illegal_transition");
        JsonNode found = openCases().stream()
                .filter(open -> open.get("summary").asString().contains("300.00"))
                .findFirst()
                .orElseThrow();
        adjust(found, customer.account(), "bank:" + MANUAL, "200");
        adjust(found, other.account(), "bank:" + MANUAL, "100");

        assertThat(candidates(sluice.withdraw(other, "channel", MANUAL, "amount", "100")))
                .hasSize(1);
        await(sluice.withdraw(other, "channel", MANUAL, "amount", "200"), "pending/deduct_done");
    }

    /** The bank may still hold a file, so today's statement is not enough, and nor is the word of two without it. */
    private void resumeManualWith(String debit) {
        String resume = "/v1/channels/" + MANUAL + "/actions/resume";
        String waive = "/v1/lost-times/" + MANUAL + "/actions/waive";
        Instant now = afterLostTime(BANK);
        LocalDate today = TradingDay.dateAt(now);
        String header = "date,reference,amount,currency\n";
        uploadManual(today.minusDays(2), today.minusDays(2), now, header);
        supervisor().post(waive, REMARK).refused(409, "illegal_transition");

        uploadManual(today.minusDays(1), today, now, header + "%s,LOST1,%s,HKD\n".formatted(today, debit));
        supervisor().post(resume, REMARK).refused(409, "illegal_transition");
        supervisor().post(waive, REMARK).expect(200);
        sluice.as("second", Role.SUPERVISOR).post(waive, REMARK).expect(200);
        supervisor().post(resume, REMARK).expect(200);
    }

    private void uploadManual(LocalDate first, LocalDate last, Instant asOf, String file) {
        sluice.as(Role.OPERATOR)
                .post(
                        "/v1/reconciliations?channel=%s&from=%s&date=%s&as_of=%s".formatted(MANUAL, first, last, asOf),
                        file,
                        "Content-Type",
                        "text/csv",
                        "Prefer",
                        "wait=30")
                .expect(201);
    }

    private JsonNode pull(Deployment.Customer from, String key) {
        return sluice.as(Role.SERVICE)
                .post("/v1/deposits", Deployment.order(from), "Idempotency-Key", key)
                .expect(201);
    }

    private JsonNode split(JsonNode rule, String order, String amount) {
        Map<String, Object> request = body(
                "from_account_id",
                customer.account(),
                "amount",
                amount,
                "ccy",
                "HKD",
                "rule_id",
                id(rule),
                "order_id",
                order,
                "channel",
                PROVIDER);
        return sluice.as(Role.SERVICE)
                .post("/v1/splits", request, "Idempotency-Key", order)
                .expect(201);
    }

    /** Returns the case in which it waits. */
    private JsonNode held(JsonNode procedure) {
        JsonNode found = Rig.eventually(
                        () -> supervisor().list("/v1/cases?state=open&procedure_id=" + id(procedure)),
                        cases -> !cases.isEmpty())
                .get(0);
        assertThat(found.get("summary").asString()).startsWith("This may repeat");
        return found;
    }

    private void resolve(JsonNode found) {
        supervisor().post("/v1/cases/" + id(found) + "/actions/resolve", REMARK).expect(200);
    }

    private void approve(JsonNode procedure) {
        act(procedure, "manual_confirm").expect(200);
    }

    private Api.Reply act(JsonNode procedure, String action) {
        String path = "/v1/procedures/" + id(procedure);
        return supervisor()
                .post(
                        path + "/actions/" + action,
                        Api.with(REMARK, "version", supervisor().get(path).get("version")));
    }
}
