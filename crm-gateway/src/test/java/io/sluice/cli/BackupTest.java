package io.sluice.cli;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sluice.banksim.SimulatedBank;
import io.sluice.database.DatabaseAddress;
import io.sluice.database.EmbeddedPostgres;
import io.sluice.database.PostgresBinaries;
import io.sluice.rules.kernel.Role;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Listening;
import io.sluice.splitprovider.SplitProviderKind;
import io.sluice.testing.Rig;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The embedded PostgreSQL comes without pg_dump, so these use the machine's own programs, for the servers too. */
class BackupTest {
    private static final String PAID = "end_ok/transfer_done";

    @TempDir
    Path folder;

    private final List<EmbeddedPostgres> clusters = new ArrayList<>();
    private Path installation;
    private Deployment sluice;
    private Deployment.Customer customer;

    @BeforeEach
    void start() throws IOException {
        Optional<Path> found = installed();
        assumeTrue(
                found.isPresent() || Boolean.getBoolean("sluice.all-tests"),
                "Skipped: it needs Debian's or Ubuntu's package postgresql, for pg_dump");
        installation = found.orElseThrow();
        sluice = new Deployment(folder, newCluster());
        assertThat(sluice.run("migrate")).isEqualTo("0");
        sluice.start();
        customer = sluice.customer("user", "88001111");
    }

    @AfterEach
    void stop() throws IOException {
        if (sluice != null) {
            sluice.close();
        }
        for (EmbeddedPostgres cluster : clusters) {
            cluster.close();
        }
    }

    @Test
    void aDumpCarriesOnInANewClusterWithItsCursors() throws IOException, InterruptedException {
        String cursor = cursor();
        JsonNode before = sluice.withdraw(customer);
        sluice.stop();
        Path head = folder.resolve("head.json");
        assertThat(sluice.run("verify", "--export-head=" + head)).isEqualTo("0");

        restore(dump());
        assertThat(sluice.run("moved")).isEqualTo("0");
        sluice.start();
        JsonNode after = sluice.withdraw(customer);

        assertThat(state(after)).isEqualTo(PAID);
        try (Listening events = sluice.as(Role.VIEWER).listen("/v1/events?status=end_ok&after=" + cursor)) {
            assertThat(events.take(2))
                    .map(event -> event.data().get("procedure_id").asString())
                    .containsExactly(id(before), id(after));
        }
        assertThat(sluice.run("verify", "--head=" + head)).isEqualTo("0");
    }

    @Test
    void afterAnOlderBackupNothingIsPaidAgain() throws IOException {
        JsonNode inReview = sluice.withdraw(customer, "review", true);
        JsonNode byHand = sluice.withdraw(customer, "channel", "manual");
        SimulatedBank bank = sluice.banks.find(Deployment.BANK).orElseThrow();
        bank.outage(Duration.ofHours(1)).block();
        Rig.eventually(sluice::connected, connected -> !connected);
        JsonNode unsent = send("/v1/withdrawals");
        JsonNode pull = send("/v1/deposits");
        channel(Deployment.BANK, "pause");
        JsonNode held = sluice.withdraw(customer);
        JsonNode neverSent = sluice.withdraw(customer, "review", true);
        Path backup = dump();

        bank.outage(Duration.ZERO).block();
        channel(Deployment.BANK, "resume");
        act(inReview, "manual_confirm").expect(200);
        List<JsonNode> sentSince = List.of(inReview, unsent, pull, held);
        sentSince.forEach(this::awaitOk);
        JsonNode forgotten = sluice.withdraw(customer);
        String cursor = cursor();
        assertThat(sluice.run("restored")).contains("Stop every node first");
        sluice.stop();

        restore(backup);
        assertThat(sluice.run("restored")).isEqualTo("0");
        assertThat(sluice.run("restored")).as("a second run").isEqualTo("0");
        sluice.start();

        assertThat(sluice.as(Role.VIEWER)
                        .send("GET", "/v1/events?after=" + cursor, null)
                        .text())
                .contains("before a restore");
        JsonNode next = sluice.withdraw(customer);
        assertThat(state(next)).as("while paused").isEqualTo("pending/deduct_done");
        assertThat(Long.parseLong(id(next))).isGreaterThan(Long.parseLong(id(forgotten)) + 1000);
        act(byHand, "start_transfer").refused(409, "illegal_transition");
        String check = id(sluice.as(Role.VIEWER)
                .list("/v1/cases?state=open&procedure_id=" + id(byHand))
                .get(0));
        sluice.as(Role.SUPERVISOR)
                .post("/v1/cases/" + check + "/actions/resolve", body("remark", "It is not on the statement."))
                .expect(200);
        assertThat(sluice.as(Role.OPERATOR)
                        .get("/v1/procedures/" + id(byHand))
                        .get("actions")
                        .toString())
                .as("while paused")
                .contains("move_next")
                .doesNotContain("start_transfer");
        act(byHand, "start_transfer").refused(409, "illegal_transition");
        waive("manual");
        act(byHand, "start_transfer").expect(200);
        waive(Deployment.BANK);
        channel(Deployment.BANK, "resume");
        act(inReview, "manual_confirm").expect(200);
        act(neverSent, "manual_confirm").expect(200);
        sentSince.forEach(this::awaitOk);
        awaitOk(next);
        // This bank does not deduplicate, so its "no such transfer" is for people to act on.
        Rig.eventually(() -> read(neverSent).path("attention").asString(""), "outcome_unknown"::equals);

        assertThat(bank.book().transfers().block())
                .map(booking -> booking.order().reference())
                .containsExactlyInAnyOrderElementsOf(Stream.of(inReview, unsent, pull, held, forgotten, next)
                        .map(procedure -> procedure.get("bank_ref_id").asString())
                        .toList());
        assertThat(sluice.run("verify")).isEqualTo("0");
    }

