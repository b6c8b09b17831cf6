package io.sluice.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.database.DatabaseAddress.Server;
import io.sluice.database.DatabaseAddress.Tls;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads PostgreSQL's connection URI. A parameter means what it does to {@code psql}, or is refused by name. */
final class DatabaseUrl {
    private static final String FORM = "must look like postgresql://USER:PASSWORD@HOST:PORT[,HOST:PORT]/DATABASE"
            + "[?NAME=VALUE&…], with % escapes for any / ? @ or % in the password";
    private static final Pattern URL = Pattern.compile("postgres(?:ql)?://"
            + "(?:(?<user>[^:@/?]*)(?::(?<password>[^@/?]*))?@)?(?<servers>[^@/?]+)"
            + "(?:/(?<dbname>[^@/?]*))?(?:\\?(?<query>.*))?");
    private static final Pattern SERVER = Pattern.compile("(?:([\\w.-]+)|\\[([\\p{XDigit}:.]+)])(?::(\\d{1,5}))?");
    private static final int USUAL_PORT = 5432;
    private static final int LAST_PORT = 65_535;

    private static final List<String> PARAMETERS = List.of(
            "sslmode",
            "sslrootcert",
            "sslcert",
            "sslkey",
            "target_session_attrs",
            "connect_timeout",
            "user",
            "password",
            "dbname");

    private final Map<String, String> given = new HashMap<>();

    private DatabaseUrl(Matcher url) {
        for (String part : List.of("user", "password", "dbname")) {
            if (url.group(part) != null && !url.group(part).isEmpty()) {
                given.put(part, decode(url.group(part)));
            }
        }
        for (String pair : Objects.toString(url.group("query"), "").split("&", -1)) {
            String[] halves = pair.split("=", 2);
            if (halves.length == 2 && PARAMETERS.contains(halves[0])) {
                given.put(halves[0], decode(halves[1]));
            } else if (halves.length == 2 && halves[0].matches("[a-z_]+")) {
                throw wrong("cannot have " + halves[0] + ". It may have " + String.join(", ", PARAMETERS));
            } else if (!pair.isEmpty()) {
                throw wrong(FORM);
            }
        }
    }

    static DatabaseAddress parse(String text) {
        Matcher url = URL.matcher(text.strip());
        if (!url.matches()) {
            throw wrong(FORM);
        }
        List<Server> servers = Stream.of(url.group("servers").split(",", -1))
                .map(DatabaseUrl::server)
                .toList();
        return new DatabaseUrl(url).address(servers);
    }

    private DatabaseAddress address(List<Server> servers) {
        String user = given.get("user");
        if (user == null) {
            throw wrong(FORM);
        }
        // Sluice writes, so of several servers only the primary will do, whatever the URL would settle for.
        boolean primaryOnly =
                !choice("target_session_attrs", "any", "read-write", "primary").equals("any") || servers.size() > 1;
        return new DatabaseAddress(
                servers,
                given.getOrDefault("dbname", user),
                user,
                given.getOrDefault("password", ""),
                tls(),
                primaryOnly,
                connectTimeout());
    }

    private Tls tls() {
        String mode = choice("sslmode", "prefer", "disable", "allow", "require", "verify-ca", "verify-full");
        boolean system = given.remove("sslrootcert", "system");
        if (system && given.containsKey("sslmode") && !mode.equals("verify-full")) {
            throw wrong("needs sslmode=verify-full with sslrootcert=system");
        }
        String authorities = file("sslrootcert");
        if (system) {
            mode = "verify-full";
        } else if (authorities != null && mode.equals("require")) {
            // As in psql. Both of our drivers would ignore the file.
            mode = "verify-ca";
        }
        var tls = new Tls(mode, authorities, file("sslcert"), file("sslkey"));
        if ((tls.certificate() == null) != (tls.key() == null)) {
            throw wrong("needs sslcert and sslkey together");
        }
        if (tls.certificate() != null && authorities == null && mode.startsWith("verify")) {
            throw wrong("needs a file in sslrootcert to go with sslcert");
        }
        return tls;
    }

    private Duration connectTimeout() {
        String seconds = given.get("connect_timeout");
        if (seconds != null && !seconds.matches("[1-9]\\d{0,2}")) {
            throw wrong("must give connect_timeout in seconds, from 1 to 999");
        }
        return seconds == null ? DatabaseAddress.USUAL_CONNECT_TIMEOUT : Duration.ofSeconds(Long.parseLong(seconds));
    }

    /** The first value is the default. */
    private String choice(String name, String... values) {
        String value = given.getOrDefault(name, values[0]);
        if (!List.of(values).contains(value)) {
            throw wrong("must give " + name + " as one of " + String.join(", ", values));
        }
        return value;
    }

    private @Nullable String file(String name) {
        String path = given.get(name);
        if (path != null && !Files.isReadable(Path.of(path))) {
            throw wrong("names a file in " + name + " that cannot be read");
        }
        return path;
    }

    private static Server server(String text) {
        Matcher server = SERVER.matcher(text);
        if (!server.matches()) {
            throw wrong(FORM);
        }
        int port = server.group(3) == null ? USUAL_PORT : Integer.parseInt(server.group(3));
        if (port < 1 || port > LAST_PORT) {
            throw wrong("must give a port from 1 to " + LAST_PORT);
        }
        return new Server(Objects.requireNonNullElse(server.group(1), server.group(2)), port);
    }

    private static String decode(String text) {
        try {
            return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException brokenEscape) {
            // Its own message quotes the text.
            throw wrong(FORM);
        }
    }

    private static IllegalArgumentException wrong(String fault) {
        return new IllegalArgumentException("The database URL " + fault);
    }
}
