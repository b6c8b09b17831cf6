package io.sluice.console;

import static io.sluice.console.Browser.eventually;
import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Sandbox;
import io.sluice.testing.Rig;
import java.time.Duration;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import tools.jackson.databind.JsonNode;

/** The console's rarer forms, and what forms do when others or the network get in the way. */
class FormsTest extends InTheDemo {
    @Test
    void aVoteThatWouldNowSendTheMoneyIsShownAgainFirst() {
        JsonNode withdrawal = sandbox.withdraw(fundedPastTwoSupervisors(), "8500000.00");
        browser.go("procedures/" + id(withdrawal));
        browser.press(ACTIONS, "Approve");
        browser.shows("dialog", "No money moves until a supervisor also approves");
        browser.type("dialog [name=remark]", "Checked");

        sandbox.vote(sandbox.supervisor2, withdrawal, "approve").expect(200);
        browser.click("dialog [type=submit]:enabled");

        browser.shows("dialog", "This changed while you were deciding", "What happens to the money");
        assertThat(Sandbox.state(sandbox.reread(withdrawal))).isEqualTo("new/manual_confirm");
        browser.confirm(" twice");
        sandbox.awaitState(withdrawal, "end_ok/transfer_done");
    }

    @Test
    void nothingIsConfirmedUnseenAndAFormThatWaitsStaysOpen() {
        JsonNode withdrawal = sandbox.withdraw(sandbox.holder("airstar", "1234", "100.00"), "50.00", "review", true);
        browser.go("procedures/" + id(withdrawal));
        browser.run("""
                const fetch = window.fetch;
                const released = new Promise(release => window.release = release);
                window.down = true;
                window.fetch = (url, options) => window.down && `${url}`.includes('/preview') ? Promise.reject(new TypeError())
                    : options?.method === 'POST' ? released.then(() => fetch(url, options)) : fetch(url, options)""");

        browser.press(ACTIONS, "Reject");
        browser.shows("dialog button", "Try again");
        assertThat(browser.texts("dialog [type=submit]:enabled")).isEmpty();
        browser.run("window.down = false");
        browser.press("dialog", "Try again");
        browser.type("dialog [name=remark]", "No");
        browser.click("dialog [type=submit]:enabled");
        browser.shows("dialog button:disabled", "Close");
        browser.keys(Keys.ESCAPE);

        assertThat(browser.texts("dialog[open]")).hasSize(1);
        browser.run("window.release()");
        sandbox.awaitState(withdrawal, "end_reject/");
    }

    @Test
    void moneyInSuspenseIsPartlyReturnedAndPartlyAdjusted() {
        JsonNode deposit = sandbox.report(sandbox.holder("manual", "1234", null), "100.00", "payer_name", "Another");
        sandbox.act(sandbox.supervisor1, deposit, "manual_reject").expect(200);
        String page = "cases/" + id(sandbox.cases(deposit).get(0));

        browser.go(page);
        browser.press(ACTIONS, "Return to payer");
        browser.type("dialog [name=amount]", Keys.chord(Keys.CONTROL, "a"), "60");
        browser.confirm("Not a customer");
        browser.shows("h1", "60.00 HKD", "In review");
        browser.shows(".facts", "manual");

        browser.go(page);
        browser.press(ACTIONS, "Adjust");
        browser.type("dialog [name=to]", "fees");
        browser.confirm("The bank's charge");
        browser.shows("h1", "40.00 HKD", "In review");
    }

    @Test
    void aCaseShowsTheBankAndTheBooksAndItsCorrectionComesFilledIn() {
        Sandbox.Holder customer = sandbox.holder("manual", "1234", null);
        JsonNode deposit = sandbox.report(customer, "500.00", "channel", "hase", "transaction_id", "SHORT-500");
        LocalDate today = sandbox.now().toLocalDate();
        sandbox.operator1
                .post(
                        "/v1/reconciliations?channel=hase&date=" + today,
                        "date,reference,amount,ccy\n" + today + ",SHORT-500,450.00,HKD\n",
                        "Prefer",
                        "wait=30")
                .expect(201);

        browser.go("cases/" + id(sandbox.cases(deposit).get(0)));
        browser.shows(".facts", "At the bank", "450.00", "In the books", "500.00", "Open amount", "50.00");
        browser.press(ACTIONS, "Adjust");
        browser.confirm("The bank kept a charge");

        browser.shows("h1", "50.00 HKD", "In review");
        browser.shows(".facts", "To Bank hase");
    }

