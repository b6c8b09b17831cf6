package io.sluice.storage.sql;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.database.DatabaseAddress;
import io.sluice.testing.TestDatabase;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;
import reactor.test.StepVerifier;

class BulkLockTest {
    @Test
    void thoseWhoWaitForOneLockHoldUpNoOther() {
        DatabaseAddress database = TestDatabase.empty().address();
        var held = new BulkLock(database, "reconcile", "one");
        CompletableFuture<Long> waiters;
        try (var holder = new BulkSession(database)) {
            holder.execute("SELECT pg_advisory_lock(hashtext('reconcile'), hashtext('one'))");
            waiters = Flux.range(0, 6)
                    .flatMap(each -> held.whenFree(session -> each))
                    .count()
                    .toFuture();

            StepVerifier.create(new BulkLock(database, "reconcile", "other").whenFree(session -> "done"))
                    .expectNext("done")
                    .verifyComplete();
            StepVerifier.create(held.ifFree(session -> "done")).verifyComplete();
            assertThat(waiters).isNotDone();
        }

        assertThat(waiters.join()).isEqualTo(6);
    }
}
