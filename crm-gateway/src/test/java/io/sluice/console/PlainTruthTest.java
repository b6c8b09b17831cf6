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
import java.util.LinkedHashMap;
import java.util.Map;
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
        browser.press("dialog", "Continue");
        browser.shows("dialog .subject", day);
        browser.run("document.querySelector('dialog [name=cut_off]').value = '12:00'");
        browser.confirm("An early end");

        browser.shows("tbody tr", day, "Yes", "12:00");
        browser.shows(
                ".timeline li", "HK · " + day + " · Closed · Cut-off, in the market's own time 12:00", "An early end");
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

            browser.go("settings?tab=channels&channel=airstar");
            browser.shows(".timeline li:last-child", "Paused", "supervisor1", "Down");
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
        browser.fail("^/v1/channels$");

        browser.go("");

        browser.shows(".disconnected", "could not be read");
        browser.shows("[aria-label=Channels]", "did not answer");
    }

    @Test
    void noPartOfAPageGoesOnLoadingOnceItsReadHasFailed() {
        JsonNode withdrawal = sandbox.withdraw(sandbox.holder("airstar", "1234", "100.00"), "50.00", "review", true);
        Map<String, String> failingByPage = new LinkedHashMap<>();
        failingByPage.put("procedures/" + id(withdrawal), "/postings");
        failingByPage.put("reconciliation?tab=funds", "/funds/steps");
        failingByPage.put("", "^/v1/(?!me|events)");

        failingByPage.forEach((page, failing) -> {
            browser.fail(failing);
            browser.go(page);
            browser.shows("main .notice.bad", "did not answer");
            browser.shows(".disconnected", "could not be read");
            Browser.eventually(
                    () -> assertThat(browser.texts(".loading")).as(page).isEmpty());
        });
        browser.shows("[aria-label=Activity]", "did not answer");
        browser.shows("[aria-label=Money]", "did not answer");

        browser.fail("/history");
        browser.go("reconciliation?tab=funds&date=2020-01-01");
        browser.shows("main .empty", "The asset system was asked nothing on this day.");
        Browser.eventually(() -> assertThat(browser.texts(".disconnected")).isEmpty());
        browser.go("procedures/" + id(withdrawal));
        browser.shows(".disconnected", "could not be read");
        sandbox.act(sandbox.supervisor1, withdrawal, "reject").expect(200);
    }

    @Test
    void aSettlementShowsAllThatWasTakenOffItsSales() {
        String id = sandbox.admin
                .post("/sandbox/scenarios/merchant_settlement", body())
                .expect(200)
                .get("procedure_id")
                .asString();
        browser.alter("/v1/settlements/" + id, Map.of("charges", "15.00", "disputed_amount", "200.00"));

        browser.go("splits/settlements/" + id);

        browser.shows(".figure", "Banks' charges", "15.00");
        browser.shows(".figure", "Disputed by the provider", "200.00");
    }

    @Test
    void dutyHasAHistory() {
        sandbox.supervisor1
                .send("PUT", "/v1/duty", body("on_duty", false, "person", "operator2"))
                .expect(200);

        browser.go("settings?tab=reviewers");

        browser.shows(".timeline li:last-child", "supervisor1", "operator2 · Off duty");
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
