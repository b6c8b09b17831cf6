package io.sluice.console;

import static io.sluice.console.Browser.eventually;
import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import tools.jackson.databind.JsonNode;

/** The console, in a real browser, on the demo. */
class OperatorsDayTest extends InTheDemo {
    @Test
    void aWithdrawalAppearsAndFinishes() {
        assertThat(browser.driver.getCurrentUrl()).isEqualTo(sandbox.ready.url() + "/#/");
        Sandbox.Holder holder = sandbox.holder("airstar", "0003", "50000.00");

        JsonNode withdrawal = sandbox.start("/v1/withdrawals", holder.amount("43210.98"));
        browser.shows("tbody tr", id(withdrawal), "43,210.98 HKD", "With the bank", "HKT");
        eventually(() -> assertThat(sandbox.atBank(withdrawal)).isNotEmpty());
        sandbox.admin
                .post(
                        "/sandbox/banks/airstar/transfers/"
                                + withdrawal.get("bank_ref_id").asString() + "/resolve",
                        body("outcome", "paid"))
                .expect(200);
        sandbox.advance(Duration.ofSeconds(6));
        browser.shows("tbody tr", id(withdrawal), "43,210.98 HKD", "Paid");

        browser.keys("/", withdrawal.get("bank_ref_id").asString(), Keys.ENTER);
        browser.shows(".whereabouts", "The money has been paid to your bank.");
        browser.shows(".timeline", "Available → Frozen", "Sent to the bank · processing", "In transit → Bank airstar");
        browser.shows(".machine .current text", "Paid");
        assertThat(browser.texts(".machine .visited text"))
                .containsExactly("Freezing", "Waiting", "Ready to deduct", "Deducted", "With the bank");
    }

    @Test
    void twoSupervisorsSign() {
        browser.press(".top-bar", "Sandbox");
        browser.press(".sandbox", "One that needs two supervisors");
        browser.shows(".notice", "Two supervisors 0/2");
        browser.press(".top-bar", "Sandbox");

        browser.press(ACTIONS, "Approve");
        browser.shows(
                "dialog",
                "until a supervisor also approves",
                "8,500,000.00 HKD Frozen → In transit",
                "sent to the bank");
        browser.confirm("Called the customer");
        browser.shows(".notice", "Two supervisors 1/2");
        eventually(() ->
                assertThat(browser.texts(ACTIONS + " button")).containsExactly("Reject", "Cancel", "Force rollback"));

        browser.be("supervisor2");
        browser.click(".notice a");
        browser.press(ACTIONS, "Approve");
        browser.shows("dialog", "What happens to the money", "Frozen → In transit");
        browser.confirm("Saw the instruction");
        browser.click(".facts a[href^='#/procedures/']");
        browser.shows("h1", "8,500,000.00", "Paid");
        browser.shows(".timeline", "Called the customer", "Saw the instruction");
    }

    @Test
    void anUnknownOutcomeIsSettledByTwoPeople() {
        Sandbox.Holder holder = sandbox.holder("airstar", "0003", "1000.00");
        JsonNode withdrawal = sandbox.advanceUntil(
                sandbox.start("/v1/withdrawals", holder.amount("400.00")),
                Duration.ofSeconds(20),
                now -> !now.get("attention").isNull());
        browser.be("operator1");
        browser.go("procedures?attention=any&account_id=" + holder.account());
        browser.shows("tbody tr", id(withdrawal), "Outcome unknown");
        browser.keys("j", Keys.ENTER);

        browser.press(ACTIONS, "Mark as failed");
        browser.shows("dialog", "400.00 HKD In transit → Available", "600.00 → 1,000.00", "Rejected");
        browser.confirm("The bank's desk says that it was not paid");
        assertThat(sandbox.balance(holder)).isEqualTo("600.00/0.00/400.00");

        browser.be("supervisor1");
        browser.click(".notice.warn a");
        browser.press(ACTIONS, "Approve");
        browser.confirm("Heard the call");
        assertThat(sandbox.balance(holder)).isEqualTo("1000.00/0.00/0.00");
        browser.go("procedures/" + id(withdrawal));
        browser.shows(".timeline", "Case · Outcome unknown · Opened", "Case · Outcome unknown · Closed", "Rejected");
    }

    @Test
    void aVersionConflictShowsWhatChangedAndKeepsTheRemark() {
        JsonNode withdrawal = manualWithdrawal();
        browser.go("procedures/" + id(withdrawal));
        browser.press(ACTIONS, "Force rollback");
        browser.shows("dialog", "In transit → Available");
        browser.type("dialog [name=remark]", "The customer rang");

        sandbox.act(sandbox.operator2, withdrawal, "start_transfer", "remark", "Paying it now")
                .expect(200);
        browser.shows("h1", "Paying by hand");
        browser.click("dialog [type=submit]:enabled");

        browser.shows(
                "dialog .notice",
                "This changed while you were deciding",
                "Paying by hand",
                "operator2",
                "Paying it now");
        assertThat(browser.run("return document.querySelector('dialog [name=remark]').value"))
                .isEqualTo("The customer rang");
        assertThat(sandbox.reread(withdrawal).get("review_id").isNull()).isTrue();
        browser.confirm(" again");
        JsonNode review = sandbox.viewer.get(
                "/v1/reviews/" + sandbox.reread(withdrawal).get("review_id").asString());
        assertThat(review.at("/action/remark").asString()).isEqualTo("The customer rang again");
    }

