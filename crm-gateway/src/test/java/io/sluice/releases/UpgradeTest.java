package io.sluice.releases;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.demo.Demo;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Listening;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.servers.Endpoint;
import io.sluice.storage.store.StoredJson;
import io.sluice.storage.store.StoredTypes;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Today's Sluice on what each release left behind. The tests that only look come before those that move money. */
@ParameterizedClass(name = "from {0}")
@MethodSource("io.sluice.releases.Release#all")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class UpgradeTest {
    private static final Map<String, List<String>> READS = Map.of(
            "procedures", List.of("", "/flows", "/postings", "/bank-messages"),
            "accounts", List.of("", "/entries", "/history"),
            "bank-accounts", List.of(""),
            "reviews", List.of("", "/history"),
            "cases", List.of("", "/history"),
            "reconciliations", List.of("", "/differences", "/items"),
            "settlements", List.of("", "/lines"),
            "split-rules", List.of(""),
            "authorisations", List.of(""),
            "payment-files", List.of(""));

    @TempDir
    static Path folders;

    private static Endpoint receiver;
    private static Demo demo;
    private static Sandbox sandbox;

    @Parameter
    Release release;

    @BeforeParameterizedClassInvocation
    static void upgrade(Release release) throws Exception {
        Path folder = folders.resolve(release.version());
        receiver = new Endpoint();
        demo = release.upgrade(folder, "--sluice.webhooks.allowed-hosts=" + receiver.url());
        sandbox = new Sandbox(folder);
    }

    @AfterParameterizedClassInvocation
    static void stop() {
        demo.close();
        receiver.close();
    }

    @Test
    @Order(1)
    void noBalanceHasChangedAndTheAuditIsClean() throws IOException {
        // The one thing that goes on by itself: the node asks the bank about the call that the kill cut short.
        JsonNode cutShort = sandbox.awaitState(procedure("call_under_way"), "end_ok/transfer_done");
        assertThat(sandbox.atBank(cutShort))
                .extracting(booking -> booking.get("submissions").asInt())
                .containsExactly(1);

        release.notes()
                .get("balances")
                .forEachEntry((account, balance) ->
                        assertThat(balance(account)).as("account " + account).isEqualTo(balance.asString()));
        assertThat(sandbox.findings()).isEmpty();
    }

    @Test
    @Order(1)
    void everyStoredRowReadsWithNothingMissing() throws ReflectiveOperationException {
        for (StoredTypes.Json column : StoredTypes.json()) {
            for (String json : sandbox.database().column(column.select())) {
                assertWhole(column.path(), StoredJson.read(json, column.type()));
            }
        }
    }

    @Test
    @Order(1)
    void whoeverWasPaidFindsTheProcedure() {
        List<String> paid = sandbox.database().column("""
                SELECT DISTINCT posting.account_id || ' ' || id FROM posting JOIN procedure ON id = procedure_id
                WHERE posting.account_id NOT IN (0, procedure.account_id)""");
        assertThat(paid)
                .isNotEmpty()
                .map(pair -> pair.split(" ", -1))
                .allSatisfy(pair -> assertThat(sandbox.viewer.list("/v1/procedures?limit=1000&account_id=" + pair[0]))
                        .extracting(Sandbox::id)
                        .contains(pair[1]));
    }

    @Test
    @Order(1)
    void everyRecordIsServed() {
        READS.forEach((kind, parts) -> {
            List<JsonNode> records = sandbox.operator1.list("/v1/" + kind + "?limit=1000");
            assertThat(records).as(kind).isNotEmpty();
            records.forEach(one -> parts.forEach(part -> sandbox.operator1.get("/v1/" + kind + "/" + id(one) + part)));
        });
        assertThat(sandbox.viewer.list("/v1/differences")).isNotEmpty();
        assertThat(sandbox.operator1.list("/v1/imports/" + noted("import_applied", "import") + "/rows"))
                .hasSize(5);
        assertThat(sandbox.viewer.get("/v1/suspense").at("/data/0/amount").asString())
                .isEqualTo("60.00");
    }

    @Test
    @Order(1)
    void oldRecordsAreFoundByNameAmountAndLastFourAndListsNameTheirCustomers() {
        JsonNode old = sandbox.reread(procedure("finished"));
        String number = sandbox.viewer
                .get("/v1/bank-accounts/" + noted("finished", "bank_account"))
                .get("number")
                .asString();
        String search = "/v1/procedures?limit=1000&holder_name=%s&amount=%s&last_four=%s"
                .formatted(
                        old.get("holder_name").asString().replace(' ', '+'),
                        old.get("amount").asString(),
                        number.replace("*", ""));
        assertThat(sandbox.viewer.list(search)).extracting(Sandbox::id).contains(id(old));

        for (String kind : List.of("procedures", "cases", "settlements", "settlement-schedules", "authorisations")) {
            assertThat(sandbox.viewer.list("/v1/" + kind + "?limit=1000"))
                    .as(kind)
                    .filteredOn(one -> one.hasNonNull("account_id"))
                    .isNotEmpty()
                    .allSatisfy(one -> assertThat(one.get("holder_name"))
                            .isEqualTo(sandbox.viewer
                                    .get("/v1/accounts/" + one.get("account_id").asString())
                                    .get("holder_name")));
        }
    }

    @Test
    @Order(1)
    void everyOldRequestIsARepeat() {
        long before = sandbox.database().number("SELECT count(*) FROM procedure");
        for (JsonNode request : release.notes().get("requests")) {
            Api.Reply again = sandbox.as(request.get("by").asString())
                    .post(
                            request.get("path").asString(),
                            request.get("body"),
                            "Idempotency-Key",
                            request.get("key").asString());
            assertThat(again.status()).as("%s gave %s", request, again.text()).isEqualTo(200);
            assertThat(id(again.json())).isEqualTo(id(request));
        }
        var holder = new Holder("", noted("finished", "account"), noted("finished", "bank_account"));
        for (String task : List.of("task-1", "imported-task")) {
            sandbox.service
                    .post("/v1/withdrawals", holder.amount("3.00", "task_id", task), "Idempotency-Key", task)
                    .refused(409, "duplicate_business_key");
        }
        assertThat(sandbox.database().number("SELECT count(*) FROM procedure")).isEqualTo(before);
    }

    @Test
    @Order(1)
    void oldCursorsCarryOnWhereTheyWere() throws Exception {
        JsonNode page = release.notes().get("page");
        assertThat(sandbox.viewer.list(page.get("path").asString()))
                .extracting(procedure -> procedure.get("id"))
                .containsExactlyElementsOf(page.get("ids"));

        JsonNode events = release.notes().get("events");
        try (Listening stream = sandbox.viewer.listen(
                "/v1/events", "Last-Event-ID", events.get("after").asString())) {
            for (JsonNode expected : events.get("next")) {
                Listening.Heard heard = stream.take(1).get(0);
                assertThat(heard.id()).isEqualTo(id(expected));
                assertThat(heard.data().properties())
                        .containsAll(expected.get("data").properties());
            }
        }
    }

    @Test
    @Order(1)
    void oldHistoryIsStillSealed() throws IOException {
        String change = "UPDATE flow_run SET operator = reverse(operator) WHERE version = 1 AND procedure_id = "
                + noted("finished", "procedure");
        sandbox.database().tamper(change);
        List<String> findings = sandbox.findings();
        sandbox.database().tamper(change);

        assertThat(findings).singleElement().asString().contains("its seal does not match");
    }

    @Test
    @Order(2)
    void theWebhookGetsWhatItMissedUnderItsOldSecret() throws Exception {
        var resume = body("url", receiver.url() + "/ended", "paused", false);
        sandbox.admin
                .send("PATCH", "/v1/webhooks/" + noted("webhook", "webhook"), resume)
                .expect(200);

        String taken = sandbox.viewer
                .list("/v1/procedures?account_id=" + noted("webhook", "account"))
                .get(0)
                .get("id")
                .asString();
        List<Endpoint.Call> calls = Rig.eventually(
                () -> receiver.calls("/ended"), all -> subjects(all).contains(noted("quoted_key", "procedure")));
        assertThat(subjects(calls)).doesNotContain(taken);
        new com.standardwebhooks.Webhook(noted("webhook", "secret"))
                .verify(calls.get(0).text(), calls.get(0).headers());
    }

    @Test
    @Order(2)
    void whatWaitedForPeopleIsFinishedByThem() throws IOException {
        JsonNode halfSigned = sandbox.reread(procedure("half_signed"));
        sandbox.vote(sandbox.supervisor1, halfSigned, "approve").refused(403, "forbidden");
        sandbox.vote(sandbox.supervisor2, halfSigned, "approve").expect(200);
        ends("half_signed", "end_ok/transfer_done", "500000.00");

        sandbox.act(sandbox.service, procedure("hold"), "capture").expect(200);
        assertThat(balance(noted("hold-payee", "account"))).isEqualTo("42.00/0.00/0.00");

        String download = "/v1/payment-files/" + noted("payment_file", "file") + "/pain.001.001.09.xml";
        assertThat(sandbox.operator1.send("GET", download, null).text())
                .isEqualTo(Files.readString(release.file("payment-file.xml")));
        sandbox.act(sandbox.operator1, procedure("payment_file"), "transfer_done", "transfer_ref_id", "F1")
                .expect(200);
        ends("payment_file", "end_ok/transfer_done", "35.00");

        approve("action_waiting");
        assertThat(state(sandbox.reread(procedure("action_waiting")))).startsWith("end_reverse");

        approve("outside_review");
        approve("import_waiting");
        Rig.eventually(
                () -> sandbox.viewer.list("/v1/accounts?user_id=late"),
                found -> found.size() == 1 && balance(id(found.get(0))).equals("7.77/0.00/0.00"));
    }

    @Test
    @Order(3)
    void whatWaitedForABankIsFinishedWhenItAnswers() throws IOException {
        List.of("unknown_outcome", "payout_at_bank", "pull_at_bank", "split_at_provider")
                .forEach(story -> bankPays(procedure(story)));
        JsonNode refund = Api.JSON.valueToTree(body("id", noted("split_at_provider", "refund")));
        sandbox.advanceUntil(refund, Duration.ofSeconds(30), now -> state(now).equals("pending/accepted"));
        bankPays(refund);

        ends("unknown_outcome", "end_ok/transfer_done", "30.00");
        ends("payout_at_bank", "end_ok/transfer_done", "0.00");
        ends("pull_at_bank", "end_ok/deposit_ok", "45.00");
        assertThat(balance(noted("split_at_provider", "merchant_account"))).isEqualTo("792.00/0.00/0.00");
        assertThat(sandbox.viewer
                        .get("/v1/cases/" + noted("unknown_outcome", "case"))
                        .get("state")
                        .asString())
                .isEqualTo("closed");
        String payAgain = "/v1/accounts/" + noted("payout_paid", "account") + "/settlement-schedule/actions/run";
        assertThat(sandbox.service.post(payAgain, null).status()).isEqualTo(204);
        assertThat(sandbox.findings()).isEmpty();
    }

    private void bankPays(JsonNode procedure) {
        JsonNode now = sandbox.reread(procedure);
        String path = "/sandbox/banks/%s/transfers/%s/resolve"
                .formatted(now.get("channel").asString(), Recording.reference(now));
        assertThat(sandbox.admin
                        .post(path, body("outcome", "paid"))
                        .expect(200)
                        .get("submissions")
                        .asInt())
                .isOne();
        sandbox.advanceUntil(now, Duration.ofMinutes(1), later -> state(later).startsWith("end_ok"));
    }

    private void approve(String story) {
        JsonNode asked = Api.JSON.valueToTree(body("review_id", noted(story, "review")));
        assertThat(sandbox.vote(sandbox.supervisor1, asked, "approve")
                        .expect(200)
                        .get("state")
                        .asString())
                .isEqualTo("APPROVED");
    }

    private void ends(String story, String state, String available) {
        sandbox.awaitState(procedure(story), state);
        assertThat(balance(noted(story, "account"))).as(story).isEqualTo(available + "/0.00/0.00");
    }

    private String noted(String story, String name) {
        return release.story(story).required(name).asString();
    }

    private JsonNode procedure(String story) {
        return Api.JSON.valueToTree(body("id", noted(story, "procedure")));
    }

    private static String balance(String account) {
        return sandbox.balance(new Holder("", account, ""));
    }

    private static List<String> subjects(List<Endpoint.Call> calls) {
        return calls.stream().map(call -> call.json().get("subject").asString()).toList();
    }

    /** A field that was added after the row was written must have a default, or be one that may be null. */
    private static void assertWhole(String path, Object value) throws ReflectiveOperationException {
        if (value instanceof Map<?, ?> map) {
            assertWhole(path, map.values());
        } else if (value instanceof Collection<?> items) {
            for (Object item : items) {
                assertWhole(path, item);
            }
        } else if (value instanceof Record) {
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                var accessor = component.getAccessor();
                accessor.setAccessible(true);
                Object part = accessor.invoke(value);
                String place = path + "." + component.getName();
                assertThat(part != null || component.getAnnotatedType().isAnnotationPresent(Nullable.class))
                        .as("Old rows lack %s. Make it @Nullable, give it a default, or fill it in a migration", place)
                        .isTrue();
                assertWhole(place, part);
            }
        }
    }
}
