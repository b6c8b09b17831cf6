package io.sluice.banksim;

import io.sluice.airstar.AirstarKind;
import io.sluice.channel.ChannelConfig;
import io.sluice.socket.CmbKind;
import io.sluice.socket.MinshengKind;
import io.sluice.splitprovider.SplitProviderKind;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** All the simulated banks and the split provider, with their books and keys in one folder. */
public final class SimulatedBanks implements AutoCloseable {
    /** The channels of the banks that have an adapter, in the order of their ports. The split provider and the file bank take the next two. */
    public static final List<String> NAMES =
            List.of(AirstarKind.NAME, CmbKind.NAME, MinshengKind.NAME, "hsbc_edda", "hase_edda");

    private final List<SimulatedBank> banks = new ArrayList<>();

    private SimulatedBanks() {}

    /** Each on a free port. */
    public static SimulatedBanks start(Path folder, InstantSource clock, boolean deduplicate) throws IOException {
        return start(folder, clock, name -> deduplicate, 0);
    }

    /** On one port each, from the first one up, or on free ones if that is 0. The predicate is given each name. */
    public static SimulatedBanks start(Path folder, InstantSource clock, Predicate<String> deduplicates, int firstPort)
            throws IOException {
        var started = new SimulatedBanks();
        try {
            BankKeys keys = BankKeys.in(folder.resolve("keys"));
            for (String name : Stream.concat(NAMES.stream(), Stream.of(SplitProviderKind.NAME, SimulatedFileBank.NAME))
                    .toList()) {
                var book = new BankBook(folder.resolve(name + ".jsonl"), clock, deduplicates.test(name));
                int port = firstPort == 0 ? 0 : firstPort + started.banks.size();
                started.banks.add(
                        name.equals(SimulatedFileBank.NAME)
                                ? new SimulatedFileBank(book, folder, clock, port)
                                : open(name, book, keys, port));
            }
            return started;
        } catch (IOException | RuntimeException e) {
            started.close();
            throw e;
        }
    }

    public List<SimulatedBank> all() {
        return List.copyOf(banks);
    }

    public List<ChannelConfig> channels() {
        return banks.stream().map(SimulatedBank::channel).toList();
    }

    public Optional<SimulatedBank> find(String channel) {
        return banks.stream().filter(bank -> bank.name().equals(channel)).findFirst();
    }

    /** Tells those that call back where Sluice listens, as {@code http://HOST:PORT}. */
    public void callBackAt(String sluiceUrl) {
        banks.forEach(bank -> bank.callBackAt(sluiceUrl));
    }

    @Override
    public void close() throws IOException {
        for (SimulatedBank bank : banks) {
            bank.close();
        }
    }

    private static SimulatedBank open(String name, BankBook book, BankKeys keys, int port) throws IOException {
        return switch (name) {
            case AirstarKind.NAME -> new SimulatedAirstar(book, keys.secret(name), port);
            case SplitProviderKind.NAME -> new SimulatedProvider(book, keys.secret(name), port);
            case CmbKind.NAME -> new SimulatedSocketBank(name, "CMBBST", book, keys.pair(name), port);
            case MinshengKind.NAME -> new SimulatedSocketBank(name, "MSBBST", book, keys.pair(name), port);
            default ->
                new SimulatedEdda(name, name.replace("_", "").toUpperCase(Locale.ROOT), book, keys.secret(name), port);
        };
    }
}
