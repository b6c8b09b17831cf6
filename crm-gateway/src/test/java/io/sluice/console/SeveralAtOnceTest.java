package io.sluice.console;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.CloseCase;
import io.sluice.rules.cases.OpenCase;
import io.sluice.sandbox.Sandbox;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Each of several ticked rows gets the warnings and the refusals that it would get on its own page. */
class SeveralAtOnceTest extends InTheDemo {

    @Test
    void transfersAreStartedEachByItsOwnRules() {
        Sandbox.Holder holder = sandbox.holder("manual", "1234", "100.00");
        List<JsonNode> all = Stream.of("31.00", "32.00", "33.00")
                .map(amount -> sandbox.start("/v1/withdrawals", holder.amount(amount)))
                .toList();
        JsonNode plain = all.get(0);
        JsonNode overtaken = all.get(1);
        JsonNode inDoubt = all.get(2);
        sandbox.advance(Duration.ofSeconds(61));
        all.forEach(one -> sandbox.awaitState(one, "pending/deduct_done"));
        browser.alter("/v1/procedures/" + id(inDoubt), Map.of("attention", "bank_contradiction"));
        browser.go("transfers");
        all.forEach(one -> tick("procedures/" + id(one)));

        changeManual("pause");
        try {
            browser.press(".chosen", "Start transfer");
            browser.shows("dialog li", "31.00", "Its channel, manual, is paused.");
        } finally {
            changeManual("resume");
        }
        browser.shows("dialog li", "33.00", "Open this one to decide it.");
        browser.shows("dialog", "Total 63.00", "Start transfer (2)");
        sandbox.act(sandbox.operator2, overtaken, "start_transfer").expect(200);
        confirm("1 of 3 went through");

        browser.shows("dialog li", "32.00", "You saw version");
        assertThat(Stream.of(plain, overtaken)
                        .map(one -> sandbox.reread(one).get("owner").asString()))
                .containsExactly("supervisor1", "operator2");
        assertThat(state(sandbox.reread(inDoubt))).isEqualTo("pending/deduct_done");
        assertThat(sandbox.balance(holder)).isEqualTo("4.00/0.00/96.00");
        sandbox.act(sandbox.supervisor1, plain, "transfer_done", "transfer_ref_id", "SEVERAL-1")
                .expect(200);
        sandbox.act(sandbox.operator2, overtaken, "transfer_done", "transfer_ref_id", "SEVERAL-2")
                .expect(200);
        sandbox.act(sandbox.supervisor1, inDoubt, "cancel").expect(200);
    }

    @Test
    void onlyCasesThatALineCanShowAreResolved() {
        CaseId plain = open(CaseKind.DEAD_LETTER, "A plain one");
        CaseId unanswered = open(CaseKind.DEAD_LETTER, "An unanswered one");
        CaseId unpaid = open(CaseKind.SETTLEMENT_UNPAID, "An unpaid one");
        CaseId automatic = open(CaseKind.CALENDAR_ENDING, "One that closes itself");
        JsonNode deposit = sandbox.report(sandbox.holder("manual", "1234", null), "34.00", "payer_name", "Another");
        sandbox.act(sandbox.supervisor1, deposit, "manual_reject").expect(200);
        List<String> all = List.of(
                plain.toString(),
                unanswered.toString(),
                unpaid.toString(),
                automatic.toString(),
                id(sandbox.cases(deposit).get(0)));
        try {
            sandbox.operator1
                    .post("/v1/cases/" + plain + "/actions/claim", body("remark", "Mine"))
                    .expect(200);
            browser.go("cases");
            all.forEach(one -> tick("cases/" + one));

            browser.press(".chosen", "Resolve");
            browser.shows("dialog li", "A plain one", "With operator1");
            browser.shows("dialog li", "An unpaid one", "Open this one to decide it.");
            browser.shows("dialog li", "34.00", "You cannot do this to it now.");
            browser.shows("dialog li", "One that closes itself", "You cannot do this to it now.");
            browser.fail(unanswered + "/actions/resolve");
            confirm("1 of 5 went through");

            browser.shows("dialog li", "An unanswered one", "It is not known whether this went through.");
            Browser.eventually(() -> assertThat(browser.texts(".chosen")).isEmpty());
            assertThat(all.stream()
                            .map(one -> sandbox.viewer
                                    .get("/v1/cases/" + one)
                                    .get("state")
                                    .asString()))
                    .containsExactly("closed", "open", "open", "open", "open");
        } finally {
            Stream.of(plain, unanswered, unpaid, automatic)
                    .forEach(one -> Sandbox.node()
                            .engine()
                            .submit(new CloseCase(one, "Over."))
                            .block());
        }
    }

    private static CaseId open(CaseKind kind, String summary) {
        CaseId id = CaseId.of(kind, summary);
        Sandbox.node()
                .engine()
                .submit(new OpenCase(id, Case.Finding.of(kind, summary)))
                .block();
        return id;
    }

    private void tick(String page) {
        browser.click("tr:has(a.row[href='#/" + page + "']) .tick input");
    }

    private void confirm(String outcome) {
        browser.type("dialog [name=remark]", "Together");
        browser.click("dialog [type=submit]:enabled");
        browser.shows("dialog h2", outcome);
    }

    private void changeManual(String action) {
        sandbox.supervisor1
                .post("/v1/channels/manual/actions/" + action, body("remark", "For a test"))
                .expect(200);
    }
}
