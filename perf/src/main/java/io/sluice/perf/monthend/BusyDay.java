package io.sluice.perf.monthend;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/**
 * A past day of many Procedures, and its statement. They are copies of one real withdrawal and one real deposit, with
 * their postings, keys and last Flow, made in SQL because the engine would take minutes. Their seals do not verify.
 */
record BusyDay(LocalDate date, int procedures, Path statement) {
    /** Of every so many, one is left off the statement and one has a wrong amount there. */
    static final int FAULT_EVERY = 10_000;

    private static final String AMOUNT = "100 + n % 99991";

    /** Every fourth is a deposit, which is found by the bank's reference rather than ours. */
    static BusyDay make(BackOffice office, long withdrawal, long deposit, int daysAgo, int procedures)
            throws IOException {
        long first = daysAgo * 100_000_000L;
        var day = new BusyDay(
                TradingDay.dateAt(office.demo.clock().instant()).minusDays(daysAgo),
                procedures,
                office.folder.resolve(daysAgo + ".csv"));
        try (var session = new BulkSession(office.demo.node().database().address())) {
            String prefix = session.one(
                    "SELECT rtrim(bank_ref_id, '0123456789') FROM procedure WHERE id = ?", Cells::text, withdrawal);
            String copies = "generate_series(%d, %d) n".formatted(first, first + procedures - 1);
            String original = "CASE WHEN n %% 4 = 0 THEN %d ELSE %d END".formatted(deposit, withdrawal);
            String time = "created_at - interval '%d days'".formatted(daysAgo);
            copy(
                    session,
                    "procedure",
                    copies + " JOIN procedure ON id = " + original,
                    Map.of(
                            "id",
                            "n",
                            "amount",
                            AMOUNT,
                            "created_at",
                            time,
                            "updated_at",
                            time,
                            "bank_ref_id",
                            "'" + prefix + "' || n",
                            "business_key",
                            "CASE WHEN n % 4 = 0 THEN 'BANK' || n END"));
            session.execute(
                    "INSERT INTO procedure_key SELECT n, 'BANK' || n, CASE WHEN n % 4 = 0 THEN 'deposit:airstar' ELSE 'paid:' || n END FROM "
                            + copies);
            copy(
                    session,
                    "posting",
                    copies
                            + " JOIN (SELECT *, row_number() OVER () AS nth FROM posting WHERE procedure_id IN (%d, %d)) posting ON procedure_id = "
                                    .formatted(withdrawal, deposit)
                            + original,
                    Map.of(
                            "procedure_id",
                            "n",
                            "batch_id",
                            "n",
                            "ordinal",
                            "nth",
                            "amount",
                            AMOUNT,
                            "created_at",
                            time));
            copy(
                    session,
                    "flow_run",
                    copies
                            + " JOIN (SELECT * FROM flow_run WHERE concat(to_state, later_states) ~ 'end_' AND procedure_id IN (%d, %d)) flow ON procedure_id = "
                                    .formatted(withdrawal, deposit)
                            + original,
                    Map.of("procedure_id", "n", "batch_id", "n", "created_at", time));
            session.execute("VACUUM ANALYZE procedure, procedure_key, posting, flow_run");
            day.write(first, prefix);
        }
        return day;
    }

    static void copy(BulkSession session, String table, String from, Map<String, String> changed) {
        List<String> columns = session.list(
                "SELECT attname::text FROM pg_attribute WHERE attrelid = ?::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum",
                cells -> {
                    String name = cells.text();
                    return changed.getOrDefault(name, name);
                },
                table);
        session.execute("INSERT INTO " + table + " SELECT " + String.join(", ", columns) + " FROM " + from);
    }

    private void write(long first, String prefix) throws IOException {
        try (var out = Files.newBufferedWriter(statement)) {
            out.write("date,reference,amount,currency\n");
            for (long n = first; n < first + procedures; n++) {
                long amount = 100 + n % 99991 + (n % FAULT_EVERY == 1 ? 1 : 0);
                boolean deposit = n % 4 == 0;
                if (n % FAULT_EVERY != 2) {
                    out.write(date + "," + (deposit ? "BANK" : prefix) + n + ","
                            + BigDecimal.valueOf(deposit ? amount : -amount, 2) + ",HKD\n");
                }
            }
        }
    }
}
