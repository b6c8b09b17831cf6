package io.sluice.channel;

import reactor.core.publisher.Mono;

/** Takes what one channel's bank says unasked. */
public interface Inbox {
    /** Completes once the notice is committed. Only then may the bank be told that it arrived. */
    Mono<Void> store(Notice notice);
}
