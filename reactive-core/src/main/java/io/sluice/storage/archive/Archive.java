package io.sluice.storage.archive;

import io.sluice.keys.Secret;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Statements;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import reactor.core.publisher.Mono;

/**
 * A row of {@code archive}: one file, and the period that it holds.
 *
 * @param name the file's, without its ending
 * @param batchId the period's last batch
 * @param position the same place in the feed
 * @param carried the digest of its {@link CarriedPostings}
 * @param broughtBack all its Procedures are in the database
 */
public record Archive(
        int number,
        String name,
        LocalDate firstDay,
        LocalDate lastDay,
        long batchId,
        long position,
        long procedures,
        long bytes,
        String carried,
        boolean broughtBack) {

    private static final String COLUMNS =
            "number, name, first_day, last_day, batch_id, position, procedures, bytes, carried, brought_back";
    private static final String ALL = "SELECT " + COLUMNS + " FROM archive ORDER BY number";

    /** Oldest first. */
    public static List<Archive> all(BulkSession session) {
        return session.list(ALL, Archive::read);
    }

    public static Mono<List<Archive>> all(Statements database) {
        return database.query(ALL, Cells.reading(Archive::read));
    }

    /** The name of the archive that has the latest copy of a Procedure, if one has. */
    public static Mono<String> holding(Statements database, long procedureId) {
        return database.first(
                "SELECT name FROM archive WHERE number = (SELECT archive_of($1))",
                Cells.reading(Cells::text),
                procedureId);
    }

    /** Where the files are. Empty before the first. */
    public static Optional<Path> folder(BulkSession session) {
        return session.list("SELECT path FROM archive_folder", cells -> Path.of(cells.text())).stream()
                .findFirst();
    }

    public static Path file(Path folder, String name) {
        return folder.resolve(name + ".json.gz");
    }

    public void insert(BulkSession session, Secret auditKey) {
        session.execute(
                "INSERT INTO archive (" + COLUMNS + ", seal) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                number,
                name,
                firstDay,
                lastDay,
                batchId,
                position,
                procedures,
                bytes,
                carried,
                broughtBack,
                ArchiveSeal.of(auditKey, facts(), new byte[0]));
    }

    public boolean sealFits(BulkSession session, Secret auditKey) {
        String seal = session.one("SELECT seal FROM archive WHERE number = ?", Cells::text, number);
        return ArchiveSeal.fits(seal, auditKey, facts(), new byte[0]);
    }

    private String facts() {
        return "archive " + List.of(number, name, firstDay, lastDay, batchId, position, procedures, bytes, carried);
    }

    private static Archive read(Cells cells) {
        return new Archive(
                cells.int4(),
                cells.text(),
                cells.value(LocalDate.class),
                cells.value(LocalDate.class),
                cells.int8(),
                cells.int8(),
                cells.int8(),
                cells.int8(),
                cells.text(),
                cells.bool());
    }
}
