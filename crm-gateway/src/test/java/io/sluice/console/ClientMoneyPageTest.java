package io.sluice.console;

import org.junit.jupiter.api.Test;

class ClientMoneyPageTest extends InTheDemo {
    @Test
    void theReportLeadsToAMoveThatWaitsForASupervisor() {
        browser.go("reconciliation?tab=client-money");
        browser.shows("main", "HKD", "Must be segregated", "Owed to customers", "manual Segregated");

        browser.press("main", "Move between banks");
        browser.click("dialog [name=from_channel] option[value=firm]");
        browser.click("dialog [name=to_channel] option[value=hsbc]");
        browser.type("dialog [name=amount]", "1,234.50");
        browser.type("dialog [name=ccy]", "HKD");
        browser.confirm("Top-up");

        browser.shows(".particulars", "From firm", "To hsbc");
        browser.press(ACTIONS, "Cancel");
        browser.confirm("Not needed");
    }
}
