package io.sluice.backoffice.matching;

import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.reconciliation.ChannelCases;
import io.sluice.rules.reconciliation.NoteLineAnswer;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import java.time.LocalDate;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * Lines that could not be told from a stored one. Storing such a line could let one credit be booked twice, and dropping
 * it could lose one, so it waits for a person or for the bank's statement of the whole day.
 */
public record Questions(Reconciler reconciler) {
    private static final String SELECT = """
            SELECT id, reconciliation_id, twin_from, channel, day, amount, ccy, state, answered_by,
                coalesce(line ->> 'reference', line ->> 'bank_reference'), line ->> 'narrative', line ->> 'counterparty'
            FROM statement_question""";

    /** By a whole statement of the day, or by a file that shows both the stored line and another like it. */
    private static final String SETTLE = """
            UPDATE statement_question question SET state = 'settled', told = false
            FROM (SELECT ?::bigint AS taken, ?::bigint[] AS closers) file
            WHERE channel = ? AND state = 'open' AND (
                NOT for_people AND EXISTS (
                    SELECT FROM statement_part part, statement_part asker
                    WHERE part.id = ANY(closers) AND asker.id = (line ->> 'part')::bigint AND part.ccy = question.ccy
                        AND (part.account <> asker.account) IS NOT TRUE AND day BETWEEN part.first_day AND part.whole_through
                        AND (asker.reconciliation_id <> taken OR asker.id <> ALL(closers)))
                OR reconciliation_id <> taken AND EXISTS (
                    SELECT FROM shown other
                    WHERE (other.day, other.amount, other.ccy) = (question.day, question.amount, question.ccy)
                        AND other.first_shown AND (other.bank_reference = line ->> 'bank_reference'
                            OR other.mark = (line ->> 'mark')::bigint AND (other.counterparty <> line ->> 'counterparty') IS NOT TRUE
                                AND twin_id IN (SELECT id FROM shown))))""";

    private static final String SEPARATE = """
            WITH question AS (SELECT * FROM statement_question WHERE id = ?),
            parted AS (
                UPDATE statement_line twin SET also_parts = nullif(array_remove(also_parts, (line ->> 'part')::bigint), '{}'),
                    also_in = nullif(array_remove(also_in, question.reconciliation_id), '{}')
                FROM question WHERE twin.day BETWEEN question.day - %1$d AND question.day + %1$d AND twin.id = twin_id)
            INSERT INTO statement_line OVERRIDING USER VALUE
            SELECT held.* FROM question, jsonb_populate_record(NULL::statement_line, line || '{"by_hand": false}') held
            RETURNING procedure_id""".formatted(OtherDays.DAYS_APART);

    /** The line that waited may have named a Procedure that the stored one did not. */
    private static final String SAME = """
            WITH named AS (
                UPDATE statement_line twin SET procedure_id = (line ->> 'procedure_id')::bigint, ours = (line ->> 'ours')::boolean
                FROM statement_question question
                WHERE question.id = ? AND twin.id = twin_id AND twin.procedure_id IS NULL AND twin.amount = question.amount
                RETURNING procedure_id)
            SELECT max(procedure_id) FROM named""";

    /** The stored line goes to a file that shows it beyond doubt, or else to the first that asks. The others go on asking. */
    private static final String HAND_ON = """
            UPDATE statement_question question SET twin_from = coalesce((
                SELECT shower FROM statement_line twin, unnest(twin.reconciliation_id || also_in) WITH ORDINALITY files (shower, nth)
                WHERE twin.channel = question.channel AND twin.day BETWEEN question.day - %1$d AND question.day + %1$d AND twin.id = question.twin_id
                ORDER BY EXISTS (SELECT FROM statement_question asker
                    WHERE asker.reconciliation_id = shower AND asker.twin_id = twin.id AND asker.state = 'open'), nth
                LIMIT 1), reconciliation_id)
            WHERE channel = ? AND state = 'open' AND twin_from = ? RETURNING CASE WHEN twin_from = reconciliation_id THEN id END""".formatted(OtherDays.DAYS_APART);

    /** What has become of a question. */
    public enum State {
        OPEN,
        SAME,
        SEPARATE,
        /** A later statement or a retraction has left nothing to ask. */
        SETTLED
    }

