package io.sluice.backoffice.audit;

import io.sluice.rules.ledger.Balance;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Every bucket is the sum of its postings, and every reserved or suspended amount is accounted for. */
final class LedgerCheck {
    private static final String SUMS = """
            WITH sums AS (
                SELECT account_id, min(ccy) AS ccy, max(ccy) AS other_ccy,
                       sum(available) AS available, sum(frozen) AS frozen, sum(in_transit) AS in_transit
                FROM (%s) balances GROUP BY account_id)
            SELECT coalesce(id, account_id), (account.available, account.frozen, account.in_transit, account.ccy)::text,
                   (coalesce(sums.available, 0), coalesce(sums.frozen, 0), coalesce(sums.in_transit, 0), other_ccy)::text
            FROM account FULL JOIN sums ON account_id = id
            WHERE (account.available, account.frozen, account.in_transit, account.ccy, account.ccy) IS DISTINCT FROM
                  (coalesce(sums.available, 0), coalesce(sums.frozen, 0), coalesce(sums.in_transit, 0),
                   coalesce(sums.ccy, account.ccy), coalesce(other_ccy, account.ccy))""";

    /** By currency: the suspense account's balance, less what its cases hold. */
    private static final String SUSPENSE = """
            SELECT ccy, sum(amount)::text FROM (
                SELECT ccy, amount * ((to_book = 'suspense')::int - (from_book = 'suspense')::int) AS amount
                FROM (%s) turnover WHERE 'suspense' IN (from_book, to_book)
                UNION ALL
                SELECT item #>> '{open,ccy}', -(item #>> '{open,minor_units}')::bigint
                FROM operations_case, LATERAL (SELECT body::json -> 'item' AS item) parsed
                WHERE open AND (item ->> 'on_suspense')::boolean) parts
            GROUP BY ccy""";

    private final Snapshot snapshot;
    private final Findings findings;

    LedgerCheck(Snapshot snapshot, Findings findings) {
        this.snapshot = snapshot;
        this.findings = findings;
    }

    void run(ProcedureCheck.Holdings holdings, Verifier.Meter meter) {
        Sums sums = Sums.of(snapshot);
        meter.at("Ledger", 0, 2);
        snapshot.each(
                SUMS.formatted(sums.balances()),
                cells -> findings.add(
                        "Account %d: (available, frozen, in_transit, ccy) is %s, and its postings come to %s"
                                .formatted(cells.int8(), cells.text(), cells.text())));
        meter.at("Ledger", 1, 2);
        checkReserved(new HashMap<>(holdings.reserved()));
        snapshot.each(SUSPENSE.formatted(sums.turnover()), cells -> {
            String ccy = cells.text();
            var unexplained = new BigInteger(cells.text())
                    .subtract(BigInteger.valueOf(holdings.inReview().getOrDefault(ccy, 0L)));
            if (unexplained.signum() != 0) {
                findings.add("Suspense in %s differs by %s minor units from its cases and the deposits in review"
                        .formatted(ccy, unexplained));
            }
        });
        meter.at("Ledger", 2, 2);
    }

    private void checkReserved(Map<Long, Balance> expected) {
        snapshot.each("SELECT id, frozen, in_transit FROM account WHERE frozen <> 0 OR in_transit <> 0", cells -> {
            long id = cells.int8();
            var held = new Balance(0, cells.int8(), cells.int8());
            compare(id, held, Objects.requireNonNullElse(expected.remove(id), Balance.ZERO));
        });
        expected.forEach((id, accounted) -> compare(id, Balance.ZERO, accounted));
    }

    private void compare(long accountId, Balance held, Balance accounted) {
        if (!held.equals(accounted)) {
            findings.add(
                    "Account %d has %d frozen and %d in transit, and its open Procedures and holds account for %d and %d"
                            .formatted(
                                    accountId,
                                    held.frozen(),
                                    held.inTransit(),
                                    accounted.frozen(),
                                    accounted.inTransit()));
        }
    }
}
