package io.sluice.backoffice.matching;

import io.sluice.backoffice.matching.Reconciliation.Request;
import io.sluice.backoffice.matching.Reconciliation.Result;
import io.sluice.backoffice.statements.StatementFormats;
import io.sluice.backoffice.statements.StatementReader;
import io.sluice.backoffice.statements.StatementSummary;
import io.sluice.bank.SealedNumber;
import io.sluice.channel.ChannelConfig;
import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.incoming.MatchTerms;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.reconciliation.Digits;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.BulkLock;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.StoredJson;
import io.sluice.storage.vault.NumberVault;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Mono;

/** Reconciles one channel. Of all the nodes, one at a time does so, and each file is taken in one transaction. */
public record Reconciler(
        Engine engine,
        Database database,
        InstantSource clock,
        NumberVault vault,
        ChannelConfig channel,
        StatementReader reader,
        Duration grace) {
    private static final Logger LOG = LoggerFactory.getLogger(Reconciler.class);
    private static final int STATEMENTS_KEPT = 100;

    /** Throws for a setting that is wrong. */
    public static Reconciler of(
            Engine engine, Database database, InstantSource clock, NumberVault vault, ChannelConfig channel) {
        MatchSettings.of(channel);
        return new Reconciler(
                engine,
                database,
                clock,
                vault,
                channel,
                StatementFormats.installed().readerFor(channel),
                grace(channel));
    }

    public static Duration grace(ChannelConfig channel) {
        return channel.duration("statement-grace", "30m");
    }

    /** The same, reading tables by a profile that ships with Sluice. */
    public Reconciler withProfile(String name) {
        return new Reconciler(
                engine,
                database,
                clock,
                vault,
                channel,
                StatementFormats.installed().readerFor(channel, name),
                grace);
    }

    /**
     * Takes a spooled file, and discards it afterwards. Fails with a {@link Rejection} if the file is bad.
     *
     * @param whenRead hears the reconciliation's id once the whole file has been found good
     */
    public Mono<Long> reconcile(Path file, Request request, LongConsumer whenRead) {
        return Spool.discardAfter(file, underLock(session -> reconcileNow(session, file, request, whenRead)));
    }

    /** Judges the open differences again, as the books now stand. Does nothing while a file is being reconciled. */
    public Mono<Boolean> recheck() {
        return ifFree(this::recheck);
    }

    /** Returns whether the work was done. */
    Mono<Boolean> ifFree(Consumer<BulkSession> work) {
        return lock().ifFree(session -> {
                    takeOver(session);
                    work.accept(session);
                    return true;
                })
                .defaultIfEmpty(false);
    }

    <T> Mono<T> underLock(BulkLock.Work<T> work) {
        return lock().whenFree(session -> {
            takeOver(session);
            return work.run(session);
        });
    }

    /** Within a transaction. A line may have come before Sluice heard of its transfer. */
    DifferenceFinder finder(BulkSession session) {
        new LineText(session, vault).revealKeys(channel.name());
        return new DifferenceFinder(session, channel.name(), grace);
    }

    private BulkLock lock() {
        return new BulkLock(database.address(), "reconcile", channel.name());
    }

    void recheck(BulkSession session, ProcedureId... touched) {
        session.begin();
        judgeAndCommit(session, touched);
    }

    void judgeAndCommit(BulkSession session, ProcedureId... touched) {
        DifferenceFinder finder = finder(session);
        finder.suspect(touched);

        finder.run(TradingDay.dateAt(clock.instant()));
        session.commit();
        ExposureSync.run(session, engine, channel.name());
        Questions.syncCases(session, engine, channel.name());
    }

    private long reconcileNow(BulkSession session, Path file, Request request, LongConsumer whenRead)
            throws IOException {
        Instant now = clock.instant();
        long id = session.one(
                """
                    INSERT INTO reconciliation (channel, first_day, last_day, operator, started_at, trusted, file_name, state)
                VALUES (?, ?, ?, ?, ?, ?, nullif(?, ''), 'running') RETURNING id""",
                Cells::int8,
                channel.name(),
                request.firstDay(),
                request.lastDay(),
                request.operator(),
                now,
                request.trusted(),
                Digits.masked(Objects.requireNonNullElse(request.fileName(), "")));
        try {
            session.begin();
            DifferenceFinder finder = finder(session);
            var intake = new Intake(session, id, channel, vault, grace);
            StatementReader.Contents contents = intake.read(reader, file);
            Coverage.mustConcern(request, contents.parts());
            ArchivedPayments.prepareFor(session, request, engine.recall().auditKey());
            whenRead.accept(id);
            Result result = match(session, id, request, contents, intake, finder, now);
            session.execute("UPDATE reconciliation SET result = ? WHERE id = ?", StoredJson.write(result), id);
            session.commit();
            finish(session, id, request, result);
            return id;
        } catch (IOException | RuntimeException e) {
            fail(id, e);
            throw e;
        }
    }

    private Result match(
            BulkSession session,
            long id,
            Request request,
            StatementReader.Contents contents,
            Intake intake,
            DifferenceFinder finder,
            Instant now) {
        new LineAssignment(session, channel.name()).run();
        var parts = new FileParts(session, id, request, contents.parts(), new LineHashes(vault));
        var coverage = new Coverage(request, contents, parts, grace, now);
        parts.store(channel.name());
        FileLines file = intake.keep(
                parts,
                request.firstDay().minusDays(1),
                request.lastDay(),
                MatchSettings.of(channel).automatic() ? new CreditSightings(session, vault, request) : null);
        LocalDate last = file.latest();
        session.execute("UPDATE reconciliation SET earliest = ?, latest = ? WHERE id = ?", file.earliest(), last, id);
        file.show(session);
        coverage.store(session, id, intake.lastLine(contents, file, TradingDay.dateAt(now)));
        LackedDebits.reassess(session, file, request.operator());
        Questions.settle(session, file, parts.closingDays());
        finder.suspectDays(file.earliest(), last);
        finder.suspectLastDaysBefore(request.firstDay());
        finder.run(last);
        long differences = finder.link(id, request);
        List<StatementSummary> shown = contents.statements().stream()
                .sorted(Comparator.comparing(StatementSummary::balanced))
                .limit(STATEMENTS_KEPT)
                .map(one -> new StatementSummary(
                        one.account().isEmpty() ? "" : SealedNumber.mask(one.account()),
                        one.ccy(),
                        one.opening(),
                        one.closing(),
                        one.entries(),
                        one.movement()))
                .toList();
        DifferenceFinder.Count count = finder.count();
        return new Result(
                count.lines(),
                count.newLines(),
                count.matched(),
                differences,
                shown,
                HouseCheck.run(session, id, channel.name(), last, coverage.closings()));
    }

    /** All that follows the commit, and safe to repeat. */
    private void finish(BulkSession session, long id, Request request, Result result) {
        MatchTerms terms = MatchSettings.of(channel);
        // Before the cases are opened, so that a credit which finds its owner never has one.
        if (terms.automatic() && new DepositMatcher(this, session, terms).run() > 0) {
            countAgain(session, id, result);
        }
        ExposureSync.run(session, engine, channel.name());
        Questions.syncCases(session, engine, channel.name());
        var cases = new ChannelSync(session, engine, database, channel.name());
        cases.closeMissing(request, clock.instant());
        cases.followBalances(result.balances());
        session.execute("UPDATE reconciliation SET state = 'done' WHERE id = ?", id);
    }

    /** A credit that has found its owner is matched, and no difference. */
    private void countAgain(BulkSession session, long id, Result before) {
        long differences = session.one("""
                SELECT count(*) FROM reconciliation_difference JOIN difference ON difference.id = difference_id
                WHERE reconciliation_id = ? AND NOT explained""", Cells::int8, id);
        long matched = session.one("""
                SELECT count(*) FROM reconciliation upload JOIN statement_line line
                    ON line.channel = upload.channel AND day BETWEEN earliest AND latest AND upload.id = ANY(reconciliation_id || also_in)
                WHERE upload.id = ? AND procedure_id IS NOT NULL
                  AND procedure_id NOT IN (SELECT procedure_id FROM difference WHERE channel = ? AND NOT explained)""", Cells::int8, id, channel.name());
        var after = new Result(
                before.lines(), before.newLines(), matched, differences, before.statements(), before.balances());
        session.execute("UPDATE reconciliation SET result = ? WHERE id = ?", StoredJson.write(after), id);
    }

    /** Whoever was running one held the lock that this session now has. One whose lines were committed is finished. */
    private void takeOver(BulkSession session) {
        LineIds.reserveDue(session, engine, vault, channel.name());
        session.execute("""
                UPDATE reconciliation SET state = 'failed', failure = 'Its node stopped. Upload the file again.'
                WHERE channel = ? AND state = 'running' AND result IS NULL""", channel.name());
        session.list(
                        ReconciliationTable.SELECT + " WHERE channel = ? AND state = 'running'",
                        ReconciliationTable::read,
                        channel.name())
                .forEach(run -> finish(session, run.id(), run.request(), Objects.requireNonNull(run.result())));
        new Retraction(this).finishAll(session);
    }

    /** One that has its result is left to be taken over. */
    private void fail(long id, Exception failure) {
        if (!(failure instanceof Rejection)) {
            LOG.error("Reconciliation {} failed", id, failure);
        }
        String why = failure instanceof Rejection
                ? String.valueOf(failure.getMessage())
                : "Sluice failed. Its log says why.";
        database.background()
                .execute(
                        "UPDATE reconciliation SET state = 'failed', failure = $2 WHERE id = $1 AND result IS NULL",
                        id,
                        why)
                .onErrorComplete()
                .block();
    }
}
