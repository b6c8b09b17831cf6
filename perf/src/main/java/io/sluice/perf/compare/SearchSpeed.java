package io.sluice.perf.compare;

import io.sluice.database.DatabaseAddress;
import io.sluice.perf.Workbench;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Times support's searches over HTTP. The rows are copies of real ones, made in SQL, and only fit to be read. */
public final class SearchSpeed {
    private static final int CUSTOMERS = 100_000;
    private static final int PROCEDURES = 1_000_000;
    private static final int WARM_UP = 20;
    private static final int TRIES = 21;

    /** {@code #} stands for other digits in each try. One customer in 200 is called Chan Tai Man. */
    private static final List<String> READS = List.of(
            "/v1/procedures?limit=50",
            "/v1/procedures?limit=50&holder_name=Client+#",
            "/v1/procedures?limit=50&holder_name=Chan+Tai+Man",
            "/v1/procedures?limit=50&amount=#.00",
            "/v1/procedures?limit=50&last_four=#",
            "/v1/procedures?limit=50&holder_name=Client+#&last_four=#&amount=#.00",
            "/v1/accounts?limit=50&holder_name=Client+#",
            "/v1/accounts?limit=50&last_four=#",
            "/v1/search?q=Client+#",
            "/v1/search?q=Chan+Tai+Man",
            "/v1/search?q=#");

    private SearchSpeed() {}

    public static void main(String[] arguments) throws IOException, InterruptedException, SQLException {
        Map<String, Double> medianMillis = new LinkedHashMap<>();
        try (var bench = new Workbench()) {
            Clientele clientele = Clientele.setUp(bench);
            DatabaseAddress database = clientele.copy("searched");
            fill(database, clientele);
            try (var server = OverHttp.toSluice(database, clientele.keys(), List.of());
                    var session = new BulkSession(database)) {
                // The node enters new accounts' names in their index.
                while (session.one("SELECT count(*) FROM name_due", Cells::int8) > 0) {
                    Thread.sleep(500);
                }
                Workbench.execute(database, "VACUUM ANALYZE");
                READS.forEach(read -> medianMillis.put(read, time(server, read, 2001 + 100 * medianMillis.size())));
            }
        }
        Workbench.report("search", Map.of("customers", CUSTOMERS, "procedures", PROCEDURES, "median_ms", medianMillis));
    }

    private static double time(OverHttp server, String read, int firstDigits) {
        var times = new Score(1, new ArrayList<>());
        for (int tries = 0; tries < WARM_UP + TRIES; tries++) {
            long began = System.nanoTime();
            server.read(read.replace("#", Integer.toString(firstDigits + tries)));
            if (tries >= WARM_UP) {
                times.rounds().add((System.nanoTime() - began) / 1e6);
            }
        }
        return Math.round(times.median() * 10) / 10.0;
    }

    private static void fill(DatabaseAddress database, Clientele clientele) {
        Clientele.Customer model = clientele.customers().get(0);
        String name = "CASE WHEN n % 200 = 0 THEN 'Chan Tai Man' ELSE 'Client ' || n END";
        String customer = "(n % " + CUSTOMERS + ")";
        try (var session = new BulkSession(database)) {
            copy(
                    session,
                    "account",
                    model.account().value(),
                    CUSTOMERS,
                    Map.of(
                            "id", "1000000 + n",
                            "first_id", "1000000 + n",
                            "user_id", "'client-' || n",
                            "trade_acc_id", "'client-' || n",
                            "holder_name", name));
            copy(
                    session,
                    "bank_account",
                    model.bankAccount().value(),
                    CUSTOMERS,
                    Map.of(
                            "id", "2000000 + n",
                            "user_id", "'client-' || n",
                            "number_digest", "md5(n::text)",
                            "number_masked", "'****' || lpad((n % 10000)::text, 4, '0')"));
            copy(
                    session,
                    "procedure",
                    clientele.model().value(),
                    PROCEDURES,
                    Map.of(
                            "id",
                            "3000000 + n",
                            "account_id",
                            "1000000 + " + customer,
                            "bank_account_id",
                            "2000000 + " + customer,
                            "user_id",
                            "'client-' || " + customer,
                            "amount",
                            "100 * (n % 10000)",
                            "created_at",
                            "created_at - interval '1 year' + n * interval '1 second'"));
        }
    }

    /** Copies one row many times. The changed columns are SQL in terms of the copy's number, {@code n}. */
    private static void copy(BulkSession session, String table, long id, int copies, Map<String, String> changed) {
        String columns = session.one(
                "SELECT string_agg(attname, ',' ORDER BY attnum) FROM pg_attribute WHERE attrelid = ?::regclass AND attnum > 0 AND NOT attisdropped",
                Cells::text,
                table);
        String values = Stream.of(columns.split(",", -1))
                .map(column -> changed.getOrDefault(column, column))
                .collect(Collectors.joining(", "));
        session.execute("INSERT INTO %s SELECT %s FROM %s, generate_series(0, %d) n WHERE id = %d"
                .formatted(table, values, table, copies - 1, id));
    }
}