    @Test
    void anOperatorPaysByHandAndAViewerIsOfferedNothing() {
        JsonNode withdrawal = manualWithdrawal();
        browser.be("viewer");
        browser.go("procedures/" + id(withdrawal));
        browser.shows(".timeline", "Deducted");
        assertThat(browser.texts("main button")).isEmpty();

        browser.be("operator1");
        browser.press(ACTIONS, "Start transfer");
        browser.confirm("Taking it");
        browser.press(ACTIONS, "Show payee");
        browser.shows("dialog", "776655441234");
        browser.keys(Keys.ESCAPE);
        browser.press(ACTIONS, "Mark as paid");
        browser.type("dialog [name=transfer_ref_id]", "FPS-" + id(withdrawal));
        browser.confirm("Paid by FPS");

        assertThat(state(sandbox.reread(withdrawal))).isEqualTo("end_ok/transfer_done");
    }

    @Test
    void aStatementIsUploadedAndItsStrayLineBooked(@TempDir Path folder) throws IOException {
        Sandbox.Holder holder = sandbox.holder("airstar", "1234", null);
        LocalDate today = sandbox.now().toLocalDate();
        String header = "date,amount,ccy,reference\n";
        Path bad = Files.writeString(folder.resolve("boc_fps-bad.csv"), header + today + ",lots,HKD,STRAY\n");
        Path good = Files.writeString(folder.resolve("boc_fps.csv"), header + today + ",12345.67,HKD,STRAY\n");
        browser.go("reconciliation");

        browser.type(".drop-zone input:enabled", bad.toString());
        browser.press("dialog", "Read the file");
        browser.shows("dialog .notice", "amount");
        browser.press("dialog", "Close");
        browser.type(".drop-zone input:enabled", good.toString());
        browser.press("dialog", "Read the file");
        browser.shows("dialog .facts", today.toString(), "Money in", "12,345.67");
        browser.shows("dialog tbody tr", "STRAY");
        browser.press("dialog", "Reconcile");

        browser.shows("h1", "boc_fps", "Done");
        browser.shows("tbody tr", "Only at the bank", "STRAY", "12,345.67");
        browser.run("[...document.querySelectorAll('a.row')].find(a => a.text === 'Only at the bank').click()");
        browser.press("main", "Book as a deposit");
        browser.type("dialog [name=account_id]", holder.account());
        browser.confirm("The customer sent the slip");
        browser.shows(".timeline", "12,345.67 HKD Bank boc_fps → Suspense");
        browser.be("supervisor2");
        browser.press(ACTIONS, "Approve");
        browser.confirm("Matches the slip");
        assertThat(sandbox.balance(holder)).isEqualTo("12345.67/0.00/0.00");
    }

    @Test
    void aSupervisorRetractsAWrongStatement() {
        LocalDate today = sandbox.now().toLocalDate();
        String statement = "date,amount,ccy,reference\n" + today + ",5.00,HKD,WRONG\n";
        String path = "/v1/reconciliations?channel=boc_fps&date=" + today;
        browser.go(
                "reconciliation/" + id(sandbox.operator1.post(path, statement).expect(201)));

        browser.press(ACTIONS, "Retract");
        browser.confirm("Another bank's file");

        browser.shows("main .notice", "Retracted by supervisor1", "Another bank's file");
    }

    @Test
    void markupInARemarkStaysTextAndThePolicyWouldStopIt() {
        String markup = "<script>window.ran = true</script><img src=x onerror='window.ran = true'>";
        JsonNode withdrawal = sandbox.withdraw(sandbox.holder("airstar", "1234", "100.00"), "50.00", "review", true);
        browser.go("procedures/" + id(withdrawal));
        browser.press(ACTIONS, "Reject");
        browser.confirm(markup);

        browser.shows(".timeline blockquote", markup);
        browser.shows(".notice", markup);
        assertThat(browser.texts("main script, main img")).isEmpty();
        assertThat(browser.errors()).isEmpty();

        browser.run("try { document.body.insertAdjacentHTML('beforeend', arguments[0]) } catch {}", markup);
        assertThat(browser.errors()).anyMatch(error -> error.contains("TrustedHTML"));
        assertThat(browser.run("return window.ran")).isNull();
        assertThat(sandbox.viewer
                        .send("GET", "/", null)
                        .headers()
                        .firstValue("Content-Security-Policy")
                        .orElseThrow())
                .contains("default-src 'none'", "script-src 'self';")
                .doesNotContain("unsafe");
    }

