package io.sluice.cli;

import io.sluice.server.Server;
import io.sluice.server.Setup;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "serve",
        description = "Run a production node. It needs a database, keys and a way to authenticate.",
        footer = SettingArguments.HELP)
final class ServeCommand implements Callable<Integer> {
    @Mixin
    SettingArguments settings = new SettingArguments();

    @Override
    public Integer call() throws InterruptedException {
        Server.Plan plan = Server.Plan.production(Setup.everywhere(settings.given));
        MigrateCommand.mustHaveRun(plan.database());
        Server server = Server.start(plan);
        System.out.println("Sluice is ready on port " + server.port() + ".");
        return Sluice.runUntilStopped(server::close);
    }
}
