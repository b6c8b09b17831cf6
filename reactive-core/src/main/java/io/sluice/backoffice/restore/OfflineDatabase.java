package io.sluice.backoffice.restore;

import static java.util.Objects.requireNonNull;

import io.sluice.database.DatabaseAddress;
import io.sluice.runtime.continuity.Continuity;
import io.sluice.runtime.continuity.Lineage;
import io.sluice.runtime.continuity.Restoration;
import io.sluice.runtime.node.Node;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.JobTable;
import io.sluice.storage.store.SettingTable;
import io.sluice.storage.vault.KeyRegister;
import io.sluice.storage.vault.NumberVault;

/** What an operator tells Sluice about a database that no node is using. Both calls block. */
public final class OfflineDatabase {
    private static final int LOOKS = 20;
    private static final String IN_USE = """
            SELECT EXISTS (SELECT FROM pg_stat_activity
                WHERE datname = current_database() AND application_name = 'sluice-background')""";

    /** Where a restored database goes on from. */
    public record Restored(int epoch, long nextReference) {}

    private OfflineDatabase() {}

    /** It comes from an older backup. */
    public static Restored restored(Node.Plan plan) {
        mustBeUnused(plan.database());
        NumberVault vault = KeyRegister.admit(plan.database(), plan.keys());
        try (var database = new Database(plan.database(), 1);
                var continuity = new Continuity(
                        database,
                        new SettingTable(plan.settings()),
                        new Restoration(
                                database, plan.settings(), vault, plan.keys().audit(), plan.clock()))) {
            continuity.restore("The database was restored from an older backup.");
            Statements statements = database.background();
            return requireNonNull(JobTable.freeAll(statements)
                    .then(statements.execute("DELETE FROM running_node"))
                    .then(statements.first(
                            "SELECT last_value + 1 FROM record_id",
                            Cells.reading(cells -> new Restored(continuity.epoch(), cells.int8()))))
                    .block());
        }
    }

    /** It is a copy that was made after the last node had stopped. */
    public static void moved(DatabaseAddress address) {
        mustBeUnused(address);
        try (var database = new Database(address, 1)) {
            if (!requireNonNull(Lineage.acceptMove(database.background()).block())) {
                throw new IllegalStateException("This copy was made while a node was running, or after one was killed."
                        + " Stop every node of the old database cleanly and copy it again, or run `sluice restored`.");
            }
        }
    }

    /** The server sees a node that has just stopped for a moment longer. */
    private static void mustBeUnused(DatabaseAddress address) {
        try (var session = new BulkSession(address)) {
            for (int look = 0; look < LOOKS; look++) {
                if (!session.one(IN_USE, Cells::bool)) {
                    return;
                }
                session.execute("SELECT pg_sleep(0.1)");
            }
        }
        throw new IllegalStateException("A node is using " + address + ". Stop every node first.");
    }
}
