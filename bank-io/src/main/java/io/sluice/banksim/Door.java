package io.sluice.banksim;

import java.io.IOException;
import java.time.Duration;
import reactor.core.publisher.Mono;

/** Where a simulated bank listens. It can go down and come back. */
interface Door extends AutoCloseable {
    Mono<Void> outage(Duration length);

    @Override
    void close() throws IOException;
}
