package io.sluice.perf.gatling;

import static java.util.Objects.requireNonNull;

import io.sluice.datafolder.DataFolder;
import io.sluice.perf.cluster.ApiClient;
import io.sluice.perf.cluster.Cluster;
import io.sluice.rules.kernel.Role;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The deployment under load, as three callers.
 *
 * @param cluster its processes, if the suite started them
 */
record Target(
        ApiClient service,
        ApiClient supervisor,
        ApiClient admin,
        @Nullable Cluster cluster) implements AutoCloseable {
    static Target own() throws IOException, InterruptedException, SQLException {
        var cluster = new Cluster("gatling", true);
        cluster.addNode(Cluster.TIMED_JVM, List.of());
        return new Target(
                cluster.caller(0, Role.SERVICE),
                cluster.caller(0, Role.SUPERVISOR),
                cluster.caller(0, Role.ADMIN),
                cluster);
    }

    static Target demo(Path folder) throws IOException {
        DataFolder.Ready ready = new DataFolder(folder).ready();
        return at(
                ready.url(),
                Map.of(
                        "SLUICE_SERVICE_TOKEN", requireNonNull(ready.tokens().get("service")),
                        "SLUICE_SUPERVISOR_TOKEN", requireNonNull(ready.tokens().get("supervisor1")),
                        "SLUICE_ADMIN_TOKEN", requireNonNull(ready.tokens().get("admin"))));
    }

    static Target at(String url, Map<String, String> variables) {
        Function<String, ApiClient> as = role -> {
            String name = "SLUICE_" + role + "_TOKEN";
            return new ApiClient(url.replaceFirst("/$", ""), requireNonNull(variables.get(name), name + " is not set"));
        };
        return new Target(as.apply("SERVICE"), as.apply("SUPERVISOR"), as.apply("ADMIN"), null);
    }

    /** Throws if {@code sluice verify} finds anything in the suite's own database. */
    String verify() throws IOException, InterruptedException {
        List<String> findings = cluster == null ? List.of() : cluster.verify();
        if (!findings.isEmpty()) {
            throw new IllegalStateException(findings.toString());
        }
        return cluster == null ? "not checked" : "none";
    }

    @Override
    public void close() {
        if (cluster != null) {
            cluster.close();
        }
    }
}
