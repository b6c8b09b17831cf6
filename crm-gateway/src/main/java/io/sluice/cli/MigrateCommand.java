package io.sluice.cli;

import io.sluice.database.DatabaseAddress;
import io.sluice.database.Migrations;
import io.sluice.database.ServeRole;
import io.sluice.server.Setup;
import java.sql.SQLException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "migrate",
        description = "Bring the schema of sluice.database.url up to date.",
        footer = SettingArguments.HELP)
final class MigrateCommand implements Callable<Integer> {
    @Option(
            names = "--serve-role",
            paramLabel = "ROLE",
            description = "Give this database role what `serve` needs, and no way to alter history. Repeat it at every"
                    + " upgrade, for the new tables.")
    @Nullable
    String serveRole;

    @Mixin
    SettingArguments settings = new SettingArguments();

    static void mustHaveRun(DatabaseAddress database) {
        if (Migrations.pending(database) > 0) {
            throw new IllegalStateException("The schema of " + database + " is out of date. Run `sluice migrate`.");
        }
    }

    @Override
    public Integer call() throws SQLException {
        DatabaseAddress database =
                Setup.everywhere(settings.given).properties().database().address();
        int applied = Migrations.apply(database);
        System.out.println("The schema of " + database + " is up to date. Migrations run: " + applied + ".");
        if (serveRole != null) {
            ServeRole.grant(database, serveRole);
            System.out.println("The role " + serveRole + " can serve.");
        }
        return 0;
    }
}
