package io.sluice.cli;

import io.sluice.backoffice.restore.Restoration;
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
        Restoration.Outcome outcome = Restoration.run(plan);
        System.out.println("""
                The epoch is now %d, and references go on from %d.
                Open Procedures that may have been sent or paid after the backup: %d.
                Paused channels: %s.
                Start the nodes. Reconcile every channel before you resume it or let callers in.""".formatted(
                        outcome.epoch(),
                        outcome.nextReference(),
                        outcome.inDoubt(),
                        outcome.paused().isEmpty() ? "none" : String.join(", ", outcome.paused())));
    }
}
