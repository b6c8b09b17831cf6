package io.sluice.perf.compare;

import io.sluice.database.DatabaseAddress;
import io.sluice.perf.Workbench;
import io.sluice.rules.cash.withdrawal.Withdraw;
import java.sql.Array;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;

/**
 * What PostgreSQL alone costs: two statements, each its own commit, write the rows of a whole batch after the model
 * withdrawal's pattern. There are no rules, seals or bank, and no account comes twice in a batch.
 */
final class Floor implements Contestant {
    private static final int BATCH = 1000;

    private static final String MODEL = """
            CREATE TABLE model_procedure AS SELECT * FROM procedure WHERE id = :model;
            CREATE TABLE model_message AS SELECT * FROM bank_message WHERE procedure_id = :model;
            CREATE TABLE model_flow AS
                SELECT *, batch_id = min(batch_id) OVER () AS early FROM flow_run WHERE procedure_id = :model;
            CREATE TABLE model_posting AS
                SELECT *, batch_id = min(batch_id) OVER () AS early FROM posting WHERE procedure_id = :model""";

    /** Follows a table {@code moved}, of Procedures with their accounts as this commit leaves them. */
    private static final String HISTORY = """
            commit AS (
                INSERT INTO batch (id, content, flows, mac)
                SELECT nextval('batch_id'), 0, string_agg(int8send(id) || int8send(0), ''), sha256('') FROM moved
                RETURNING id),
            flows AS (
                INSERT INTO flow_run (procedure_id, batch_id, seal, created_at, version, from_state, to_state, operator, remark,
                    later_states, later_seals)
                SELECT moved.id, (SELECT id FROM commit), seal, now(), version, from_state, to_state, operator, remark,
                    later_states, later_seals
                FROM (SELECT * FROM model_flow WHERE early = :early OFFSET 0) model, moved),
            postings AS (
                INSERT INTO posting (account_id, batch_id, procedure_id, amount, available_after, frozen_after,
                                     in_transit_after, created_at, ordinal, version, ccy, from_book, to_book)
                SELECT moved.account_id, (SELECT id FROM commit), moved.id, moved.amount, available,
                       CASE to_book WHEN 'frozen' THEN moved.amount ELSE 0 END,
                       in_transit - CASE to_book WHEN 'frozen' THEN moved.amount ELSE 0 END,
                       now(), ordinal, version, model.ccy, from_book, to_book
                FROM (SELECT * FROM model_posting WHERE early = :early OFFSET 0) model, moved)
            """;

    private static final String ATTEMPT = """
            WITH asked AS (
                SELECT unnest(?::int8[]) AS account_id, unnest(?::int8[]) AS bank_account_id, unnest(?::int8[]) AS amount,
                       unnest(?::text[]) AS key, unnest(?::text[]) AS task),
            moved AS (
                UPDATE account SET revision = revision + 1, available = available - amount, in_transit = in_transit + amount,
                    day_totals = (SELECT 'out:HKD:' || transaction_date || '=' FROM model_procedure)
                        || (coalesce(substring(day_totals FROM 'out:[^=]+=([0-9]+)')::int8, 0) + amount)
                FROM asked WHERE id = account_id
                RETURNING nextval('record_id') AS id, asked.*, user_id, trade_acc_id, holder_name, available, in_transit),
            keys AS (
                INSERT INTO procedure_key (procedure_id, key, scope)
                SELECT id, key, 'request:service' FROM moved UNION ALL SELECT id, task, 'task' FROM moved),
            procedures AS (
                INSERT INTO procedure (id, created_at, account_id, bank_account_id, amount, fee, biz_type, ccy, channel,
                                       user_id, trade_acc_id, market, business_key, payee_name, bank_ref_id, source,
                                       caller, state, version, revision, transaction_date, updated_at, progress)
                SELECT moved.id, now(), moved.account_id, moved.bank_account_id, moved.amount, 0, biz_type, ccy, channel,
                       moved.user_id, moved.trade_acc_id, market, task, holder_name, 'ASBBST' || lpad(moved.id::text, 9, '0'),
                       source, caller, (SELECT from_state FROM model_flow WHERE NOT early ORDER BY version LIMIT 1),
                       (SELECT min(version) - 1 FROM model_flow WHERE NOT early), 1, transaction_date, now(), progress
                FROM model_procedure, moved),
            jobs AS (
                INSERT INTO job (subject, revision, account_id, wake_at, channel, follows_settings, lease_until)
                SELECT 'procedure:' || id, 1, account_id, now(), 'airstar', false, now() + interval '30 seconds'
                FROM moved),
            """ + HISTORY.replace(":early", "true") + "SELECT array_agg(id) FROM moved";

