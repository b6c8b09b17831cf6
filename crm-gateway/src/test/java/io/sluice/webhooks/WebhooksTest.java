package io.sluice.webhooks;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Contract;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.servers.Endpoint;
import io.sluice.servers.Endpoint.Call;
import io.sluice.servers.Fleet;
import io.sluice.servers.Fleet.Member;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class WebhooksTest {
    private static Endpoint receiver;
    private static Fleet fleet;
    private static Member node;

    private final Holder holder = node.holder("manual", "1234", null);

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        receiver = new Endpoint();
        fleet = new Fleet(folder);
        node = fleet.start("--sluice.webhooks.allowed-hosts=" + receiver.url());
    }

    @AfterAll
    static void stop() throws IOException {
        fleet.close();
        receiver.close();
    }

    @AfterEach
    void deleteAll() {
        for (JsonNode webhook : node.admin.list("/v1/webhooks")) {
            assertThat(node.admin.send("DELETE", path(webhook), null).status()).isEqualTo(204);
            node.admin.send("GET", path(webhook), null).refused(404, "not_found");
        }
        receiver.status = (path, body) -> 200;
    }

    @Test
    void eachGetsItsOwnTypesSignedAndADeadOneSlowsNoOther() throws Exception {
        receiver.status = (path, body) -> path.equals("/dead") ? Endpoint.SILENCE : 200;
        register("/dead", "procedure");
        JsonNode all = register("/all", "procedure");
        register("/ends", "procedure.end_ok");
        register("/reviews", "review");
        for (int n = 0; n < 10; n++) {
            node.report(holder, "1.00");
        }
        node.service
                .post("/v1/reviews", body("transaction_id", "r", "amount", "1", "ccy", "HKD"))
                .expect(201);

        String secret = all.get("secret").asString();
        Map<String, List<Integer>> versions = new HashMap<>();
        for (Call call : receiver.awaitTaken("/all", 30)) {
            new com.standardwebhooks.Webhook(secret).verify(call.text(), call.headers());
            Contract.checkCloudEvent(node.viewer, call.json());
            versions.computeIfAbsent(call.json().get("subject").asString(), subject -> new ArrayList<>())
                    .add(call.json().at("/data/version").asInt());
        }
        assertThat(versions.values()).hasSize(10).containsOnly(List.of(1, 2, 3));
        assertThat(receiver.awaitTaken("/ends", 10))
                .allMatch(call -> call.json().at("/data/status").asString().equals("end_ok"));
        assertThat(receiver.awaitTaken("/reviews", 1))
                .allMatch(call -> call.json().get("type").asString().equals("io.sluice.review"));
        assertThat(receiver.calls("/dead"))
                .allMatch(call -> call.json().at("/data/version").asInt() == 1);

        assertThat(node.admin.get(path(all)).has("secret")).isFalse();
        assertThat(fleet.database.column("SELECT webhook::text FROM webhook UNION ALL SELECT data FROM audit_entry"))
                .noneMatch(row -> row.contains(secret.substring("whsec_".length(), 30)));
        assertThat(node.findings()).isEmpty();
    }

    @Test
    void aRefusedEventIsShownAndSentAgainAndARedirectIsNotFollowed() {
        receiver.status = (path, body) -> 307;
        JsonNode webhook = register("/moved", "procedure");
        node.report(holder, "1.00");
        JsonNode failing = Rig.eventually(() -> node.admin.get(path(webhook)), now -> now.hasNonNull("failure"));
        assertThat(failing.get("failure").asString()).endsWith("was answered with HTTP 307");
        assertThat(failing.get("commits_behind").asInt()).isPositive();

        receiver.status = (path, body) -> 200;
        assertThat(receiver.awaitTaken("/moved", 3).stream()
                        .map(call -> call.json().at("/data/version").asInt()))
                .containsExactly(1, 2, 3);
        assertThat(receiver.calls("/moved").get(0).headers().get("webhook-id"))
                .isEqualTo(receiver.awaitTaken("/moved", 1).get(0).headers().get("webhook-id"));
        Rig.eventually(
                () -> node.admin.get(path(webhook)),
                now -> !now.hasNonNull("failure") && now.get("commits_behind").asInt() == 0);
        assertThat(receiver.calls("/elsewhere")).isEmpty();
    }

    @Test
    void aReplaySkipsAnEventThatIsNeverTakenOrSendsEventsAgainUnderTheNewSecret() throws Exception {
        receiver.status = (path, body) -> body.contains("\"version\":1,") ? 400 : 200;
        JsonNode webhook = register("/replay", "procedure");
        node.report(holder, "1.00");
        String stuck = Rig.eventually(() -> node.admin.get(path(webhook)), now -> now.hasNonNull("failure"))
                .get("failure")
                .asString()
                .split(" ", -1)[1];

        node.admin.post(path(webhook) + "/replay", body("after", stuck)).expect(200);
        List<String> first =
                receiver.awaitTaken("/replay", 2).stream().map(Call::text).toList();
        Rig.eventually(() -> node.admin.get(path(webhook)).get("commits_behind").asInt(), behind -> behind == 0);

        node.admin.send("PATCH", path(webhook), body("paused", true)).expect(200);
        String secret = node.admin
                .post(path(webhook) + "/secret", null)
                .expect(200)
                .get("secret")
                .asString();
        node.admin.post(path(webhook) + "/replay", body("after", stuck)).expect(200);
        node.admin.send("PATCH", path(webhook), body("paused", false)).expect(200);

        List<Call> again = receiver.awaitTaken("/replay", 4).subList(2, 4);
        assertThat(again.stream().map(Call::text)).isEqualTo(first);
        for (Call call : again) {
            new com.standardwebhooks.Webhook(secret).verify(call.text(), call.headers());
        }
        assertThat(fleet.database.column(
                        "SELECT action FROM audit_entry WHERE subject_id = 'webhook:%s' ORDER BY batch_id"
                                .formatted(id(webhook))))
                .containsExactly("registered", "replayed", "changed", "secret_replaced", "replayed", "changed");
        node.admin.post(path(webhook) + "/replay", body("after", "9-1-0")).refused(422, "invalid_request");
    }

    @Test
    void aTypeThatIsAddedCountsFromItsAnswerOn() {
        JsonNode webhook = register("/wider", "procedure.end_reject");
        node.report(holder, "1.00");
        Rig.eventually(() -> node.admin.get(path(webhook)).get("commits_behind").asInt(), behind -> behind == 0);

        for (int round = 1; round <= 3; round++) {
            node.admin
                    .send("PATCH", path(webhook), body("event_types", List.of("procedure.end_ok")))
                    .expect(200);
            String deposit = id(node.report(holder, "1.00"));
            Rig.eventually(
                    () -> receiver.calls("/wider"),
                    calls -> calls.stream()
                            .anyMatch(call ->
                                    call.json().get("subject").asString().equals(deposit)));
            node.admin
                    .send("PATCH", path(webhook), body("event_types", List.of("procedure.end_reject")))
                    .expect(200);
            Rig.eventually(
                    () -> node.admin.get(path(webhook)).get("commits_behind").asInt(), behind -> behind == 0);
        }
    }

    @Test
    void onlyAnAdminRegistersAndOnlyForAnAllowedHost() throws IOException {
        node.supervisor1
                .post("/v1/webhooks", body("url", receiver.url(), "event_types", List.of("case")))
                .refused(403, "forbidden");
        for (List<String> types : List.of(List.<String>of(), List.of("cases"), Arrays.asList("case", null))) {
            node.admin
                    .post("/v1/webhooks", body("url", receiver.url(), "event_types", types))
                    .refused(422, "invalid_request");
        }
        try (var other = new Endpoint()) {
            JsonNode webhook = register("/allowed", "procedure");
            String host = receiver.url().substring("http://".length());
            for (String url :
                    List.of(other.url(), "https://" + host, other.url().replace("//", "//" + host + "@"), host)) {
                node.admin
                        .post("/v1/webhooks", body("url", url, "event_types", List.of("case")))
                        .refused(422, "invalid_request");
                node.admin.send("PATCH", path(webhook), body("url", url)).refused(422, "invalid_request");
            }

            // As if its host had since been taken off the list.
            fleet.database.execute("UPDATE webhook SET revision = revision + 1, url = '" + other.url() + "/'");
            assertThat(Rig.eventually(() -> node.admin.get(path(webhook)), now -> now.hasNonNull("failure"))
                            .get("failure")
                            .asString())
                    .contains("not in sluice.webhooks.allowed-hosts");
        }
    }

    private static JsonNode register(String path, String type) {
        // A webhook starts at the feed's end, which must by then be past what earlier tests committed.
        Rig.eventually(
                () -> fleet.database.number("SELECT count(*) FROM batch WHERE position IS NULL"),
                waiting -> waiting == 0);
        return node.admin
                .post("/v1/webhooks", body("url", receiver.url() + path, "event_types", List.of(type)))
                .expect(201);
    }

    private static String path(JsonNode webhook) {
        return "/v1/webhooks/" + id(webhook);
    }
}
