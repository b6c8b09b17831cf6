package io.sluice.storage.store;

import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Statements;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import reactor.core.publisher.Mono;

/** The table {@code fetched_file}. */
public final class FetchedFileTable {
    static final String KNOWN = "SELECT listed_as FROM fetched_file WHERE channel = $1 AND listed_as = ANY($2)";

    private FetchedFileTable() {}

    /** Which of these entries of a folder have been taken. */
    public static Mono<List<String>> known(Statements database, String channel, Collection<String> listed) {
        return database.query(KNOWN, Cells.reading(Cells::text), channel, ColumnArray.text(listed, one -> one));
    }

    public static Mono<Boolean> hasContent(Statements database, String channel, String digest) {
        return database.first(
                "SELECT EXISTS (SELECT FROM fetched_file WHERE channel = $1 AND digest = $2)",
                Cells.reading(Cells::bool),
                channel,
                digest);
    }

    public static Mono<Long> add(Statements database, String channel, String listedAs, String digest, Instant now) {
        return database.execute(
                "INSERT INTO fetched_file VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
                channel,
                listedAs,
                digest,
                now);
    }
}
