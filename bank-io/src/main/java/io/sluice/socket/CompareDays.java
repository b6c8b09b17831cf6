package io.sluice.socket;

import io.sluice.frames.SocketVerb;
import java.util.Collections;
import java.util.NavigableSet;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.LongFunction;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * China Merchants Bank's way: nothing is acknowledged. Sluice compares the bank's records of each open day with what it
 * has stored, fetches the difference, and signs off a day that is over. A node that has just taken the socket knows of
 * none, so it stores them all again, which changes nothing.
 */
final class CompareDays implements CatchUp {
    private final NavigableSet<Long> stored = new ConcurrentSkipListSet<>();

    @Override
    public Mono<Void> run(Conversation bank, LongFunction<Mono<Void>> recover) {
        return bank.listing(SocketVerb.DAY_RECORDS)
                .concatMap(page -> Flux.fromIterable(page.sequences())
                        .filter(sequence -> !stored.contains(sequence))
                        .flatMap(recover::apply)
                        .then(Mono.defer(() -> signOff(bank, page))))
                .then();
    }

    @Override
    public Mono<Void> stored(Conversation bank, long sequence) {
        return Mono.fromRunnable(() -> stored.add(sequence));
    }

    private Mono<Void> signOff(Conversation bank, SocketVerb.Listing page) {
        if (page.endsDay() == null || page.sequences().isEmpty()) {
            return Mono.empty();
        }
        return bank.tell(SocketVerb.SIGN_OFF, new SocketVerb.Day(page.endsDay()))
                .doOnSuccess(sent ->
                        stored.headSet(Collections.max(page.sequences()), true).clear());
    }
}
