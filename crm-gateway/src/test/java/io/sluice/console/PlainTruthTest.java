package io.sluice.console;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What a page says is so, also where the nearest answer would mislead. */
class PlainTruthTest extends InTheDemo {
    @Test
    void aRemarkStaysOutOfTheWordsForTheCustomer() {
        JsonNode withdrawal = sandbox.withdraw(sandbox.holder("airstar", "1234", "100.00"), "50.00", "review", true);
        browser.go("procedures/" + id(withdrawal));
        browser.press(ACTIONS, "Reject");
        browser.confirm("suspected laundering");

        browser.shows(".notice", "For staff only", "suspected laundering");
        assertThat(browser.texts(".whereabouts")).singleElement().asString().doesNotContain("laundering");
    }

    @Test
    void aStateWithNoExtStatusListsNoOther() {
        Sandbox.Holder holder = sandbox.holder("airstar", "1234", "100.00");
        JsonNode inReview = sandbox.withdraw(holder, "50.00", "review", true);
        browser.go("procedures?state=new&account_id=" + holder.account());
        browser.shows("tbody tr", id(inReview));

        browser.go("procedures?state=new/&account_id=" + holder.account());

        browser.shows("main .empty", "No Procedures match.");
    }

    @Test
    void givingAClosedDayACutOffLeavesItClosed() {
        String day = sandbox.now().toLocalDate().plusDays(300).toString();
        String path = "/v1/calendars/markets/HK/days/" + day;
        sandbox.admin
                .send("PUT", path, body("closed", true, "remark", "A typhoon"))
                .expect(200);
        browser.be("admin");
        browser.go("settings?tab=calendars");
        browser.press("main", "Change a day");
        browser.shows("dialog", "Market");
        browser.run("document.querySelector('dialog [name=date]').value = arguments[0]", day);
        browser.press("dialog", "Next");
        browser.shows("dialog .subject", day);
        browser.run("document.querySelector('dialog [name=cut_off]').value = '12:00'");
        browser.confirm("An early end");

        browser.shows("tbody tr", day, "Yes", "12:00");
        sandbox.admin
                .send("PUT", path, body("closed", false, "remark", "It has passed"))
                .expect(200);
    }

    @Test
    void aPausedAutomaticChannelsWithdrawalIsNotOfferedForPayingByHand() {
        JsonNode manual = sandbox.start(
                "/v1/withdrawals", sandbox.holder("manual", "1234", "100.00").amount("25.00"));
        sandbox.advance(Duration.ofSeconds(61));
        sandbox.awaitState(manual, "pending/deduct_done");
        Sandbox.Holder holder = sandbox.holder("airstar", "1234", "100.00");
        sandbox.supervisor1
                .post("/v1/channels/airstar/actions/pause", body("remark", "Down"))
                .expect(200);
        try {
            sandbox.awaitState(sandbox.withdraw(holder, "26.00"), "pending/deduct_done");
            browser.go("transfers");

            browser.shows("tbody tr", id(manual), "25.00");
            assertThat(browser.texts("[aria-label='Ready to pay'] tbody tr")).noneMatch(row -> row.contains("airstar"));
        } finally {
            sandbox.supervisor1
                    .post("/v1/channels/airstar/actions/resume", body("remark", "Up"))
                    .expect(200);
        }
    }

    @Test
    void aFirstReadThatFailsIsNotTakenForAnEmptyAnswer() {
        browser.go("cases");
        browser.shows("h1", "Cases");
        browser.run("""
        const fetch = window.fetch;
        window.fetch = (url, options) => url === '/v1/channels' ? Promise.reject(new TypeError()) : fetch(url, options)""");

        browser.go("");

        browser.shows(".disconnected", "could not be read");
        browser.shows("[aria-label=Channels]", "did not answer");
    }

    @Test
    void aFileGoesToTheChannelWithTheLongestNameInIts() throws IOException {
        Path file = Files.writeString(browser.downloads.resolve("hsbc_edda-statement.csv"), "date,amount,ccy\n");
        browser.go("reconciliation");

        browser.type(".drop-zone input:enabled", file.toString());

        browser.shows("dialog [name=channel] option:checked", "hsbc_edda");
    }

    @Test
    void anUnexplainedBalanceIsSaidFirst() {
        LocalDate day = sandbox.now().toLocalDate().minusDays(40);
        JsonNode run = sandbox.operator1
                .post(
                        "/v1/reconciliations?channel=hsbc&date=" + day,
                        "date,reference,amount,ccy,balance\n" + day + ",ODD-1,1.00,HKD,90001.00\n",
                        "Prefer",
                        "wait=30")
                .expect(201);

        browser.go("reconciliation/" + id(run));

        browser.shows(".notice.bad", "nothing explains", "HKD");
        sandbox.supervisor1
                .post("/v1/reconciliations/" + id(run) + "/actions/retract", body("remark", "Wrong"))
                .expect(200);
    }
}
