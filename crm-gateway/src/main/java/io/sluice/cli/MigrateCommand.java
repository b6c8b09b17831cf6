package io.sluice.cli;

import io.sluice.database.DatabaseAddress;
import io.sluice.database.Migrations;
import io.sluice.server.Setup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "migrate",
        description = "Bring the schema of sluice.database.url up to date.",
        footer = SettingArguments.HELP)
final class MigrateCommand implements Runnable {
    @Mixin
    SettingArguments settings = new SettingArguments();

    @Override
    public void run() {
        DatabaseAddress database =
                Setup.everywhere(settings.given).properties().database().address();
        int applied = Migrations.apply(database);
        System.out.println("The schema of " + database + " is up to date. Migrations run: " + applied + ".");
    }
}
