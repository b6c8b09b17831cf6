package io.sluice.auth;

import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import io.sluice.events.EventFilter;
import io.sluice.keys.Secret;
import io.sluice.rules.kernel.Actor;
import io.sluice.runtime.feed.Cursor;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Listening;
import io.sluice.sandbox.Sandbox;
import io.sluice.storage.vault.ServiceKeys;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

class TicketsTest {
    private static final Instant NOW = Instant.parse("2027-03-01T02:00:00Z");
    private static final EventFilter ONE_USER = new EventFilter(null, "u1", null, null, null, null);

    private final Sandbox sandbox = Sandbox.shared();
    private final Api page = new Api(sandbox.ready.url(), null);
    private final Sandbox.Holder holder = sandbox.holder("manual", "1234", null);
    private final String filter = "account_id=" + holder.account() + "&status=end_ok";
    private final String ticket =
            sandbox.viewer.get("/v1/events/ticket?" + filter).get("ticket").asString();
    private final String stream = "/v1/events?ticket=" + ticket;

    @Test
    void aTicketShowsItsOwnEventsFromWhenItWasIssuedAndResumes() throws Exception {
        sandbox.report(sandbox.holder("manual", "1234", null), "1.00");
        JsonNode first = sandbox.report(holder, "2.00");
        JsonNode second = sandbox.report(holder, "3.00");

        Listening.Heard heard;
        try (Listening events = page.listen(stream)) {
            heard = events.take(1).get(0);
        }
        assertThat(heard.data().get("procedure_id").asString()).isEqualTo(id(first));
        try (Listening events = page.listen(stream + "&" + filter, "Last-Event-ID", heard.id())) {
            assertThat(events.take(1).get(0).data().get("procedure_id").asString())
                    .isEqualTo(id(second));
        }
    }

    @Test
    void aTicketIsGoodForNothingElse() {
        page.send("GET", stream + "&user_id=another", null).refused(403, "forbidden");
        page.send("GET", stream + "&after=0", null).refused(403, "forbidden");
        page.send("GET", stream, null, "Last-Event-ID", "0").refused(403, "forbidden");
        page.send("GET", stream + "x", null).refused(401, "unauthenticated");
        page.send("GET", "/v1/procedures?ticket=" + ticket, null).refused(401, "unauthenticated");
        page.send("GET", "/v1/events/ticket?user_id=u&ticket=" + ticket, null).refused(401, "unauthenticated");
        page.send("GET", "/v1/events?ticket=" + sandbox.viewer.token(), null).refused(401, "unauthenticated");
        new Api(page.url(), ticket).send("GET", "/v1/events", null).refused(401, "unauthenticated");
        sandbox.viewer.send("GET", "/v1/events/ticket", null).refused(400, "invalid_request");
    }

    @Test
    void aTicketLastsFiveMinutesOrAsLongAsItsTokenAndSurvivesARotation() {
        Secret old = Secret.random();
        Tickets before = tickets(old.encoded());
        Ticket ticket = issued(Duration.ofHours(1));
        String signed = before.sign(ticket);
        String widened = before.sign(new Ticket("crm", EventFilter.EVERYTHING, "0", Instant.MAX));

        assertThat(tickets(Secret.random().encoded() + "," + old.encoded()).check(signed, NOW.plusSeconds(299)))
                .isEqualTo(ticket);
        assertThatThrownBy(() -> before.check(signed, NOW.plusSeconds(300))).hasMessageContaining("expired");
        assertThatThrownBy(() -> tickets(Secret.random().encoded()).check(signed, NOW))
                .hasMessageContaining("not one that");
        assertThatThrownBy(() -> before.check(widened.split("\\.", -1)[0] + "." + signed.split("\\.", -1)[1], NOW))
                .hasMessageContaining("not one that");
        assertThat(issued(Duration.ofSeconds(7)).expiresAt()).isEqualTo(NOW.plusSeconds(7));
    }

    @Test
    void aTicketIsNotInTheUrlThatSpringLogs() {
        List<String> lines = new CopyOnWriteArrayList<>();
        var kept = new AppenderBase<ILoggingEvent>() {
            @Override
            protected void append(ILoggingEvent line) {
                lines.add(line.getFormattedMessage());
            }
        };
        kept.start();
        var spring = (Logger) LoggerFactory.getLogger("org.springframework.web");
        spring.setAdditive(false);
        spring.addAppender(kept);
        spring.setLevel(Level.TRACE);
        try {
            page.send("GET", stream + "&after=nowhere", null).refused(400, "invalid_request");
        } finally {
            spring.setLevel(null);
            spring.detachAppender(kept);
            spring.setAdditive(true);
        }

        assertThat(lines)
                .anyMatch(line -> line.contains("/v1/events?after=nowhere"))
                .noneMatch(line -> line.contains(ticket.split("\\.", -1)[1]));
    }

    private static Ticket issued(Duration tokenLife) {
        return Tickets.issue(
                new Bearer(Actor.of("crm"), null, NOW.plus(tokenLife)), ONE_USER, new Cursor(1, 5, 0), NOW);
    }

    private static Tickets tickets(String encryptionKeys) {
        return new Tickets(new ServiceKeys(Secret.random(), Secret.parse(encryptionKeys)));
    }
}
