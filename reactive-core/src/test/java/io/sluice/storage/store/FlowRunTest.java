package io.sluice.storage.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.database.Migrations;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.History.Sealed;
import io.sluice.testing.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.postgresql.ds.PGSimpleDataSource;

class FlowRunTest {
    private final Random dice = new Random(1);

    @Test
    void theViewGivesBackEveryFlowAsItWas() {
        List<Sealed<FlowRow>> flows = new ArrayList<>();
        var row = new FlowRow(1, 1, 1, Instant.EPOCH, null, "new/", "service", null, null, null, null);
        while (flows.size() < 1000) {
            flows.add(new Sealed<>(row, dice.nextLong()));
            row = new FlowRow(
                    row.procedureId() + seldom(1, 0),
                    row.version() + seldom(2, 1),
                    row.batchId() + seldom(1, 0),
                    row.createdAt().plusSeconds(seldom(1, 0)),
                    seldom("elsewhere/", row.toState()),
                    "state/" + flows.size(),
                    seldom("operator1", "system"),
                    seldom("a remark", null),
                    seldom("review", null),
                    seldom("reason", null),
                    seldom("attention", null));
        }
        List<FlowRun> runs = FlowRun.of(flows);

        try (var database = new Database(TestDatabase.create().address(), 1)) {
            database.background()
                    .execute(FlowRun.COLUMNS.insertInto("flow_run"), FlowRun.COLUMNS.bind(runs))
                    .block();

            assertThat(database.readers()
                            .query(
                                    "SELECT %s, seal FROM flow ORDER BY version".formatted(FlowRow.COLUMNS.names()),
                                    Cells.reading(cells -> new Sealed<>(FlowRow.read(cells), cells.int8())))
                            .block())
                    .isEqualTo(flows);
        }
        assertThat(runs)
                .anyMatch(run -> run.later().size() > 3)
                .anyMatch(run -> run.later().isEmpty());
    }

    @Test
    void anAuditorKeepsTheGrantAndIsToldWhatToCreateAgain() {
        TestDatabase old = TestDatabase.empty();
        var connections = new PGSimpleDataSource() {
            @Override
            public Connection getConnection() throws SQLException {
                return old.address().connect();
            }
        };
        Flyway.configure().dataSource(connections).target("6").load().migrate();
        old.execute("CREATE ROLE \"Flow auditor\"; GRANT SELECT ON flow TO \"Flow auditor\"");

        old.execute("CREATE VIEW steps AS SELECT version FROM flow; CREATE PUBLICATION ledger FOR TABLE posting");

        assertThatThrownBy(() -> Migrations.apply(old.address()))
                .hasMessageContaining("again: publication ledger, view steps");
        old.execute("DROP VIEW steps; DROP PUBLICATION ledger");
        Migrations.apply(old.address());

        assertThat(old.column("SELECT has_table_privilege('Flow auditor', 'flow', 'SELECT')"))
                .containsExactly("t");
    }

    private <T> T seldom(T rare, T usual) {
        return dice.nextInt(25) == 0 ? rare : usual;
    }
}
