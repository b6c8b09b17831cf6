package io.sluice.socket;

import io.sluice.bankwire.Messages;
import io.sluice.bankwire.NoAnswer;
import io.sluice.bankwire.Received;
import io.sluice.frames.FrameSocket;
import io.sluice.frames.Letter;
import io.sluice.frames.SocketVerb;
import io.sluice.frames.SocketVerb.Listing;
import io.sluice.rules.kernel.Wire;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongFunction;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import tools.jackson.databind.node.ObjectNode;

/** Sluice's side of one connection: many requests in flight, each matched to its answer by id. */
final class Conversation implements AutoCloseable {
    private final FrameSocket socket;
    private final Duration timeout;
    private final AtomicLong lastId = new AtomicLong();
    private final Map<Long, CompletableFuture<Received>> unanswered = new ConcurrentHashMap<>();

    Conversation(FrameSocket socket, Duration timeout) {
        this.socket = socket;
        this.timeout = timeout;
    }

    /** Reads the connection until it ends. Answers go to those who asked, and what is left are the bank's reports. */
    Flux<Received> reports() {
        return socket.receive().handle((delivery, reports) -> {
            Long request = delivery.letter().re();
            CompletableFuture<Received> asker = request == null ? null : unanswered.remove(request);
            if (asker != null) {
                asker.complete(delivery.received());
            } else if (delivery.letter().says(SocketVerb.REPORT)) {
                reports.next(delivery.received());
            }
        });
    }

    /** It waits for as long as its subscriber does. */
    Mono<Received> call(Enum<?> verb, ObjectNode body) {
        return Mono.defer(() -> {
            long id = lastId.incrementAndGet();
            var answer = new CompletableFuture<Received>();
            unanswered.put(id, answer);
            return socket.send(Letter.request(id, verb, body))
                    .then(Mono.fromFuture(answer))
                    .doFinally(signal -> unanswered.remove(id));
        });
    }

    /** A request of the link's own, which fails if its answer is late. */
    Mono<Received> ask(SocketVerb verb, Object body) {
        return call(verb, Messages.tree(body))
                .timeout(
                        timeout,
                        Mono.error(NoAnswer.unknown("The bank did not answer " + Wire.name(verb) + " in time")));
    }

    Mono<Void> tell(SocketVerb verb, Object body) {
        return socket.send(Letter.oneWay(verb, body));
    }

    /** Page after page. */
    Flux<Listing> listing(SocketVerb verb) {
        LongFunction<Mono<Listing>> after =
                sequence -> ask(verb, new SocketVerb.After(sequence)).map(page -> page.as(Listing.class));
        return after.apply(0)
                .expand(page -> page.more() ? after.apply(Collections.max(page.sequences())) : Mono.empty());
    }

    boolean isOpen() {
        return socket.isOpen();
    }

    @Override
    public void close() {
        socket.close();
        unanswered
                .values()
                .forEach(asker ->
                        asker.completeExceptionally(NoAnswer.unknown("The socket broke before the answer came")));
    }
}
