package io.sluice.storage.store;

import io.sluice.rules.kernel.Job;
import java.util.Collection;
import java.util.stream.Collectors;

/** Queries with no parameters that tell whether the statements of {@link JobTable} would find anything, and from when. */
public final class DueJobs {
    public static final String EXPIRED_LEASES = "SELECT FROM job WHERE lease_until < now()";

    /** If this lies ahead, the clock has been set back. */
    public static final String LAST_PLANNED =
            "SELECT max(planned_at) FROM job WHERE subject > 'routine:' AND subject < 'routine;' AND lease_until IS NULL";

    private DueJobs() {}

    /** The next timer of any record, or of one of these routines. */
    public static String nextTimer(Collection<Job.Subject> routines) {
        return """
                SELECT wake_at FROM job WHERE lease_until IS NULL AND wake_at IS NOT NULL
                    AND (subject NOT LIKE 'routine:%%' OR subject = ANY(ARRAY[%s]::text[]))
                ORDER BY wake_at LIMIT 1""".formatted(routines.stream().map(DueJobs::literal).collect(Collectors.joining(", ")));
    }

    public static String nextCall(String channel) {
        return """
                SELECT call_at FROM job WHERE lease_until IS NULL AND call_at IS NOT NULL AND channel = %s
                ORDER BY call_at LIMIT 1""".formatted(literal(channel));
    }

    /**
     * The next run of a routine that waits for work. It also runs when it is new, and after five minutes without a run,
     * so that work which its query overlooks is late and not lost.
     */
    public static String nextRun(Job.Subject routine, String workDue) {
        return """
                SELECT CASE WHEN leases = 0 OR planned_at IS NULL THEN wake_at
                            ELSE greatest(wake_at, least((%s), planned_at + interval '5 minutes')) END
                FROM job WHERE subject = %s AND lease_until IS NULL""".formatted(workDue, literal(routine));
    }

    private static String literal(Object text) {
        return "E'" + text.toString().replace("\\", "\\\\").replace("'", "''") + "'";
    }
}
