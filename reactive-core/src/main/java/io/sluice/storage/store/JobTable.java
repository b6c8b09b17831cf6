package io.sluice.storage.store;

import static java.util.Objects.requireNonNull;

import io.sluice.channel.ChannelConfig;
import io.sluice.rules.kernel.Job;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Statements;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** The table {@code job}. Jobs are written by the batch that needs them, and leased by whichever node is free. */
public final class JobTable {
    /** How long a node has to finish a job, on the database's clock. */
    public static final Duration LEASE = ChannelConfig.LONGEST_CALL.multipliedBy(2);

    /** Nodes' clocks may differ by this much. A record from further ahead was made by a clock that has been set back. */
    public static final Duration CLOCK_SKEW = Duration.ofMinutes(1);

    private static final String LEASE_END = "now() + interval '" + LEASE.toSeconds() + " seconds'";

    private static final Columns<Job> COLUMNS = new Columns<Job>()
            .text("subject", job -> job.subject().toString())
            .int4("revision", Job::revision)
            .optionalId("account_id", Job::accountId)
            .time("wake_at", Job::wakeAt)
            .text("channel", Job::channel)
            .time("call_at", Job::callAt)
            .bool("follows_settings", Job::followsSettings)
            .bool("leased", Job::leased)
            .asRowsOf("new_job");

    private static final Columns<Job> SUBJECT =
            new Columns<Job>().text("subject", job -> job.subject().toString());

    private static final String INSERT = """
            INSERT INTO job (subject, revision, account_id, wake_at, channel, call_at, follows_settings, lease_until)
            SELECT subject, revision, account_id, wake_at, channel, call_at, follows_settings,
                   CASE WHEN leased THEN %s END
            FROM (%s) new""".formatted(LEASE_END, COLUMNS.select());

    private static final String REPLACE = INSERT + """
             ON CONFLICT (subject) DO UPDATE
            SET revision = excluded.revision, wake_at = excluded.wake_at, call_at = excluded.call_at,
                follows_settings = excluded.follows_settings, lease_until = excluded.lease_until, leases = 0""";

    private static final String TAKE = """
            UPDATE job SET lease_until = %s, leases = leases + 1
            WHERE subject = ANY(ARRAY(
                SELECT subject FROM job WHERE lease_until IS NULL AND %s LIMIT $2 FOR UPDATE SKIP LOCKED))
            RETURNING subject, revision, account_id, leases, cursor""";

    private static final String TAKE_TIMERS = TAKE.formatted(
            LEASE_END, "wake_at <= $1 AND (subject NOT LIKE 'routine:%' OR subject = ANY($3)) ORDER BY wake_at");
    private static final String TAKE_CALLS =
            TAKE.formatted(LEASE_END, "call_at <= $1 AND channel = $3 ORDER BY call_at");

    /**
     * A job that this node holds.
     *
     * @param leases how often it has been taken. That is a routine's fence, as the revision is a record's.
     */
    public record Lease(
            Job.Subject subject,
            int revision,
            long accountId,
            int leases,
            @Nullable String cursor) {}

    private JobTable() {}

    /** Jobs whose subject is new cannot have a row yet, which makes them cheaper to write. */
    static void write(List<Write> writes, List<Job> fresh, List<Job> others) {
        fresh.removeIf(Job::finished);
        Write.add(writes, INSERT, COLUMNS, fresh);
        Map<Boolean, List<Job>> finished = others.stream().collect(Collectors.partitioningBy(Job::finished));
        Write.add(writes, REPLACE, COLUMNS, requireNonNull(finished.get(false)));
        Write.add(writes, "DELETE FROM job WHERE subject = ANY($1)", SUBJECT, requireNonNull(finished.get(true)));
    }

    /** A leased job needs no waking: whoever holds it will see the new settings. */
    static Write wakeFollowers(Instant now) {
        return new Write(
                "UPDATE job SET wake_at = $1 WHERE follows_settings AND lease_until IS NULL",
                new Object[] {now},
                Write.ANY);
    }

    /** Leases jobs whose time has come. Of the routines, it takes only those that this node can run. */
    public static Mono<List<Lease>> takeTimers(Statements database, Instant now, int limit, Set<Job.Subject> routines) {
        return database.query(
                TAKE_TIMERS,
                Cells.reading(JobTable::read),
                now,
                limit,
                ColumnArray.text(routines, Job.Subject::toString));
    }

    /** Leases jobs that wait to call a channel. */
    public static Mono<List<Lease>> takeCalls(Statements database, Instant now, int limit, String channel) {
        return database.query(TAKE_CALLS, Cells.reading(JobTable::read), now, limit, channel);
    }

    /** Frees the jobs of nodes that have died or stalled. */
    public static Mono<Long> freeExpired(Statements database) {
        return database.execute("""
                UPDATE job SET lease_until = NULL
                WHERE subject = ANY(ARRAY(SELECT subject FROM job WHERE lease_until < now() FOR UPDATE SKIP LOCKED))""");
    }

    /** Makes those routines due whose next run was planned at a time that has not come, by a clock that was ahead. */
    public static Mono<Long> wakeMisplanned(Statements database, Instant now) {
        return database.execute("""
                UPDATE job SET wake_at = $1, planned_at = $1
                WHERE subject > 'routine:' AND subject < 'routine;' AND planned_at > $2 AND lease_until IS NULL""", now, now.plus(CLOCK_SKEW));
    }

    /** Only for a node that knows that it is alone, and so that every lease is a dead node's. */
    public static Mono<Long> freeAll(Statements database) {
        return database.execute("UPDATE job SET lease_until = NULL WHERE lease_until IS NOT NULL");
    }

    /** Gives a routine its row, unless it has one. */
    public static Mono<Long> enrol(Statements database, Job.Subject routine, Instant first) {
        return database.execute("""
                INSERT INTO job (subject, revision, wake_at, planned_at, follows_settings) VALUES ($1, 0, $2, $2, false)
                ON CONFLICT (subject) DO NOTHING""", routine.toString(), first);
    }

    /** Gives those that this node still holds. */
    public static Mono<List<Lease>> renew(Statements database, Collection<Lease> leases) {
        return database.query(
                """
                UPDATE job SET lease_until = %s FROM unnest($1::text[], $2::int8[]) held (subject, leases)
                WHERE job.subject = held.subject AND job.leases = held.leases AND lease_until IS NOT NULL
                RETURNING job.subject, revision, account_id, job.leases, cursor""".formatted(LEASE_END),
                Cells.reading(JobTable::read),
                ColumnArray.text(leases, lease -> lease.subject().toString()),
                ColumnArray.int8(leases, Lease::leases));
    }

    /** Ends a routine's run. A node that has lost the lease changes nothing. */
    public static Mono<Long> finish(
            Statements database, Lease lease, Instant plannedAt, Instant next, @Nullable String cursor) {
        return database.execute(
                """
                UPDATE job SET lease_until = NULL, wake_at = $3, cursor = nullif($4, ''), planned_at = $5
                WHERE subject = $1 AND leases = $2""", lease.subject().toString(), lease.leases(), next, Objects.toString(cursor, ""), plannedAt);
    }

    private static Lease read(Cells cells) {
        return new Lease(
                Job.Subject.parse(cells.text()), cells.int4(), cells.int8(), cells.int4(), cells.optionalText());
    }
}