    /** A line of one reconciliation that may repeat a line of an earlier one, or of the same. Its text is masked. */
    public record Question(
            long id,
            long reconciliation,
            long earlierReconciliation,
            String channel,
            LocalDate day,
            Money amount,
            State state,
            @Nullable String answeredBy,
            @Nullable String reference,
            @Nullable String narrative,
            @Nullable String counterparty) {}

    public static Mono<Question> find(Statements database, long id) {
        return database.first(SELECT + " WHERE id = $1", Cells.reading(Questions::read), id);
    }

    public static Mono<Page<Question>> search(
            Statements database,
            @Nullable String channel,
            @Nullable Long reconciliation,
            @Nullable State state,
            Page.Request page) {
        return new Search()
                .where("channel = ?", channel)
                .where("reconciliation_id = ?", reconciliation)
                .where("state = ?", state == null ? null : Wire.name(state))
                .where("id > ?", page.after())
                .page(database, SELECT, "id", page.limit(), cells -> {
                    Question found = read(cells);
                    return new Page.Entry<>(found, Long.toString(found.id()));
                });
    }

    /** A separate line is stored and judged like any other. No money moves. */
    public Mono<Long> answer(long id, boolean separate, Actor actor, String remark) {
        return reconciler.underLock(session -> {
            session.begin();
            Question question = session.one(SELECT + " WHERE id = ?", Questions::read, id);
            if (question.state() != State.OPEN) {
                throw Rejection.illegal("This question is no longer open: it is " + Wire.name(question.state()) + ".");
            }
            String answer = Wire.name(separate ? State.SEPARATE : State.SAME);
            session.execute(
                    "UPDATE statement_question SET state = ?, answered_by = ?, told = false WHERE id = ?",
                    answer,
                    actor.name(),
                    id);
            long procedure = session.one(separate ? SEPARATE : SAME, Cells::int8, id);
            // Before the commit, so that no answer can take effect unrecorded.
            reconciler
                    .engine()
                    .submit(new NoteLineAnswer(question.reconciliation(), id, answer, actor, remark))
                    .block();
            reconciler.judgeAndCommit(
                    session, procedure == 0 ? new ProcedureId[0] : new ProcedureId[] {new ProcedureId(procedure)});
            return id;
        });
    }

    /** Within the transaction that takes a file. The parts are those that close their days. */
    static void settle(BulkSession session, FileLines file, long[] closingParts) {
        session.execute(SETTLE, file.reconciliation(), closingParts, file.channel());
    }

    /** Within the transaction that retracts a file, once its lines have been handed on. */
    static void withdraw(BulkSession session, String channel, long reconciliation) {
        long[] heirs = session.list(HAND_ON, Cells::int8, channel, reconciliation).stream()
                .mapToLong(Long::longValue)
                .toArray();
        session.execute(
                "UPDATE statement_question SET state = 'settled', told = false WHERE channel = ? AND state = 'open' AND (reconciliation_id = ? OR id = ANY(?))",
                channel,
                reconciliation,
                heirs);
    }

    /** A day has a case exactly while it has open questions. Safe to repeat. */
    static void syncCases(BulkSession session, Engine engine, String channel) {
        session.list("""
                        SELECT day, count(*) FILTER (WHERE state = 'open') FROM statement_question
                        WHERE channel = ? AND (state = 'open' OR NOT told) GROUP BY day HAVING NOT bool_and(told)""", cells -> Map.entry(cells.value(LocalDate.class), cells.int8()), channel)
                .forEach(day -> engine.submit(ChannelCases.questions(channel, day.getKey(), day.getValue()))
                        .block());
        session.execute("UPDATE statement_question SET told = true WHERE channel = ? AND NOT told", channel);
    }

    private static Question read(Cells cells) {
        return new Question(
                cells.int8(),
                cells.int8(),
                cells.int8(),
                cells.text(),
                cells.value(LocalDate.class),
                new Money(cells.int8(), Currency.of(cells.text())),
                Wire.parse(State.class, cells.text()),
                cells.optionalText(),
                cells.optionalText(),
                cells.optionalText(),
                cells.optionalText());
    }
}
