package io.sluice.perf.rude;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.sluice.perf.Workbench;
import io.sluice.perf.cluster.ApiClient;
import io.sluice.perf.cluster.Cluster;
import io.sluice.perf.cluster.Program;
import io.sluice.perf.rude.Crowd.Then;
import io.sluice.rules.kernel.Role;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import reactor.core.publisher.Flux;

/**
 * Sends a node of its own, on loopback, wave after wave of bad requests. It fails unless a polite caller is answered
 * throughout, the node ends every request that stalls, and nothing runs out.
 */
public final class RudeCallers {
    private static final int MIB = 1 << 20;
    private static final int LARGE_REVIEWS = 1000;
    private static final String CALLBACK = "POST /callbacks/hsbc_edda";
    private static final String REVIEWS = "GET /v1/reviews?limit=1000";
    private static final byte[] NOTHING = new byte[0];

    /** Past the 20 seconds that a stalled request is given. */
    private static final Duration TO_BE_ENDED = Duration.ofSeconds(40);

    private static final Duration TO_LINGER = Duration.ofSeconds(8);

    private interface Arrivals {
        void join(Crowd crowd) throws IOException;
    }

    /** How many of its connections came to each end, and how the polite caller fared. */
    record Wave(Map<String, Integer> ends, PoliteCaller.Tally others, long seconds) {}

    record Result(int endpoints, Map<String, Wave> waves, double liveHeapMegabytes, List<String> findings) {}

    private final Cluster cluster;
    private final PoliteCaller polite;
    private final List<String> endpoints = new ArrayList<>(List.of(
            CALLBACK, "GET /", "GET /v3/api-docs", "GET /actuator/health", "GET /actuator/prometheus", "POST /no"));
    private final List<String> tokens = new ArrayList<>(List.of("none"));
    private final Map<String, Wave> waves = new LinkedHashMap<>();
    private final List<String> findings = new ArrayList<>();

    private RudeCallers(Cluster cluster, PoliteCaller polite) {
        this.cluster = cluster;
        this.polite = polite;
        List.of(Role.SERVICE, Role.SUPERVISOR, Role.ADMIN).forEach(role -> tokens.add(cluster.token("rude", role)));
        requireNonNull(cluster.caller(0, Role.VIEWER).get("/v3/api-docs").block())
                .get("paths")
                .forEachEntry((path, methods) -> methods.propertyNames()
                        .forEach(method -> endpoints.add(
                                method.toUpperCase(Locale.ROOT) + " " + path.replaceAll("\\{\\w+}", "999999999"))));
    }

    public static void main(String[] arguments) throws Exception {
        Result result;
        try (var cluster = new Cluster("rude-callers", true)) {
            Program node = cluster.addNode(List.of("-Xmx256m", "-XX:TieredStopAtLevel=1"), List.of());
            ApiClient service = cluster.caller(0, Role.SERVICE);
            var holder =
                    Map.of("user_id", "u", "trade_acc_id", "t", "market", "HK", "ccy", "HKD", "holder_name", "Holder");
            String account = requireNonNull(
                            service.create("/v1/accounts", holder).block())
                    .get("id")
                    .asString();
            try (var polite = new PoliteCaller(service, account)) {
                result = new RudeCallers(cluster, polite).run(node);
            }
        }
        Workbench.report("rude-callers", result);
        System.exit(result.findings().isEmpty() ? 0 : 1);
    }

    private Result run(Program node) throws IOException, InterruptedException {
        unfinished();
        oversized();
        largeAnswers();
        if (Files.readString(cluster.logs().resolve("node0.log")).matches("(?s).*(OutOf\\w*Memory|LEAK|ERROR).*")) {
            findings.add("The node logged an error. See " + cluster.logs());
        }
        findings.addAll(cluster.verify());
        return new Result(endpoints.size(), waves, node.liveHeapMegabytes(), findings);
    }

    private void unfinished() throws IOException, InterruptedException {
        byte[] most = " ".repeat(MIB - 1000).getBytes(UTF_8);
        wave("most of a body, to the callbacks and to every endpoint", TO_BE_ENDED, crowd -> {
            for (int count = 0; count < 320; count++) {
                crowd.add(head(CALLBACK, "none", "Content-Length: " + MIB), most, Then.WAITS);
            }
            everywhere(crowd, "Content-Length: " + MIB, most, Then.WAITS);
        });
        wave("headers and bodies at a byte a second", TO_BE_ENDED, crowd -> {
            for (int count = 0; count < 3000; count++) {
                crowd.add("GET / HTTP/1.1\r\nPadding: " + "x".repeat(15_000), NOTHING, Then.DRIBBLES);
            }
            everywhere(crowd, "Content-Length: 10000", NOTHING, Then.DRIBBLES);
        });
        String service = tokens.get(1);
        String queued = head("GET /v1/events", service, "Accept: text/event-stream")
                + head("POST /v1/reviews", service, "Content-Length: " + most.length);
        wave("a body sent behind an event stream", TO_BE_ENDED, crowd -> {
            for (int count = 0; count < 400; count++) {
                crowd.add(queued, most, Then.WAITS);
            }
        });
    }

