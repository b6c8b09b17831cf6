package io.sluice.cli;

import io.sluice.backoffice.restore.OfflineDatabase;
import io.sluice.runtime.node.Node;
import io.sluice.server.Offline;
import io.sluice.server.Setup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "restored",
        description = "Make a database safe after a restore from an older backup. Run it before any node starts, with"
                + " the nodes' settings. docs/backup.md has the steps.",
        footer = SettingArguments.HELP)
final class RestoredCommand implements Runnable {
    @Mixin
    SettingArguments settings = new SettingArguments();

    @Override
    public void run() {
        Node.Plan plan = Offline.plan(Setup.everywhere(settings.given).properties());
        MigrateCommand.mustHaveRun(plan.database());
        OfflineDatabase.Restored restored = OfflineDatabase.restored(plan);
        System.out.println("""
                The epoch is now %d, and references go on from %d. Every channel is paused.
                Start the nodes, and reconcile each channel's statements of the lost time.""".formatted(restored.epoch(), restored.nextReference()));
    }
}
