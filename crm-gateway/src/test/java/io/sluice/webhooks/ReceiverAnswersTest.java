package io.sluice.webhooks;

import static io.sluice.sandbox.Api.body;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.sluice.servers.Fleet;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ReceiverAnswersTest {
    @Test
    void aReceiverIsLeftAloneForAsLongAsItAsksAndPausedOnceItIsGone(@TempDir Path folder) throws IOException {
        List<Long> callNanos = new CopyOnWriteArrayList<>();
        var receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            callNanos.add(System.nanoTime());
            exchange.getResponseHeaders().set("Retry-After", "2");
            exchange.sendResponseHeaders(callNanos.size() == 1 ? 429 : 410, -1);
            exchange.close();
        });
        receiver.start();
        String url = "http://127.0.0.1:" + receiver.getAddress().getPort();
        try (var fleet = new Fleet(folder)) {
            var node = fleet.start("--sluice.webhooks.allowed-hosts=" + url);
            JsonNode made = node.admin
                    .post("/v1/webhooks", body("url", url + "/hook", "event_types", List.of("procedure")))
                    .expect(201);
            node.report(node.holder("manual", "1234", null), "1.00");

            JsonNode paused = Rig.eventually(
                    () -> node.admin.get("/v1/webhooks/" + made.get("id").asString()),
                    now -> now.get("paused").asBoolean());

            assertThat(paused.get("failure").asString()).endsWith("HTTP 410, so the webhook has been paused");
            assertThat(callNanos).hasSize(2);
            assertThat(Duration.ofNanos(callNanos.get(1) - callNanos.get(0)))
                    .isGreaterThanOrEqualTo(Duration.ofSeconds(2));
        } finally {
            receiver.stop(0);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "120 | PT2M",
                "Mon, 01 Mar 2027 00:10:00 GMT | PT10M",
                "999999999999999999 | PT1H",
                "soon | PT0S",
                "| PT0S"
            })
    void retryAfterIsSecondsOrADateAndAtMostAnHour(String header, Duration wait) {
        assertThat(Receiver.retryAfter(header, Instant.parse("2027-03-01T00:00:00Z")))
                .isEqualTo(wait);
    }
}
