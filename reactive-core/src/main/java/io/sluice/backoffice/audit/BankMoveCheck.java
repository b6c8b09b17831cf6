package io.sluice.backoffice.audit;

/** Each paid move between the firm's banks has arrived once, with its amount and at the bank that was approved. */
final class BankMoveCheck {
    static final String FAULTS = """
            SELECT format('Bank move %s and what has arrived for it differ', id) FROM (
                SELECT id, amount, ccy, details::json ->> 'to_channel' AS channel, 1 AS side FROM scoped.procedure
                WHERE biz_type = 'bank_move' AND state = 'end_ok/transfer_done' AND state <> 'pending/transfer_auto'
                UNION ALL
                SELECT (details::json ->> 'move')::bigint, amount, ccy, channel, -1 FROM scoped.procedure
                WHERE biz_type = 'bank_move_in' AND state <> 'pending/transfer_auto') halves
            GROUP BY id, amount, ccy, channel HAVING sum(side) <> 0""";

    private BankMoveCheck() {}
}
