package io.sluice.channel;

import java.time.InstantSource;
import reactor.core.publisher.Mono;

/** A long-lived connection to a bank, which one node at a time may hold. */
public interface Link {
    /**
     * Connects, and stays connected through breaks, until the subscription is cancelled. Sluice subscribes on one node,
     * and cancels when that node stops or can no longer be sure that it is the only one.
     *
     * @param clock business time
     */
    Mono<Void> hold(Inbox inbox, InstantSource clock);
}
