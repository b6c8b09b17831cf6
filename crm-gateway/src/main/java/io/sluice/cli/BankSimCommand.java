package io.sluice.cli;

import io.sluice.banksim.SimulatedBanks;
import io.sluice.banksim.SimulatedFileBank;
import io.sluice.demo.BanksAlone;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "bank-sim",
        description = "Run the simulated banks alone, on loopback, for a `sluice serve` to talk to.",
        footer = "%nThey are stand-ins, not the banks' own systems. docs/banks.md says what they do.")
final class BankSimCommand implements Callable<Integer> {
    private static final int LAST_PORT = 65_535;

    @Option(
            names = "--port",
            description =
                    "The sandbox endpoints' port. The banks, the split provider and the asset system take the next eight; 0 picks free ones. Default: ${DEFAULT-VALUE}")
    int port = 9100;

    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            description = "Where their books and keys live. Default: ${DEFAULT-VALUE}")
    Path folder = Path.of(".sluice-banks");

    @Option(
            names = "--sluice-url",
            paramLabel = "URL",
            description = "Where the eDDA banks call back. Default: ${DEFAULT-VALUE}")
    String sluiceUrl = "http://127.0.0.1:8080";

    @Option(names = "--no-deduplication", description = "Pay again each time a reference is submitted.")
    boolean noDeduplication;

    @Override
    public Integer call() throws IOException, InterruptedException {
        int highest = LAST_PORT - SimulatedBanks.NAMES.size() - 3;
        if (port < 0 || port > highest) {
            throw new IllegalArgumentException("--port must be from 0 to " + highest);
        }
        if (!sluiceUrl.matches("https?://[\\w.:\\[\\]-]+/?")) {
            throw new IllegalArgumentException("--sluice-url must be http://HOST:PORT");
        }
        var banks = new BanksAlone(
                new BanksAlone.Options(folder, port, sluiceUrl.replaceFirst("/$", ""), !noDeduplication));
        System.out.println("""
                The simulated banks are ready: %s, split_provider, and an asset system.

                Give Sluice their channels:
                SPRING_CONFIG_IMPORT=%s sluice serve

                Read a bank's own book:
                curl -s %s/sandbox/banks/cmb/transfers -H 'Authorization: Bearer %s'

                Ctrl-C stops them.""".formatted(
                        String.join(", ", SimulatedBanks.NAMES) + ", " + SimulatedFileBank.NAME,
                        banks.settingsFile(),
                        banks.url(),
                        banks.token()));
        return Sluice.runUntilStopped(banks::close);
    }
}
