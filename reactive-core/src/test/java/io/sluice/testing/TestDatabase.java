package io.sluice.testing;

import io.sluice.database.DatabaseAddress;
import io.sluice.database.EmbeddedPostgres;
import io.sluice.database.Migrations;
import io.sluice.database.PostgresBinaries;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A fresh, migrated database on the one real PostgreSQL server that a test run shares. */
public record TestDatabase(DatabaseAddress address) {
    private static final AtomicInteger COUNT = new AtomicInteger();
    private static EmbeddedPostgres server;

    public static synchronized TestDatabase create() {
        return copyOf(server().address().withDatabase("migrated"));
    }

    /** A database with no schema yet. */
    public static synchronized TestDatabase empty() {
        return copyOf(server().address().withDatabase("template0"));
    }

    /** Nothing may be connected to this database. */
    public TestDatabase copy() {
        return copyOf(address);
    }

    public static synchronized EmbeddedPostgres server() {
        if (server == null) {
            try {
                Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "postgres");
                server = EmbeddedPostgres.start(
                        binaries(), folder, UUID.randomUUID().toString());
                Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(folder)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            new TestDatabase(server.address()).execute("CREATE DATABASE migrated");
            Migrations.apply(server.address().withDatabase("migrated"));
        }
        return server;
    }

    public static PostgresBinaries binaries() throws IOException {
        return PostgresBinaries.in(Path.of(System.getProperty("sluice.root", "."), "target", "postgres-programs"));
    }

    public void execute(String sql) {
        try (Connection connection = address.connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    /** As a superuser who has switched the database's guards off. */
    public void tamper(String sql) {
        execute("SET session_replication_role = replica; " + sql);
    }

    /** The first column of each row. */
    public List<String> column(String sql) {
        try (Connection connection = address.connect();
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    public long number(String sql) {
        return Long.parseLong(column(sql).get(0));
    }

    public static void deleteTree(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    private static TestDatabase copyOf(DatabaseAddress template) {
        String name = "test" + COUNT.incrementAndGet();
        new TestDatabase(server().address()).execute("CREATE DATABASE " + name + " TEMPLATE " + template.database());
        return new TestDatabase(template.withDatabase(name));
    }

    private static void stop(Path folder) {
        try {
            server.close();
            deleteTree(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
