package io.sluice.releases;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sluice.database.EmbeddedPostgres;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Listening;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.servers.Endpoint;
import io.sluice.storage.store.StoredNames;
import io.sluice.testing.Rig;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Writes a new folder under {@code src/test/releases} from a released jar, whose demo it works through the API and then
 * kills. Its name keeps it out of a normal build: that folder's README has the command.
 */
class RecordRelease {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private final Release release = new Release(System.getProperty("release"));
    private final String jar = System.getProperty("release.jar");
    private final Map<String, Object> notes = new LinkedHashMap<>();

    @TempDir
    Path scratch;

    @Test
    void record() throws Exception {
        assertThat(release.file("database.sql"))
                .as("A release is recorded once")
                .doesNotExist();
        Files.createDirectories(release.file(""));
        Path folder = scratch.resolve("demo");
        Release.writeSecrets(folder);
        try (var receiver = new Endpoint()) {
            Process demo = startDemo(folder, receiver);
            try {
                await().atMost(Duration.ofMinutes(2)).until(() -> Files.exists(folder.resolve("demo.json")));
                work(new Recording(folder), receiver);
            } catch (Exception | AssertionError e) {
                demo.destroy();
                demo.waitFor();
                throw e;
            }
            demo.destroyForcibly().waitFor();
        }
        try (EmbeddedPostgres postgres = Release.openDatabase(folder)) {
            Files.writeString(release.file("database.sql"), Dump.of(postgres.address()));
        }
        Files.copy(folder.resolve("clock"), release.file("clock"));
        Release.copyBanksBooks(folder.resolve("banks"), release.file("banks"));
        write("notes.json", notes);
        Files.writeString(release.file("stored-names.txt"), StoredNames.today().toString());
        Files.copy(ExampleAdapter.build(libraries(), scratch), release.file("example-bank.jar"));
    }

    private void work(Recording demo, Endpoint receiver) throws IOException, InterruptedException {
        write("openapi.json", demo.viewer.get("/v3/api-docs"));
        var business = new Business(demo);
        var disputes = new Disputes(demo);
        business.webhook(receiver);
        business.settings();
        business.movingIn();
        business.finishedCash();
        business.finishedPayments();

        // The night fetches the banks' statements and runs the checks.
        demo.moveTo(demo.now().plusDays(1).withHour(10).withMinute(0));
        Rig.eventually(() -> demo.viewer.list("/v1/reconciliations?channel=airstar"), runs -> !runs.isEmpty());

        disputes.returnCreditedTwice();
        disputes.contradictions();
        disputes.splitRefusedAfterCompletion(business);
        disputes.statement();
        business.waitingForBanks();
        // Lets the jobs that follow differences catch up.
        demo.advance(Duration.ofMinutes(1));
        business.waitingForPeople();

        notes.put("stories", demo.stories);
        noteWhatCallersHold(demo);
        notes.put("requests", demo.requests);
        business.callUnderWay();
    }

    /** Balances, cursors and files that callers have been given, and that must mean the same after an upgrade. */
    private void noteWhatCallersHold(Recording demo) throws IOException, InterruptedException {
        Map<String, String> balances = new LinkedHashMap<>();
        demo.viewer
                .list("/v1/accounts?limit=1000")
                .forEach(account -> balances.put(id(account), demo.balance(new Holder("", id(account), ""))));
        notes.put("balances", balances);

        String nextPage = "/v1/procedures?limit=5&cursor="
                + demo.viewer.get("/v1/procedures?limit=5").get("next_cursor").asString();
        List<String> ids = demo.viewer.list(nextPage).stream().map(Sandbox::id).toList();
        notes.put("page", body("path", nextPage, "ids", ids));

        try (Listening stream = demo.viewer.listen("/v1/events?after=0")) {
            List<Listening.Heard> events = stream.take(50);
            notes.put("events", body("after", events.get(44).id(), "next", events.subList(45, 50)));
        }

        String file = "/v1/payment-files/" + demo.stories.get("payment_file").get("file") + "/pain.001.001.09.xml";
        Files.writeString(
                release.file("payment-file.xml"),
                demo.operator1.send("GET", file, null).text());
    }

    private Process startDemo(Path folder, Endpoint receiver) throws IOException {
        List<String> command = new ArrayList<>(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-jar", jar, "demo"));
        command.addAll(
                List.of("--no-traffic", "--port=0", "--data-dir=" + folder, "--clock=2026-03-02T10:00:00+08:00"));
        command.add("--sluice.webhooks.allowed-hosts=" + receiver.url());
        command.addAll(Release.SETTINGS);
        return start(command);
    }

    private String libraries() throws IOException, InterruptedException {
        Path unpacked = scratch.resolve("unpacked");
        start(List.of(JAVA, "-Djarmode=tools", "-jar", jar, "extract", "--destination", unpacked.toString()))
                .waitFor();
        try (Stream<Path> jars = Files.list(unpacked.resolve("lib"))) {
            return jars.map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        }
    }

    private static Process start(List<String> command) throws IOException {
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(new File("target/record-release.log")))
                .start();
    }

    private void write(String name, Object json) throws IOException {
        Files.writeString(
                release.file(name), Api.JSON.writerWithDefaultPrettyPrinter().writeValueAsString(json) + "\n");
    }
}
