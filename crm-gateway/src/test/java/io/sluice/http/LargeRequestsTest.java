package io.sluice.http;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LargeRequestsTest {
    private static final String CALLBACK = "/callbacks/hsbc_edda";
    private static final int MIB = 1 << 20;

    private final Sandbox sandbox = Sandbox.shared();
    private final Api stranger = new Api(sandbox.ready.url(), null);

    @Test
    void strangersHalfSentBodiesUseUpOnlyTheirOwnRoomAndGiveItBack() throws IOException {
        String large = "x".repeat(MIB);
        List<Socket> hogs = new ArrayList<>();
        try {
            // Each reserves four times its length, of an eighth of the heap.
            while (hogs.size() <= Runtime.getRuntime().maxMemory() / 32 / MIB) {
                hogs.add(begin(CALLBACK, MIB));
            }
            // A hog that arrives while a probe holds room is turned away, so each probe brings another.
            Api.Reply refused = Rig.eventually(
                    () -> {
                        hogs.add(begin(CALLBACK, MIB));
                        return stranger.post(CALLBACK, large);
                    },
                    reply -> reply.status() == 503);
            assertThat(refused.headers().firstValue("Retry-After")).isPresent();

            stranger.post(CALLBACK, "{}").refused(401, "unauthenticated");
            withdraw(review("x".repeat(500_000)));
        } finally {
            for (Socket hog : hogs) {
                hog.close();
            }
        }
        Rig.eventually(() -> stranger.post(CALLBACK, large).status(), status -> status == 401);
    }

    @Test
    void aBodyThatSaysItIsTooLargeIsRefusedBeforeItComes() throws IOException {
        try (Socket socket = begin(CALLBACK, MIB + 1)) {
            assertThat(socket.getInputStream().readNBytes(12)).asString(UTF_8).isEqualTo("HTTP/1.1 413");
        }
    }

    @Test
    void aPageEndsEarlyWhenItsRowsAreLargeAndItsCursorMissesNothing() {
        List<JsonNode> made = new ArrayList<>();
        while (made.size() < 25) {
            made.add(review("x".repeat(60_000)));
        }

        String list = "/v1/reviews?limit=1000";
        List<String> seen = new ArrayList<>();
        for (String next = list; next != null; ) {
            Api.Reply page = sandbox.viewer.send("GET", next, null);
            assertThat(page.text().length()).isLessThan(MIB + 300_000);
            JsonNode found = page.expect(200);
            found.get("data").forEach(review -> seen.add(id(review)));
            next = found.hasNonNull("next_cursor")
                    ? list + "&cursor=" + found.get("next_cursor").asString()
                    : null;
        }

        assertThat(seen)
                .doesNotHaveDuplicates()
                .containsAll(made.stream().map(Sandbox::id).toList());
        made.forEach(this::withdraw);
    }

    private JsonNode review(String payload) {
        var request = body("transaction_id", UUID.randomUUID(), "amount", "1", "ccy", "HKD", "payload", payload);
        return sandbox.service.post("/v1/reviews", request).expect(201);
    }

    /** Other tests share this demo's queue. */
    private void withdraw(JsonNode review) {
        sandbox.vote(sandbox.service, Api.JSON.valueToTree(body("review_id", id(review))), "withdraw")
                .expect(200);
    }

    private Socket begin(String path, int length) throws IOException {
        URI node = URI.create(sandbox.ready.url());
        var socket = new Socket(node.getHost(), node.getPort());
        socket.setSoTimeout(60_000);
        socket.getOutputStream()
                .write("POST %s HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\nx"
                        .formatted(path, length)
                        .getBytes(UTF_8));
        return socket;
    }
}
