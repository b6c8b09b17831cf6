package io.sluice.banksim;

import io.sluice.channel.ChannelConfig;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import reactor.core.publisher.Mono;

/** One simulated bank, listening on loopback. */
public abstract class SimulatedBank implements AutoCloseable {
    /** How often a bank that pushes or calls back looks into its book, where the clock alone can make news. */
    static final Duration NEWS_PAUSE = Duration.ofMillis(100);

    private final String name;
    private final BankBook book;

    SimulatedBank(String name, BankBook book) {
        this.name = name;
        this.book = book;
    }

    public final String name() {
        return name;
    }

    public final BankBook book() {
        return book;
    }

    /** The settings of the channel that reaches it. */
    public final Map<String, String> settings() {
        Map<String, String> settings = new TreeMap<>(protocolSettings());
        settings.put("deduplicates", Boolean.toString(book.deduplicates()));
        return settings;
    }

    public final ChannelConfig channel() {
        return new ChannelConfig(name, settings());
    }

    /** What its statements call the firm's account, before the currency. */
    public String account() {
        return BankStatements.ACCOUNT;
    }

    /** Whether its customers can start transfers at the bank. */
    public boolean takesCustomersTransfers() {
        return true;
    }

    /** Tells it where Sluice listens, in case its protocol calls back. */
    public void callBackAt(String sluiceUrl) {}

    /** Drops its connections, and refuses new ones for this long in real time. Completes once it is down. */
    public final Mono<Void> outage(Duration length) {
        return listener().outage(length);
    }

    @Override
    public void close() throws IOException {
        listener().close();
        book.close();
    }

    abstract Map<String, String> protocolSettings();

    abstract Door listener();
}
