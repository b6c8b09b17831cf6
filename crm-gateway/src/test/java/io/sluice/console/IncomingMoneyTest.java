package io.sluice.console;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class IncomingMoneyTest extends InTheDemo {
    @Test
    void anOperatorConfirmsOneCreditAndReturnsAnother() {
        Sandbox.Holder holder = sandbox.holder("airstar", "1234", null);
        JsonNode account = sandbox.viewer.get("/v1/accounts/" + holder.account());
        String file = "date,amount,ccy,reference\n%1$s,4321.09,HKD,FOR %2$s\n%1$s,4321.08,HKD,NOBODYS\n"
                .formatted(
                        sandbox.now().toLocalDate(), account.get("trade_acc_id").asString());
        sandbox.operator2
                .post("/v1/reconciliations?channel=hsbc&date=" + sandbox.now().toLocalDate(), file, "Prefer", "wait=60")
                .expect(201);

        browser.go("credits?channel=hsbc");
        browser.shows(
                "tbody tr",
                "4,321.09",
                "Not enough evidence",
                account.get("holder_name").asString(),
                "Reference");
        pressInRow("4,321.09", "Confirm");
        browser.shows("dialog .facts", "Holder", account.get("trade_acc_id").asString());
        browser.confirm("The customer rang");
        browser.shows("h1", "4,321.09", "In review");

        browser.go("credits?channel=hsbc");
        browser.shows("tbody tr", "4,321.08", "No account looks like the owner");
        pressInRow("4,321.08", "Return");
        browser.confirm("Nobody knows it");
        browser.shows("h1", "4,321.08", "In review");
    }

    @Test
    void aNoticeShowsAsItIsGivenAndCanBeCancelled() {
        Sandbox.Holder holder = sandbox.holder("airstar", "1234", null);
        browser.go("credits?tab=notices");
        String reference = sandbox.service
                .create(
                        "/v1/deposit-notices",
                        Api.body("account_id", holder.account(), "amount", "765.43", "ccy", "HKD"))
                .get("reference")
                .asString();

        browser.shows("tbody tr", reference, "Holder", "765.43", "Waiting");
        pressInRow(reference, "Cancel the notice");
        browser.confirm("Changed their mind");

        browser.shows("tbody tr", reference, "Cancelled");
    }

    private void pressInRow(String words, String label) {
        browser.run("""
                const row = [...document.querySelectorAll('tbody tr')].find(one => one.innerText.includes(arguments[0]));
                [...row.querySelectorAll('button')].find(one => one.innerText === arguments[1]).click()""", words, label);
    }
}
