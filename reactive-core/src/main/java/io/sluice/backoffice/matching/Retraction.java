package io.sluice.backoffice.matching;

import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.reconciliation.ChannelCases;
import io.sluice.rules.reconciliation.NoteRetraction;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.store.StoredJson;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Takes back a statement that should not have been uploaded. What another statement shows too, stays. */
public record Retraction(Reconciler reconciler) {
    /**
     * Without its line, a deposit that was booked from it could be booked again from the right file. Matching gives its
     * own deposits their line again, so they hold up no retraction.
     */
    private static final String RELIED_ON = """
            SELECT procedure_id, day FROM shown WHERE by_hand AND first_shown AND also_in IS NULL
              AND NOT EXISTS (SELECT FROM procedure_key WHERE key = 'matched-' || shown.procedure_id AND scope = 'matched')
              AND NOT EXISTS (
                SELECT FROM statement_day other WHERE (other.channel, other.day) = (shown.channel, shown.day)
                    AND other.ccy IN ('', shown.ccy) AND other.reconciliation_id > shown.reconciliation_id)
            LIMIT 1""";

    private static final String REMOVE = """
            WITH gone AS (
                DELETE FROM statement_line WHERE channel = ? AND day BETWEEN ? AND ? AND reconciliation_id = ? AND also_in IS NULL
                RETURNING *),
            suspected AS (
                INSERT INTO suspect SELECT procedure_id FROM gone WHERE procedure_id IS NOT NULL ON CONFLICT DO NOTHING),
            unfounded AS (
                INSERT INTO exposure_due SELECT DISTINCT procedure_id, 0, channel FROM gone WHERE by_hand ON CONFLICT DO NOTHING),
            undated AS (DELETE FROM bank_date WHERE procedure_id IN (SELECT procedure_id FROM gone))
            INSERT INTO retracted_line SELECT * FROM gone""";

    private static final String HAND_ON = """
            UPDATE shown SET reconciliation_id = CASE WHEN first_shown THEN also_in[1] ELSE reconciliation_id END,
                also_in = nullif(CASE WHEN first_shown THEN also_in[2:] ELSE array_remove(also_in, ?) END, '{}')""";

    /** The days that no other statement speaks for. */
    private static final String UNCOVER = """
            WITH gone AS (DELETE FROM statement_day WHERE channel = ? AND ? = ANY(relies_on || reconciliation_id) RETURNING *)
            SELECT DISTINCT day FROM gone WHERE NOT EXISTS (SELECT FROM statement_day other
                WHERE (other.channel, other.day) = (gone.channel, gone.day) AND other.reconciliation_id <> gone.reconciliation_id)""";

    /** A figure may have rested on what the file lacked, and nothing else leads to one that has been settled since. */
    private static final String IN_DOUBT_AGAIN = """
            INSERT INTO exposure_due
            SELECT procedure_id, 0, exposure.channel FROM exposure JOIN procedure ON procedure.id = procedure_id
            WHERE exposure.channel = ? AND updated_at >= ? ON CONFLICT DO NOTHING""";

    /** The reconciliations that have the latest closing balance of some currency. */
    private static final String LATEST_BALANCES = """
            SELECT id, earliest, latest FROM reconciliation WHERE id IN (
                SELECT DISTINCT ON (balance #>> '{closing,ccy}') id
                FROM reconciliation, jsonb_array_elements(result::jsonb -> 'balances') balance
                WHERE channel = ? AND state = 'done' ORDER BY balance #>> '{closing,ccy}', last_day DESC, id DESC)
                -- The payments that explained an archived day's balance are no longer all there.
                AND NOT EXISTS (SELECT FROM archive WHERE NOT brought_back AND first_day <= latest AND last_day >= earliest)""";

