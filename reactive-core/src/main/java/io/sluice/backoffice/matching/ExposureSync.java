package io.sluice.backoffice.matching;

import io.sluice.rules.reconciliation.Difference;
import io.sluice.rules.reconciliation.TellDifference;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.store.StoredJson;
import java.util.List;
import reactor.core.publisher.Flux;

/** Makes a channel's cases follow its differences. What a crash leaves untold, the next recheck tells. */
final class ExposureSync {
    private static final int CASES_AT_ONCE = 256;

    private record Untold(long id, Difference difference, boolean explained) {}

    private ExposureSync() {}

    static void run(BulkSession session, Engine engine, String channel) {
        for (List<Untold> page = untold(session, channel); !page.isEmpty(); page = untold(session, channel)) {
            List<Long> told = Flux.fromIterable(page)
                    .flatMap(
                            one -> engine.submit(new TellDifference(one.difference(), one.explained()))
                                    .thenReturn(one.id()),
                            CASES_AT_ONCE)
                    .toStream()
                    .toList();
            session.execute(
                    "UPDATE difference SET told = true WHERE id = ANY(?)",
                    told.stream().mapToLong(Long::longValue).toArray());
        }
    }

    private static List<Untold> untold(BulkSession session, String channel) {
        return session.list(
                "SELECT id, body, explained FROM difference WHERE channel = ? AND NOT told ORDER BY id LIMIT 5000",
                cells -> new Untold(cells.int8(), StoredJson.read(cells.text(), Difference.class), cells.bool()),
                channel);
    }
}
