package io.sluice.sandbox;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.http.MediaType;
import tools.jackson.databind.JsonNode;

/**
 * Holds every answer and event that a test receives to the OpenAPI document. A mismatch fails the test. Under
 * {@code -Dsluice.mismatches=FILE} it is added to that file instead, so that one run shows them all.
 */
public final class Contract {
    private static final String COLLECT_IN = System.getProperty("sluice.mismatches");
    private static final Set<String> COLLECTED = new HashSet<>();

    /** By the first part of the path, since only a demo's document has the sandbox. Each is read once in a run. */
    private static final Map<String, Contract> KNOWN = new ConcurrentHashMap<>();

    private record Endpoint(String method, String path, Pattern pattern, JsonNode answers) {}

    private final SchemaCheck schemas;
    private final List<Endpoint> endpoints = new ArrayList<>();

    public Contract(JsonNode document) {
        schemas = new SchemaCheck(document);
        document.get("paths").forEachEntry((path, methods) -> {
            Pattern pattern = Pattern.compile(path.replace(".", "\\.").replaceAll("\\{\\w+}", "[^/]+"));
            methods.forEachEntry((method, operation) -> endpoints.add(
                    new Endpoint(method.toUpperCase(Locale.ROOT), path, pattern, operation.get("responses"))));
        });
        // As in Spring, the path that spells out the most wins.
        endpoints.sort(Comparator.comparingInt(
                endpoint -> -endpoint.path().replaceAll("\\{\\w+}", "").length()));
    }

    /** Empty for a path that the document does not cover, and while the first server that is asked cannot answer. */
    static Optional<Contract> of(String url, String path) {
        return Stream.of("/v1/", "/sandbox/")
                .filter(path::startsWith)
                .findFirst()
                .map(part -> KNOWN.computeIfAbsent(part, unknown -> read(url, part)));
    }

    /** For an event that came by a webhook or Kafka. */
    public static void checkCloudEvent(Api source, JsonNode event) {
        report(of(source.url(), "/v1/").orElseThrow().faults("CloudEvent", event));
    }

    static void report(List<String> faults) {
        if (COLLECT_IN == null) {
            assertThat(faults).as("What differs from the OpenAPI document").isEmpty();
            return;
        }
        synchronized (COLLECTED) {
            try {
                Files.write(
                        Path.of(COLLECT_IN),
                        faults.stream().filter(COLLECTED::add).toList(),
                        CREATE,
                        APPEND);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public List<String> faults(String schema, JsonNode value) {
        return about(schema, schemas.faults(schemas.document().requiredAt("/components/schemas/" + schema), value));
    }

    public List<String> faults(String method, String url, Api.Reply reply) {
        String path = url.split("\\?", -1)[0];
        Endpoint endpoint = endpoints.stream()
                .filter(one -> one.method().equals(method)
                        && one.pattern().matcher(path).matches())
                .findFirst()
                .orElse(null);
        if (method.equals("OPTIONS") && reply.text().isEmpty()) {
            // A browser's preflight is no operation.
            return List.of();
        }
        if (endpoint == null) {
            return reply.status() >= 400
                    ? faults("Problem", reply.json())
                    : List.of(method + " " + path + " is not declared");
        }
        JsonNode answer = endpoint.answers().get(Integer.toString(reply.status()));
        if (answer == null && reply.status() >= 400) {
            answer = endpoint.answers().get("default");
        }
        return about(
                method + " " + endpoint.path() + " " + reply.status(),
                answer == null ? List.of("the status is not declared") : faults(answer.path("content"), reply));
    }

    private List<String> faults(JsonNode content, Api.Reply reply) {
        MediaType type = reply.headers()
                .firstValue("Content-Type")
                .map(MediaType::parseMediaType)
                .orElse(null);
        if (content.isEmpty() && reply.text().isEmpty()) {
            return List.of();
        }
        for (var declared : content.properties()) {
            if (MediaType.parseMediaType(declared.getKey()).includes(type)) {
                return declared.getKey().endsWith("json")
                        ? schemas.faults(declared.getValue().get("schema"), reply.json())
                        : List.of();
            }
        }
        return List.of("the content type " + type + " is not declared");
    }

    private static List<String> about(String subject, List<String> faults) {
        return faults.stream().distinct().map(fault -> subject + ": " + fault).toList();
    }

    private static Contract read(String url, String part) {
        try {
            Api.Reply reply = new Api(url, null).send("GET", "/v3/api-docs", null);
            if (reply.status() == 503) {
                return null;
            }
            JsonNode document = reply.expect(200);
            return document.get("paths").propertyNames().stream().anyMatch(path -> path.startsWith(part))
                    ? new Contract(document)
                    : null;
        } catch (CompletionException unreachable) {
            return null;
        }
    }
}
