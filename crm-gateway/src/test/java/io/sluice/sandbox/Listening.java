package io.sluice.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/** An open event stream. */
public final class Listening implements AutoCloseable {
    public record Heard(String id, String name, JsonNode data) {}

    public final java.net.http.HttpHeaders headers;
    /** The id that comes before any event. */
    public final CompletableFuture<String> startedAt = new CompletableFuture<>();

    private final Contract contract;
    private final InputStream body;
    private final BlockingQueue<Heard> events = new LinkedBlockingQueue<>();
    private final CompletableFuture<Void> ended;

    Listening(Contract contract, java.net.http.HttpHeaders headers, InputStream body) {
        this.contract = contract;
        this.headers = headers;
        this.body = body;
        this.ended = CompletableFuture.runAsync(this::read, task -> {
            var thread = new Thread(task);
            thread.setDaemon(true);
            thread.start();
        });
    }

    public List<Heard> take(int count) throws InterruptedException {
        List<Heard> taken = new ArrayList<>();
        while (taken.size() < count) {
            Heard next = events.poll(60, TimeUnit.SECONDS);
            assertThat(next).as("event %d of %d", taken.size() + 1, count).isNotNull();
            Contract.report(contract.faults(
                    "StreamedEvent",
                    Api.JSON.valueToTree(Api.body("id", next.id(), "event", next.name(), "data", next.data()))));
            taken.add(next);
        }
        return taken;
    }

    /** Completes when the server ends the stream in good order. */
    public CompletableFuture<Void> ended() {
        return ended;
    }

    @Override
    public void close() throws IOException {
        body.close();
    }

    private void read() {
        Map<String, String> fields = new HashMap<>();
        new BufferedReader(new InputStreamReader(body, UTF_8)).lines().forEach(line -> {
            if (!line.isEmpty()) {
                String[] parts = line.split(": ?", 2);
                fields.put(parts[0], parts[1]);
            } else if (!fields.containsKey("data")) {
                startedAt.complete(fields.get("id"));
            } else {
                events.add(new Heard(fields.get("id"), fields.get("event"), Api.JSON.readTree(fields.remove("data"))));
            }
        });
    }
}
