package io.sluice.cli;

import io.sluice.auth.SharedSecret;
import io.sluice.http.Fields;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.server.Setup;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "token",
        description = "Print a token signed with sluice.auth.secret, for a deployment with no OIDC provider.",
        footer = SettingArguments.HELP)
final class TokenCommand implements Runnable {
    @Option(names = "--name", required = true, description = "Whose it is. History records this name.")
    String name = "";

    @Option(
            names = "--role",
            required = true,
            description = "service, viewer, operator, supervisor or admin. May be repeated.")
    Set<Role> roles = new HashSet<>();

    @Option(names = "--display-name", description = "What to show beside that name.")
    @Nullable
    String displayName;

    @Option(names = "--hours", description = "How long it is good for. Default: ${DEFAULT-VALUE}")
    int hours = 12;

    @Mixin
    SettingArguments settings = new SettingArguments();

    @Override
    public void run() {
        if (hours < 1) {
            throw new IllegalArgumentException("--hours must be 1 or more");
        }
        SharedSecret secret =
                Setup.everywhere(settings.given).properties().auth().sharedSecret();
        var actor = new Actor(Fields.name("--name", name), roles);
        System.out.println(secret.issue(
                actor,
                Fields.optionalName("--display-name", displayName),
                Instant.now().plus(Duration.ofHours(hours))));
    }
}