    private void oversized() throws IOException, InterruptedException {
        String tooMuch = "x".repeat(MIB + 1000);
        byte[] chunked =
                "%x\r\n%s\r\n0\r\n\r\n".formatted(tooMuch.length(), tooMuch).getBytes(UTF_8);
        wave("bodies and headers over their limits", TO_BE_ENDED, crowd -> {
            everywhere(crowd, "Content-Length: " + tooMuch.length(), tooMuch.getBytes(UTF_8), Then.READS_STATUS);
            everywhere(crowd, "Transfer-Encoding: chunked", chunked, Then.READS_STATUS);
            everywhere(crowd, "Padding: " + "x".repeat(20_000), NOTHING, Then.READS_STATUS);
        });
        for (int atOnce : List.of(100, 3, 1)) {
            wave("JSON that grows thirtyfold when it is read, " + atOnce + " at once", TO_BE_ENDED, crowd -> {
                for (int count = 0; count < atOnce; count++) {
                    String review = "{'transaction_id':'grows-%d-%d','amount':'1','ccy':'HKD','payload':[%s{}]}"
                            .formatted(atOnce, count, "{},".repeat(340_000));
                    crowd.add(
                            head("POST /v1/reviews", tokens.get(1), "Content-Length: " + review.length()),
                            review.replace('\'', '"').getBytes(UTF_8),
                            Then.READS_STATUS);
                }
            });
        }
    }

    private void largeAnswers() throws IOException, InterruptedException {
        ApiClient service = cluster.caller(0, Role.SERVICE);
        String payload = "x".repeat(60_000);
        Flux.range(0, LARGE_REVIEWS)
                .flatMap(
                        number -> service.create(
                                "/v1/reviews",
                                Map.of(
                                        "transaction_id",
                                        "large-" + number,
                                        "amount",
                                        "1",
                                        "ccy",
                                        "HKD",
                                        "payload",
                                        payload)),
                        8)
                .blockLast();
        wave("twenty lists of 1,000 reviews of 60 KB at once", TO_BE_ENDED, crowd -> {
            for (int count = 0; count < 20; count++) {
                crowd.add(head(REVIEWS, tokens.get(1), "Accept: */*"), NOTHING, Then.READS_STATUS);
            }
        });
        wave("answers that nobody reads", TO_LINGER, crowd -> {
            String twentyRows = head("GET /v1/reviews?limit=20", tokens.get(1), "Accept: */*");
            for (int count = 0; count < 300; count++) {
                crowd.add(twentyRows.repeat(4), NOTHING, Then.READS_NOTHING);
                crowd.add(head("GET /v3/api-docs", "none", "Accept: */*").repeat(15), NOTHING, Then.READS_NOTHING);
            }
        });
        long listed = requireNonNull(service.list("/v1/reviews?limit=100")
                .map(review -> review.get("transaction_id").asString())
                .filter(id -> id.startsWith("large-"))
                .distinct()
                .count()
                .block());
        if (listed != LARGE_REVIEWS) {
            findings.add("Paging found %d of the %d large reviews".formatted(listed, LARGE_REVIEWS));
        }
    }

    private void wave(String name, Duration length, Arrivals arrivals) throws IOException, InterruptedException {
        long start = System.nanoTime();
        try (var crowd = new Crowd(URI.create(cluster.url(0)).getPort())) {
            arrivals.join(crowd);
            Map<String, Integer> ends = crowd.run(length);
            // So that even a short wave has some of the polite caller's requests in it.
            Thread.sleep(500);
            var wave = new Wave(
                    ends,
                    polite.tally(),
                    Duration.ofNanos(System.nanoTime() - start).toSeconds());
            waves.put(name, wave);
            System.err.println(name + ": " + wave);
            if (wave.others().answered() == 0 || !wave.others().failures().isEmpty()) {
                findings.add("Others were not answered during: " + name);
            }
            if (ends.containsKey("500") || (length.equals(TO_BE_ENDED) && ends.containsKey(Crowd.OPEN))) {
                findings.add("The node failed or kept waiting during: " + name);
            }
        }
    }

    /** Each endpoint, with no token and with each role's. */
    private void everywhere(Crowd crowd, String header, byte[] body, Then then) throws IOException {
        for (String endpoint : endpoints) {
            for (String token : tokens) {
                crowd.add(head(endpoint, token, header), body, then);
            }
        }
    }

    private static String head(String endpoint, String token, String header) {
        return String.join(
                "\r\n",
                endpoint + " HTTP/1.1",
                "Host: 127.0.0.1",
                "Authorization: Bearer " + token,
                "Content-Type: application/json",
                "Idempotency-Key: rude",
                header,
                "\r\n");
    }
}
