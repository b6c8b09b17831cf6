package io.sluice.relay;

import io.sluice.runtime.feed.Cursor;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Statements;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** The table {@code feed_follower}: how far each follower has got. */
public final class FollowerTable {
    /** For a query that joins {@code feed_follower} and {@code feed_head}. */
    public static final String COLUMNS = """
            name, epoch, feed_follower.position, delivered, feed_head.position + 1 - feed_follower.position,
            failure, coalesce(failing_since, 'epoch')""";

    private static final String SELECT = "SELECT " + COLUMNS + " FROM feed_follower, feed_head";

    /**
     * Where a follower stands.
     *
     * @param cursor everything before it is delivered
     * @param failure why the next delivery keeps failing
     */
    public record Place(
            String name,
            Cursor cursor,
            long commitsBehind,
            @Nullable String failure,
            @Nullable Instant failingSince) {
        public static Place read(Cells cells) {
            String name = cells.text();
            var cursor = new Cursor(cells.int4(), cells.int8(), cells.int4());
            long behind = cells.int8();
            String failure = cells.optionalText();
            Instant since = cells.time();
            return new Place(name, cursor, behind, failure, failure == null ? null : since);
        }
    }

    private FollowerTable() {}

    /** Gives a follower its place at the feed's end, unless it has one. */
    public static Mono<Long> enrol(Statements database, String name) {
        return database.execute("""
                INSERT INTO feed_follower (name, position, delivered) SELECT $1, position + 1, 0 FROM feed_head
                ON CONFLICT (name) DO NOTHING""", name);
    }

    public static Mono<List<Place>> all(Statements database) {
        return database.query(SELECT, Cells.reading(Place::read));
    }

    static Mono<Place> find(Statements database, String name) {
        return database.first(SELECT + " WHERE name = $1", Cells.reading(Place::read), name);
    }

    /** Moving it from where it was read is the fence: after a replay or a hand-over, a late move changes nothing. */
    static Mono<Boolean> move(Statements database, String name, Cursor from, Cursor to) {
        return database.execute("""
                UPDATE feed_follower SET position = $4, delivered = $5, failure = NULL, failing_since = NULL
                WHERE name = $1 AND position = $2 AND delivered = $3""", name, from.position(), from.index(), to.position(), to.index())
                .map(moved -> moved == 1);
    }

    /** Returns whether this is news. */
    static Mono<Boolean> fail(Statements database, String name, String why, Instant now) {
        return database.execute("""
                UPDATE feed_follower SET failure = $2, failing_since = coalesce(failing_since, $3)
                WHERE name = $1 AND failure IS DISTINCT FROM $2""", name, why, now).map(changed -> changed == 1);
    }
}
