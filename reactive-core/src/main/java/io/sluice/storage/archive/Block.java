package io.sluice.storage.archive;

import io.sluice.keys.Secret;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/**
 * A row of {@code archive_block}: some hundred Procedures of a file, which can be read and checked by themselves.
 *
 * @param name its archive's
 * @param ids its Procedures, as an SQL multirange
 */
public record Block(int archive, String name, long start, int length, String ids, String seal) {
    private static final String COLUMNS = "archive, name, start, length, ids::text, archive_block.seal";

    /** For a query of Procedures' ids. It groups them by the block that has their latest copy. */
    private static final String LATEST = """
            SELECT %s, wanted FROM (
                SELECT archive, start, range_agg(int8range(id, id + 1))::text AS wanted FROM (%%s) procedures (id), LATERAL (
                    SELECT archive, start FROM archive_block WHERE ids @> id ORDER BY archive + 0 DESC LIMIT 1) latest
                GROUP BY 1, 2) grouped
            JOIN archive_block USING (archive, start) JOIN archive ON number = archive ORDER BY archive, start""".formatted(COLUMNS);

    /** A query for each id in a multirange, which is its one parameter. */
    public static final String EACH_ID =
            "SELECT generate_series(lower(span), upper(span) - 1) AS id FROM unnest(?::int8multirange) span";

    /** Some of a block's Procedures, as an SQL multirange. */
    public record Part(Block block, String ids) {}

    /** A file is not there, or is not as it was sealed. The message names the archive, and no path. */
    public static final class Unreadable extends RuntimeException {
        private static final long serialVersionUID = 1;

        Unreadable(String archive, String why) {
            super("Archive " + archive + " cannot be read: " + why);
        }
    }

    /** Seals a block that has just been written, and stores its row. */
    public static Block insert(
            BulkSession session, Secret auditKey, int archive, String name, long start, long[] members, byte[] bytes) {
        String ids = session.one(
                "SELECT range_agg(int8range(id, id + 1))::text FROM unnest(?) id", Cells::text, (Object) members);
        String seal = ArchiveSeal.of(auditKey, facts(archive, name, start, ids), bytes);
        session.execute(
                "INSERT INTO archive_block (archive, start, length, ids, seal) VALUES (?, ?, ?, ?::int8multirange, ?)",
                archive,
                start,
                bytes.length,
                ids,
                seal);
        return new Block(archive, name, start, bytes.length, ids, seal);
    }

    /** In the file's order. */
    public static List<Block> of(BulkSession session, Archive archive) {
        return session.list(
                "SELECT " + COLUMNS
                        + " FROM archive_block JOIN archive ON number = archive WHERE number = ? ORDER BY start",
                Block::read,
                archive.number());
    }

    /** Finds the latest copies of the Procedures that a query names. Ids with no copy are left out. */
    public static List<Part> latest(BulkSession session, String idQuery, Object... values) {
        return session.list(LATEST.formatted(idQuery), cells -> new Part(read(cells), cells.text()), values);
    }

    /** Throws {@link Unreadable} unless the bytes are those that were sealed. */
    public List<ProcedureRows> open(Path folder, Secret auditKey) {
        try (FileChannel file = FileChannel.open(Archive.file(folder, name))) {
            byte[] bytes = Channels.newInputStream(file.position(start)).readNBytes(length);
            if (bytes.length < length) {
                throw new Unreadable(name, "its file is cut short");
            }
            if (!ArchiveSeal.fits(seal, auditKey, facts(archive, name, start, ids), bytes)) {
                throw new Unreadable(name, "the block at byte " + start + " of its file does not match its seal");
            }
            return BlockFormat.read(bytes);
        } catch (NoSuchFileException e) {
            throw new Unreadable(name, "its file is missing");
        } catch (AccessDeniedException e) {
            throw new Unreadable(name, "access to its file is denied");
        } catch (IOException e) {
            throw new Unreadable(name, String.valueOf(e.getMessage()));
        }
    }

    private static String facts(int archive, String name, long start, String ids) {
        return "block " + List.of(archive, name, start, ids);
    }

    private static Block read(Cells cells) {
        return new Block(cells.int4(), cells.text(), cells.int8(), cells.int4(), cells.text(), cells.text());
    }
}
