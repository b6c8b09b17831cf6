package io.sluice.cli;

import io.sluice.keys.Secret;
import io.sluice.sm2.Sm2Identity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "keygen",
        description = "Print new service keys, as environment variables, or write an SM2 key and certificate.",
        footer =
                "%nKeep the service keys outside the database and back them up: without them, history cannot be verified"
                        + " and bank account numbers cannot be read. Leave out SLUICE_AUTH_SECRET if you use an OIDC provider.")
final class KeygenCommand implements Callable<Integer> {
    private static final int LONGEST_DAYS = 36_500;

    @Option(
            names = "--sm2",
            paramLabel = "NAME",
            description = "Write NAME.key and the self-signed NAME.crt instead. NAME may start with a folder.")
    @Nullable
    Path sm2;

    @Option(names = "--days", description = "How long the certificate lasts. Default: ${DEFAULT-VALUE}")
    int days = 730;

    @Override
    public Integer call() throws IOException {
        if (sm2 != null) {
            writeSm2(sm2);
            return 0;
        }
        for (String name : List.of("SLUICE_KEYS_AUDIT", "SLUICE_KEYS_ENCRYPTION", "SLUICE_AUTH_SECRET")) {
            System.out.println(name + "=" + Secret.random().encoded());
        }
        return 0;
    }

    private void writeSm2(Path name) throws IOException {
        if (days < 1 || days > LONGEST_DAYS) {
            throw new IllegalArgumentException("--days must be from 1 to " + LONGEST_DAYS);
        }
        Path key = Path.of(name + ".key");
        Path certificate = Path.of(name + ".crt");
        if (Files.exists(key) || Files.exists(certificate)) {
            throw new IllegalArgumentException(key + " or " + certificate + " exists. Choose another name.");
        }
        Sm2Identity.generate(String.valueOf(name.getFileName()), Instant.now().plus(Duration.ofDays(days)))
                .write(key, certificate);
        System.out.println("Wrote " + key + ", which stays with you, and " + certificate + ", which goes to the bank.");
    }
}
