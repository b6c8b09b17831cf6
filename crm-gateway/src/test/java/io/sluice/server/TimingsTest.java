package io.sluice.server;

import static io.sluice.sandbox.Api.body;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.servers.Fleet;
import io.sluice.servers.Fleet.Member;
import io.sluice.testing.Rig;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The specification's times and thresholds are defaults. */
class TimingsTest {
    @TempDir
    Path folder;

    @Test
    void eachFollowsItsSetting() throws Exception {
        try (var fleet = new Fleet(folder).withBank("airstar")) {
            Member node = fleet.start("--sluice.timings.nightly-checks=04:30", "--sluice.timings.busy-attempts=1");
            Rig.eventually(() -> fleet.database.column("""
                            SELECT to_char(wake_at AT TIME ZONE 'Asia/Hong_Kong', 'HH24:MI') FROM job
                            WHERE subject IN ('routine:nightly audit', 'routine:check merchants')"""), List.of("04:30", "04:30")::equals);

            node.start(
                    "/v1/withdrawals", node.holder("airstar", "0008", "100.00").amount("1.00"));
            List<String> calls = Rig.eventually(
                    () -> {
                        fleet.clock.advance(Duration.ofSeconds(1));
                        return fleet.database.column("SELECT kind FROM bank_message ORDER BY revision");
                    },
                    all -> all.size() >= 2);
            assertThat(calls).as("a busy bank is asked, and not tried again").startsWith("submit", "query");

            JsonNode policy = node.admin.get("/v1/policy");
            var sla = policy.get("sla").deepCopy().asObject().put("assign_target_percent", 101);
            var proposal = body("currencies", policy.get("currencies"), "sla", sla, "remark", "Stricter");
            node.admin.send("PUT", "/v1/policy", proposal).refused(422, "invalid_request");
            sla.put("assign_target_percent", 99).remove("decide_target_percent");
            node.vote(
                            node.supervisor1,
                            node.admin.send("PUT", "/v1/policy", proposal).expect(202),
                            "approve")
                    .expect(200);
            Rig.eventually(
                    () -> node.viewer
                            .get("/v1/reviews/sla")
                            .get("assign_target_percent")
                            .asInt(),
                    target -> target == 99);
            assertThat(node.viewer
                            .get("/v1/policy")
                            .at("/sla/decide_target_percent")
                            .asInt())
                    .isEqualTo(90);
        }
    }

    @ParameterizedTest
    @CsvSource({"stuck-step, 1s", "nightly-checks, 2am", "busy-attempts, 0"})
    void aWrongOneIsNamed(String name, String value) throws Exception {
        try (var fleet = new Fleet(folder)) {
            assertThatThrownBy(() -> fleet.start("--sluice.timings." + name + "=" + value))
                    .hasMessageContaining("sluice.timings." + name + " must be");
        }
    }
}
