package io.sluice.servers;

import io.sluice.auth.SharedSecret;
import io.sluice.backoffice.audit.Verifier;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.channel.ChannelConfig;
import io.sluice.keys.Secret;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.server.Server;
import io.sluice.server.Setup;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** Production nodes in this process, on one new database, with a clock that stands still. */
public final class Fleet implements AutoCloseable {
    /** One node, and its API as each of the demo's people sees it. */
    public static final class Member extends Sandbox {
        public final Server server;

        Member(Path folder, Server server) throws IOException {
            super(folder);
            this.server = server;
        }

        @Override
        public List<String> findings() {
            return Verifier.check(database().address(), Rig.KEYS.audit(), null, (stage, done, total) -> {})
                    .findings();
        }

        public Api.Reply readiness() {
            return viewer.send("GET", "/actuator/health/readiness", null);
        }

        /** The value of one series, written as Prometheus shows it. NaN if there is none. */
        public double metric(String series) {
            return viewer.send("GET", "/actuator/prometheus", null, "Accept", "text/plain")
                    .text()
                    .lines()
                    .filter(line -> line.startsWith(series + " "))
                    .mapToDouble(line -> Double.parseDouble(line.substring(series.length())))
                    .findFirst()
                    .orElse(Double.NaN);
        }

        public void awaitMetric(String series, double value) {
            Rig.eventually(() -> metric(series), now -> now == value);
        }
    }

    public final TestDatabase database = TestDatabase.create();
    public final TestClock clock = new TestClock();
    private final Path folder;
    private final Secret tokenSecret = Secret.random();
    private final List<Member> members = new CopyOnWriteArrayList<>();
    private List<ChannelConfig> channels = List.of();
    private SimulatedBanks banks;

    public Fleet(Path folder) {
        this.folder = folder;
    }

    /** Nodes that start from now on have this simulated bank. */
    public Fleet withBank(String name) throws IOException {
        banks = SimulatedBanks.start(folder.resolve("banks"), clock, true);
        channels = List.of(banks.find(name).orElseThrow().channel());
        return this;
    }

    public Member start(String... settings) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(settings));
        arguments.addAll(List.of("--server.port=0", "--server.address=127.0.0.1"));
        Stream.of("kafka", "org.apache.kafka", "reactor.kafka", "state.change.logger")
                .forEach(chatty -> arguments.add("--logging.level." + chatty + "=OFF"));
        var tokens = new SharedSecret(tokenSecret);
        Server server = Server.start(new Server.Plan(
                Setup.isolated(arguments),
                database.address(),
                Rig.KEYS,
                tokens.tokens(),
                clock,
                channels,
                false,
                List.of()));
        Map<String, String> staff = new HashMap<>();
        for (String person :
                List.of("service", "viewer", "operator1", "operator2", "supervisor1", "supervisor2", "admin")) {
            Actor actor = Actor.of(person, Wire.parse(Role.class, person.replaceAll("\\d", "")));
            staff.put(person, tokens.issue(actor, Instant.now().plusSeconds(3600)));
        }
        String url = "http://127.0.0.1:" + server.port();
        Path home = Files.createTempDirectory(folder, "node");
        Api.JSON.writeValue(
                home.resolve("demo.json"),
                Map.of(
                        "url",
                        url,
                        "console_url",
                        url,
                        "database_url",
                        database.address().url(),
                        "tokens",
                        staff));
        var member = new Member(home, server);
        members.add(member);
        return member;
    }

    public void stop(Member member) {
        if (members.remove(member)) {
            member.server.close();
        }
    }

    @Override
    public void close() throws IOException {
        members.forEach(this::stop);
        if (banks != null) {
            banks.close();
        }
    }
}
