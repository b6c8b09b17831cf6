package io.sluice.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Objects;

/** How to reach one PostgreSQL database. {@link #toString} leaves the password out. */
public record DatabaseAddress(String host, int port, String database, String user, String password, String sslMode) {
    private static final int DEFAULT_PORT = 5432;
    private static final String FORM = "postgresql://user:password@host:5432/database[?sslmode=verify-full]";

    /** Reads a URL as {@code psql} takes it. */
    public static DatabaseAddress parse(String url) {
        URI uri;
        try {
            uri = new URI(url.strip());
        } catch (java.net.URISyntaxException e) {
            // The exception's own message quotes the URL, password included.
            throw new IllegalArgumentException("The database URL must look like " + FORM + ": " + e.getReason());
        }
        boolean postgres = "postgresql".equals(uri.getScheme()) || "postgres".equals(uri.getScheme());
        String query = Objects.requireNonNullElse(uri.getQuery(), "sslmode=prefer");
        if (!postgres
                || uri.getHost() == null
                || uri.getRawUserInfo() == null
                || uri.getPath().length() < 2
                || !query.matches("sslmode=(disable|prefer|require|verify-ca|verify-full)")) {
            throw new IllegalArgumentException("The database URL must look like " + FORM);
        }
        String[] login = uri.getRawUserInfo().replace("+", "%2B").split(":", 2);
        return new DatabaseAddress(
                uri.getHost(),
                uri.getPort() < 0 ? DEFAULT_PORT : uri.getPort(),
                uri.getPath().substring(1),
                URLDecoder.decode(login[0], UTF_8),
                login.length == 2 ? URLDecoder.decode(login[1], UTF_8) : "",
                query.substring("sslmode=".length()));
    }

    public DatabaseAddress withDatabase(String name) {
        return new DatabaseAddress(host, port, name, user, password, sslMode);
    }

    /** The URL for {@code psql}, with the password. */
    public String url() {
        return "postgresql://%s:%s@%s:%d/%s".formatted(encode(user), encode(password), host, port, database);
    }

    public String jdbcUrl() {
        return "jdbc:postgresql://%s:%d/%s?sslmode=%s".formatted(host, port, encode(database), sslMode);
    }

    /** A blocking connection, for the command line and tests. */
    public java.sql.Connection connect() throws java.sql.SQLException {
        return java.sql.DriverManager.getConnection(jdbcUrl(), user, password);
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    @Override
    public String toString() {
        return "%s@%s:%d/%s".formatted(user, host, port, database);
    }
}
