package io.sluice.backoffice.matching;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.cash.paymentfile.SettleFromStatement;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.BulkSession;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;

/** Has the engine end the filed withdrawals whose statements have changed, before their exposures are worked out. */
final class FiledPayments {
    private static final int AT_ONCE = 1024;

    /** With each, the uploads that show a credit for it, the latest first. */
    private static final String DUE = """
            SELECT procedure.id, account_id, coalesce(trusted, false), latest, uploaders
            FROM (SELECT procedure_id FROM exposure_due WHERE channel = ? AND procedure_id > ? AND line_id = 0 ORDER BY 1) due
            JOIN procedure ON procedure.id = due.procedure_id, LATERAL (
                SELECT bool_or(trusted) AS trusted, max(upload.id) AS latest,
                       string_agg(operator, E'\\n' ORDER BY upload.id DESC) AS uploaders
                FROM statement_line line JOIN reconciliation upload ON upload.id = ANY(also_in || reconciliation_id)
                WHERE line.procedure_id = procedure.id AND line.amount > 0) credits
            WHERE progress LIKE '%"payment_file"%' ORDER BY due.procedure_id LIMIT 5000""";

    private record Due(
            SettleFromStatement command,
            long upload,
            @Nullable String uploaders) {}

    private FiledPayments() {}

    static void settle(BulkSession session, Engine engine, String channel) {
        Map<Long, List<Due>> returns = new TreeMap<>();
        for (List<Due> page = due(session, channel, 0);
                !page.isEmpty();
                page = due(
                        session,
                        channel,
                        page.get(page.size() - 1).command().id().value())) {
            List<Long> settled = new ArrayList<>();
            for (var done : Flux.fromIterable(page)
                    .flatMap(one -> engine.submit(one.command()).map(result -> Map.entry(one, result)), AT_ONCE)
                    .toIterable(AT_ONCE)) {
                Due one = done.getKey();
                if (done.getValue() == SettleFromStatement.Result.SETTLED) {
                    settled.add(one.command().id().value());
                } else if (done.getValue() == SettleFromStatement.Result.RETURN_NEEDS_APPROVAL) {
                    returns.computeIfAbsent(one.upload(), upload -> new ArrayList<>())
                            .add(one);
                }
            }
            // Saving them has brought any exposure up to date.
            session.execute(
                    "DELETE FROM exposure_due WHERE procedure_id = ANY(?) AND line_id = 0",
                    settled.stream().mapToLong(Long::longValue).toArray());
        }
        returns.forEach((upload, all) -> {
            List<String> uploaders = all.stream()
                    .flatMap(one -> requireNonNull(one.uploaders()).lines())
                    .distinct()
                    .toList();
            engine.submit(new SettleFromStatement.AskAboutReturns(
                            upload,
                            uploaders.get(0),
                            uploaders.subList(1, uploaders.size()),
                            all.stream()
                                    .map(one -> one.command().id())
                                    .sorted(Comparator.comparing(ProcedureId::value))
                                    .toList()))
                    .block();
        });
    }

    private static List<Due> due(BulkSession session, String channel, long after) {
        return session.list(
                DUE,
                cells -> new Due(
                        new SettleFromStatement(
                                new ProcedureId(cells.int8()), new AccountId(cells.int8()), cells.bool()),
                        cells.int8(),
                        cells.optionalText()),
                channel,
                after);
    }
}