    @Test
    void aStrayLineIsMatchedWithItsDeposit() {
        JsonNode deposit = sandbox.report(sandbox.holder("manual", "1234", null), "765.43", "channel", "boc_fps");
        LocalDate today = sandbox.now().toLocalDate();
        sandbox.operator1
                .post(
                        "/v1/reconciliations?channel=boc_fps&date=" + today,
                        "date,reference,amount,ccy\n" + today + ",?,765.43,HKD\n")
                .expect(201);
        String open = "/v1/differences?channel=boc_fps&state=open&kind=bank_only";
        JsonNode stray = Rig.eventually(
                        () -> sandbox.viewer.list(open),
                        found -> found.size() == 1 && found.get(0).hasNonNull("case_id"))
                .get(0);
        Rig.eventually(
                () -> sandbox.viewer
                        .send("GET", "/v1/cases/" + stray.get("case_id").asString(), null)
                        .status(),
                status -> status == 200);

        browser.go("cases/" + stray.get("case_id").asString());
        browser.shows("main tbody tr", id(deposit));
        browser.press("main", "Match");
        browser.confirm("Same payer");

        assertThat(sandbox.viewer.list(open)).isEmpty();
    }

    @Test
    void anAuthorisationIsRevoked() {
        String payer = sandbox.holder("manual", "1234", null).account();
        String shop = sandbox.holder("manual", "1234", null).account();
        sandbox.service.create(
                "/v1/authorisations",
                body("account_id", payer, "merchant_account_id", shop, "limit", "10", "ccy", "HKD", "period", "month"));

        browser.go("accounts/" + payer + "?tab=authorisations");
        browser.press("main", "Revoke");
        browser.confirm("The customer asked");

        assertThat(sandbox.viewer.get("/v1/authorisations?account_id=" + payer).findValuesAsString("state"))
                .containsExactly("revoked");
    }

    @Test
    void aPaymentFileIsMadeForAChosenChannelAndDownloaded() {
        JsonNode withdrawal = sandbox.start(
                "/v1/withdrawals", sandbox.holder("manual", "1234", "100.00").amount("25.00", "channel", "boc_fps"));
        sandbox.advance(Duration.ofSeconds(61));
        sandbox.awaitState(withdrawal, "pending/deduct_done");

        browser.go("transfers");
        browser.shows("tbody tr", id(withdrawal));
        browser.press(ACTIONS, "Make a payment file");
        browser.shows("dialog select:invalid", "boc_fps");
        browser.click("dialog option[value=boc_fps]");
        browser.shows("dialog .consequence", "Payments that go in: 1", "25.00");
        browser.confirm("Morning run");
        browser.shows("tbody tr", withdrawal.get("bank_ref_id").asString(), "25.00");
        browser.click(ACTIONS + " button");

        String file = sandbox.reread(withdrawal).get("payment_file_id").asString();
        eventually(() -> assertThat(browser.downloads).isDirectoryContaining("glob:**" + file + "*.xml"));

        browser.press(ACTIONS, "The bank paid them");
        browser.confirm("Seen in online banking");
        browser.shows("tbody tr", withdrawal.get("bank_ref_id").asString(), "Paid");
    }

    @Test
    void aProposedSlaKeepsWhatWasApprovedWhileItsFormWasOpen() {
        browser.be("admin");
        browser.go("settings");
        browser.press("main", "Change the SLA");
        var policy = (tools.jackson.databind.node.ObjectNode) sandbox.viewer.get("/v1/policy");
        policy.withObject("/currencies").set("SGD", policy.at("/currencies/USD"));
        policy.put("remark", "Singapore").remove("version");
        sandbox.vote(
                        sandbox.supervisor1,
                        sandbox.admin.send("PUT", "/v1/policy", policy).expect(202),
                        "approve")
                .expect(200);

        browser.type("dialog [name=decide_target_percent]", Keys.chord(Keys.CONTROL, "a"), "91");
        browser.confirm("A higher target");

        browser.shows(".policy ins", "91%");
        assertThat(browser.texts(".policy del")).containsExactly("90%");
    }

    private Sandbox.Holder fundedPastTwoSupervisors() {
        Sandbox.Holder holder = sandbox.holder("airstar", "1234", null);
        JsonNode deposit = sandbox.report(holder, "9000000.00");
        sandbox.vote(sandbox.supervisor1, deposit, "approve").expect(200);
        sandbox.vote(sandbox.supervisor2, deposit, "approve").expect(200);
        return holder;
    }
}
