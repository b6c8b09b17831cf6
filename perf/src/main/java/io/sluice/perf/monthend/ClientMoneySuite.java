package io.sluice.perf.monthend;

import static io.sluice.perf.monthend.BackOffice.expect;
import static io.sluice.perf.monthend.BackOffice.secondsSince;

import io.sluice.backoffice.books.DayTurnover;
import io.sluice.database.DatabaseAddress;
import io.sluice.perf.Workbench;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.storage.sql.BulkSession;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/**
 * Every account got its balance yesterday, and a dividend a moment ago that is not in the day totals yet. One in 50 is
 * overdrawn. They are copies of the demo's customer, made in SQL because the engine would take minutes, so their seals do
 * not verify.
 */
@Command(
        name = "perf/run client-money",
        description = "Times the client-money report and the exports. Fails if a sum is wrong.",
        showDefaultValues = true)
public final class ClientMoneySuite implements Callable<Integer> {
    private static final long FIRST_ID = 1_000_000_000;
    private static final long DIVIDEND = 1_000;
    private static final String OPENING = "CASE WHEN n % 50 = 0 THEN -1 ELSE 1 END * (1 + n % 99991)";

    /** In seconds. Each is the first call of its kind. */
    record Figures(
            int accounts,
            double reportToday,
            double reportYesterday,
            double trialBalance,
            double balancesCsv,
            double generalLedgerCsv) {}

    @Option(names = "--accounts", paramLabel = "N", description = "How many accounts.")
    int accounts = 1_000_000;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new ClientMoneySuite()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        try (var office = new BackOffice()) {
            fill(office);
            LocalDate today = TradingDay.dateAt(office.demo.clock().instant());
            Workbench.report(
                    "client-money",
                    new Figures(
                            accounts,
                            report(office, today, DIVIDEND),
                            report(office, today.minusDays(1), 0),
                            timed(() -> office.get("/v1/trial-balance")),
                            export(office, "/v1/balances.csv", "USD", 9, sum(DIVIDEND, balance -> balance)),
                            export(office, "/v1/general-ledger.csv", "USD", 8, accounts * DIVIDEND)));
        }
        return CommandLine.ExitCode.OK;
    }

    private void fill(BackOffice office) {
        DatabaseAddress database = office.demo.node().database().address();
        String copies = "generate_series(%d, %d) n, ".formatted(FIRST_ID, FIRST_ID + accounts - 1);
        String original = " = " + office.demo.customer().account();
        String postings = copies + "posting WHERE account_id" + original;
        try (var session = new BulkSession(database)) {
            BusyDay.copy(
                    session,
                    "account",
                    copies + "account WHERE id" + original,
                    Map.of(
                            "id",
                            "n",
                            "first_id",
                            "n",
                            "user_id",
                            "'u' || n",
                            "trade_acc_id",
                            "'t' || n",
                            "ccy",
                            "'USD'",
                            "available",
                            OPENING + " + " + DIVIDEND));
            BusyDay.copy(
                    session,
                    "posting",
                    postings,
                    Map.of(
                            "account_id",
                            "n",
                            "ccy",
                            "'USD'",
                            "created_at",
                            "created_at - interval '1 day'",
                            "amount",
                            "abs(" + OPENING + ")",
                            "available_after",
                            OPENING,
                            "from_book",
                            "CASE WHEN n % 50 = 0 THEN 'available' ELSE 'bank:manual' END",
                            "to_book",
                            "CASE WHEN n % 50 = 0 THEN 'bank:manual' ELSE 'available' END"));
            session.execute("BEGIN; UPDATE day_total_mark SET through = 0; DELETE FROM day_total; COMMIT");
            DayTurnover.catchUp(database).block();
            BusyDay.copy(
                    session,
                    "posting",
                    postings,
                    Map.of(
                            "account_id",
                            "n",
                            "ccy",
                            "'USD'",
                            "batch_id",
                            "n / 1000",
                            "ordinal",
                            "n % 1000",
                            "from_book",
                            "'clearing:trading'",
                            "amount",
                            "" + DIVIDEND,
                            "available_after",
                            OPENING + " + " + DIVIDEND));
            session.execute("ANALYZE account, posting");
        }
    }

    private double report(BackOffice office, LocalDate day, long dividend) {
        List<Long> expected = List.of(
                sum(dividend, balance -> Math.max(balance, 0)),
                sum(dividend, balance -> Math.max(-balance, 0)),
                sum(0, balance -> balance));
        return timed(() -> {
            JsonNode dollars = office.get("/v1/client-money?date=" + day)
                    .get("data")
                    .valueStream()
                    .filter(row -> row.get("ccy").asString().equals("USD"))
                    .findFirst()
                    .orElseThrow();
            List<Long> found = Stream.of("owed", "lent", "segregated")
                    .map(name -> minorUnits(dollars.get(name).asString()))
                    .toList();
            expect(found.equals(expected), dollars);
        });
    }

    private static double export(BackOffice office, String path, String ccy, int column, long expected) {
        var total = new AtomicLong();
        double seconds = timed(() -> office.download(
                path, line -> total.addAndGet(line.contains(ccy) ? minorUnits(line.split(",", -1)[column]) : 0)));
        expect(total.get() == expected, path + " adds up to " + total);
        return seconds;
    }

    /** Over every account's balance, worked out without the database. */
    private long sum(long dividend, LongUnaryOperator part) {
        return LongStream.range(FIRST_ID, FIRST_ID + accounts)
                .map(n -> (n % 50 == 0 ? -1 : 1) * (1 + n % 99991) + dividend)
                .map(part)
                .sum();
    }

    private static long minorUnits(String decimal) {
        return Long.parseLong(decimal.replace(".", ""));
    }

    private static double timed(Runnable call) {
        long began = System.nanoTime();
        call.run();
        return secondsSince(began);
    }
}
