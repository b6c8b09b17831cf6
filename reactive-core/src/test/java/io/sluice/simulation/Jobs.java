package io.sluice.simulation;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Job;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.Mandates;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.WakeProcedure;
import io.sluice.rules.review.ReviewClock;
import io.sluice.rules.review.ReviewId;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;

/** The job table, with its leases. */
final class Jobs {
    private static final Duration LEASE = Duration.ofSeconds(30);

    private static final class Row {
        Job job;
        Instant wakeAt;
        Instant leasedUntil;
    }

    private final Map<Job.Subject, Row> rows = new LinkedHashMap<>();

    void write(Job job, Instant now) {
        if (job.finished()) {
            rows.remove(job.subject());
            return;
        }
        Row row = rows.computeIfAbsent(job.subject(), subject -> new Row());
        row.job = job;
        row.wakeAt = job.wakeAt();
        row.leasedUntil = job.leased() ? now.plus(LEASE) : null;
    }

    void wakeFollowers(Instant now) {
        for (Row row : rows.values()) {
            if (row.job.followsSettings() && row.leasedUntil == null) {
                row.wakeAt = now;
            }
        }
    }

    /** Leases what is due, expired leases included, and returns the commands that do the work. */
    List<Command<?>> lease(Instant now, Predicate<String> reachable) {
        List<Command<?>> commands = new ArrayList<>();
        for (Row row : rows.values()) {
            boolean free = row.leasedUntil == null || row.leasedUntil.isBefore(now);
            if (free && (due(row.wakeAt, now) || (due(row.job.callAt(), now) && reachable.test(row.job.channel())))) {
                row.leasedUntil = now.plus(LEASE);
                commands.add(commandFor(row.job));
            }
        }
        return commands;
    }

    Job of(Job.Kind kind, Object id) {
        Row row = rows.get(new Job.Subject(kind, id.toString()));
        return row == null ? null : row.job;
    }

    Set<Job.Subject> subjects() {
        return rows.keySet();
    }

    private static boolean due(Instant moment, Instant now) {
        return moment != null && !moment.isAfter(now);
    }

    private static Command<?> commandFor(Job job) {
        String id = job.subject().id();
        return switch (job.subject().kind()) {
            case PROCEDURE -> new WakeProcedure(new ProcedureId(Long.parseLong(id)), job.accountId(), job.revision());
            case MANDATE -> new Mandates.Wake(new BankAccountId(Long.parseLong(id)), job.revision());
            case REVIEW -> new ReviewClock(new ReviewId(UUID.fromString(id)), job.revision());
            case ROUTINE -> throw new IllegalStateException("The rules write no routines");
        };
    }
}
