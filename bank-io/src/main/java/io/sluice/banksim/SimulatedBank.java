package io.sluice.banksim;

import io.sluice.channel.ChannelConfig;
import java.io.IOException;
import java.time.Duration;
import reactor.core.publisher.Mono;

/** One simulated bank, listening on loopback. */
public interface SimulatedBank extends AutoCloseable {
    /** The channel that reaches it. */
    ChannelConfig channel();

    BankBook book();

    /** Drops its connections, and refuses new ones for this long in real time. Completes once it is down. */
    Mono<Void> outage(Duration length);

    @Override
    void close() throws IOException;
}
