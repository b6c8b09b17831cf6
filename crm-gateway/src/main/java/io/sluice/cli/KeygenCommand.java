package io.sluice.cli;

import io.sluice.keys.Secret;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "keygen",
        description = "Print new service keys, as environment variables.",
        footer = "%nKeep them outside the database and back them up: without them, history cannot be verified and bank"
                + " account numbers cannot be read. Leave out SLUICE_AUTH_SECRET if you use an OIDC provider.")
final class KeygenCommand implements Runnable {
    @Override
    public void run() {
        for (String name : List.of("SLUICE_KEYS_AUDIT", "SLUICE_KEYS_ENCRYPTION", "SLUICE_AUTH_SECRET")) {
            System.out.println(name + "=" + Secret.random().encoded());
        }
    }
}
