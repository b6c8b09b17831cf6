package io.sluice.cli;

import io.sluice.backoffice.restore.OfflineDatabase;
import io.sluice.database.DatabaseAddress;
import io.sluice.server.Setup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "moved",
        description =
                "Say that a database is a whole copy, made after every node had stopped. Run it on the copy, before"
                        + " any node starts. docs/backup.md has the steps.",
        footer = SettingArguments.HELP)
final class MovedCommand implements Runnable {
    @Mixin
    SettingArguments settings = new SettingArguments();

    @Override
    public void run() {
        DatabaseAddress database =
                Setup.everywhere(settings.given).properties().database().address();
        MigrateCommand.mustHaveRun(database);
        OfflineDatabase.moved(database);
        System.out.println("Nodes will carry on in " + database + ". Never start one on the old database again.");
    }
}
