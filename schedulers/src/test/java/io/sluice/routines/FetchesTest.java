package io.sluice.routines;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.decision.Rejection;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Mono;
import reactor.test.StepVerifier;
import reactor.test.publisher.TestPublisher;

class FetchesTest {
    private static final Duration SILENCE = Duration.ofMinutes(1);
    private final AtomicInteger tries = new AtomicInteger();

    @Test
    void aSilentBankIsAskedThreeTimes() {
        StepVerifier.withVirtualTime(() -> fetch(Mono.never()))
                .expectSubscription()
                .expectNoEvent(SILENCE.multipliedBy(3))
                .thenAwait(Duration.ofSeconds(1))
                .verifyError(TimeoutException.class);

        assertThat(tries).hasValue(3);
    }

    @Test
    void aStaleConnectionCostsOnlyAMoment() {
        StepVerifier.withVirtualTime(() ->
                        fetch(Mono.defer(() -> tries.get() == 1 ? Mono.error(new IOException()) : Mono.just("page"))))
                .thenAwait(Duration.ofMillis(200))
                .expectNext("page")
                .verifyComplete();
    }

    @Test
    void aRefusalIsNotRepeated() {
        StepVerifier.create(fetch(Mono.error(Rejection.invalid("file", "is too large"))))
                .verifyError(Rejection.class);

        assertThat(tries).hasValue(1);
    }

    @Test
    void aLongStatementMayTakeItsTimeUntilItFallsSilent() {
        TestPublisher<String> bank = TestPublisher.create();

        StepVerifier.withVirtualTime(() -> bank.flux().transformDeferred(Fetches.eachWithin(SILENCE)))
                .thenAwait(Duration.ofSeconds(50))
                .then(() -> bank.next("first"))
                .thenAwait(Duration.ofSeconds(50))
                .then(() -> bank.next("second"))
                .expectNext("first", "second")
                .thenAwait(SILENCE)
                .verifyError(TimeoutException.class);

        bank.assertWasCancelled();
    }

    private Mono<String> fetch(Mono<String> bank) {
        return bank.doFirst(tries::incrementAndGet)
                .transformDeferred(Fetches.eachWithin(SILENCE))
                .transformDeferred(Fetches.retried("bank"));
    }
}
