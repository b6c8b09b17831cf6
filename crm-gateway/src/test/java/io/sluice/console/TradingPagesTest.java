package io.sluice.console;

import static io.sluice.sandbox.Api.body;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Sandbox;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TradingPagesTest extends InTheDemo {
    @Test
    void aSaleShowsItsLegsAndItsAccountWhatIsWithdrawable() {
        JsonNode started =
                sandbox.admin.post("/sandbox/scenarios/trading_day", body()).expect(200);
        JsonNode sale = sandbox.viewer.get(
                "/v1/procedures/" + started.get("procedure_id").asString());
        String settles = sale.at("/legs/0/withdrawable_on").asString();

        browser.go("procedures/" + Sandbox.id(sale));
        browser.shows(".particulars", "Sell 50 shares");
        browser.shows("tbody tr", "15,500.00", settles);
        browser.shows("tbody tr", "50.00", "commission");

        browser.go("accounts/" + sale.get("account_id").asString());
        browser.shows(".figure", "Withdrawable", "940,000.00", "15,450.00", "settles on " + settles);
        assertThat(browser.texts(ACTIONS + " button")).doesNotContain("Close account");
    }

    @Test
    void aSupervisorClosesAnEmptyAccountAndOpensItAgain() {
        browser.be("supervisor1");
        browser.go("accounts/" + sandbox.account(UUID.randomUUID().toString()));
        browser.press(ACTIONS, "Close account");
        browser.confirm("The customer asked");
        browser.shows(ACTIONS, "Account closed");

        browser.press(ACTIONS, "Reopen account");
        browser.confirm("They are back");
        browser.shows(ACTIONS, "Active");
    }
}
