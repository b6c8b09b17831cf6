package io.sluice.backoffice.audit;

import static java.util.Objects.requireNonNull;

import io.sluice.database.DatabaseAddress;
import io.sluice.decision.Rejection;
import io.sluice.keys.Secret;
import io.sluice.runtime.feed.FeedHead;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Checks what is new since the last checkpoint and a slice of what is old, and seals the next checkpoint if all is well.
 * At any sign of trouble it checks everything instead, and goes on doing so each night until that is clean. So what it
 * reports is what {@code sluice verify} reports, and a finding never goes away because the turn has moved on.
 */
public final class NightlyCheck {
    /** How many old Procedures a night checks. */
    public static final int SLICE = 250_000;

    private static final Logger LOG = LoggerFactory.getLogger(NightlyCheck.class);

    /** Someone who kept putting an old checkpoint back could otherwise stop the turn. */
    private static final Duration GOOD_FOR = Duration.ofDays(7);

    /** The Procedures that accounts' present columns rest on, and so are read again tomorrow. */
    private static final String CARRIED =
            """
            SELECT id, leg -> 'final_word' IS NOT NULL, leg ->> 'doubt_since', progress::json ->> 'payment_file'
            FROM scoped.procedure, LATERAL (SELECT progress::json -> 'bank' AS leg) parsed WHERE id IN (
                SELECT id FROM scoped.procedure WHERE %s
                UNION ALL (SELECT id FROM scoped.procedure ORDER BY updated_at DESC LIMIT 1)
                UNION ALL (%s) UNION ALL (%s) UNION ALL SELECT unnest(?))""".formatted(NightlyScope.OPEN, ReviewBasisCheck.STILL_COUNTED, RestrictionsCheck.STILL_UNSETTLED);

    /** {@code whole} says that all of history was read. */
    public record Outcome(Verifier.Report report, boolean whole) {}

    private NightlyCheck() {}

    /** Blocks. */
    public static Outcome run(DatabaseAddress address, Secret auditKey, Instant now, int slice) {
        return sinceCheckpoint(address, auditKey, now, slice)
                .map(report -> new Outcome(report, false))
                .orElseGet(() -> new Outcome(everything(address, auditKey, now), true));
    }

    /** Empty unless there is a checkpoint to start from, and nothing is found. */
    private static Optional<Verifier.Report> sinceCheckpoint(
            DatabaseAddress address, Secret auditKey, Instant now, int procedures) {
        try (var session = new BulkSession(address)) {
            begin(session);
            var findings = new Findings();
            Snapshot whole = Snapshot.whole(session, auditKey, findings);
            Checkpoint since = start(whole, now);
            if (since == null) {
                return Optional.empty();
            }
            Turn turn = requireNonNull(since.turn());
            Slice slice = NightlyScope.gather(session, since, turn, procedures);
            var snapshot = new Snapshot(session, whole.edge(), whole.last(), slice);
            Verifier.Checked checked = Verifier.check(snapshot, auditKey, findings, null, (stage, done, total) -> {});
            if (!checked.report().clean()) {
                LOG.warn(
                        "The nightly check now reads everything, because of this: {}",
                        findings.first().get(0));
                return Optional.empty();
            }
            Map<Part, Long> highest = highest(session);
            seal(snapshot, auditKey, checked, now, highest, turn.after(slice, now, highest));
            return Optional.of(checked.report());
        } catch (RuntimeException unreadable) {
            throwIfPassing(unreadable);
            LOG.warn("The nightly check could not start from its checkpoint, and now reads everything.", unreadable);
            return Optional.empty();
        }
    }

    private static @Nullable Checkpoint start(Snapshot snapshot, Instant now) {
        CheckpointTable.Stored last = snapshot.last();
        if (last == null || last.doubted()) {
            return null;
        }
        Checkpoint since = last.checkpoint();
        boolean overtaken = snapshot.edge() != null
                && snapshot.edge().head().position() > since.head().position();
        return overtaken || Duration.between(since.madeAt(), now).abs().compareTo(GOOD_FOR) > 0 ? null : since;
    }

    private static Verifier.Report everything(DatabaseAddress address, Secret auditKey, Instant now) {
        var findings = new Findings();
        Checkpoint genuine = null;
        Verifier.Report report;
        try (var session = new BulkSession(address)) {
            begin(session);
            Snapshot snapshot = Snapshot.whole(session, auditKey, findings);
            genuine = snapshot.lastCheckpoint();
            Verifier.Checked checked = Verifier.check(snapshot, auditKey, findings, null, (stage, done, total) -> {});
            report = checked.report();
            if (report.clean()) {
                Map<Part, Long> highest = highest(session);
                seal(snapshot, auditKey, checked, now, highest, new Turn(now, now, Map.of(), highest));
                return report;
            }
        } catch (RuntimeException failure) {
            // A row can be so damaged that a check cannot read it. That must not hide it, nor what was found before.
            throwIfPassing(failure);
            findings.add("The check could not finish: "
                    + String.valueOf(failure.getMessage()).lines().findFirst().orElse(""));
            report = new Verifier.Report(0, 0, findings.first(), findings.count(), new FeedHead(0, 0, ""));
        }
        try (var session = new BulkSession(address)) {
            CheckpointTable.doubt(session, genuine);
        }
        return report;
    }

    /** An outage, or a conflict with another transaction, says nothing about the books. The routine tries again. */
    private static void throwIfPassing(RuntimeException failure) {
        if (failure instanceof Rejection
                || (failure.getCause() instanceof SQLException cause
                        && String.valueOf(cause.getSQLState()).matches("(40|55).*"))) {
            throw failure;
        }
    }

    /** The checkpoint is written in the snapshot that was checked, so nothing that changes meanwhile can get into it. */
    private static void begin(BulkSession session) {
        session.beginReading();
        session.execute("SET TRANSACTION READ WRITE");
    }

    private static Map<Part, Long> highest(BulkSession session) {
        Map<Part, Long> highest = new EnumMap<>(Part.class);
        for (Part part : Part.values()) {
            highest.put(part, session.one("SELECT max(%s) FROM %s".formatted(part.key, part.rows), Cells::int8));
        }
        return highest;
    }

    private static void seal(
            Snapshot snapshot,
            Secret auditKey,
            Verifier.Checked checked,
            Instant now,
            Map<Part, Long> highest,
            Turn turn) {
        List<Long> unsequenced =
                snapshot.list("SELECT id FROM batch WHERE position IS NULL AND mac IS NOT NULL", Cells::int8);
        var next = new Checkpoint(UUID.randomUUID(), now, checked.report().head(), unsequenced, highest, turn);
        long[] holders =
                checked.holdings().holders().stream().mapToLong(Long::longValue).toArray();
        Sums.of(snapshot).addTo(snapshot, next.id());
        CheckpointTable.add(snapshot, next.id(), "checkpoint_merchant", PayoutCheck.MERCHANTS);
        CheckpointTable.add(snapshot, next.id(), "checkpoint_procedure", CARRIED, holders);
        CheckpointTable.seal(snapshot.session(), auditKey, CheckpointTable.NIGHTLY, next);
        snapshot.session().commit();
    }
}
