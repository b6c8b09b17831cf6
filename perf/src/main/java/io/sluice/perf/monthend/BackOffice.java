package io.sluice.perf.monthend;

import io.sluice.demo.Demo;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A demo in this process and in a scratch folder, called over HTTP. */
final class BackOffice implements AutoCloseable {
    private static final JsonMapper JSON = new JsonMapper();

    final Path folder;
    final Demo demo;
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final AtomicBoolean closed = new AtomicBoolean();

    BackOffice() throws IOException {
        folder = Files.createTempDirectory(Files.createDirectories(Path.of("perf", "target")), "run");
        demo = new Demo(
                new Demo.Options(folder.resolve("demo"), 0, Instant.parse("2026-03-04T02:00:00Z"), false, List.of()));
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    JsonNode get(String path) {
        return send(request("viewer", path)).join();
    }

    /** Hands each line of an export to the reader, as it comes. */
    void download(String path, Consumer<String> reader) {
        var answer = http.sendAsync(request("operator1", path).build(), HttpResponse.BodyHandlers.ofLines())
                .join();
        expect(answer.statusCode() == 200, answer);
        try (var lines = answer.body()) {
            lines.forEach(reader);
        }
    }

    CompletableFuture<JsonNode> post(String person, String path, Map<String, Object> body, int waitSeconds) {
        return post(person, path, BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body)), waitSeconds);
    }

    JsonNode upload(String path, Path file) throws IOException {
        return post("operator1", path, BodyPublishers.ofFile(file), 90).join();
    }

    static double secondsSince(long nanos) {
        return Math.round((System.nanoTime() - nanos) / 1e7) / 100.0;
    }

    static void expect(boolean holds, Object otherwise) {
        if (!holds) {
            throw new IllegalStateException("The result is wrong, so its time does not count: " + otherwise);
        }
    }

    private CompletableFuture<JsonNode> post(String person, String path, BodyPublisher body, int waitSeconds) {
        return send(request(person, path)
                .header("Content-Type", "application/json")
                .header("Prefer", "wait=" + waitSeconds)
                .header("Idempotency-Key", UUID.randomUUID().toString())
                .POST(body));
    }

    private HttpRequest.Builder request(String person, String path) {
        return HttpRequest.newBuilder(URI.create(demo.ready().url() + path))
                .timeout(Duration.ofMinutes(3))
                .header("Authorization", "Bearer " + demo.ready().tokens().get(person));
    }

    private CompletableFuture<JsonNode> send(HttpRequest.Builder request) {
        return http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .thenApply(answer -> {
                    expect(answer.statusCode() / 100 == 2, answer.body());
                    return JSON.readTree(answer.body());
                });
    }

    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            demo.close();
            FileSystemUtils.deleteRecursively(folder.toFile());
        }
    }
}
