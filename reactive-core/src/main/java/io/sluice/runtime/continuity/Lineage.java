package io.sluice.runtime.continuity;

import static java.util.Objects.requireNonNull;

import io.sluice.runtime.engine.Lookout;
import io.sluice.runtime.feed.FeedHead;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.Writer;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * One look at the server behind a connection, beside what the table {@code lineage} and a node's memory say of it.
 *
 * @param server the one that has answered
 * @param recorded the one on which the database was last known to be whole; null before any node has started
 * @param restoring why commits may be missing, if that has been found and not yet made safe
 * @param synchronous whether commits wait for a standby
 * @param holdsMemory whether it has every commit that the node remembers
 */
public record Lineage(
        Server server,
        @Nullable Server recorded,
        @Nullable String restoring,
        boolean synchronous,
        FeedHead head,
        boolean holdsMemory) {
    /** Fails on a standby, which has no timeline of its own. */
    static final String TIMELINE = "substr(pg_walfile_name(pg_current_wal_lsn()), 1, 8)";

    /** A dump that is loaded into the same cluster, or even the same database, still makes new tables. */
    private static final String IDENTITY = """
            concat_ws('/', (pg_control_system()).system_identifier,
                (SELECT oid FROM pg_database WHERE datname = current_database()), 'feed_head'::regclass::oid)""";

    private static final String LOOK = """
            SELECT %s, %s, identity, timeline, restoring, current_setting('synchronous_standby_names') <> '',
                   epoch, position, encode(chain, 'hex'),
                   ($1::int8 = 0 OR EXISTS (SELECT FROM batch WHERE position = $1 AND chain = decode($2, 'hex')))
                   AND NOT EXISTS (
                       SELECT FROM unnest($3::int8[], $4::text[]) mine (id, mac)
                       WHERE NOT EXISTS (SELECT FROM batch WHERE id = mine.id AND mac = decode(mine.mac, 'hex')))""".formatted(IDENTITY, TIMELINE);

    /** Where a database lives. */
    public record Server(String identity, String timeline) {}

    static Mono<Lineage> look(Statements database, Memory memory) {
        return look(database, memory, Lookout.Look.NONE);
    }

    /** The same statement also answers the node's other questions. */
    static Mono<Lineage> look(Statements database, Memory memory, Lookout.Look others) {
        Collection<Writer.Receipt> commits = memory.lastCommits().values();
        return database.first(
                LOOK + others.columns() + " FROM lineage JOIN feed_head USING (only_row)",
                Cells.reading(cells -> {
                    Lineage lineage = read(cells);
                    others.answer(cells);
                    return lineage;
                }),
                memory.head().position(),
                memory.head().chain(),
                ColumnArray.int8(commits, Writer.Receipt::batchId),
                ColumnArray.text(commits, Writer.Receipt::mac));
    }

    /** Stops every node until one of them has made the database safe. */
    static Mono<Long> startRestoring(Statements database, String why) {
        return database.execute("UPDATE lineage SET restoring = coalesce(restoring, $1)", why);
    }

    /** Records that the database is whole on this server. */
    static Mono<Long> accept(Statements database, Server server) {
        return database.execute(
                "UPDATE lineage SET identity = $1, timeline = $2, noticed_at = NULL",
                server.identity(),
                server.timeline());
    }

    static Mono<Long> finishRestoring(Statements database, Server server) {
        return accept(database, server).then(database.execute("UPDATE lineage SET restoring = NULL"));
    }

    /**
     * Takes an operator's word that this is a whole copy. Answers false, and changes nothing, if the copy shows that it
     * was made while a node ran.
     */
    public static Mono<Boolean> acceptMove(Statements database) {
        return database.execute("""
                        UPDATE lineage SET identity = %s, timeline = %s, noticed_at = NULL
                        WHERE restoring IS NULL AND NOT EXISTS (SELECT FROM running_node)""".formatted(IDENTITY, TIMELINE)).map(changed -> changed == 1);
    }

    /** No node has any doubt about this server on record. */
    boolean settled() {
        return restoring == null && server.equals(recorded);
    }

    /** A later epoch has been made safe already, and the node's memory says nothing about it. */
    boolean lacksCommitsOf(Memory memory) {
        return head.epoch() < memory.epoch() || (head.epoch() == memory.epoch() && !holdsMemory);
    }

    boolean continues(Memory memory) {
        return settled() && head.epoch() == memory.epoch() && holdsMemory;
    }

    private static Lineage read(Cells cells) {
        var server = new Server(cells.text(), cells.text());
        String identity = cells.optionalText();
        Server recorded = cells.optional(timeline -> new Server(requireNonNull(identity), timeline));
        return new Lineage(server, recorded, cells.optionalText(), cells.bool(), FeedHead.read(cells), cells.bool());
    }
}
