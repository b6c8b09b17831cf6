package io.sluice.api;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.state;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.auth.SharedSecret;
import io.sluice.keys.Secret;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import java.io.IOException;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RolesTest {
    private final Sandbox sandbox = Sandbox.shared();

    @Test
    void everyEndpointNeedsATokenAndAViewerCanChangeNothing() {
        var nobody = new Api(sandbox.ready.url(), null);
        JsonNode paths = nobody.get("/v3/api-docs").get("paths");
        assertThat(paths.size()).isGreaterThan(40);

        paths.properties()
                .forEach(path -> path.getValue().propertyNames().forEach(name -> {
                    String method = name.toUpperCase(Locale.ROOT);
                    String url = path.getKey().replace("{version}", "09").replaceAll("\\{\\w+}", "1");
                    nobody.send(method, url, "{}").refused(401, "unauthenticated");
                    if (!method.equals("GET")) {
                        int status = sandbox.viewer
                                .send(method, url, "{}", "Idempotency-Key", "key")
                                .status();
                        // With no such action in the path, there is no such URL either.
                        assertThat(status)
                                .as(method + " " + url)
                                .isIn(path.getKey().contains("{action}") ? List.of(403, 404) : List.of(403));
                    }
                }));
        nobody.send("GET", "/actuator/prometheus", null).refused(401, "unauthenticated");
        nobody.send("GET", "/actuator/health/../prometheus", null).refused(401, "unauthenticated");
        assertThat(nobody.get("/actuator/health/readiness").get("status").asString())
                .isEqualTo("UP");
    }

    @ParameterizedTest
    @CsvSource({
        "POST, /v1/withdrawals, service",
        "POST, /v1/deposits, service",
        "POST, /v1/accounts, service",
        "POST, /v1/reviews, service",
        "POST, /v1/allocations, operator1 supervisor1",
        "POST, /v1/accounts/1/actions/suspend, supervisor1",
        "POST, /v1/channels/airstar/actions/pause, supervisor1",
        "PUT, /v1/policy, admin",
        "POST, /v1/blacklist/add, admin",
        "PUT, /v1/calendars/HKEX/2030, admin",
        "PUT, /v1/duty, operator1 supervisor1",
        "POST, /sandbox/clock, admin"
    })
    void onlyTheRightRolesGetPastTheDoor(String method, String path, String allowed) {
        for (String person : List.of("service", "viewer", "operator1", "supervisor1", "admin")) {
            int status = sandbox.as(person)
                    .send(method, path, "{}", "Idempotency-Key", "key")
                    .status();
            assertThat(status).as(person).isEqualTo(allowed.contains(person) ? 422 : 403);
        }
    }

    @Test
    void aTokenThatIsForgedExpiredOrTheSystemsOwnIsRefused() throws IOException {
        Actor viewer = Actor.of("viewer", Role.VIEWER);
        Instant later = Instant.now().plusSeconds(600);
        String[] parts = sandbox.viewer.token().split("\\.", -1);
        String unsigned = Base64.getUrlEncoder().withoutPadding().encodeToString("{\"alg\":\"none\"}".getBytes(UTF_8));

        for (String token : List.of(
                "nonsense",
                unsigned + "." + parts[1] + ".",
                parts[0] + "." + sandbox.admin.token().split("\\.", -1)[1] + "." + parts[2],
                new SharedSecret(Secret.random()).issue(viewer, later),
                sandbox.as(viewer, Instant.now().minusSeconds(1)).token(),
                sandbox.as(Actor.of("system", Role.SUPERVISOR), later).token())) {
            new Api(sandbox.ready.url(), token)
                    .send("GET", "/v1/accounts", null)
                    .refused(401, "unauthenticated");
        }
        sandbox.as(Actor.of("no role"), later).send("GET", "/v1/accounts", null).refused(403, "forbidden");
    }

    @Test
    void noRouteLetsOnePersonApproveTheirOwnRequestOrCountTwice() throws IOException {
        Instant later = Instant.now().plusSeconds(600);
        Sandbox.Holder holder = sandbox.holder("airstar", "1234", null);
        JsonNode funds = sandbox.report(holder, "9000000.00");
        sandbox.vote(sandbox.supervisor1, funds, "approve").expect(200);
        sandbox.vote(sandbox.supervisor2, funds, "approve").expect(200);
        JsonNode large = sandbox.withdraw(holder, "8000000.01");

        Api requester = sandbox.as(Actor.of("service", Role.SUPERVISOR), later);
        Api robot = sandbox.as(Actor.of("robot", Role.SERVICE, Role.SUPERVISOR), later);
        for (Api refused : List.of(requester, robot, sandbox.operator1, sandbox.admin)) {
            sandbox.vote(refused, large, "approve").refused(403, "forbidden");
            sandbox.act(refused, large, "manual_confirm").refused(403, "forbidden");
        }
        sandbox.act(sandbox.supervisor1, large, "manual_confirm").expect(202);
        sandbox.act(sandbox.supervisor1, large, "manual_confirm").refused(403, "forbidden");
        sandbox.vote(sandbox.supervisor1, large, "approve").refused(403, "forbidden");
        sandbox.vote(sandbox.supervisor1, large, "claim").refused(403, "forbidden");
        sandbox.act(sandbox.supervisor1, large, "force", "mode", "complete").refused(409, "illegal_transition");
        assertThat(state(sandbox.reread(large))).isEqualTo("new/manual_confirm");

        sandbox.vote(sandbox.supervisor2, large, "approve").expect(200);
        sandbox.awaitState(large, "end_ok/transfer_done");

        JsonNode reversal = sandbox.act(sandbox.supervisor1, large, "reverse").expect(202);
        sandbox.act(sandbox.supervisor1, large, "reverse").expect(202);
        sandbox.vote(sandbox.supervisor1, reversal, "approve").refused(403, "forbidden");
        sandbox.vote(sandbox.operator1, reversal, "approve").refused(403, "forbidden");
        assertThat(state(sandbox.reread(large))).isEqualTo("end_ok/transfer_done");

        Api both = sandbox.as(Actor.of("both", Role.ADMIN, Role.SUPERVISOR), later);
        JsonNode policy = both.get("/v1/policy");
        JsonNode proposal = both.send(
                        "PUT",
                        "/v1/policy",
                        body("currencies", policy.get("currencies"), "sla", policy.get("sla"), "remark", "Again"))
                .expect(202);
        sandbox.vote(both, proposal, "approve").refused(403, "forbidden");
        sandbox.vote(sandbox.supervisor1, proposal, "approve").expect(200);
        assertThat(both.get("/v1/policy").get("version").asInt())
                .isEqualTo(policy.get("version").asInt() + 1);
    }
}
