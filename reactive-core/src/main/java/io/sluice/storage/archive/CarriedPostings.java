package io.sluice.storage.archive;

import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;

/**
 * The postings of a period that stay in the database when their Procedures leave. A past balance is read from an
 * account's last posting before that day, and past debtors are found by the postings that ended their overdrafts.
 */
public final class CarriedPostings {
    /** Its places are for the batch before the period, and the period's last. Removing the others does not change it. */
    public static final String OF_PERIOD = """
            SELECT * FROM (
                SELECT *, row_number() OVER (PARTITION BY account_id ORDER BY batch_id DESC, ordinal DESC) AS from_end
                FROM posting WHERE account_id <> 0 AND batch_id > ? AND batch_id <= ?) period
            WHERE from_end = 1 OR available_after >= 0
                AND available_after < amount * ((to_book = 'available')::int - (from_book = 'available')::int)""";

    private static final String DIGEST = """
            SELECT encode(sha256(coalesce(string_agg(sha256(convert_to(concat_ws(' ',
                account_id, batch_id, ordinal, procedure_id, version, amount, ccy, from_book, to_book, available_after,
                frozen_after, in_transit_after, (extract(epoch FROM created_at) * 1000000)::bigint), 'UTF8')),
                '' ORDER BY account_id, batch_id, ordinal), '')), 'hex')
            FROM (%s) carried""".formatted(OF_PERIOD);

    private CarriedPostings() {}

    public static String digest(BulkSession session, long afterBatch, long lastBatch) {
        return session.one(DIGEST, Cells::text, afterBatch, lastBatch);
    }
}