    public Mono<Long> retract(long id, Actor actor, String remark) {
        return reconciler.underLock(session -> {
            String channel = reconciler.channel().name();
            FileLines file = session
                    .list(
                            "SELECT earliest, latest FROM reconciliation WHERE id = ? AND state = 'done'",
                            cells -> new FileLines(
                                    id, channel, cells.value(LocalDate.class), cells.value(LocalDate.class)),
                            id)
                    .stream()
                    .findFirst()
                    .orElseThrow(() -> Rejection.illegal("This one has failed or been retracted, so it has no lines."));
            ArchivedPayments.mustBeLive(session, file.earliest(), file.latest());
            // A deposit that was booked a moment ago must have its line, to be seen to lose it.
            new CreditLinks(session, channel).linkAll();
            session.begin();
            file.show(session);
            mustNotBeReliedOn(session);
            DifferenceFinder finder = reconciler.finder(session);
            long removed = session.execute(REMOVE, channel, file.earliest(), file.latest(), id);
            session.execute(HAND_ON, id);
            Questions.withdraw(session, channel, id);
            List<LocalDate> uncovered = session.list(UNCOVER, cells -> cells.value(LocalDate.class), channel, id);
            finder.run(file.latest());
            session.execute(IN_DOUBT_AGAIN, channel, DifferenceFinder.startOf(file.earliest()));
            session.execute(
                    "UPDATE reconciliation SET state = 'failed', failure = ?, balances_due = true WHERE id = ?",
                    "Retracted by " + actor.name() + ": " + remark,
                    id);
            // Before the commit, so that no retraction can take effect unrecorded.
            Engine engine = reconciler.engine();
            engine.submit(new NoteRetraction(id, channel, removed, actor, remark))
                    .block();
            Flux.fromIterable(uncovered)
                    .filterWhen(
                            day -> ReconciliationTable.moved(
                                    reconciler.database().readers(), channel, day),
                            1)
                    .concatMap(day ->
                            engine.submit(ChannelCases.missing(channel, day, "upload " + id + " was retracted.")))
                    .blockLast();
            session.commit();
            finish(session, id);
            return id;
        });
    }

    /** Those whose node stopped after the commit. */
    void finishAll(BulkSession session) {
        session.list(
                        "SELECT id FROM reconciliation WHERE channel = ? AND balances_due",
                        Cells::int8,
                        reconciler.channel().name())
                .forEach(id -> finish(session, id));
    }

    /** All that follows the commit, and safe to repeat. */
    private void finish(BulkSession session, long id) {
        String channel = reconciler.channel().name();
        Engine engine = reconciler.engine();
        List<Reconciliation.HouseBalance> balances =
                new ArrayList<>(result(session, id).balances());
        session.list(
                        LATEST_BALANCES,
                        cells -> new FileLines(
                                cells.int8(), channel, cells.value(LocalDate.class), cells.value(LocalDate.class)),
                        channel)
                .forEach(standing -> balances.addAll(checkBalancesAgain(session, standing)));
        ExposureSync.run(session, engine, channel);
        Questions.syncCases(session, engine, channel);
        new ChannelSync(session, engine, reconciler.database(), channel).followBalances(balances);
        session.execute("UPDATE reconciliation SET balances_due = false WHERE id = ?", id);
    }

    /** The retracted lines were among the items that explained another file's closing balances, or failed to. */
    private List<Reconciliation.HouseBalance> checkBalancesAgain(BulkSession session, FileLines file) {
        long id = file.reconciliation();
        session.begin();
        DifferenceFinder finder = reconciler.finder(session);
        finder.suspectDays(file.earliest(), file.latest());
        finder.run(file.latest());
        Reconciliation.Result old = result(session, id);
        List<Reconciliation.HouseBalance> balances =
                HouseCheck.again(session, id, file.channel(), file.latest(), old.balances());
        var result = new Reconciliation.Result(
                old.lines(), old.newLines(), old.matched(), old.differences(), old.statements(), balances);
        session.execute("UPDATE reconciliation SET result = ? WHERE id = ?", StoredJson.write(result), id);
        session.commit();
        return balances;
    }

    private static Reconciliation.Result result(BulkSession session, long id) {
        return requireNonNull(session.one(ReconciliationTable.SELECT + " WHERE id = ?", ReconciliationTable::read, id)
                .result());
    }

    private static void mustNotBeReliedOn(BulkSession session) {
        session.each(RELIED_ON, cells -> {
            throw Rejection.illegal(
                    "Procedure %d was booked or matched from a line of this file. Upload the right statement of %s first."
                            .formatted(cells.int8(), cells.value(LocalDate.class)));
        });
    }
}
