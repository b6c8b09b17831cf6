package io.sluice.cli;

import io.sluice.datafolder.DataFolder;
import io.sluice.demo.Demo;
import io.sluice.http.Fields;
import io.sluice.rules.kernel.Times;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "demo",
        description = "Run everything on loopback: PostgreSQL, simulated banks, staff and a little traffic.",
        footer = "%nSettings may follow as --some.name=value. The demo reads none from the environment or from files.")
final class DemoCommand implements Callable<Integer> {
    @Option(names = "--port", description = "The HTTP port; 0 picks a free one. Default: ${DEFAULT-VALUE}")
    int port = 8080;

    @Option(names = "--data-dir", paramLabel = "DIR", description = "Where its data lives. Default: ${DEFAULT-VALUE}")
    Path folder = Path.of(".sluice");

    @Option(
            names = "--clock",
            paramLabel = "TIME",
            description = "Where a new demo's clock starts, as 2027-02-05T10:00:00+08:00.")
    @Nullable
    String clock;

    @Option(names = "--no-traffic", description = "Make no traffic, and leave the staff off duty.")
    boolean noTraffic;

    @Mixin
    SettingArguments settings = new SettingArguments();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (port < 0 || port > 65_535) {
            throw new IllegalArgumentException("--port must be from 0 to 65535");
        }
        var demo = new Demo(new Demo.Options(
                folder, port, Fields.optional("--clock", clock, Fields::time), !noTraffic, settings.given));
        System.out.println(welcome(demo));
        return Sluice.runUntilStopped(demo::close);
    }

    private String welcome(Demo demo) {
        DataFolder.Ready ready = demo.ready();
        return """
                Sluice is ready at %1$s, and its clock says %2$s.

                Open: %3$s

                Watch every step, in a second terminal:
                curl -sN '%1$s/v1/events?user_id=demo' -H 'Authorization: Bearer %4$s'

                Withdraw 100 HKD:
                curl -s %1$s/v1/withdrawals -H 'Authorization: Bearer %5$s' -H "Idempotency-Key: $(date +%%s)-$RANDOM" \
                -H 'Prefer: wait=10' -H 'Content-Type: application/json' \
                -d '{"account_id":"%6$s","bank_account_id":"%7$s","amount":"100.00","ccy":"HKD"}'

                The other tokens and the database's URL are in %8$s. Ctrl-C stops it.""".formatted(
                        ready.url(),
                        Times.format(demo.clock().instant()),
                        ready.consoleUrl(),
                        ready.tokens().get("viewer"),
                        ready.tokens().get("service"),
                        demo.customer().account(),
                        demo.customer().bankAccount(),
                        folder.resolve("demo.json"));
    }
}
