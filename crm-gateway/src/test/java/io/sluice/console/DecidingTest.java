package io.sluice.console;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Sandbox;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A page holds what its decision needs. */
class DecidingTest extends InTheDemo {
    @Test
    void aReviewShowsTheFactAtIssue() {
        JsonNode deposit = sandbox.report(
                sandbox.holder("manual", "1234", null),
                "100.00",
                "payer_name",
                "A Stranger",
                "expected_amount",
                "120.00");
        browser.go("reviews/" + deposit.get("review_id").asString());
        browser.shows(".particulars", "Payer A Stranger", "Expected amount 120.00");

        sandbox.act(sandbox.supervisor1, deposit, "manual_reject").expect(200);
        JsonNode allocation = sandbox.supervisor1.create(
                "/v1/allocations",
                body(
                        "case_id",
                        id(sandbox.cases(deposit).get(0)),
                        "account_id",
                        deposit.get("account_id").asString(),
                        "amount",
                        "100.00",
                        "ccy",
                        "HKD",
                        "remark",
                        "It is from her father"));
        browser.go("reviews?show=open");
        browser.click("tr:has(a[href='#/reviews/" + allocation.get("review_id").asString() + "']) .tick input");
        browser.press(".chosen", "Approve");
        browser.shows("dialog li", "Open this one to decide it.");
        browser.go("reviews/" + allocation.get("review_id").asString());

        browser.shows(".notice", "supervisor1", "It is from her father");
        browser.shows(".notice", "Case", "A review turned this deposit down.");
        browser.shows(".notice", "You cannot approve this.", "Nobody decides what they requested.");
        assertThat(sandbox.vote(sandbox.supervisor1, allocation, "approve")
                        .expect(403)
                        .get("detail_code")
                        .asString())
                .isEqualTo("own_request");
        sandbox.vote(sandbox.supervisor2, allocation, "reject").expect(200);
    }

    @Test
    void aProcedureSaysThatItsAccountIsSuspendedAndItsChannelPaused() {
        Sandbox.Holder holder = sandbox.holder("manual", "1234", null);
        JsonNode deposit = sandbox.report(holder, "10.00", "payer_name", "A Stranger");
        sandbox.supervisor1
                .post("/v1/accounts/" + holder.account() + "/actions/suspend", body("remark", "Asked"))
                .expect(200);
        sandbox.supervisor1
                .post("/v1/channels/manual/actions/pause", body("remark", "Down"))
                .expect(200);
        try {
            browser.go("procedures/" + id(deposit));

            browser.shows(".notice.bad", "Its account is suspended");
            browser.shows(".notice.warn", "Its channel, manual, is paused.");
        } finally {
            sandbox.supervisor1
                    .post("/v1/channels/manual/actions/resume", body("remark", "Up"))
                    .expect(200);
        }
    }

    @Test
    void anOvertakenProposalSaysSoAndHistoryHasTheValues() {
        var policy = (ObjectNode) sandbox.viewer.get("/v1/policy");
        int next = policy.remove("version").asInt() + 1;
        policy.put("remark", "As it is");
        JsonNode first = sandbox.admin.send("PUT", "/v1/policy", policy).expect(202);
        JsonNode second = sandbox.admin.send("PUT", "/v1/policy", policy).expect(202);
        sandbox.vote(sandbox.supervisor1, first, "approve").expect(200);

        browser.go("reviews/" + second.get("review_id").asString());
        browser.shows(".notice", "You cannot approve this.", "The policy has changed since this was proposed.");

        browser.go("settings");
        browser.shows(".notice.warn", "A proposal is waiting already.");
        browser.shows(".timeline li:last-child summary", "Version " + next);
        browser.click(".timeline li:last-child summary");
        browser.shows(".timeline .policy", "HKD", "Decide within");
        sandbox.vote(sandbox.supervisor1, second, "reject").expect(200);
    }

    @Test
    void aRuleAndAnOrderNameTheirPeople() {
        String shop = named("Jade Tea House");
        JsonNode rule = sandbox.admin
                .post(
                        "/v1/split-rules",
                        body(
                                "name",
                                "Tea",
                                "fee_account_id",
                                shop,
                                "shares",
                                List.of(body("account_id", shop, "percent", "100"))),
                        "Idempotency-Key",
                        shop)
                .expect(202);
        browser.go("reviews/" + rule.get("review_id").asString());
        browser.shows("[aria-label=Shares]", "Jade Tea House", "100%");
        sandbox.vote(sandbox.supervisor1, rule, "approve").expect(200);
        String order = "tea-" + id(rule);
        JsonNode split = sandbox.service.create(
                "/v1/splits",
                body(
                        "from_account_id",
                        sandbox.holder("manual", "1234", "50.00").account(),
                        "amount",
                        "50.00",
                        "fee",
                        "1.00",
                        "ccy",
                        "HKD",
                        "rule_id",
                        id(rule),
                        "order_id",
                        order));
        sandbox.service.create("/v1/refunds", body("procedure_id", id(split), "amount", "10.00"));

        browser.go("splits/order?id=" + order);

        browser.shows(".particulars", "Payer Holder", "Tea v1", "Refunded 10.00", "Left to refund 40.00");
        browser.shows("table", "Jade Tea House", "Fee", "Net", "49.00");
        assertThat(browser.tooNarrow(".scroller")).isEmpty();
    }

