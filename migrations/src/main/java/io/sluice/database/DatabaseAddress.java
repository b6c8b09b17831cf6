package io.sluice.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How to reach one PostgreSQL database. {@link #toString} leaves the password out. */
public record DatabaseAddress(
        String host,
        int port,
        String database,
        String user,
        String password,
        String sslMode,
        @Nullable String sslRootCert) {
    private static final Pattern QUERY =
            Pattern.compile("sslmode=(disable|prefer|require|verify-ca|verify-full)(?:&sslrootcert=([^&]+))?");
    private static final int DEFAULT_PORT = 5432;
    private static final String FORM =
            "postgresql://user:password@host:5432/database[?sslmode=verify-full[&sslrootcert=FILE]]";

    public DatabaseAddress(String host, int port, String database, String user, String password, String sslMode) {
        this(host, port, database, user, password, sslMode, null);
    }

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
        Matcher query = QUERY.matcher(Objects.requireNonNullElse(uri.getQuery(), "sslmode=prefer"));
        if (!postgres
                || uri.getHost() == null
                || uri.getRawUserInfo() == null
                || uri.getPath().length() < 2
                || !query.matches()) {
            throw new IllegalArgumentException("The database URL must look like " + FORM);
        }
        String[] login = uri.getRawUserInfo().replace("+", "%2B").split(":", 2);
        return new DatabaseAddress(
                uri.getHost(),
                uri.getPort() < 0 ? DEFAULT_PORT : uri.getPort(),
                uri.getPath().substring(1),
                URLDecoder.decode(login[0], UTF_8),
                login.length == 2 ? URLDecoder.decode(login[1], UTF_8) : "",
                query.group(1),
                query.group(2));
    }

    public DatabaseAddress withDatabase(String name) {
        return new DatabaseAddress(host, port, name, user, password, sslMode, sslRootCert);
    }

    /** The URL for {@code psql}, with the password. */
    public String url() {
        return "postgresql://%s:%s@%s:%d/%s".formatted(encode(user), encode(password), host, port, database);
    }

    /** With no file of its own, the server's certificate is held to the JVM's authorities, as the R2DBC driver does. */
    public String jdbcUrl() {
        String trust = sslRootCert != null
                ? "&sslrootcert=" + encode(sslRootCert)
                : sslMode.startsWith("verify") ? "&sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory" : "";
        return "jdbc:postgresql://%s:%d/%s?sslmode=%s%s".formatted(host, port, encode(database), sslMode, trust);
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
