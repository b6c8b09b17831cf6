package io.sluice.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How to reach one PostgreSQL database. {@link #toString} leaves the password out.
 *
 * @param servers tried in order
 * @param primaryOnly a server that takes no writes is passed over
 * @param connectTimeout for each server
 */
public record DatabaseAddress(
        List<Server> servers,
        String database,
        String user,
        String password,
        Tls tls,
        boolean primaryOnly,
        Duration connectTimeout) {
    static final Duration USUAL_CONNECT_TIMEOUT = Duration.ofSeconds(5);

    /** An IPv6 address is without its brackets. */
    public record Server(String host, int port) {
        @Override
        public String toString() {
            return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
        }
    }

    /**
     * The files are PEM.
     *
     * @param mode as {@code sslmode} names it
     * @param authorities null for the JVM's own
     */
    public record Tls(
            String mode,
            @Nullable String authorities,
            @Nullable String certificate,
            @Nullable String key) {}

    public DatabaseAddress(String host, int port, String database, String user, String password, String sslMode) {
        this(
                List.of(new Server(host, port)),
                database,
                user,
                password,
                new Tls(sslMode, null, null, null),
                false,
                USUAL_CONNECT_TIMEOUT);
    }

    /** Throws {@link IllegalArgumentException} without quoting the URL, which holds a password. */
    public static DatabaseAddress parse(String url) {
        return DatabaseUrl.parse(url);
    }

    /** The first server's. */
    public String host() {
        return servers.get(0).host();
    }

    /** The first server's. */
    public int port() {
        return servers.get(0).port();
    }

    public String sslMode() {
        return tls.mode();
    }

    public DatabaseAddress withDatabase(String name) {
        return new DatabaseAddress(servers, name, user, password, tls, primaryOnly, connectTimeout);
    }

    /** The URL for {@code psql}, with the password and no parameters. */
    public String url() {
        return "postgresql://%s:%s@%s/%s".formatted(encode(user), encode(password), hosts(), encode(database));
    }

    public String jdbcUrl() {
        var url = new StringBuilder("jdbc:postgresql://%s/%s?sslmode=%s&connectTimeout=%d&targetServerType=%s"
                .formatted(
                        hosts(),
                        encode(database),
                        tls.mode(),
                        connectTimeout.toSeconds(),
                        primaryOnly ? "primary" : "any"));
        if (tls.authorities() != null) {
            url.append("&sslrootcert=").append(encode(tls.authorities()));
        } else if (tls.mode().startsWith("verify")) {
            // This driver would look in ~/.postgresql, where the R2DBC driver trusts the JVM's authorities.
            url.append("&sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory");
        }
        if (tls.certificate() != null && tls.key() != null) {
            url.append("&sslcert=%s&sslkey=%s".formatted(encode(tls.certificate()), encode(tls.key())));
        }
        return url.toString();
    }

    /** A blocking connection, for the command line and tests. */
    public Connection connect() throws SQLException {
        // Only a time-out on reading gets the driver past a server that accepts and says nothing. Later reads have
        // none.
        Connection connection =
                DriverManager.getConnection(jdbcUrl() + "&socketTimeout=" + connectTimeout.toSeconds(), user, password);
        connection.setNetworkTimeout(Runnable::run, 0);
        return connection;
    }

    @Override
    public String toString() {
        return "%s@%s/%s".formatted(user, hosts(), database);
    }

    private String hosts() {
        return servers.stream().map(Server::toString).collect(Collectors.joining(","));
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
