package io.sluice.matching;

import io.sluice.bank.SealedNumber;
import io.sluice.calendar.TradingDay;
import io.sluice.cases.CaseKind;
import io.sluice.channel.ChannelConfig;
import io.sluice.decision.Rejection;
import io.sluice.engine.Node;
import io.sluice.matching.Reconciliation.Request;
import io.sluice.matching.Reconciliation.Result;
import io.sluice.money.Money;
import io.sluice.procedure.ProcedureId;
import io.sluice.reconciliation.ChannelCase;
import io.sluice.reconciliation.CoveredDays;
import io.sluice.reconciliation.Difference;
import io.sluice.reconciliation.StatementFormats;
import io.sluice.reconciliation.StatementReader;
import io.sluice.reconciliation.StatementSummary;
import io.sluice.reconciliation.TellDifference;
import io.sluice.sql.BulkSession;
import io.sluice.sql.BulkWork;
import io.sluice.sql.Cells;
import io.sluice.store.StoredJson;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Reconciles one channel. Of all the nodes, one at a time does so, and each file is taken in one transaction. */
public record Reconciler(Node node, ChannelConfig channel, StatementReader reader, Duration grace) {
    private static final Logger LOG = LoggerFactory.getLogger(Reconciler.class);
    private static final int STATEMENTS_KEPT = 100;
    private static final int CASES_AT_ONCE = 256;

    /** Throws for a setting that is wrong. */
    public static Reconciler of(Node node, ChannelConfig channel) {
        return new Reconciler(
                node,
                channel,
                StatementFormats.installed().readerFor(channel),
                channel.duration("statement-grace", "30m"));
    }

    /**
     * Takes a spooled file, and discards it afterwards. Fails with a {@link Rejection} if the file is bad.
     *
     * @param whenRead hears the reconciliation's id once the whole file has been found good
     */
    public Mono<Long> reconcile(Path file, Request request, LongConsumer whenRead) {
        return Spool.use(file, () -> reconcileNow(file, request, whenRead));
    }

    /** Judges the open differences again, as the books now stand. Does nothing while a file is being reconciled. */
    public Mono<Boolean> recheck() {
        return BulkWork.run(() -> {
            try (var session = new BulkSession(node.database().address())) {
                boolean free = session.one(
                        "SELECT pg_try_advisory_lock(hashtext('reconcile'), hashtext(?))", Cells::bool, channel.name());
                if (free) {
                    failAbandoned(session);
                    recheck(session);
                }
                return free;
            }
        });
    }

    /** Waits for the channel's lock, which lasts until the session is closed. */
    BulkSession lock() {
        var session = new BulkSession(node.database().address());
        try {
            session.execute("SELECT pg_advisory_lock(hashtext('reconcile'), hashtext(?))", channel.name());
            failAbandoned(session);
            return session;
        } catch (RuntimeException e) {
            session.close();
            throw e;
        }
    }

    void recheck(BulkSession session, ProcedureId... touched) {
        session.begin();
        var judging = new Judging(session, channel.name(), grace);
        Stream.of(touched).forEach(judging::suspect);
        new Intake(session, channel).matchWaitingLines();
        judging.run(TradingDay.dateAt(node.clock().instant()));
        session.commit();
        tell(session);
    }

    private long reconcileNow(Path file, Request request, LongConsumer whenRead) throws IOException {
        try (BulkSession session = lock()) {
            Instant now = node.clock().instant();
            long id = session.one(
                    """
                    INSERT INTO reconciliation (channel, first_day, last_day, operator, started_at, state)
                    VALUES (?, ?, ?, ?, ?, 'running') RETURNING id""", Cells::int8, channel.name(), request.firstDay(), request.lastDay(), request.operator(), now);
            try {
                session.begin();
                var judging = new Judging(session, channel.name(), grace);
                var intake = new Intake(session, channel);
                StatementReader.Contents contents = intake.read(reader, file, new CoveredDays(Map.of(), grace));
                whenRead.accept(id);
                Result result = match(session, id, request, contents, intake, judging, now);
                session.execute("UPDATE reconciliation SET result = ? WHERE id = ?", StoredJson.write(result), id);
                session.commit();
                tell(session);
                tellChannel(session, request, result);
                session.execute("UPDATE reconciliation SET state = 'done' WHERE id = ?", id);
                return id;
            } catch (IOException | RuntimeException e) {
                fail(id, e);
                throw e;
            }
        }
    }

