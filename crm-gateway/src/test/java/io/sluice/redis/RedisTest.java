package io.sluice.redis;

import static io.sluice.sandbox.Sandbox.state;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.runtime.engine.WakeUps;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.servers.Fleet;
import io.sluice.servers.Fleet.Member;
import io.sluice.servers.Servers;
import io.sluice.servers.TestServer;
import io.sluice.testing.Rig;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RedisTest {
    private static final Duration WINDOW = Duration.ofMinutes(1);

    @TempDir
    Path folder;

    @Test
    void limitsAndWakeUpsSpanNodesAndEachNodeCarriesOnAloneWithoutRedis() throws Exception {
        try (TestServer redis = Servers.chosen().redis();
                var fleet = new Fleet(folder)) {
            String[] settings = {
                "--sluice.redis.url=" + redis.address(),
                "--sluice.redis.timeout=5s",
                "--sluice.limits.window=1m",
                "--sluice.limits.per-caller=10",
                "--sluice.limits.per-account=4"
            };
            List<Member> nodes = List.of(fleet.start(settings), fleet.start(settings));
            Member one = nodes.get(0);
            Member other = nodes.get(1);
            nodes.forEach(node -> node.awaitMetric("sluice_redis_connected", 1));
            var heard = new AtomicInteger();
            nodes.forEach(node -> node.server.node().wakeUps().whenHeard(WakeUps.Kind.FEED, heard::incrementAndGet));
            Holder busy = one.holder("manual", "1234", null);
            Holder quiet = one.holder("manual", "1234", null);
            Rig.eventually(heard::get, count -> count > 0);

            fleet.clock.advance(WINDOW.plusSeconds(20));
            assertThat(readsAllowed(nodes)).isEqualTo(10);
            Api.Reply refusal = other.viewer.send("GET", "/v%31/accounts", null);
            refusal.refused(429, "rate_limited");
            assertThat(refusal.headers().firstValue("Retry-After")).hasValue("40");

            for (int n = 0; n < 4; n++) {
                nodes.get(n % 2).report(busy, "1.00");
            }
            one.service
                    .post("/v1/withdrawals", busy.amount("1.00"), "Idempotency-Key", "k")
                    .refused(429, "rate_limited");
            assertThat(state(other.report(quiet, "1.00"))).isEqualTo("end_ok/deposit_ok");
            assertThat(one.metric("sluice_rate_limited_total{limit=\"account\"}"))
                    .isEqualTo(1);

            redis.stop();
            nodes.forEach(node -> node.awaitMetric("sluice_redis_connected", 0));
            fleet.clock.advance(WINDOW);
            assertThat(one.balance(busy)).isEqualTo("4.00/0.00/0.00");
            fleet.clock.advance(WINDOW);
            assertThat(readsAllowed(nodes)).isEqualTo(20);
            assertThat(state(other.report(busy, "1.00"))).isEqualTo("end_ok/deposit_ok");
            other.readiness().expect(200);

            redis.start();
            nodes.forEach(node -> node.awaitMetric("sluice_redis_connected", 1));
            fleet.clock.advance(WINDOW);
            assertThat(readsAllowed(nodes)).isEqualTo(10);
            heard.set(0);
            one.report(busy, "1.00");
            Rig.eventually(heard::get, count -> count > 0);
        }
    }

    @Test
    void aRedisThatGoesSilentIsDroppedAndItsCallersGoOn() throws Exception {
        try (TestServer redis = Servers.chosen().redis();
                var link = new RedisLink(
                        RedisLink.Address.of(redis.address(), "test", Duration.ofMillis(500)), new WakeUps())) {
            Rig.eventually(() -> link.count("before", WINDOW).blockOptional(), Optional::isPresent);
            URI address = URI.create(redis.address());
            try (var admin = new Socket(address.getHost(), address.getPort())) {
                admin.getOutputStream().write("CLIENT PAUSE 60000\r\n".getBytes(UTF_8));
                assertThat(admin.getInputStream().readNBytes(3)).asString(UTF_8).isEqualTo("+OK");
                assertThat(link.count("during", WINDOW).blockOptional(Duration.ofSeconds(30)))
                        .isEmpty();
                assertThat(link.connected()).isFalse();
            }
        }
    }

    private static long readsAllowed(List<Member> nodes) {
        return IntStream.range(0, 30)
                .filter(n -> nodes.get(n % 2)
                                .viewer
                                .send("GET", "/v1/accounts", null)
                                .status()
                        == 200)
                .count();
    }
}
