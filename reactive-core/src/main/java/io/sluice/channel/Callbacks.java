package io.sluice.channel;

import java.util.Optional;
import java.util.function.Function;
import reactor.core.publisher.Mono;

/** Takes the HTTP requests that a bank makes to {@code POST /callbacks/CHANNEL}. They carry no token of Sluice's. */
public interface Callbacks {
    /**
     * Authenticates one request and stores what it says. The bank is told that it arrived once this completes, and
     * is refused if it fails with a {@link Rejection}.
     *
     * @param header gives a header's value, if the request has it
     */
    Mono<Void> receive(Function<String, Optional<String>> header, byte[] body, Inbox inbox);
}
