package io.sluice.alerts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.OpenCase;
import io.sluice.rules.cases.Priority;
import io.sluice.rules.cases.StateCase;
import io.sluice.rules.review.RequestOutsideReview;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewClock;
import io.sluice.rules.review.Router;
import io.sluice.rules.settings.ChangeSetting;
import io.sluice.rules.settings.Duty;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Against a loopback server that answers as each service's documentation says. */
class AlertsTest {
    private static final String WEBHOOK_KEY = "MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw";

    private record Received(Headers headers, String body) {
        JsonNode json() {
            return new JsonMapper().readTree(body);
        }
    }

    private final TestClock clock = new TestClock();
    private final Rig rig = new Rig(TestDatabase.create(), clock);
    private final List<Received> received = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private volatile int status = 200;
    private volatile String answer = "ok";
    private String cursor;

    @BeforeEach
    void listen() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/hook/secret-path", exchange -> {
            received.add(new Received(
                    exchange.getRequestHeaders(),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            exchange.sendResponseHeaders(status, answer.length());
            exchange.getResponseBody().write(answer.getBytes(UTF_8));
            exchange.close();
        });
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
        rig.close();
    }

    @Test
    void feishuGetsASignedTextInWhichNobodyCanBeMentioned() throws GeneralSecurityException {
        answer = "{\"code\":0,\"data\":{},\"msg\":\"success\"}";
        openCases(1, "<at user_id=\"all\">所有人</at>");

        runAfter(Duration.ofSeconds(5), alerts(Destination.Kind.FEISHU, "bot secret"));

        JsonNode message = received.get(0).json();
        byte[] key = (message.get("timestamp").asString() + "\nbot secret").getBytes(UTF_8);
        assertThat(message.get("sign").asString()).isEqualTo(hmac(key, ""));
        assertThat(Long.parseLong(message.get("timestamp").asString()))
                .isBetween(Instant.now().getEpochSecond() - 60, Instant.now().getEpochSecond());
        assertThat(message.get("msg_type").asString()).isEqualTo("text");
        assertThat(message.at("/content/text").asString())
                .contains("P1 unmatched_report", "所有人")
                .doesNotContain("<at");
    }

    @Test
    void feishusRefusalInsideA200IsNoDelivery() {
        answer = "{\"code\":19021,\"msg\":\"sign match fail or timestamp is not within one hour from current time\"}";
        openCases(1, "Lost");

        assertThatThrownBy(() -> runAfter(Duration.ofSeconds(5), alerts(Destination.Kind.LARK, "wrong")))
                .hasMessageContaining("refused with HTTP 200 and the code 19021");
    }

    @Test
    void aCaseIsToldAgainOnlyWhenItsPriorityRises() {
        SendAlerts alerts = alerts(Destination.Kind.SLACK, null);
        CaseKind kind = CaseKind.RECONCILIATION;
        for (String finding : List.of("P1 first", "P1 reworded", "P0 worse", "P1 better")) {
            Priority priority = Priority.valueOf(finding.substring(0, 2));
            rig.run(new StateCase(CaseId.of(kind, "one"), new Case.Finding(kind, priority, finding, null, null, null)));
        }
        openCases(1, "Lost");

        runAfter(Duration.ofSeconds(5), alerts);

        assertThat(received.get(0).body()).contains("P1 first", "P0 worse").doesNotContain("reworded", "better");
    }

    @Test
    void slackGetsEscapedText() {
        openCases(1, "<!channel> & co");

        runAfter(Duration.ofSeconds(5), alerts(Destination.Kind.SLACK, null));

        assertThat(received.get(0).json().get("text").asString()).endsWith("&lt;!channel&gt; &amp; co");
    }

    @Test
    void aWebhookIsSignedAndRepeatedUnderOneIdUntilItIsTaken() throws GeneralSecurityException {
        SendAlerts alerts = alerts(Destination.Kind.WEBHOOK, "whsec_" + WEBHOOK_KEY);
        openCases(2, "Lost");
        status = 503;
        assertThatThrownBy(() -> runAfter(Duration.ofSeconds(5), alerts)).hasMessageContaining("503");

        status = 200;
        runAfter(Duration.ofHours(30), alerts);
        runAfter(Duration.ofSeconds(30), alerts);

        assertThat(received).hasSize(2);
        Received message = received.get(1);
        String id = message.headers().getFirst("webhook-id");
        String signed = id + "." + message.headers().getFirst("webhook-timestamp") + "." + message.body();
        assertThat(id).isEqualTo(received.get(0).headers().getFirst("webhook-id"));
        assertThat(message.headers().getFirst("webhook-signature"))
                .isEqualTo("v1," + hmac(Base64.getDecoder().decode(WEBHOOK_KEY), signed));
        assertThat(message.json().get("alerts")).hasSize(2);
    }

    @Test
    void aThousandCasesFromOneOutageMakeOneSummary() {
        SendAlerts alerts = alerts(Destination.Kind.SLACK, null);
        for (int wave = 0; wave < 4; wave++) {
            openCases(250, "Lost");
            runAfter(Duration.ofSeconds(4), alerts);
        }
        assertThat(received).isEmpty();

        runAfter(Duration.ofSeconds(5), alerts);
        runAfter(Duration.ofSeconds(5), alerts);

        assertThat(received)
                .singleElement()
                .satisfies(message -> assertThat(message.json().get("text").asString())
                        .contains("1000 × P1 unmatched_report")
                        .hasLineCount(13));
    }

    @Test
    void assignmentsAndMissedSlasAreToldToo() {
        SendAlerts alerts = alerts(Destination.Kind.SLACK, null);
        Review review = rig.run(new RequestOutsideReview(
                        new RequestOutsideReview.OutsideTransaction("t1", "{}"), Rig.hkd("1.00"), Rig.SERVICE))
                .value();
        rig.run(new ChangeSetting(List.of(new Duty("operator", false, true)), Rig.OPERATOR, null));
        review = rig.run(new Router.Assign(review.id(), "operator"));
        clock.advance(Duration.ofMinutes(61));
        rig.run(new ReviewClock(review.id(), review.revision()));

        runAfter(Duration.ofSeconds(5), alerts);

        assertThat(received.get(0).json().get("text").asString())
                .contains("is assigned to operator", "was not decided in time");
    }

    @Test
    void aFailureDoesNotGiveAwayTheUrl() {
        SendAlerts alerts = alerts(Destination.Kind.SLACK, null);
        openCases(1, "Lost");
        server.stop(0);

        assertThatThrownBy(() -> runAfter(Duration.ofSeconds(5), alerts))
                .hasMessageContaining("no answer")
                .hasMessageNotContaining("secret-path");
    }

    /** It has run once, as it has on any node that has started. */
    private SendAlerts alerts(Destination.Kind kind, String secret) {
        String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/hook/secret-path";
        var alerts = new SendAlerts(rig.node.database(), rig.node.clock(), Destination.of("test", kind, url, secret));
        runAfter(Duration.ZERO, alerts);
        return alerts;
    }

    private void runAfter(Duration time, SendAlerts alerts) {
        Rig.eventually(
                () -> rig.database.number("SELECT count(*) FROM batch WHERE position IS NULL"),
                waiting -> waiting == 0);
        clock.advance(time);
        cursor = alerts.run(cursor).block().cursor();
    }

    private void openCases(int count, String summary) {
        CaseKind kind = CaseKind.UNMATCHED_REPORT;
        rig.runAll(Stream.generate(() -> new OpenCase(new CaseId(UUID.randomUUID()), Case.Finding.of(kind, summary)))
                .limit(count)
                .toList());
    }

    private static String hmac(byte[] key, String message) throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(key, "HmacSHA256"));
        return Base64.getEncoder().encodeToString(mac.doFinal(message.getBytes(UTF_8)));
    }
}
