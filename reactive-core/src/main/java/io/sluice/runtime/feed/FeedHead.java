package io.sluice.runtime.feed;

import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Statements;
import reactor.core.publisher.Mono;

/**
 * The end of the feed and of the audit chain. Kept outside the database, it proves later that no tail was cut off.
 *
 * @param epoch raised by a restore from an older backup, after which positions are used again
 * @param position how many batches are in the chain
 * @param chain the chain's value, in hex
 */
public record FeedHead(int epoch, long position, String chain) {
    public static final String SELECT = "SELECT epoch, position, encode(chain, 'hex') FROM feed_head";

    public static Mono<FeedHead> read(Statements database) {
        return database.first(SELECT, Cells.reading(FeedHead::read));
    }

    public static FeedHead read(Cells cells) {
        return new FeedHead(cells.int4(), cells.int8(), cells.text());
    }

    /** From here a stream carries everything that is not yet in the feed. */
    public Cursor cursor() {
        return new Cursor(epoch, position + 1, 0);
    }
}
