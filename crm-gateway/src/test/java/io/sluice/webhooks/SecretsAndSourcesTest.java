package io.sluice.webhooks;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.standardwebhooks.exceptions.WebhookVerificationException;
import io.sluice.database.Migrations;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.servers.Endpoint;
import io.sluice.servers.Fleet;
import io.sluice.testing.Rig;
import io.sluice.testing.TestDatabase;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class SecretsAndSourcesTest {
    @Test
    void aReplacedSecretSignsForADayAndEventsNameTheirDeployment(@TempDir Path folder) throws Exception {
        try (var receiver = new Endpoint();
                var fleet = new Fleet(folder)) {
            Fleet.Member node = fleet.start("--sluice.webhooks.allowed-hosts=" + receiver.url());
            JsonNode webhook = node.admin
                    .post(
                            "/v1/webhooks",
                            body("url", receiver.url() + "/in", "event_types", List.of("procedure.end_ok")))
                    .expect(201);
            JsonNode replaced = node.admin
                    .post("/v1/webhooks/" + id(webhook) + "/secret", null)
                    .expect(200);

            node.holder("manual", "1234", "1.00");
            Endpoint.Call during = receiver.awaitTaken("/in", 1).get(0);
            verify(webhook, during);
            verify(replaced, during);

            fleet.database.execute(
                    "UPDATE webhook SET revision = revision + 1, previous_secret_until = previous_secret_until - interval '1 day'");
            String later = id(node.report(node.holder("manual", "1234", null), "2.00"));
            Endpoint.Call after = Rig.eventually(
                            () -> receiver.calls("/in").stream()
                                    .filter(call -> call.json()
                                            .get("subject")
                                            .asString()
                                            .equals(later))
                                    .toList(),
                            calls -> !calls.isEmpty())
                    .get(0);
            verify(replaced, after);
            assertThatThrownBy(() -> verify(webhook, after)).isInstanceOf(WebhookVerificationException.class);

            TestDatabase another = TestDatabase.empty();
            Migrations.apply(another.address());
            String source = "SELECT source FROM event_source";
            assertThat(after.json().get("source").asString())
                    .isIn(fleet.database.column(source))
                    .isNotIn(another.column(source));
        }
    }

    @Test
    void aRegistrationThatIsRepeatedUnderItsKeyMakesOneWebhook(@TempDir Path folder) throws Exception {
        try (var receiver = new Endpoint();
                var fleet = new Fleet(folder)) {
            Api admin = fleet.start("--sluice.webhooks.allowed-hosts=" + receiver.url()).admin;
            var request = body("url", receiver.url() + "/in", "event_types", List.of("case"));
            String[] key = {"Idempotency-Key", "once"};

            JsonNode first = admin.post("/v1/webhooks", request, key).expect(201);
            JsonNode again = admin.post("/v1/webhooks", request, key).expect(200);
            admin.post("/v1/webhooks", Api.with(request, "description", "Another"), key)
                    .refused(422, "idempotency_key_reused");

            assertThat(again.get("secret")).isEqualTo(first.required("secret"));
            assertThat(admin.list("/v1/webhooks")).extracting(Sandbox::id).containsExactly(id(first));
            admin.post("/v1/webhooks/" + id(first) + "/secret", null).expect(200);
            assertThat(admin.post("/v1/webhooks", request, key).expect(200).has("secret"))
                    .isFalse();
        }
    }

    private static void verify(JsonNode withSecret, Endpoint.Call call) throws Exception {
        new com.standardwebhooks.Webhook(withSecret.get("secret").asString()).verify(call.text(), call.headers());
    }
}