    private Result match(
            BulkSession session,
            long id,
            Request request,
            StatementReader.Contents contents,
            Intake intake,
            Judging judging,
            Instant now) {
        intake.matchWaitingLines();
        long newLines = intake.keep(id);
        intake.cover(request, contents, now);
        LocalDate last = intake.latest(request.lastDay());
        judging.suspectDays(intake.earliest(request.firstDay().minusDays(1)), last);
        judging.run(last);
        long differences = judging.link(id, request);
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
        return new Result(
                intake.lines(),
                newLines,
                judging.matched(),
                differences,
                shown,
                HouseCheck.run(session, id, channel.name(), last, contents.statements()));
    }

    /** A crash before the last step leaves differences untold, and the next recheck tells them. */
    private void tell(BulkSession session) {
        record Untold(long id, TellDifference command) {}
        while (true) {
            List<Untold> page = session.list(
                    "SELECT id, body, explained FROM difference WHERE channel = ? AND NOT told ORDER BY id LIMIT 5000",
                    cells -> new Untold(
                            cells.int8(),
                            new TellDifference(StoredJson.read(cells.text(), Difference.class), cells.bool())),
                    channel.name());
            if (page.isEmpty()) {
                return;
            }
            Flux.fromIterable(page)
                    .flatMap(untold -> node.engine().submit(untold.command()), CASES_AT_ONCE)
                    .blockLast();
            session.execute(
                    "UPDATE difference SET told = true WHERE id = ANY(?)",
                    page.stream().mapToLong(Untold::id).toArray());
        }
    }

    private void tellChannel(BulkSession session, Request request, Result result) {
        List<ChannelCase> news = new ArrayList<>();
        request.firstDay()
                .datesUntil(request.lastDay().plusDays(1))
                .forEach(day -> news.add(ChannelCase.came(channel.name(), day)));
        boolean latest = session.one(
                "SELECT max(day) = ? FROM statement_day WHERE channel = ?",
                Cells::bool,
                request.lastDay(),
                channel.name());
        for (Reconciliation.HouseBalance balance :
                latest ? result.balances() : List.<Reconciliation.HouseBalance>of()) {
            Money gap = balance.unexplained();
            news.add(new ChannelCase(
                    CaseKind.BALANCE_MISMATCH,
                    channel.name(),
                    gap.ccy().code(),
                    gap.minorUnits() != 0,
                    gap.minorUnits() == 0
                            ? "The closing balance of " + request.lastDay() + " agrees."
                            : "The closing balance at %s differs from its house account by %s that no item explains."
                                    .formatted(channel.name(), gap)));
        }
        Flux.fromIterable(news).flatMap(node.engine()::submit).blockLast();
    }

    /** Whoever was running one held the lock that this session now has. */
    private void failAbandoned(BulkSession session) {
        session.execute("""
                UPDATE reconciliation SET state = 'failed', failure = 'Its node stopped. Upload the file again.'
                WHERE channel = ? AND state = 'running'""", channel.name());
    }

    private void fail(long id, Exception failure) {
        if (!(failure instanceof Rejection)) {
            LOG.error("Reconciliation {} failed", id, failure);
        }
        String why = failure instanceof Rejection
                ? String.valueOf(failure.getMessage())
                : "Sluice failed. Its log says why.";
        node.database()
                .background()
                .execute("UPDATE reconciliation SET state = 'failed', failure = $2 WHERE id = $1", id, why)
                .onErrorComplete()
                .block();
    }
}
