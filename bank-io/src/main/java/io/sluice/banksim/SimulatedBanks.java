package io.sluice.banksim;

import io.sluice.channel.ChannelConfig;
import io.sluice.keys.Secret;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;

/** All the simulated banks, with their books in one folder. */
public final class SimulatedBanks implements AutoCloseable {
    private final List<SimulatedBank> banks;

    private SimulatedBanks(List<SimulatedBank> banks) {
        this.banks = banks;
    }

    public static SimulatedBanks start(Path folder, InstantSource clock, boolean deduplicate) throws IOException {
        var book = new BankBook(folder.resolve("airstar.jsonl"), clock, deduplicate);
        return new SimulatedBanks(List.of(new SimulatedAirstar(book, Secret.random(), 0)));
    }

    public List<ChannelConfig> channels() {
        return banks.stream().map(SimulatedBank::channel).toList();
    }

    public Optional<SimulatedBank> find(String channel) {
        return banks.stream()
                .filter(bank -> bank.channel().name().equals(channel))
                .findFirst();
    }

    @Override
    public void close() throws IOException {
        for (SimulatedBank bank : banks) {
            bank.close();
        }
    }
}