    @Test
    void aSplitThatWentToItsProviderAfterTheBackupIsNotSentAgain() throws IOException {
        var shares =
                List.of(body("account_id", sluice.customer("shop", "88002222").account(), "percent", "100"));
        JsonNode rule = sluice.as(Role.ADMIN)
                .post("/v1/split-rules", body("name", "All", "shares", shares))
                .expect(202);
        String review = "/v1/reviews/" + rule.get("review_id").asString();
        Api supervisor = sluice.as(Role.SUPERVISOR);
        supervisor
                .post(
                        review + "/actions/approve",
                        body("version", supervisor.get(review).get("version"), "remark", "test"))
                .expect(200);
        channel(SplitProviderKind.NAME, "pause");
        JsonNode split = sluice.as(Role.SERVICE)
                .post(
                        "/v1/splits",
                        body(
                                "from_account_id",
                                customer.account(),
                                "amount",
                                "10",
                                "ccy",
                                "HKD",
                                "rule_id",
                                id(rule),
                                "order_id",
                                "A",
                                "channel",
                                SplitProviderKind.NAME),
                        "Idempotency-Key",
                        "split")
                .expect(201);
        Path backup = dump();
        channel(SplitProviderKind.NAME, "resume");
        awaitOk(split);
        sluice.stop();

        restore(backup);
        assertThat(sluice.run("restored")).isEqualTo("0");
        sluice.start();
        waive(SplitProviderKind.NAME);
        channel(SplitProviderKind.NAME, "resume");

        awaitOk(split);
        assertThat(sluice.banks
                        .find(SplitProviderKind.NAME)
                        .orElseThrow()
                        .book()
                        .transfers()
                        .block())
                .hasSize(1);
    }

    private JsonNode send(String path) {
        return sluice.as(Role.SERVICE)
                .post(path, Deployment.order(customer), "Idempotency-Key", path)
                .expect(201);
    }

    private JsonNode read(JsonNode procedure) {
        return sluice.as(Role.VIEWER).get("/v1/procedures/" + id(procedure));
    }

    private void awaitOk(JsonNode procedure) {
        Rig.eventually(() -> state(read(procedure)), state -> state.startsWith("end_ok"));
    }

    /** Again if the Procedure moves between the reading and the action. */
    private Api.Reply act(JsonNode procedure, String action) {
        return Rig.eventually(
                () -> sluice.as(Role.SUPERVISOR)
                        .post(
                                "/v1/procedures/" + id(procedure) + "/actions/" + action,
                                body("version", read(procedure).get("version"), "remark", "test")),
                reply -> !reply.text().contains("version_conflict"));
    }

    private void channel(String name, String action) {
        sluice.as(Role.SUPERVISOR)
                .post("/v1/channels/" + name + "/actions/" + action, body("remark", "test"))
                .expect(200);
    }

    private void waive(String channel) {
        for (String supervisor : List.of("one", "two")) {
            sluice.as(supervisor, Role.SUPERVISOR)
                    .post("/v1/lost-times/" + channel + "/actions/waive", body("remark", "test"))
                    .expect(200);
        }
    }

    private String cursor() {
        return sluice.as(Role.VIEWER).get("/v1/procedures").get("event_cursor").asString();
    }

    private Path dump() throws IOException {
        Path file = folder.resolve("sluice.dump");
        run(
                "pg_dump",
                "--format=custom",
                "--file=" + file,
                clusters.get(0).address().url());
        return file;
    }

    private void restore(Path dump) throws IOException {
        DatabaseAddress fresh = newCluster();
        run(
                "pg_restore",
                "--single-transaction",
                "--no-owner",
                "--no-privileges",
                "--dbname=" + fresh.url(),
                dump.toString());
        sluice.use(fresh);
    }

    private DatabaseAddress newCluster() throws IOException {
        var cluster = EmbeddedPostgres.start(
                PostgresBinaries.in(installation),
                folder.resolve("cluster" + clusters.size()),
                UUID.randomUUID().toString());
        clusters.add(cluster);
        return cluster.address();
    }

    private void run(String... command) throws IOException {
        command[0] = installation.resolve("bin").resolve(command[0]).toString();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
    }

    private static Optional<Path> installed() {
        return Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Stream::of)
                .map(File::toPath)
                .filter(version -> Files.exists(version.resolve("bin/initdb")))
                .max(Comparator.naturalOrder());
    }
}
