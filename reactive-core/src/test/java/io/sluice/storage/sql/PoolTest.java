package io.sluice.storage.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.testing.TestDatabase;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Mono;

class PoolTest {
    @Test
    void aSilentConnectionIsThrownAwayAndReplaced() {
        try (var database = new Database(TestDatabase.create().address(), 1, Duration.ofSeconds(1))) {
            Pool pool = database.readers();
            Mono<Integer> backend = pool.first("SELECT pg_backend_pid()", Cells.reading(Cells::int4));
            Integer first = backend.block();

            assertThatThrownBy(() -> pool.execute("SELECT pg_sleep(15)").block())
                    .hasMessageContaining("gone silent");

            assertThat(backend.block()).isNotEqualTo(first);
        }
    }
}
