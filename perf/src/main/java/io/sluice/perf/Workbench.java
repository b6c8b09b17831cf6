package io.sluice.perf;

import io.sluice.database.DatabaseAddress;
import io.sluice.database.EmbeddedPostgres;
import io.sluice.database.Migrations;
import io.sluice.database.PostgresBinaries;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** A scratch folder and a PostgreSQL server with the demo's durable settings. Both are gone once it is closed. */
public final class Workbench implements AutoCloseable {
    /** The repository. {@code perf/run} starts there, and Maven says where it is. */
    public static final Path ROOT = Path.of(System.getProperty("sluice.root", ""));

    public static final Path TARGET = ROOT.resolve("perf/target");

    private static final JsonMapper JSON = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .build();

    private final Path folder;
    private final EmbeddedPostgres postgres;
    private boolean closed;

    public Workbench() throws IOException {
        folder = Files.createTempDirectory(Files.createDirectories(TARGET), "run");
        var binaries = PostgresBinaries.in(ROOT.resolve("target/postgres-programs"));
        postgres = EmbeddedPostgres.start(
                binaries, folder.resolve("postgres"), UUID.randomUUID().toString());
        // The server would outlive a suite that is interrupted.
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    public EmbeddedPostgres postgres() {
        return postgres;
    }

    public Path folder() {
        return folder;
    }

    /** A fresh database with Sluice's schema, in place of any of that name. */
    public DatabaseAddress database(String name) throws SQLException {
        execute(postgres.address(), "DROP DATABASE IF EXISTS " + name + " WITH (FORCE)");
        execute(postgres.address(), "CREATE DATABASE " + name);
        DatabaseAddress address = postgres.address().withDatabase(name);
        Migrations.apply(address);
        return address;
    }

    public static void execute(DatabaseAddress database, String sql) throws SQLException {
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** Prints a suite's figures, and writes them to {@code perf/target/SUITE.json}. */
    public static void report(String suite, Object figures) throws IOException {
        String json = JSON.writerWithDefaultPrettyPrinter().writeValueAsString(figures);
        Files.writeString(Files.createDirectories(TARGET).resolve(suite + ".json"), json + "\n");
        System.out.println(json);
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        try {
            postgres.close();
            org.springframework.util.FileSystemUtils.deleteRecursively(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
