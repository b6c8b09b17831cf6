package io.sluice.backoffice.restore;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.DoubtAfterRestore;
import io.sluice.rules.settings.ChangeSetting;
import io.sluice.rules.settings.ChannelPause;
import io.sluice.rules.settings.Settings;
import io.sluice.runtime.node.Node;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.store.JobTable;
import java.util.List;
import reactor.core.publisher.Flux;

/**
 * Takes into account all that may have happened after a backup was made. No node may be serving. Each step is safe to
 * repeat, so a run that fails is simply run again.
 */
public final class Restoration {
    private static final Actor RESTORE = Actor.of("restore", Role.SUPERVISOR);
    private static final int AT_ONCE = 500;
    private static final int LOOKS = 20;
    private static final String IN_USE = """
            SELECT EXISTS (SELECT FROM pg_stat_activity
                WHERE datname = current_database() AND application_name = 'sluice-background')""";

    /** More than one PostgreSQL can take, so that the references skipped cover all that can have been used. */
    private static final int MOST_IDS_PER_SECOND = 50_000;

    /**
     * Both this and the epoch follow the clock. One backup may be restored twice, and must then not use again what it
     * used the first time.
     */
    private static final String ADVANCE_REFERENCES = """
            SELECT setval('record_id', greatest(last_value, id + %d * ceil(1 + extract(epoch FROM ? - created_at))::bigint))
            FROM record_id, (
                (SELECT id, created_at FROM procedure ORDER BY id DESC LIMIT 1)
                UNION ALL SELECT 0, min(installed_on) FROM flyway_schema_history
                ORDER BY id DESC LIMIT 1) newest""".formatted(MOST_IDS_PER_SECOND);

    private static final String RAISE_EPOCH = """
            UPDATE feed_head SET epoch = greatest(epoch + 1, extract(epoch FROM now() - '2026-01-01T00:00Z')::integer)
            RETURNING epoch""";

    /**
     * What it did.
     *
     * @param inDoubt how many open Procedures may have been sent or paid after the backup
     */
    public record Outcome(int epoch, long nextReference, List<String> paused, long inDoubt) {}

    private Restoration() {}

    /** Blocks. The plan must have no lines, so that no bank is called. */
    public static Outcome run(Node.Plan plan) {
        try (var session = new BulkSession(plan.database())) {
            if (staysInUse(session)) {
                throw new IllegalStateException("A node is using " + plan.database() + ". Stop every node first.");
            }
            try (Node node = Node.start(plan)) {
                long lastSkipped = session.one(
                        ADVANCE_REFERENCES, Cells::int8, plan.clock().instant());
                int epoch = session.one(RAISE_EPOCH, Cells::int4);
                List<String> paused = pause(node, plan.settings());
                long inDoubt = doubt(node, session);
                JobTable.freeAll(node.database().background()).block();
                return new Outcome(epoch, lastSkipped + 1, paused, inDoubt);
            }
        }
    }

    /** The server sees a node that has just stopped for a moment longer. */
    private static boolean staysInUse(BulkSession session) {
        for (int look = 0; look < LOOKS; look++) {
            if (!session.one(IN_USE, Cells::bool)) {
                return false;
            }
            session.execute("SELECT pg_sleep(0.1)");
        }
        return true;
    }

    private static List<String> pause(Node node, Settings settings) {
        List<ChannelPause> pauses = settings.channels().keySet().stream()
                .map(channel -> new ChannelPause(channel, true))
                .toList();
        node.engine()
                .submit(new ChangeSetting(pauses, RESTORE, "The database was restored from an older backup."))
                .block();
        return pauses.stream().map(ChannelPause::channel).toList();
    }

    private static long doubt(Node node, BulkSession session) {
        List<DoubtAfterRestore> open = session.list(
                "SELECT id FROM procedure WHERE state NOT LIKE 'end%' ORDER BY id",
                cells -> new DoubtAfterRestore(new ProcedureId(cells.int8())));
        return requireNonNull(Flux.fromIterable(open)
                .flatMap(node.engine()::submit, AT_ONCE)
                .filter(inDoubt -> inDoubt)
                .count()
                .block());
    }
}
