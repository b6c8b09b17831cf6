package io.sluice.backoffice.matching;

import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.Reassess;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.BulkSession;
import java.util.List;
import reactor.core.publisher.Flux;

/** Has the engine reassess the exposures whose statements have changed. What a crash leaves undone, the next recheck does. */
final class ExposureSync {
    private static final int AT_ONCE = 256;

    private static final String DUE = """
            SELECT procedure_id, line_id, account_id FROM exposure_due LEFT JOIN procedure ON id = procedure_id
            WHERE exposure_due.channel = ? ORDER BY 1, 2 LIMIT 5000""";

    private ExposureSync() {}

    static void run(BulkSession session, Engine engine, String channel) {
        FiledPayments.settle(session, engine, channel);
        for (List<Reassess> page = due(session, channel); !page.isEmpty(); page = due(session, channel)) {
            Flux.fromIterable(page).flatMap(engine::submit, AT_ONCE).blockLast();
            session.execute(
                    "DELETE FROM exposure_due WHERE (procedure_id, line_id) IN (SELECT * FROM unnest(?, ?))",
                    page.stream().mapToLong(one -> one.id().procedure()).toArray(),
                    page.stream().mapToLong(one -> one.id().line()).toArray());
        }
    }

    private static List<Reassess> due(BulkSession session, String channel) {
        return session.list(
                DUE,
                cells -> new Reassess(new Exposure.Id(cells.int8(), cells.int8()), channel, cells.int8()),
                channel);
    }
}
