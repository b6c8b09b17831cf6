package io.sluice.storage.sql;

import io.sluice.testing.TestDatabase;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.springframework.data.domain.Sort;
import org.springframework.data.relational.core.mapping.Table;
import reactor.core.publisher.Mono;
import reactor.test.StepVerifier;

class PlainSearchTest {
    @Table("note")
    record Note(long number, String body) {}

    @Test
    void aPageEndsAtItsLimitOrAfterAMegabyteAndTheNextGoesOnFromThere() {
        TestDatabase sql = TestDatabase.empty();
        sql.execute("""
                CREATE TABLE note AS SELECT number::int8, number <> 7 AS open,
                    repeat('x', CASE WHEN number < 4 THEN 600000 ELSE 1 END) AS body
                FROM generate_series(1, 8) number""");
        try (var database = new Database(sql.address(), 1)) {
            Function<String, Mono<Page<Note>>> after = cursor -> new PlainSearch<>(Note.class)
                    .where("open", true)
                    .where("body", null)
                    .page(database.readers(), Sort.Order.asc("number"), Note::number, new Page.Request(cursor, 3));

            StepVerifier.create(after.apply(null)
                            .expand(page -> page.nextCursor() == null ? Mono.empty() : after.apply(page.nextCursor()))
                            .map(page -> page.map(Note::number).data()))
                    .expectNext(List.of(1L, 2L), List.of(3L, 4L, 5L), List.of(6L, 8L))
                    .verifyComplete();
        }
    }
}
