package io.sluice.cli;

import static java.util.Objects.requireNonNull;

import io.sluice.assetsystem.FundsClient;
import io.sluice.banksim.Behaviour;
import io.sluice.channel.Channel;
import io.sluice.channel.ChannelConfig;
import io.sluice.conformance.CallbackListener;
import io.sluice.conformance.Conformance;
import io.sluice.conformance.FileConformance;
import io.sluice.conformance.FundsConformance;
import io.sluice.conformance.Trial;
import io.sluice.http.Fields;
import io.sluice.lines.Adapters;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.kernel.Wire;
import io.sluice.server.Setup;
import io.sluice.server.SluiceProperties;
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
                "Check a channel's adapter against its bank's test system, or the firm's asset system against its protocol. It moves money there. Exits 1 if a check fails.",
        footer = SettingArguments.HELP)
final class ConformCommand implements Callable<Integer> {
    @Parameters(
            index = "0",
            paramLabel = "CHANNEL",
            description =
                    "The name of a channel under sluice.channels, or funds for the asset system at sluice.funds.url.")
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

    @Option(names = "--trade-acc-id", description = "For funds: an empty test account there. Default: ${DEFAULT-VALUE}")
    String tradeAccId = "conform";

    @Option(names = "--market", description = "For funds: that account's. Default: ${DEFAULT-VALUE}")
    Market market = Market.HK;

    @Option(names = "--user-id", description = "For funds: that account's. Default: ${DEFAULT-VALUE}")
    String userId = "conform";

    @Option(names = "--account-id", description = "For funds: that account's id in Sluice. Default: ${DEFAULT-VALUE}")
    String accountId = "0";

    @Unmatched
    List<String> settings = new ArrayList<>();

    @Spec
    @Nullable
    CommandSpec command;

    @Override
    public Integer call() {
        SluiceProperties properties = Setup.everywhere(settings).properties();
        Map<String, String> configured = properties.channels().get(name);
        if (configured == null && name.equals("funds")) {
            return checkAssetSystem(properties.funds().address());
        }
        if (configured == null) {
            throw new IllegalArgumentException("Nothing is set under sluice.channels." + name);
        }
        var config = new ChannelConfig(name, configured);
        var trial = new Trial(
                accounts.isEmpty() ? Trial.simulatedAccounts() : accounts,
                money(),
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

    private int checkAssetSystem(FundsClient.@Nullable Address address) {
        if (address == null) {
            throw new IllegalArgumentException("Set sluice.funds.url and sluice.funds.secret.");
        }
        if (money().minorUnits() == 0) {
            throw new IllegalArgumentException("--amount must be more than zero");
        }
        return report(FundsConformance.run(
                address, new FundsConformance.TestAccount(accountId, userId, tradeAccId, market.name()), money()));
    }

    private Money money() {
        return Fields.parsed("--amount", amount, text -> Money.parse(text, Fields.parsed("--ccy", ccy, Currency::of)));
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