    @Test
    void filtersAreKeptInTheUrlAndExported() {
        Sandbox.Holder holder = sandbox.holder("airstar", "1234", "1000.00");
        JsonNode withdrawal = sandbox.withdraw(holder, "12.34");
        browser.keys("g", "p");
        browser.type(".filters [name=user_id]", holder.userId(), Keys.ENTER);
        browser.click(".filters [name=biz_type] [value=cash_withdraw]");

        eventually(() -> assertThat(browser.texts("a.row")).containsExactly(id(withdrawal)));
        assertThat(browser.driver.getCurrentUrl())
                .endsWith("#/procedures?user_id=" + holder.userId() + "&biz_type=cash_withdraw");
        browser.press(ACTIONS, "Export CSV");
        eventually(() -> assertThat(browser.downloads.resolve("procedures.csv"))
                .content()
                .hasLineCount(2)
                .contains(id(withdrawal) + ",cash_withdraw,end_ok,transfer_done,12.34,HKD"));
    }

    @Test
    void anAdminProposesARuleAndItsSplitShowsItsShares() {
        Sandbox.Holder platform = sandbox.holder("airstar", "1234", null);
        Sandbox.Holder shop = sandbox.holder("airstar", "1234", null);
        browser.be("admin");
        browser.go("settings?tab=rules");
        browser.press("main", "Propose a rule");
        browser.type(
                "dialog [name=name]",
                "Commission",
                Keys.TAB,
                platform.account(),
                Keys.TAB,
                Keys.TAB,
                "12",
                Keys.TAB,
                shop.account(),
                Keys.TAB,
                Keys.TAB,
                "88");
        browser.confirm("New contract");
        browser.type(".filters [name=amount]", "1,000.00", Keys.ENTER);
        browser.shows("[aria-label='Dry run']", "120.00 HKD", "880.00 HKD");
        String rule = browser.driver.getCurrentUrl().replaceAll(".*/rules/(\\d+).*", "$1");

        browser.be("supervisor1");
        browser.click("main a[href^='#/reviews/']");
        browser.press(ACTIONS, "Approve");
        browser.confirm("As signed");
        sandbox.service.create(
                "/v1/splits",
                body(
                        "from_account_id",
                        sandbox.holder("airstar", "1234", "500.00").account(),
                        "amount",
                        "250.00",
                        "ccy",
                        "HKD",
                        "rule_id",
                        rule,
                        "order_id",
                        "order " + rule));

        browser.keys("/", "order " + rule, Keys.ENTER);
        browser.shows("[aria-label=Shares]", "30.00 HKD", "220.00 HKD");
        browser.click("a[href^='#/splits/order']");
        browser.shows("main section", "end_ok/split_done", "220.00 HKD");
    }

    @Test
    void everyPageDrawsInChinese() {
        browser.press(".sidebar", "简体");
        try {
            browser.shows("h1", "总览");
            browser.press(".sidebar", "繁體");
            browser.shows("h1", "總覽");
            for (String page : links(".sidebar nav a")) {
                visit(page);
                links("main .tabs a").forEach(this::visit);
            }
        } finally {
            browser.press(".sidebar", "English");
        }
    }

    @Test
    void amountsPastADoublesPrecisionStayExact() {
        Object shown = browser.driver.executeAsyncScript("""
                import('/console/core/amounts.js').then(({grouped, ungrouped, sum}) => arguments[0]([
                    grouped('90071992547409931.01'), grouped('-1234.567'), grouped('100'),
                    sum(['90071992547409.93', '0.01']), sum(['0.10', '-0.25']), sum(['5', '7']),
                    ungrouped('1,234.50'), ungrouped('1,50')].join(' ')))""");

        assertThat(shown).isEqualTo("90,071,992,547,409,931.01 -1,234.567 100 90071992547409.94 -0.15 12 1234.50 1,50");
    }

    private List<String> links(String selector) {
        Object links = browser.run("return [...document.querySelectorAll(arguments[0])].map(a => a.hash)", selector);
        return ((List<?>) links).stream().map(Object::toString).toList();
    }

    private void visit(String link) {
        browser.go(link.substring("#/".length()));
        eventually(() -> {
            assertThat(links("[aria-current=page]")).contains(link);
            assertThat(browser.texts("main .loading, main [role=alert]"))
                    .as(link)
                    .isEmpty();
            assertThat(String.join(" ", browser.texts("main h1, main h2, main th")))
                    .containsPattern("\\p{IsHan}")
                    .doesNotContain("undefined");
        });
    }

    private JsonNode manualWithdrawal() {
        JsonNode withdrawal = sandbox.start(
                "/v1/withdrawals", sandbox.holder("airstar", "1234", "1000.00").amount("250.00", "channel", "manual"));
        sandbox.advance(Duration.ofSeconds(61));
        return sandbox.awaitState(withdrawal, "pending/deduct_done");
    }
}
