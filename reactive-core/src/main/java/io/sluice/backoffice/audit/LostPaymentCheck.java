package io.sluice.backoffice.audit;

import io.sluice.rules.procedure.State;

/** A Procedure that is tied to a lost payment has ended as that payment, and was not sent as well. */
final class LostPaymentCheck {
    /** Deposits that were booked from a line have such a key too. */
    private static final String TIES = """
            SELECT format('Procedure %s is tied to the lost payment %s, and %s', procedure.id, substr(key, 6), fault)
            FROM scoped.procedure_key JOIN scoped.procedure ON procedure.id = procedure_key.procedure_id, LATERAL (
                SELECT CASE
                    WHEN EXISTS (SELECT FROM bank_message
                                 WHERE procedure_id = procedure.id AND kind = 'submit' AND result IN ('paid', 'accepted'))
                        THEN 'the bank has taken it as well'
                    WHEN scope <> 'line:' || channel THEN 'is on another channel'
                    WHEN state NOT IN (?, ?, ?) THEN 'is in ' || state END AS fault) found
            WHERE key LIKE 'line-%' AND scope LIKE 'line:%' AND biz_type <> 'cash_deposit' AND fault IS NOT NULL""";

    private LostPaymentCheck() {}

    static void run(Snapshot snapshot, Findings findings) {
        snapshot.each(
                TIES,
                cells -> findings.add(cells.text()),
                State.WAITING_TRADE.label(),
                State.TRANSFER_DONE.label(),
                State.TRANSFER_REVERSED.label());
    }
}
