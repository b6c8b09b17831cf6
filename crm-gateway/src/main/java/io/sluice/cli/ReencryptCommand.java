package io.sluice.cli;

import io.sluice.database.DatabaseAddress;
import io.sluice.server.Setup;
import io.sluice.server.SluiceProperties;
import io.sluice.storage.vault.KeyRegister;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "reencrypt",
        description =
                "Put bank account numbers and webhooks' secrets under the first key of sluice.keys.encryption, and retire the others.",
        footer = SettingArguments.HELP)
final class ReencryptCommand implements Runnable {
    @Mixin
    SettingArguments settings = new SettingArguments();

    @Override
    public void run() {
        SluiceProperties properties = Setup.everywhere(settings.given).properties();
        DatabaseAddress database = properties.database().address();
        MigrateCommand.mustHaveRun(database);
        long changed = KeyRegister.reencrypt(database, properties.keys().both());
        System.out.println(
                "Values re-encrypted: " + changed + ". From now on sluice.keys.encryption needs only its first"
                        + " key. Keep the others for as long as you keep older backups.");
    }
}
