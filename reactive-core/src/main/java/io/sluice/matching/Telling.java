package io.sluice.matching;

import io.sluice.cases.CaseId;
import io.sluice.engine.Engine;
import io.sluice.reconciliation.Difference;
import io.sluice.reconciliation.TellDifference;
import io.sluice.reconciliation.TellDifference.Settled;
import io.sluice.sql.BulkSession;
import io.sluice.store.StoredJson;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import reactor.core.publisher.Flux;

/** Makes a channel's cases follow its differences. What a crash leaves untold, the next recheck tells. */
final class Telling {
    private static final int CASES_AT_ONCE = 256;

    private static final String SETTLED = """
            SELECT id, revision, amount FROM operations_case LEFT JOIN (
                SELECT details::json ->> 'case_id' AS id, sum(amount)::bigint AS amount FROM procedure
                WHERE biz_type = 'adjustment' AND state = 'end_ok/booked' GROUP BY 1) adjusted USING (id)
            WHERE id = ANY(?)""";

    private record Untold(long id, Difference difference, boolean explained) {}

    private Telling() {}

    static void run(BulkSession session, Engine engine, String channel) {
        for (List<Untold> page = untold(session, channel); !page.isEmpty(); page = untold(session, channel)) {
            Map<String, Settled> settled = settled(session, page);
            List<Long> told = Flux.fromIterable(page)
                    .flatMap(
                            one -> engine.submit(command(one, settled))
                                    .filter(done -> done)
                                    .map(done -> one.id()),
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

    private static Map<String, Settled> settled(BulkSession session, List<Untold> page) {
        Map<String, Settled> byCase = new HashMap<>();
        Object ids = page.stream()
                .flatMap(one ->
                        Stream.of(one.difference().caseId(), one.difference().undoCaseId()))
                .map(CaseId::toString)
                .toArray(String[]::new);
        session.each(SETTLED, cells -> byCase.put(cells.text(), new Settled(cells.int4(), cells.int8())), ids);
        return byCase;
    }

    private static TellDifference command(Untold one, Map<String, Settled> settled) {
        Difference difference = one.difference();
        return new TellDifference(
                difference,
                one.explained(),
                settled.getOrDefault(difference.caseId().toString(), Settled.NO_CASE),
                settled.getOrDefault(difference.undoCaseId().toString(), Settled.NO_CASE));
    }
}
