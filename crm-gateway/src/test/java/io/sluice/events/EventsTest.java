package io.sluice.events;

import static io.sluice.sandbox.Sandbox.id;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.runtime.node.Node;
import io.sluice.sandbox.Listening;
import io.sluice.sandbox.Listening.Heard;
import io.sluice.sandbox.Sandbox;
import io.sluice.testing.Rig;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;
import tools.jackson.databind.JsonNode;

class EventsTest {
    private final Sandbox sandbox = Sandbox.shared();
    private final Sandbox.Holder holder = sandbox.holder("airstar", "1234", "100000.00");
    private final String mine = "/v1/events?biz_type=cash_withdraw&user_id=" + holder.userId();

    @Test
    void aListenerSeesEachStepAndResumesFromAnyOfThem() throws Exception {
        List<Heard> heard;
        try (Listening live = sandbox.viewer.listen(mine)) {
            sandbox.withdraw(holder, "100.00", "task_id", holder.userId());
            heard = live.take(6);
            assertThat(live.headers.firstValue("X-Accel-Buffering")).hasValue("no");
        }

        assertThat(heard)
                .extracting(event -> event.data().get("version").asInt())
                .containsExactly(1, 2, 3, 4, 5, 6);
        assertThat(heard.get(5).data().toString())
                .contains(
                        "\"from_ext_status\":\"transfer_auto\"",
                        "\"status\":\"end_ok\"",
                        "\"amount\":\"100.00\"",
                        "\"task_id\":\"" + holder.userId());
        try (Listening resumed = sandbox.viewer.listen(
                        mine + "&after=0", "Last-Event-ID", heard.get(1).id());
                Listening whole = sandbox.viewer.listen("/v1/events?after=0&procedure_id="
                        + heard.get(0).data().get("procedure_id").asString())) {
            assertThat(resumed.take(4)).isEqualTo(heard.subList(2, 6));
            assertThat(whole.take(6)).isEqualTo(heard);
        }
    }

    @Test
    void aSearchsCursorCarriesOnWithNoGapAndAStatusMatchesARowThatLeaves() throws Exception {
        String cursor =
                sandbox.viewer.get("/v1/procedures?limit=1").get("event_cursor").asString();
        sandbox.withdraw(holder, "1.00");

        try (Listening stream = sandbox.viewer.listen(mine + "&status=pending&after=" + cursor)) {
            sandbox.withdraw(holder, "2.00");

            assertThat(stream.take(6))
                    .extracting(event -> event.data().get("version").asInt())
                    .containsExactly(4, 5, 6, 4, 5, 6);
        }
    }

    @Test
    void reviewsCasesAndMandatesShareTheStream() throws Exception {
        JsonNode deposit = sandbox.report(holder, "1.00", "deposit_type", "HIGH_RISK");
        sandbox.act(sandbox.operator1, deposit, "manual_reject", "remark", "Private words")
                .expect(200);

        try (Listening about = sandbox.viewer.listen("/v1/events?after=0&procedure_id=" + id(deposit));
                Listening mandates =
                        sandbox.viewer.listen("/v1/events?after=0&channel=airstar&user_id=" + holder.userId())) {
            List<Heard> heard = about.take(7);

            assertThat(heard)
                    .extracting(Heard::name)
                    .containsExactly("procedure", "procedure", "review", "procedure", "review", "review", "case");
            assertThat(heard.toString()).doesNotContain("Private words");
            assertThat(mandates.take(2))
                    .extracting(event -> event.data().get("mandate").asString())
                    .containsExactly("pending", "open");
        }
    }

    @Test
    void aClientThatHasHeardNothingStillResumesWithNoGap() throws Exception {
        String ends = mine + "&status=end_ok";
        String lastId;
        try (Listening quiet = sandbox.viewer.listen(ends)) {
            lastId = quiet.startedAt.get();
        }

        String missed = Sandbox.id(sandbox.withdraw(holder, "1.00"));

        try (Listening back = sandbox.viewer.listen(ends, "Last-Event-ID", lastId)) {
            assertThat(back.take(1).get(0).data().get("procedure_id").asString())
                    .isEqualTo(missed);
        }
    }

    @Test
    void aStreamEndsWhenItsTokenExpires() throws Exception {
        try (Listening stream = sandbox.as(
                        Actor.of("brief", Role.VIEWER), Instant.now().plusSeconds(5))
                .listen(mine)) {
            assertThat(stream.ended()).succeedsWithin(Duration.ofSeconds(30));
        }
    }

    @Test
    void aClientThatStopsReadingIsDisconnectedAndSlowsNobody() throws Exception {
        URI url = URI.create(sandbox.ready.url());
        Node node = Sandbox.node();
        try (var stalled = new Socket();
                Listening healthy = sandbox.viewer.listen(mine + "&status=end_reject")) {
            stalled.setReceiveBufferSize(1024);
            stalled.connect(new InetSocketAddress(url.getHost(), url.getPort()));
            stalled.getOutputStream()
                    .write(("GET /v1/events HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer " + sandbox.viewer.token()
                                    + "\r\n\r\n")
                            .getBytes(UTF_8));
            assertThat(stalled.getInputStream().read()).isEqualTo('H');
            var client = new Rig.Client(
                    holder.userId(),
                    new AccountId(Long.parseLong(holder.account())),
                    new BankAccountId(Long.parseLong(holder.bankAccount())));

            // Long keys make large events, which fill the socket and then the node's memory of the feed.
            Set<String> heard = new HashSet<>();
            for (int first = 0; first < 7000; first += 1000) {
                Flux.range(first, 1000)
                        .flatMap(n -> node.engine()
                                .submit(new Withdraw(
                                        Rig.caller(),
                                        client.account(),
                                        Rig.hkd("999999.00"),
                                        0,
                                        client.bankAccount(),
                                        null,
                                        "😀".repeat(200) + holder.userId() + n,
                                        WithdrawalDetails.PLAIN)))
                        .blockLast();

                healthy.take(1000).forEach(event -> heard.add(event.id()));
            }

            assertThat(heard).hasSize(7000);
            // Shorter than the time between heartbeats, so that a connection that is still open fails the test.
            stalled.setSoTimeout(5000);
            assertThat(stalled.getInputStream().transferTo(OutputStream.nullOutputStream()))
                    .isLessThan(7000L * 3 * 1000);
        }
    }
}
