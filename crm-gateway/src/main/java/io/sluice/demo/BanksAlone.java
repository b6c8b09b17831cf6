package io.sluice.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.sluice.auth.SharedSecret;
import io.sluice.banksim.SimulatedAssetSystem;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.datafolder.DataFolder;
import io.sluice.keys.Secret;
import io.sluice.server.Setup;
import io.sluice.server.WebContext;
import io.sluice.storage.vault.ServiceKeys;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.FilterType;

/** The simulated banks without Sluice, on the real clock, with the sandbox's endpoints for them. */
public final class BanksAlone implements AutoCloseable {
    /**
     * How to run them.
     *
     * @param port the sandbox's; the banks take those after it. With 0, all take free ones.
     * @param sluiceUrl where to call back
     */
    public record Options(Path folder, int port, String sluiceUrl, boolean deduplicate) {}

    /** The API's conventions and authentication, and none of its endpoints. There is no database to look names up in. */
    @EnableAutoConfiguration
    @ComponentScan(
            value = {"io.sluice.auth", "io.sluice.http", "io.sluice.api.document"},
            excludeFilters = @ComponentScan.Filter(type = FilterType.REGEX, pattern = ".*\\.HolderNames"))
    static class Controls {}

    private final Parts parts = new Parts();
    private final Path settingsFile;
    private final String url;
    private final String token;

    /** Blocks until they listen. */
    public BanksAlone(Options options) throws IOException {
        try {
            var folder = new DataFolder(options.folder());
            parts.add(folder.claim());
            int firstPort = options.port() == 0 ? 0 : options.port() + 1;
            SimulatedBanks banks = parts.add(SimulatedBanks.start(
                    folder.path(), InstantSource.system(), name -> options.deduplicate(), firstPort));
            banks.callBackAt(options.sluiceUrl());
            var funds = parts.add(new SimulatedAssetSystem(
                    folder.path(), firstPort == 0 ? 0 : firstPort + banks.all().size()));
            var tokens = new SharedSecret(Secret.random());
            Setup setup = Setup.isolated(List.of(
                    "--management.endpoint.health.group.readiness.include=readinessState",
                    "--server.address=127.0.0.1",
                    "--server.port=" + options.port()));
            WebContext web = parts.add(new WebContext(
                    Controls.class,
                    setup,
                    List.of(
                            banks,
                            funds,
                            SandboxFundsApi.Currencies.ALL_HKD,
                            SandboxFundsApi.class,
                            tokens.tokens(),
                            ServiceKeys.random(),
                            InstantSource.system(),
                            SandboxBanksApi.class,
                            SandboxStatementsApi.class)));
            url = "http://127.0.0.1:" + web.port();
            token = requireNonNull(Staff.tokens(tokens).get("admin"));
            settingsFile = folder.path().toAbsolutePath().normalize().resolve("channels.properties");
            DataFolder.write(settingsFile, properties(banks, funds));
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** The channels that reach these banks, as a file for {@code spring.config.import}. */
    public Path settingsFile() {
        return settingsFile;
    }

    public String url() {
        return url;
    }

    /** For the sandbox's endpoints, until the banks stop. */
    public String token() {
        return token;
    }

    @Override
    public void close() {
        parts.close();
    }

    private static String properties(SimulatedBanks banks, SimulatedAssetSystem funds) throws IOException {
        var all = new Properties();
        all.putAll(funds.settings());
        banks.all()
                .forEach(bank -> bank.settings()
                        .forEach((key, value) -> all.setProperty("sluice.channels." + bank.name() + "." + key, value)));
        var text = new ByteArrayOutputStream();
        all.store(text, null);
        return text.toString(UTF_8)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .sorted()
                .collect(Collectors.joining("\n"));
    }
}