    @Test
    void theStatementsListHasTheFilesNameItsOpenCountAndARetraction() {
        LocalDate day = sandbox.now().toLocalDate().minusDays(50);
        JsonNode run = sandbox.operator1
                .post(
                        "/v1/reconciliations?channel=hsbc&file_name=hsbc_123456789012.csv&date=" + day,
                        "date,reference,amount,ccy\n" + day + ",NAMED-1,1.00,HKD\n",
                        "Prefer",
                        "wait=30")
                .expect(201);
        assertThat(run.get("file_name").asString())
                .startsWith("hsbc_")
                .endsWith("9012.csv")
                .doesNotContain("12345678");
        String row = "tr:has(a[href='#/reconciliation/" + id(run) + "'])";
        browser.go("reconciliation");
        browser.shows(row, "9012.csv Done 1 0 1 1 operator1");

        sandbox.supervisor1
                .post("/v1/reconciliations/" + id(run) + "/actions/retract", body("remark", "Wrong"))
                .expect(200);

        browser.go("reconciliation/" + id(run));
        browser.shows("h1", "Retracted");
    }

    @Test
    void aPartlyCapturedHoldIsHeadedWithWhatWasTaken() {
        JsonNode hold = sandbox.service.create(
                "/v1/transfers",
                body(
                        "from_account_id",
                        sandbox.holder("manual", "1234", "100.00").account(),
                        "to_account_id",
                        named("Hotel"),
                        "amount",
                        "80.00",
                        "ccy",
                        "HKD",
                        "order_id",
                        UUID.randomUUID().toString(),
                        "hold",
                        true));
        sandbox.act(sandbox.service, hold, "capture", "amount", "30.00").expect(200);

        browser.go("procedures/" + id(hold));

        browser.shows("h1", "30.00 HKD");
        browser.shows(".particulars", "Held at first 80.00", "To Hotel");
    }

    @Test
    void payNowDoesNotGuessWhyNothingWasPaid() {
        Sandbox.Holder merchant = sandbox.holder("airstar", "1234", "1.00");
        sandbox.service
                .send(
                        "PUT",
                        "/v1/accounts/" + merchant.account() + "/settlement-schedule",
                        body("trading_days", 1, "minimum", "100.00", "bank_account_id", merchant.bankAccount()))
                .expect(200);
        browser.go("splits?tab=schedules");
        String row = "tr:has(a[href='#/accounts/" + merchant.account() + "'])";
        browser.shows(row, "Holder");

        browser.press(row, "Pay now");
        browser.press("dialog", "Pay now");

        browser.shows(".toasts", "Nothing was paid.", "the minimum", "an unfinished refund");
    }

    @Test
    void aFormNamesItsRecordAndItsButtonCannotBeTakenForTheWayOut() {
        Sandbox.Holder holder = sandbox.holder("airstar", "1234", "100.00");
        JsonNode withdrawal = sandbox.withdraw(holder, "50.00", "review", true);
        browser.go("accounts/" + holder.account() + "?tab=banks");
        browser.press("tbody", "Retire");
        browser.shows("dialog .subject", "1234");

        browser.go("procedures/" + id(withdrawal));
        browser.press(ACTIONS, "Cancel");
        browser.shows("dialog [type=submit]", "Cancel this Procedure");
        browser.confirm("The customer asked");
        browser.shows("h1", "Cancelled");
    }

    @Test
    void aWrongTokenIsCalledThat() {
        browser.press(".sidebar", "Sign out");
        browser.type("[name=token]", "wrong", Keys.ENTER);
        browser.shows(".notice.bad", "Sluice does not accept that token.");

        browser.driver.findElement(By.name("token")).clear();
        browser.type("[name=token]", sandbox.ready.tokens().get("viewer"), Keys.ENTER);
        browser.shows(".person", "viewer");
    }

    private String named(String holder) {
        String user = UUID.randomUUID().toString();
        return id(sandbox.service
                .post(
                        "/v1/accounts",
                        body(
                                "user_id",
                                user,
                                "trade_acc_id",
                                user,
                                "market",
                                "HK",
                                "ccy",
                                "HKD",
                                "holder_name",
                                holder))
                .expect(201));
    }
}
