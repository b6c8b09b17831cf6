package io.sluice.backoffice.archive;

import io.sluice.backoffice.audit.ArchiveCheck;
import io.sluice.backoffice.audit.ArchiveEdge;
import io.sluice.backoffice.audit.Verifier;
import io.sluice.backoffice.books.DayTurnover;
import io.sluice.database.DatabaseAddress;
import io.sluice.keys.Secret;
import io.sluice.storage.archive.Archive;
import io.sluice.storage.archive.Block;
import io.sluice.storage.archive.Recall;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Does what {@code sluice archive} is asked, as the schema's owner, while nodes run. Each step can be cut off and run
 * again. A refusal is an {@link IllegalStateException} whose message says what to do.
 */
public final class Archiver implements AutoCloseable {
    /** The rules look back some days by amount and by date, and a month's statements must have had time to come. */
    public static final int DAYS_KEPT_AT_LEAST = 35;

    private static final String NEWEST_DAY =
            "SELECT (created_at AT TIME ZONE INTERVAL '8 hours')::date FROM procedure ORDER BY id DESC LIMIT 1";

    private static final String OWNS =
            "SELECT pg_has_role(relowner, 'USAGE') FROM pg_class WHERE oid = 'procedure'::regclass";

    /** The new files, and how many Procedures have left the database. */
    public record Result(List<Archive> written, long removed) {}

    private final DatabaseAddress database;
    private final Secret auditKey;
    private final Verifier.Meter meter;
    private final BulkSession session;

    public Archiver(DatabaseAddress database, Secret auditKey, Verifier.Meter meter) {
        this.database = database;
        this.auditKey = auditKey;
        this.meter = meter;
        this.session = new BulkSession(database);
        try {
            refuseUnless(
                    session.one(OWNS, Cells::bool),
                    "Only the role that owns the schema can archive. Use the URL that `sluice migrate` uses.");
            lock();
            // Rows are compared as text, so a time must read the same in every run.
            session.execute("SET TimeZone = 'UTC'");
        } catch (RuntimeException e) {
            session.close();
            throw e;
        }
    }

    /** Tells every node where the files are. Those that exist must be there already. */
    public void useFolder(Path given) throws IOException {
        Path folder = given.toAbsolutePath().normalize();
        refuseUnless(Files.isDirectory(folder), folder + " is not a folder. Create or mount it first.");
        for (Archive archive : Archive.all(session)) {
            Path file = Archive.file(folder, archive.name());
            refuseUnless(
                    Files.isRegularFile(file) && Files.size(file) == archive.bytes(),
                    file + " is missing or has another size. Copy every archive file there first.");
        }
        session.execute(
                "INSERT INTO archive_folder (path) VALUES (?) ON CONFLICT (only_row) DO UPDATE SET path = excluded.path",
                folder.toString());
    }

    /** Archives all history before a day, with a file for each month. It also finishes what an earlier run has left. */
    public Result archiveBefore(LocalDate day) throws IOException {
        for (LocalDate newest : session.list(NEWEST_DAY, cells -> cells.value(LocalDate.class))) {
            LocalDate latest = newest.minusDays(DAYS_KEPT_AT_LEAST);
            refuseUnless(
                    !day.isAfter(latest),
                    "The %d days before the newest Procedure stay in the database. Give --before %s, or an earlier day."
                            .formatted(DAYS_KEPT_AT_LEAST, latest));
        }
        var removal = new Removal(session, auditKey, folder(), meter);
        long removed = removal.run();
        DayTurnover.catchUp(database).block();
        List<Archive> written = write(day);
        removed += written.isEmpty() ? 0 : removal.run();
        Compaction.run(session);
        return new Result(written, removed);
    }

