package io.sluice.socket;

import io.sluice.frames.SocketVerb;
import java.util.function.LongFunction;
import reactor.core.publisher.Mono;

/** Minsheng's way: the bank keeps each report until Sluice acknowledges it, and Sluice pulls what is left. */
final class PullUnacknowledged implements CatchUp {
    @Override
    public Mono<Void> run(Conversation bank, LongFunction<Mono<Void>> recover) {
        return bank.listing(SocketVerb.UNACKNOWLEDGED)
                .flatMapIterable(SocketVerb.Listing::sequences, 1)
                .flatMap(recover::apply)
                .then();
    }

    @Override
    public Mono<Void> stored(Conversation bank, long sequence) {
        return bank.tell(SocketVerb.ACKNOWLEDGE, new SocketVerb.Numbered(sequence));
    }
}
