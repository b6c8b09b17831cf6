package io.sluice.demo;

import static io.sluice.sandbox.Api.body;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sluice.sandbox.Sandbox;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** On a demo of its own, since scenarios leave work lying about. */
class TrafficTest {
    @Test
    void trafficLeavesSomethingInEveryQueueAndEveryScenarioPlays() throws IOException {
        Path folder = Files.createTempDirectory(Path.of("target"), "traffic");
        try (var demo = new Demo(new Demo.Options(folder, 0, Instant.parse("2026-03-02T02:00:00Z"), true, List.of()))) {
            var sandbox = new Sandbox(folder);

            await().atMost(Duration.ofSeconds(60))
                    .pollInterval(Duration.ofMillis(300))
                    .untilAsserted(() -> {
                        demo.clock().moveTo(demo.clock().instant().plusSeconds(20));
                        JsonNode queues = sandbox.viewer.get("/v1/queues");
                        assertThat(List.of("reviews", "attention", "to_pay", "cases", "differences"))
                                .allSatisfy(
                                        queue -> assertThat(queues.get(queue).asInt())
                                                .as(queue)
                                                .isPositive());
                        assertThat(List.of("/v1/suspense", "/v1/settlements", "/v1/procedures?biz_type=refund"))
                                .allSatisfy(path -> assertThat(sandbox.viewer.list(path))
                                        .as(path)
                                        .isNotEmpty());
                    });

            for (JsonNode name : sandbox.admin.list("/sandbox/scenarios")) {
                JsonNode id = sandbox.admin
                        .post("/sandbox/scenarios/" + name.asString(), body())
                        .expect(200)
                        .get("procedure_id");
                if (!id.isNull()) {
                    assertThat(sandbox.viewer
                                    .get("/v1/procedures/" + id.asString())
                                    .get("reason_code")
                                    .asString(""))
                            .as(name.asString())
                            .matches("|bank_.*");
                }
            }
            await().atMost(Duration.ofSeconds(60))
                    .pollInterval(Duration.ofMillis(300))
                    .untilAsserted(() -> {
                        demo.clock().moveTo(demo.clock().instant().plusSeconds(20));
                        assertThat(sandbox.viewer.list("/v1/deposit-notices?state=matched"))
                                .isNotEmpty();
                    });
            assertThat(sandbox.viewer.list("/v1/split-rules")).hasSize(1);
            assertThat(sandbox.findings()).isEmpty();
        } finally {
            TestDatabase.deleteTree(folder);
        }
    }
}
