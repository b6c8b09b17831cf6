package io.sluice.cli;

import io.sluice.backoffice.audit.Verifier;
import io.sluice.table.TableFile;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A server's API, as one person calls it. */
final class RunningSluice {
    private static final JsonMapper JSON = new JsonMapper();

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();
    private final String url;
    private final String token;

    RunningSluice(String url, String token) {
        this.url = url.replaceFirst("/+$", "");
        this.token = token.strip();
    }

    JsonNode get(String path) throws IOException, InterruptedException {
        return send("GET", path, "application/json", BodyPublishers.noBody());
    }

    JsonNode post(String path, Map<String, Object> body) throws IOException, InterruptedException {
        return send("POST", path, "application/json", BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body)));
    }

    JsonNode upload(String path, Path file, Verifier.Meter meter) throws IOException, InterruptedException {
        long size = Files.size(file);
        TableFile.mustNotBeTooLarge(size);
        try (InputStream bytes = new FilterInputStream(Files.newInputStream(file)) {
            private long sent;

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                sent += Math.max(count, 0);
                meter.at("Sending", sent, size);
                return count;
            }
        }) {
            return send("POST", path, "application/octet-stream", BodyPublishers.ofInputStream(() -> bytes));
        }
    }

    /** A problem becomes an exception, after any rows that it names have been printed. */
    private JsonNode send(String method, String path, String type, BodyPublisher body)
            throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url + path))
                .header("Authorization", "Bearer " + token)
                .header("Content-Type", type)
                .method(method, body)
                .build();
        HttpResponse<String> answer;
        try {
            answer = http.send(request, HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw new IOException("Sluice does not answer at " + url + ".", e);
        }
        if (!answer.headers().firstValue("Content-Type").orElse("").contains("json")) {
            throw new IOException(url + " answered " + answer.statusCode() + ", and not as Sluice does.");
        }
        JsonNode json = JSON.readTree(answer.body());
        if (answer.statusCode() / 100 != 2) {
            json.path("rows").forEach(row -> System.err.println(row.asString()));
            throw new IOException(json.path("detail").asString().replace("with charset,", "with --charset,"));
        }
        return json;
    }
}
