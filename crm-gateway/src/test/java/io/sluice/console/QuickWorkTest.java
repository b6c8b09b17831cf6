package io.sluice.console;

import static io.sluice.console.Browser.eventually;
import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import tools.jackson.databind.JsonNode;

/** Finding things, keeping one's place, and doing several things at once. */
class QuickWorkTest extends InTheDemo {
    @Test
    void supportFindsACustomerByNameAmountOrLastFourDigits() {
        String user = UUID.randomUUID().toString();
        String account = id(sandbox.service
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
                                "Szeto Wing Yan"))
                .expect(201));
        sandbox.service
                .post(
                        "/v1/bank-accounts",
                        body(
                                "user_id",
                                user,
                                "channel",
                                "manual",
                                "number",
                                "5544337391",
                                "holder_name",
                                "Szeto Wing Yan",
                                "bank_code",
                                "004"))
                .expect(201);
        JsonNode deposit = sandbox.service.create("/v1/deposits", Sandbox.arrival(account, "6172.83", user));

        browser.keys("/", "Szeto Wing Yan", Keys.ENTER);
        browser.shows("[aria-label=Accounts] tr", account, "Name", "Szeto Wing Yan");
        browser.keys("/", "6,172.83", Keys.ENTER);
        browser.shows("[aria-label=Procedures] tr", id(deposit), "Amount", "Szeto Wing Yan");
        browser.keys("/", "7391", Keys.ENTER);
        browser.shows("[aria-label='Bank accounts'] tr", "7391", "Last four digits", "Szeto Wing Yan");

        browser.go("accounts");
        browser.type(".filters [name=last_four]", "7391", Keys.ENTER);
        eventually(() -> assertThat(browser.texts("a.row")).containsExactly(account));
        browser.go("procedures");
        browser.shows("h1", "Procedures");
        browser.type(".filters [name=holder_name]", "szeto wing yan", Keys.ENTER);
        eventually(() -> assertThat(browser.texts("a.row")).containsExactly(id(deposit)));
        browser.type(".filters [name=last_four]", "7392", Keys.ENTER);
        browser.shows("main .empty", "No Procedures match.");
    }

    @Test
    void aListKeepsItsPageAndFilters() {
        String account = sandbox.account(UUID.randomUUID().toString());
        List<String> deposits = IntStream.range(0, 51)
                .mapToObj(number -> id(sandbox.service.create(
                        "/v1/deposits", Sandbox.arrival(account, "1.00", account + "-" + number))))
                .toList();
        browser.go("procedures?account_id=" + account);
        browser.press(".pager", "Next");
        Runnable onTheSecondPage =
                () -> eventually(() -> assertThat(browser.texts("a.row")).containsExactly(deposits.get(0)));
        onTheSecondPage.run();

        browser.click("a.row");
        browser.shows("h1", "1.00 HKD");
        browser.driver.navigate().back();
        onTheSecondPage.run();

        browser.click("a.row");
        browser.click("a.back");
        onTheSecondPage.run();
    }

    @Test
    void typingOverADateGivesThatDateAndNoHistory() {
        browser.go("procedures?from=2026-01-15");
        browser.shows("h1", "Procedures");
        Object entries = browser.run("return navigation.currentEntry.index");

        // The day and the month are alike, since their order depends on the computer.
        browser.type(".filters [name=from]", "11112025", Keys.ENTER);

        eventually(() -> assertThat(browser.driver.getCurrentUrl()).endsWith("#/procedures?from=2025-11-11"));
        assertThat(browser.run("return navigation.currentEntry.index")).isEqualTo(entries);
    }

    @Test
    void severalReviewsAreApprovedAtOnceEachByItsOwnRules() {
        JsonNode plain = sandbox.report(sandbox.holder("manual", "1234", null), "11.00", "payer_name", "Another");
        JsonNode large = sandbox.report(sandbox.holder("manual", "1234", null), "9000000.00");
        JsonNode signed = sandbox.report(sandbox.holder("manual", "1234", null), "9000001.00");
        JsonNode overtaken = sandbox.report(sandbox.holder("manual", "1234", null), "12.00", "payer_name", "Another");
        // Once claimed, a review is not given a new version by the router.
        Stream.of(plain, large, signed, overtaken).forEach(this::claim);
        sandbox.vote(sandbox.supervisor1, signed, "approve").expect(200);
        browser.go("reviews?show=open");
        Stream.of(plain, large, signed, overtaken)
                .forEach(one -> browser.click(
                        "tr:has(a[href='#/reviews/" + one.get("review_id").asString() + "']) .tick input"));

        browser.press(".chosen", "Approve");
        browser.shows("dialog li", "9,000,000.00", "until a supervisor also approves");
        browser.shows("dialog li", "11.00", "Payer Another", "New state Credited");
        browser.shows("dialog", "Total 9,000,023.00", "Approve (3)");
        sandbox.vote(sandbox.supervisor2, overtaken, "reject").expect(200);
        browser.type("dialog [name=remark]", "Checked together");
        browser.click("dialog [type=submit]:enabled");

        browser.shows("dialog h2", "2 of 4 went through");
        browser.shows("dialog li", "11.00 HKD", "Done.");
        browser.shows("dialog li", "9,000,000.00", "It now waits for a supervisor.");
        browser.shows("dialog li", "9,000,001.00", "Nobody counts twice");
        browser.shows("dialog li", "12.00 HKD", "You saw version");
        sandbox.awaitState(plain, "end_ok/deposit_ok");
        assertThat(Stream.of(large, signed).map(one -> state(sandbox.reread(one))))
                .containsOnly("new/manual_confirm");
    }

    @Test
    void aRefusalMarksItsOwnRowAndNamesItInTheChosenLanguage() {
        browser.be("admin");
        browser.go("settings?tab=rules");
        browser.press(".sidebar", "繁體");
        try {
            browser.press("main", "提交新規則");
            browser.type("dialog [name=name]", "Wrong");
            browser.type(
                    "dialog [name='shares[1].account_id']",
                    sandbox.account(UUID.randomUUID().toString()));
            browser.type("dialog [name='shares[1].percent']", "101");
            browser.type("dialog [name=remark]", "The first row is empty");
            browser.click("dialog [type=submit]:enabled");

            browser.shows("dialog .notice", "比例 2必須是 0 至 100 的數字");
            assertThat(browser.texts("dialog label:has([aria-invalid=true])")).containsExactly("比例 2");
        } finally {
            browser.run("localStorage.clear()");
        }
    }

    @Test
    void aRefusalWithinARefusalIsTranslatedToo() {
        Object shown = browser.driver.executeAsyncScript("""
                Promise.all([import('/console/words/words.js'), import('/console/words/refusals.js')]).then(([words, { explained }]) => {
                    const all = () => [
                        { field: 'file', detail: 'Line 2, column amount: "lots" is not an amount such as -1234.50.' },
                        { field: 'currencies.HKD.operator_below', detail: 'currencies.HKD.operator_below must not be more than two_supervisors_above' },
                        { detail: 'force with rollback is not allowed in end_ok/transfer_done.' }].map(one => explained(one));
                    const english = all();
                    words.chooseLanguage('zh-CN');
                    const chinese = all();
                    localStorage.clear();
                    arguments[0]([...english, ...chinese, words.nearestTo('zh-TW'), words.nearestTo('zh')]);
                })""");

        assertThat(shown)
                .isEqualTo(List.of(
                        "Line 2, column amount: \"lots\" is not an amount such as -1234.50.",
                        "“An operator approves below” must not be more than “Two supervisors above”.",
                        "“Force rollback” is not possible while it is “Paid”.",
                        "第 2 行，amount 栏：\"lots\" 不是金额，金额的写法如 -1234.50。",
                        "操作员审批上限不能高于双主管审批起点。",
                        "状态为“已转出”时不能“强制回滚”。",
                        "zh-HK",
                        "zh-CN"));
    }

    @Test
    void whatSluiceWroteIsTranslatedAndWhatAPersonWroteIsNot() {
        Object shown = browser.driver.executeAsyncScript("""
                Promise.all([import('/console/words/words.js'), import('/console/words/refusals.js')]).then(([words, { explained }]) => {
                  words.chooseLanguage('zh-HK');
                  localStorage.clear();
                  arguments[0]([
                    words.said('Tuen Ng Festival'),
                    words.remarked('The asset system has confirmed the freeze.', 'system'),
                    words.remarked('It was cancelled. The statement has come.', 'system'),
                    words.remarked('It was cancelled.', 'operator1'),
                    words.remarked('Matched to Procedure 12. It was cancelled.', 'operator1'),
                    explained({ detail: 'move_next is allowed in end_ok/transfer_done only if: certainly unsent; or it is in no payment file.' })]);
                })""");

        assertThat(shown)
                .isEqualTo(List.of(
                        "端午節",
                        "資產系統已確認凍結。",
                        "已取消。 已收到結單。",
                        "It was cancelled.",
                        "已配對至任務單 12。It was cancelled.",
                        "狀態為「已轉出」時，「順延」須符合條件：確定尚未發出；或未列入付款檔案。"));
    }

    @Test
    void onAPhoneWhatOpensIsInSight() {
        Sandbox.Holder holder = sandbox.holder("manual", "1234", "199999.00");
        sandbox.supervisor2
                .post("/v1/accounts/" + holder.account() + "/actions/suspend", body("remark", "Asked"))
                .expect(200);
        browser.driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 390, "height", 700, "deviceScaleFactor", 1, "mobile", false));
        try {
            browser.go("accounts/" + holder.account());
            browser.shows(".figure", "199,999.00");
            browser.shows("tbody tr", "199,999.00");
            assertThat(browser.tooNarrow(".figure, .scroller")).isEmpty();
            browser.go("accounts/" + holder.account() + "?tab=history");
            browser.shows(".timeline li", "Suspended", "supervisor2");
            assertThat(browser.tooNarrow(".line > span")).isEmpty();

            browser.go("reconciliation?tab=trial-balance");
            browser.click("main a[href*='book=bank']");
            inSight(".opened h2");
            assertThat(browser.run(
                            "return document.documentElement.scrollWidth <= document.documentElement.clientWidth"))
                    .isEqualTo(true);

            browser.press(".top-bar", "Sandbox");
            inSight(".sandbox h2");
        } finally {
            browser.driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    @Test
    void onALaptopAReviewsDeadlineIsInSight() {
        JsonNode deposit =
                sandbox.report(sandbox.holder("manual", "1234", null), "9000002.00", "payer_name", "Another");
        claim(deposit);
        JsonNode review =
                sandbox.viewer.get("/v1/reviews/" + deposit.get("review_id").asString());
        // Other tests' reviews would make the table as wide as they like.
        browser.alter(
                "/v1/reviews?state=open&limit=50", Map.of("data", List.of(Api.JSON.convertValue(review, Map.class))));
        browser.driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 1240, "height", 700, "deviceScaleFactor", 1, "mobile", false));
        try {
            browser.go("reviews?show=open");
            browser.shows("tbody tr", "9,000,002.00", "left");
            assertThat(browser.tooNarrow(".scroller")).isEmpty();
        } finally {
            browser.driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
        sandbox.vote(sandbox.supervisor1, deposit, "reject").expect(200);
    }

    private void inSight(String selector) {
        eventually(() -> assertThat(browser.run(
                        "const box = document.querySelector(arguments[0]).getBoundingClientRect(); return box.top >= 0 && box.bottom <= innerHeight",
                        selector))
                .isEqualTo(true));
    }

    /** The router may give it to someone between the reading and the claim. */
    private void claim(JsonNode procedure) {
        eventually(() -> assertThat(
                        sandbox.vote(sandbox.supervisor1, procedure, "claim").status())
                .isEqualTo(200));
    }
}
