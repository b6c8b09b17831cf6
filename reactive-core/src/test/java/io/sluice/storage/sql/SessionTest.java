package io.sluice.storage.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.testing.TestDatabase;
import java.util.List;
import org.junit.jupiter.api.Test;

class SessionTest {
    /** R2DBC does not promise that a statement can be run again, so this holds the driver to it. */
    @Test
    void aKeptStatementRunsOnceWithItsLatestValuesEvenAfterAFailure() {
        TestDatabase stored = TestDatabase.empty();
        stored.execute("CREATE TABLE taken (id bigint PRIMARY KEY)");
        try (var database = new Database(stored.address(), 1)) {
            Session session = database.openWriter().block();

            assertThat(take(session, 1L, 2L)).isEqualTo(5);
            assertThatThrownBy(() -> take(session, 3L, 2L)).hasMessageContaining("duplicate key");
            assertThat(take(session, 4L)).isEqualTo(5);
            assertThat(take(session, 5L, 6L, 7L)).isEqualTo(21);

            assertThat(stored.column("SELECT id FROM taken ORDER BY id")).containsExactly("1", "2", "4", "5", "6", "7");
            session.close().block();
        }
    }

    private static long take(Session session, Long... ids) {
        return session.commitAlone(
                        "WITH new AS (INSERT INTO taken SELECT unnest($1::int8[]) RETURNING id) SELECT sum(id)::int8 + $2 FROM new",
                        Cells.reading(Cells::int8),
                        ColumnArray.int8(List.of(ids), id -> id),
                        ids.length)
                .block();
    }
}