    private static final String ANSWER = """
            WITH ended AS (
                UPDATE procedure SET (state, version, revision) = (SELECT state, version, revision FROM model_procedure),
                    updated_at = now(), transfer_ref_id = 'SIM' || (100000000 + id)
                WHERE id = ANY(?::int8[]) AND revision = 1
                RETURNING id, account_id, amount, transfer_ref_id),
            moved AS (
                UPDATE account SET revision = revision + 1, in_transit = in_transit - amount
                FROM ended WHERE account.id = account_id
                RETURNING ended.*, available, in_transit),
            keys AS (
                INSERT INTO procedure_key (procedure_id, key, scope) SELECT id, transfer_ref_id, 'paid:' || id FROM moved),
            messages AS (
                INSERT INTO bank_message (procedure_id, created_at, revision, kind, result, sent, received)
                SELECT id, now(), revision, kind, result, sent, received FROM model_message, moved),
            """ + HISTORY.replace(":early", "false")
            + "DELETE FROM job WHERE subject = ANY(ARRAY(SELECT 'procedure:' || id FROM moved))";

    private final Workers workers;

    /** The first customer of each run of accounts that no batch is using, so that batches never wait for each other. */
    private final Queue<Integer> freeRuns = new ConcurrentLinkedQueue<>();

    Floor(DatabaseAddress database, Clientele clientele) throws SQLException {
        Workbench.execute(database, MODEL.replace(":model", clientele.model().toString()));
        Workbench.execute(database, "ANALYZE model_procedure, model_message, model_flow, model_posting");
        workers = new Workers(database, true);
        IntStream.range(0, Clientele.SIZE / BATCH).forEach(run -> freeRuns.add(run * BATCH));
    }

    @Override
    public CompletableFuture<Integer> withdraw(Orders orders) {
        return workers.run(() -> {
            int first = freeRuns.remove();
            write(IntStream.range(first, first + BATCH).mapToObj(orders::nextOf).toList());
            freeRuns.add(first);
            return BATCH;
        });
    }

    @Override
    public void expect(int concurrency) throws SQLException {
        workers.resize(concurrency);
    }

    @Override
    public void close() {
        workers.close();
    }

    private void write(List<Withdraw> batch) throws SQLException {
        try (Connection connection = workers.connections().getConnection();
                PreparedStatement attempt = connection.prepareStatement(ATTEMPT);
                PreparedStatement answer = connection.prepareStatement(ANSWER)) {
            attempt.setObject(
                    1,
                    batch.stream().mapToLong(order -> order.accountId().value()).toArray());
            attempt.setObject(
                    2,
                    batch.stream()
                            .mapToLong(order -> order.bankAccountId().value())
                            .toArray());
            attempt.setObject(
                    3,
                    batch.stream()
                            .mapToLong(order -> order.amount().minorUnits())
                            .toArray());
            attempt.setObject(
                    4,
                    batch.stream().map(order -> order.caller().idempotencyKey()).toArray(String[]::new));
            attempt.setObject(5, batch.stream().map(Withdraw::taskId).toArray(String[]::new));
            ResultSet created = attempt.executeQuery();
            created.next();
            Array ids = created.getArray(1);
            answer.setArray(1, ids);
            answer.executeUpdate();
        }
    }
}
