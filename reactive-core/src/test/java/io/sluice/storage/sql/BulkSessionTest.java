package io.sluice.storage.sql;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.testing.TestDatabase;
import org.junit.jupiter.api.Test;

class BulkSessionTest {
    @Test
    void onlyItsTransactionsKeepToOneSnapshot() {
        String isolation = "SHOW transaction_isolation";
        try (var session = new BulkSession(TestDatabase.create().address())) {
            session.begin();
            assertThat(session.one(isolation, Cells::text)).isEqualTo("repeatable read");

            session.commit();

            assertThat(session.one(isolation, Cells::text)).isEqualTo("read committed");
        }
    }
}
