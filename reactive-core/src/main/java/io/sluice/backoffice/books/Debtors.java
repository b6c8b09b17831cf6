package io.sluice.backoffice.books;

/**
 * Finds who was overdrawn at the end of a day. The day totals know only what all customers come to together, in which one
 * customer's debt hides another's money.
 */
final class Debtors {
    /**
     * By currency, at the moment {@code $2}: how far {@code available} was below zero, and how far whole balances were.
     * Whoever was overdrawn then either still is, or has a later posting that began below zero. So only those few
     * accounts are looked up, and nothing is summed for the others.
     */
    static final String BY_CURRENCY = """
            SELECT ccy, sum(-available_after) AS overdrawn, sum(greatest(-available_after - frozen_after - in_transit_after, 0)) AS lent
            FROM (SELECT id FROM account WHERE available < 0
                  UNION
                  SELECT account_id FROM posting
                  WHERE created_at >= $2 AND available_after < amount * ((to_book = 'available')::int - (from_book = 'available')::int)) maybe,
                 LATERAL (%s) last
            WHERE available_after < 0 GROUP BY ccy""".formatted(lastPosting("maybe.id", "$2"));

    private Debtors() {}

    /** Each posting carries its account's balance, so the last one before a moment has the balance at that moment. */
    static String lastPosting(String account, String moment) {
        return """
                SELECT available_after, frozen_after, in_transit_after, ccy FROM posting
                WHERE account_id = %s AND created_at < %s ORDER BY batch_id DESC, ordinal DESC LIMIT 1""".formatted(account, moment);
    }
}
