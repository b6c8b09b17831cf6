package io.sluice.releases;

import static io.sluice.sandbox.Api.body;

import io.sluice.database.DatabaseAddress;
import io.sluice.database.EmbeddedPostgres;
import io.sluice.demo.Demo;
import io.sluice.sandbox.Api;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What one released version left with its users, as {@link RecordRelease} wrote it down. */
public record Release(String version) {
    static final Path ROOT = Path.of(System.getProperty("sluice.root"));
    static final Path ALL = ROOT.resolve("crm-gateway/src/test/releases");

    /** The demo in which a release is recorded, and later reopened, runs with these. */
    static final List<String> SETTINGS = List.of("--sluice.timings.manual-wait=0s");

    private static final String DATABASE_PASSWORD = "recorded";

    public static List<Release> all() throws IOException {
        try (Stream<Path> folders = Files.list(ALL)) {
            return folders.filter(Files::isDirectory)
                    .sorted()
                    .map(folder -> new Release(folder.getFileName().toString()))
                    .toList();
        }
    }

    public Path file(String name) {
        return ALL.resolve(version).resolve(name);
    }

    /**
     * The ids that one of {@link Disputes} or {@link Business} noted under a name, such as {@code procedure}, {@code
     * account} and {@code case}.
     */
    public JsonNode story(String name) {
        return notes().required("stories").required(name);
    }

    /** Gives an empty database this release's schema and rows, and does not migrate it. */
    public void load(DatabaseAddress address) throws IOException, SQLException {
        Dump.load(Files.readString(file("database.sql")), address);
    }

    /** Starts today's demo on the folder that this release was killed in. That migrates its database. */
    public Demo upgrade(Path folder, String... moreSettings) throws IOException, SQLException {
        return upgrade(folder, database -> {}, moreSettings);
    }

    /** The same, after an edit of what it left. */
    Demo upgrade(Path folder, Consumer<TestDatabase> edit, String... moreSettings) throws IOException, SQLException {
        writeSecrets(folder);
        Files.copy(file("clock"), folder.resolve("clock"));
        copyBanksBooks(file("banks"), folder.resolve("banks"));
        try (EmbeddedPostgres postgres = openDatabase(folder)) {
            load(postgres.address());
            edit.accept(new TestDatabase(postgres.address()));
        }
        List<String> settings = new ArrayList<>(SETTINGS);
        settings.addAll(List.of(moreSettings));
        return new Demo(new Demo.Options(folder, 0, null, false, settings));
    }

    @Override
    public String toString() {
        return version;
    }

    JsonNode notes() {
        return Api.JSON.readTree(file("notes.json"));
    }

    /** Keys that protect nothing, and are the same for every release. */
    static void writeSecrets(Path demo) throws IOException {
        Api.JSON.writeValue(
                Files.createDirectories(demo).resolve("secrets.json"),
                body(
                        "database_password", DATABASE_PASSWORD,
                        "audit_key", key(1),
                        "encryption_key", key(2),
                        "token_secret", key(3)));
    }

    static EmbeddedPostgres openDatabase(Path demo) throws IOException {
        return EmbeddedPostgres.start(TestDatabase.binaries(), demo.resolve("postgres"), DATABASE_PASSWORD);
    }

    /** Their keys stay behind: a demo that has none makes new ones. */
    static void copyBanksBooks(Path from, Path to) throws IOException {
        Files.createDirectories(to);
        try (var books = Files.newDirectoryStream(from, "*.jsonl")) {
            for (Path book : books) {
                if (Files.size(book) > 0) {
                    Files.copy(book, to.resolve(book.getFileName()));
                }
            }
        }
    }

    private static String key(int filler) {
        byte[] bytes = new byte[32];
        Arrays.fill(bytes, (byte) filler);
        return Base64.getEncoder().encodeToString(bytes);
    }
}
