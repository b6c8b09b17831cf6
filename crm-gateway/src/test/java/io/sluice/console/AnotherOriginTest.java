package io.sluice.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.sluice.auth.Ticket;
import io.sluice.auth.Tickets;
import io.sluice.events.EventFilter;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Listening;
import io.sluice.sandbox.Sandbox;
import io.sluice.servers.Fleet;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A CRM's own page, served by its own server, calls a production node. */
class AnotherOriginTest {
    private static final String USER = "u1";
    private static final ExecutorService THREADS = Executors.newCachedThreadPool();

    private static HttpServer crm;
    private static String origin;
    private static Fleet fleet;
    private static Fleet.Member node;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        crm = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        crm.setExecutor(THREADS);
        crm.start();
        origin = "http://127.0.0.1:" + crm.getAddress().getPort();
        fleet = new Fleet(folder);
        node = fleet.start("--sluice.cors.allowed-origins=HTTPS://crm.example.com:443/," + origin);
    }

    @AfterAll
    static void stop() throws IOException {
        crm.stop(0);
        THREADS.shutdownNow();
        fleet.close();
    }

    @Test
    void thePageInTheDocsShowsEachChangeOnceAcrossATicketsEnd() throws IOException {
        Browser browser = Browser.shared();
        String docs = Files.readString(Path.of(System.getProperty("sluice.root"), "docs/events.md"));
        String page = docs.split("```html\n", -1)[1].split("```", -1)[0];
        assertThat(page.lines().count()).isLessThan(40);
        var asked = new AtomicInteger();
        var renewal = new CompletableFuture<Void>();
        crm.createContext(
                "/",
                exchange -> send(exchange, "text/html", page.replace("https://sluice.example.com", node.ready.url())));
        crm.createContext("/sluice-ticket", exchange -> {
            String query = exchange.getRequestURI().getRawQuery();
            JsonNode issued = node.viewer.get("/v1/events/ticket?user_id=" + USER + (query == null ? "" : "&" + query));
            boolean first = query == null;
            asked.incrementAndGet();
            if (!first) {
                renewal.join();
            }
            send(exchange, "application/json", (first ? soonOver(issued, USER) : issued).toString());
        });
        var holder = new Sandbox.Holder(USER, node.account(USER), null);
        var other = new Sandbox.Holder("u2", node.account("u2"), null);
        List<String> expected = new ArrayList<>();
        try {
            browser.open(origin);
            Rig.eventually(asked::get, count -> count >= 1);
            expected.addAll(deposit(holder, "1.00"));
            deposit(other, "9.00");
            Rig.eventually(asked::get, count -> count >= 2);
            expected.addAll(deposit(holder, "2.00"));
            renewal.complete(null);
            Browser.eventually(() -> assertThat(browser.texts("li")).isEqualTo(expected));

            expected.addAll(deposit(holder, "3.00"));
            Browser.eventually(() -> assertThat(browser.texts("li")).isEqualTo(expected));
            assertThat(browser.errors()).isEmpty();
        } finally {
            renewal.complete(null);
            Browser.leave();
        }
    }

    @Test
    void aTicketsStreamEndsWithAnEventThatSaysHowFarItCame() throws Exception {
        JsonNode issued = node.viewer.get("/v1/events/ticket?user_id=nobody");
        node.account("somebody");
        var page = new Api(node.ready.url(), null);
        // On a slow machine a ticket may be over before its stream opens, so each try has a new one.
        await().atMost(Duration.ofSeconds(60)).pollDelay(Duration.ZERO).untilAsserted(() -> {
            String stream = "/v1/events?ticket="
                    + soonOver(issued, "nobody").get("ticket").asString();
            try (Listening events = page.listen(stream)) {
                Listening.Heard last = events.take(1).get(0);
                events.ended().get(60, TimeUnit.SECONDS);

                assertThat(last.name()).isEqualTo("ticket_expired");
                assertThat(last.id()).isNotEqualTo(issued.get("after").asString());
                page.send("GET", stream, null, "Last-Event-ID", last.id()).refused(401, "unauthenticated");
            }
        });
    }

    @Test
    void aTicketFromOneNodeResumesOnAnother() throws Exception {
        var holder = new Sandbox.Holder("u3", node.account("u3"), null);
        String ticket =
                node.viewer.get("/v1/events/ticket?user_id=u3").get("ticket").asString();
        deposit(new Sandbox.Holder("u4", node.account("u4"), null), "9.00");
        String missed = Sandbox.id(node.report(holder, "4.00"));

        Fleet.Member second = fleet.start();
        try (Listening events = new Api(second.ready.url(), null).listen("/v1/events?ticket=" + ticket)) {
            assertThat(events.take(1).get(0).data().path("procedure_id").asString())
                    .isEqualTo(missed);
        } finally {
            fleet.stop(second);
        }
    }

    @Test
    void onlyListedOriginsAreAllowedAndTheyCanReadAProblem() {
        Api.Reply allowed = preflight(node, "https://crm.example.com");
        assertThat(allowed.status()).isEqualTo(200);
        assertThat(allowed.headers().firstValue("Access-Control-Allow-Origin")).hasValue("https://crm.example.com");
        assertThat(allowed.headers().firstValue("Access-Control-Allow-Headers"))
                .hasValue("authorization, idempotency-key");
        assertThat(allowed.headers().firstValue("Access-Control-Allow-Credentials"))
                .isEmpty();
        preflight(node, "https://crm.example.com.example.org").refused(403, "forbidden");
        preflight(Sandbox.shared(), "https://crm.example.com").refused(403, "forbidden");

        Api.Reply noToken = new Api(node.ready.url(), null).send("GET", "/v1/me", null, "Origin", origin);
        noToken.refused(401, "unauthenticated");
        assertThat(noToken.headers().firstValue("Access-Control-Allow-Origin")).hasValue(origin);
        Api.Reply behindProxy = node.viewer.send("GET", "/v1/me", null, "Origin", "https://sluice.example.com");
        behindProxy.expect(200);
        assertThat(behindProxy.headers().firstValue("Access-Control-Allow-Origin"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"*", "null", "crm.example.com", "https://*.example.com", "https://crm.example.com/app"})
    void anythingButAWholeOriginIsRefusedAtTheStart(String listed) {
        assertThatThrownBy(() -> fleet.start("--sluice.cors.allowed-origins=" + listed))
                .hasMessageContaining("sluice.cors.allowed-origins takes origins such as");
    }

    private static Api.Reply preflight(Sandbox sluice, String from) {
        return new Api(sluice.ready.url(), null)
                .send(
                        "OPTIONS",
                        "/v1/withdrawals",
                        null,
                        "Origin",
                        from,
                        "Access-Control-Request-Method",
                        "POST",
                        "Access-Control-Request-Headers",
                        "authorization,idempotency-key");
    }

    /** The lines that the page is to show for it. */
    private static List<String> deposit(Sandbox.Holder holder, String amount) {
        String id = Sandbox.id(node.report(holder, amount));
        return node.viewer.list("/v1/procedures/" + id + "/flows").stream()
                .map(flow -> "%s: %s HKD is %s"
                        .formatted(id, amount, flow.get("to_status").asString()))
                .toList();
    }

    /** Signed outside the node with the keys that all nodes share, as another node would. */
    private static JsonNode soonOver(JsonNode issued, String user) {
        var ticket = new Ticket(
                "viewer",
                new EventFilter(null, user, null, null, null, null),
                issued.get("after").asString(),
                Instant.now().plusSeconds(1));
        return ((ObjectNode) issued.deepCopy()).put("ticket", new Tickets(Rig.KEYS).sign(ticket));
    }

    private static void send(HttpExchange exchange, String type, String text) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(text.getBytes(UTF_8));
        }
    }
}
