package io.sluice.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls a running Sluice over HTTP as one person, as its users would. Every answer is held to the {@link Contract}. */
public record Api(String url, String token) {
    public static final JsonMapper JSON = new JsonMapper();

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public record Reply(int status, java.net.http.HttpHeaders headers, String text) {
        public JsonNode json() {
            return JSON.readTree(text);
        }

        /** The body, if the status is the expected one. */
        public JsonNode expect(int expected) {
            assertThat(status).as(text).isEqualTo(expected);
            return json();
        }

        public void refused(int expected, String code) {
            assertThat(expect(expected).path("code").asString()).as(text).isEqualTo(code);
            assertThat(headers.firstValue("Content-Type")).hasValue("application/problem+json");
        }
    }

    /** A JSON object from names and values in turn. */
    public static Map<String, Object> body(Object... pairs) {
        return with(Map.of(), pairs);
    }

    public static Map<String, Object> with(Map<String, Object> base, Object... pairs) {
        Map<String, Object> body = new LinkedHashMap<>(base);
        for (int index = 0; index < pairs.length; index += 2) {
            body.put((String) pairs[index], pairs[index + 1]);
        }
        return body;
    }

    public JsonNode get(String path) {
        return send("GET", path, null).expect(200);
    }

    public List<JsonNode> list(String path) {
        return get(path).get("data").valueStream().toList();
    }

    public Reply post(String path, Object body, String... headers) {
        return send("POST", path, body, headers);
    }

    /** Creates a Procedure under a new key, and waits for it to come to rest. */
    public JsonNode create(String path, Object body) {
        return post(path, body, "Idempotency-Key", UUID.randomUUID().toString(), "Prefer", "wait=20")
                .expect(201);
    }

    /** Text and bytes go as they are, and anything else as JSON. */
    public Reply send(String method, String path, Object body, String... headers) {
        Optional<Contract> contract = Contract.of(url, path);
        byte[] bytes = body == null
                ? new byte[0]
                : body instanceof byte[] raw
                        ? raw
                        : body instanceof String text ? text.getBytes(UTF_8) : JSON.writeValueAsBytes(body);
        HttpRequest.Builder request =
                request(path, headers).method(method, HttpRequest.BodyPublishers.ofByteArray(bytes));
        HttpResponse<String> answer = HTTP.sendAsync(
                        request.timeout(Duration.ofSeconds(60)).build(), HttpResponse.BodyHandlers.ofString())
                .join();
        var reply = new Reply(answer.statusCode(), answer.headers(), answer.body());
        contract.ifPresent(document -> Contract.report(document.faults(method, path, reply)));
        return reply;
    }

    public Listening listen(String path, String... headers) {
        Contract contract = Contract.of(url, path).orElseThrow();
        var answer = HTTP.sendAsync(request(path, headers).build(), HttpResponse.BodyHandlers.ofInputStream())
                .join();
        assertThat(answer.statusCode()).isEqualTo(200);
        return new Listening(contract, answer.headers(), answer.body());
    }

    private HttpRequest.Builder request(String path, String... headers) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(url + path)).header("Content-Type", "application/json");
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        for (int index = 0; index < headers.length; index += 2) {
            request.setHeader(headers[index], headers[index + 1]);
        }
        return request;
    }
}
