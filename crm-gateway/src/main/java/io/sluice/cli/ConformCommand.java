package io.sluice.cli;

import static java.util.Objects.requireNonNull;

import io.sluice.banksim.Behaviour;
import io.sluice.channel.Channel;
import io.sluice.channel.ChannelConfig;
import io.sluice.conformance.CallbackListener;
import io.sluice.conformance.Conformance;
import io.sluice.conformance.FileConformance;
import io.sluice.conformance.Trial;
import io.sluice.http.Fields;
import io.sluice.lines.Adapters;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Wire;
import io.sluice.server.Setup;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

@Command(
        name = "conform",
        description =
                "Check a channel's adapter against its bank's test system. It moves money there. Exits 1 if a check fails.",
        footer = SettingArguments.HELP)
final class ConformCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "CHANNEL", description = "The name of a channel under sluice.channels.")
    String name = "";

    @Option(
            names = "--account",
            paramLabel = "BEHAVIOUR=NUMBER",
            description =
                    "A test account and what the bank does with it: pays, refuses, and so on. Default: those of the simulated banks.")
    Map<Behaviour, String> accounts = new EnumMap<>(Behaviour.class);

    @Option(names = "--amount", description = "Of each transfer. Default: ${DEFAULT-VALUE}")
    String amount = "1.00";

    @Option(names = "--ccy", description = "Default: ${DEFAULT-VALUE}")
    String ccy = "HKD";

    @Option(
            names = "--patience",
            paramLabel = "SECONDS",
            description = "How long the bank may take to reach an outcome. Default: ${DEFAULT-VALUE}")
    int patience = 30;

    @Option(
            names = "--callback-port",
            paramLabel = "PORT",
            description = "Where callbacks are taken, on loopback. Default: ${DEFAULT-VALUE}")
    int callbackPort = 8080;

    @Unmatched
    List<String> settings = new ArrayList<>();

    @Spec
    @Nullable
    CommandSpec command;

    @Override
    public Integer call() {
        Map<String, String> configured =
                Setup.everywhere(settings).properties().channels().get(name);
        if (configured == null) {
            throw new IllegalArgumentException("Nothing is set under sluice.channels." + name);
        }
        var config = new ChannelConfig(name, configured);
        var trial = new Trial(
                accounts.isEmpty() ? Trial.simulatedAccounts() : accounts,
                Fields.parsed("--amount", amount, text -> Money.parse(text, Fields.parsed("--ccy", ccy, Currency::of))),
                config.kind().equals(ChannelConfig.SFTP) ? ChannelConfig.LONGEST_CALL : config.timeout(),
                Duration.ofSeconds(patience),
                () -> {});
        if (config.kind().equals(ChannelConfig.SFTP)) {
            return report(new FileConformance(config, trial).run());
        }
        try (Channel channel = Adapters.open(config);
                var checks = new Conformance(channel, trial)) {
            Optional<CallbackListener> listener =
                    channel.callbacks().map(callbacks -> new CallbackListener(callbacks, checks.inbox(), callbackPort));
            try {
                return report(checks.run().toIterable());
            } finally {
                listener.ifPresent(CallbackListener::close);
            }
        }
    }

    private int report(Iterable<Conformance.Finding> findings) {
        PrintWriter out = requireNonNull(command).commandLine().getOut();
        boolean failed = false;
        for (Conformance.Finding finding : findings) {
            out.printf(
                    "%-8s%s%s%n",
                    Wire.name(finding.grade()), finding.check(), finding.why().isEmpty() ? "" : ": " + finding.why());
            failed |= finding.grade() == Conformance.Grade.FAILED;
        }
        return failed ? 1 : 0;
    }
}