    /** Puts an archive's Procedures back, and keeps them there. Returns how many were not there already. */
    public long bringBack(String name) {
        Archive archive = named(name);
        List<Block> blocks = Block.of(session, archive);
        long recalled = 0;
        for (int done = 0; done < blocks.size(); done++) {
            session.execute("BEGIN");
            recalled += Recall.into(
                    session, auditKey, Block.EACH_ID, blocks.get(done).ids());
            session.execute("COMMIT");
            meter.at("Bringing back", done + 1L, blocks.size());
        }
        session.execute("UPDATE archive SET brought_back = true WHERE name = ?", name);
        return recalled;
    }

    /** Undoes {@link #bringBack}. Returns how many Procedures have left. */
    public long putAway(String name) {
        Archive archive = named(name);
        if (archive.broughtBack()) {
            // A follower may have been moved back into it.
            mustHaveBeenDelivered(archive.position());
        }
        session.execute("UPDATE archive SET brought_back = false WHERE name = ?", name);
        long removed = new Removal(session, auditKey, folder(), meter).run();
        Compaction.run(session);
        return removed;
    }

    @Override
    public void close() {
        session.close();
    }

    /** The server takes a moment to free the lock of a run that has just ended. */
    private void lock() {
        try {
            session.execute(
                    "SET lock_timeout = '3s'; SELECT pg_advisory_lock(hashtext('archive'), 0); RESET lock_timeout");
        } catch (IllegalStateException failure) {
            refuseUnless(!Removal.lockTimedOut(failure), "Another `sluice archive` is running on this database.");
            throw failure;
        }
    }

    /** One snapshot is verified, copied and sealed, so nothing can be edited in between. */
    private List<Archive> write(LocalDate before) throws IOException {
        Path folder = folder();
        session.begin();
        List<Archive> earlier = Archive.all(session);
        @Nullable Archive last = earlier.isEmpty() ? null : earlier.get(earlier.size() - 1);
        List<Period> periods = Period.after(session, last, before);
        List<Archive> written = new ArrayList<>();
        try {
            if (!periods.isEmpty()) {
                mustHaveBeenDelivered(periods.get(periods.size() - 1).end().position());
                mustBeClean(Verifier.check(session, auditKey, null, meter).findings());
                session.execute("CREATE TEMP TABLE outdated ON COMMIT DROP AS "
                        + (last == null ? "SELECT id FROM procedure LIMIT 0" : Finished.query(session, last)));
            }
            for (Period period : periods) {
                Archive archive = new ArchiveWriter(session, auditKey, folder, meter)
                        .write(earlier.size() + written.size() + 1, period);
                written.add(archive);
                mustBeClean(ArchiveCheck.ofFile(session, auditKey, archive, period.afterBatch(), meter));
                Period.End end = period.end();
                ArchiveEdge.advance(session, auditKey, end.batchId(), end.position(), end.chain(), Instant.now());
            }
        } catch (IOException | RuntimeException e) {
            for (Archive archive : written) {
                Files.deleteIfExists(Archive.file(folder, archive.name()));
            }
            throw e;
        }
        // If its answer is lost it may have committed, so from here on the files stay.
        session.commit();
        return written;
    }

    private void mustHaveBeenDelivered(long position) {
        List<String> behind =
                session.list("SELECT name FROM feed_follower WHERE position <= ? ORDER BY name", Cells::text, position);
        refuseUnless(
                behind.isEmpty(),
                "Events of that time have not been delivered to " + String.join(", ", behind)
                        + ". Let each catch up, move it on, or delete it.");
    }

    private static void mustBeClean(List<String> findings) {
        if (!findings.isEmpty()) {
            throw new IllegalStateException(
                    "Nothing new was archived, because `sluice verify` has findings. The first: " + findings.get(0));
        }
    }

    private Path folder() {
        return Archive.folder(session)
                .orElseThrow(() -> new IllegalStateException("Say with --folder where the files are to go."));
    }

    private Archive named(String name) {
        return Archive.all(session).stream()
                .filter(one -> one.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "There is no archive called " + name + ". `sluice archive --list` names them."));
    }

    private static void refuseUnless(boolean fine, String why) {
        if (!fine) {
            throw new IllegalStateException(why);
        }
    }
}
