package io.sluice.storage.store;

import io.sluice.money.Currency;
import io.sluice.rules.procedure.State;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Statements;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import reactor.core.publisher.Mono;

/**
 * The Procedures in one block of ids, summed by the minute in which they were created. Ids rise with time, so recent
 * activity is the last few blocks, and the write path needs no counters.
 *
 * @param below the highest id under this block, or 0
 */
public record ActivityBlock(List<Tally> tallies, long below) {
    public static final int IDS = 10_000;

    /** Times to finish are counted in bands, each this much longer than the last, so that blocks can be added up. */
    private static final double BAND_RATIO = 1.1;

    private static final String TALLIES = """
            SELECT date_bin('1 minute', created_at, 'epoch') AS minute, biz_type, ccy, state,
                CASE WHEN state LIKE 'end\\_ok/%%' THEN
                    round(ln(greatest(1, date_part('epoch', updated_at - created_at) * 1000)) / ln(%s::float8))::int
                ELSE 0 END,
                count(*),
                sum(CASE WHEN progress LIKE '%%"captured"%%' THEN (progress::json ->> 'captured')::bigint ELSE amount END)
            FROM procedure WHERE id >= %s AND id < %s AND biz_type <> 'opening' GROUP BY 1, 2, 3, 4, 5""";

    private static final String READ = TALLIES.formatted(BAND_RATIO, "$1", "$2");

    private static final String STORED = """
            SELECT minute, biz_type, ccy, state, band, sum(procedures)::bigint, sum(minor_units) FROM activity
            WHERE minute >= $1 AND block < $2 GROUP BY 1, 2, 3, 4, 5""";

    /**
     * Procedures that are alike.
     *
     * @param millis about how long each took, if it ended well
     * @param minorUnits of a hold, only what was captured
     */
    public record Tally(
            Instant minute,
            String bizType,
            Currency ccy,
            State state,
            long millis,
            long count,
            BigDecimal minorUnits) {}

    /** The first id of the block that holds this one. */
    public static long startOf(long id) {
        return id - id % IDS;
    }

    /** The highest Procedure id under this one, or 0. */
    public static Mono<Long> highestBelow(Statements database, long id) {
        return database.first("SELECT max(id) FROM procedure WHERE id < $1", Cells.reading(Cells::int8), id);
    }

    public static Mono<ActivityBlock> read(Statements database, long start) {
        return database.query(READ, Cells.reading(ActivityBlock::tally), start, start + IDS)
                .zipWhen(tallies -> highestBelow(database, start), ActivityBlock::new);
    }

    /** The query for one block's sums, in the columns of the table {@code activity}. */
    public static String tallies(long start) {
        return TALLIES.formatted(BAND_RATIO, start, start + IDS);
    }

    /** The blocks under this id have their sums stored. */
    public static Mono<Long> storedBelow(Statements database) {
        return database.first("SELECT below FROM activity_mark", Cells.reading(Cells::int8));
    }

    /** The stored sums of the blocks under an id, from a minute on. */
    public static Mono<List<Tally>> stored(Statements database, Instant from, long below) {
        return database.query(STORED, Cells.reading(ActivityBlock::tally), from, below);
    }

    /** Empty if it holds only opening balances. */
    public Optional<Instant> lastMinute() {
        return tallies.stream().map(Tally::minute).max(Comparator.naturalOrder());
    }

    public boolean finished() {
        return tallies.stream().allMatch(tally -> tally.state().end());
    }

    private static Tally tally(Cells cells) {
        return new Tally(
                cells.time(),
                cells.text(),
                Currency.of(cells.text()),
                State.of(cells.text()),
                Math.round(Math.pow(BAND_RATIO, cells.int4())),
                cells.int8(),
                cells.value(BigDecimal.class));
    }
}
