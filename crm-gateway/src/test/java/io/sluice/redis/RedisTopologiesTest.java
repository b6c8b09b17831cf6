package io.sluice.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.runtime.engine.WakeUps;
import io.sluice.testing.Installed;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two nodes' links to real Sentinel and cluster servers, all of which want a password. */
class RedisTopologiesTest {
    private static final Duration KEEP = Duration.ofMinutes(5);

    private final List<Installed> servers = new ArrayList<>();
    private final WakeUps teller = new WakeUps();
    private final WakeUps hearer = new WakeUps();

    @TempDir
    Path folder;

    @AfterEach
    void stopServers() {
        servers.forEach(Installed::close);
    }

    @Test
    void countingAndWakeUpsFollowSentinelToTheNewPrimary() throws IOException {
        Installed primary = redis("requirepass secret\nrepl-diskless-sync-delay 0");
        Installed replica = redis("requirepass secret\nmasterauth secret\nreplicaof 127.0.0.1 " + primary.port());
        awaitAnswer(replica, "INFO replication", "master_link_status:up");
        Installed sentinel = redis("""
                sentinel monitor cash 127.0.0.1 %d 1
                sentinel auth-pass cash secret
                sentinel down-after-milliseconds cash 1000
                sentinel failover-timeout cash 3000
                """.formatted(primary.port()), "--sentinel");
        Installed guarded = redis(
                "requirepass secret\nsentinel monitor cash 127.0.0.1 %d 2".formatted(primary.port()), "--sentinel");
        awaitAnswer(sentinel, "SENTINEL REPLICAS cash", "\r\nok\r\n");

        try (RedisLink link = link("redis-sentinel://:secret@127.0.0.1:" + guarded.port() + "#cash", new WakeUps())) {
            Rig.eventually(link::connected, connected -> connected);
        }
        guarded.close();
        String url =
                "redis-sentinel://:secret@127.0.0.1:%d,127.0.0.1:%d#cash".formatted(guarded.port(), sentinel.port());
        try (RedisLink one = link(url, teller);
                RedisLink other = link(url, hearer)) {
            assertShared(one, other, "before");
            primary.close();
            awaitAnswer(replica, "ROLE", "master");
            assertShared(one, other, "after");
        }
    }

    @Test
    void everyRequestIsCountedOnACluster() throws IOException {
        List<String> slots = List.of("0 5460", "5461 10922", "10923 16383");
        int firstBus = Installed.freePort();
        for (String range : slots) {
            int bus = servers.isEmpty() ? firstBus : Installed.freePort();
            Installed shard =
                    redis("requirepass secret\ncluster-enabled yes\ncluster-port %1$d\ncluster-config-file %1$d.nodes"
                            .formatted(bus));
            ask(shard, "CLUSTER ADDSLOTSRANGE " + range);
            ask(shard, "CLUSTER MEET 127.0.0.1 %d %d".formatted(servers.get(0).port(), firstBus));
        }
        servers.forEach(shard -> awaitAnswer(shard, "CLUSTER INFO", "cluster_state:ok"));

        // At least one of the two is sent on to another server.
        try (RedisLink one = link("redis://:secret@127.0.0.1:" + servers.get(0).port(), teller);
                RedisLink other =
                        link("redis://:secret@127.0.0.1:" + servers.get(1).port(), hearer)) {
            assertShared(one, other, "caller");
        }
    }

    private void assertShared(RedisLink one, RedisLink other, String name) {
        for (RedisLink link : List.of(one, other)) {
            Rig.eventually(() -> link.count("probe", KEEP).blockOptional(), Optional::isPresent);
        }
        for (int counter = 0; counter < 100; counter++) {
            assertThat(one.count(name + counter, KEEP).block()).isEqualTo(1);
            assertThat(other.count(name + counter, KEEP).block()).isEqualTo(2);
        }
        var heard = new AtomicInteger();
        hearer.whenHeard(WakeUps.Kind.FEED, heard::incrementAndGet);
        teller.tell(WakeUps.Kind.FEED);
        Rig.eventually(heard::get, times -> times > 0);
    }

    private static RedisLink link(String url, WakeUps wakeUps) {
        return new RedisLink(RedisLink.Address.of(url, "test", Duration.ofSeconds(5)), wakeUps);
    }

    private Installed redis(String settings, String... flags) throws IOException {
        int port = Installed.freePort();
        Path file = Files.writeString(
                folder.resolve(port + ".conf"), "bind 127.0.0.1\nport %d\n%s\n".formatted(port, settings));
        List<String> arguments = new ArrayList<>(List.of(file.toString()));
        arguments.addAll(List.of(flags));
        Installed server = Installed.start("redis-server", port, folder, arguments.toArray(String[]::new));
        servers.add(server);
        return server;
    }

    private static void awaitAnswer(Installed server, String command, String words) {
        Rig.eventually(() -> ask(server, command), answer -> answer.contains(words));
    }

    private static String ask(Installed server, String command) {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
            socket.getOutputStream().write(("AUTH secret\r\n" + command + "\r\n").getBytes(UTF_8));
            socket.shutdownOutput();
            socket.setSoTimeout(10_000);
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
