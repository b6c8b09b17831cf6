package io.sluice.perf.monthend;

import static io.sluice.perf.monthend.BackOffice.expect;
import static io.sluice.perf.monthend.BackOffice.secondsSince;

import io.sluice.perf.Workbench;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.LongStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;

/** The accounts are empty copies of the demo's customer, made in SQL. The dividend itself goes through the API. */
@Command(
        name = "perf/run dividend",
        description =
                "Times a dividend in journals of 1,000 legs. Fails if any account has another amount than its own.",
        showDefaultValues = true)
public final class DividendSuite implements Callable<Integer> {
    private static final long FIRST_ID = 1_000_000_000;
    private static final int LEGS = 1000;

    /** The report is read straight after the last journal. */
    record Figures(int accounts, int callers, double seconds, double clientMoneySeconds) {}

    @Option(names = "--journals", paramLabel = "N", description = "How many journals.")
    int journals = 1000;

    @Option(names = "--callers", paramLabel = "N", description = "How many are sent at once.")
    int callers = 4;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new DividendSuite()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        int accounts = journals * LEGS;
        try (var office = new BackOffice();
                var session = new BulkSession(office.demo.node().database().address())) {
            BusyDay.copy(
                    session,
                    "account",
                    "generate_series(%d, %d) n, account WHERE id = %s"
                            .formatted(
                                    FIRST_ID,
                                    FIRST_ID + accounts - 1,
                                    office.demo.customer().account()),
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
                            "0",
                            "day_totals",
                            "''"));
            session.execute("ANALYZE account");

            long began = System.nanoTime();
            Flux.range(0, journals)
                    .flatMap(
                            number -> Mono.fromFuture(() -> office.post("service", "/v1/journals", journal(number), 0)),
                            callers)
                    .doOnNext(
                            booked -> expect(booked.path("status").asString().equals("end_ok"), booked.path("reason")))
                    .blockLast();
            double seconds = secondsSince(began);

            long asked = System.nanoTime();
            JsonNode report = office.get("/v1/client-money");
            double reportSeconds = secondsSince(asked);
            long total = LongStream.range(FIRST_ID, FIRST_ID + accounts)
                    .map(DividendSuite::cents)
                    .sum();
            expect(report.findValuesAsString("owed").contains(decimal(total)), report);
            long right = session.one(
                    "SELECT count(*) FROM account WHERE id >= %d AND available = 1 + id %% 99991".formatted(FIRST_ID),
                    Cells::int8);
            expect(right == accounts, right + " accounts have their dividend");
            Workbench.report("dividend", new Figures(accounts, callers, seconds, reportSeconds));
        }
        return CommandLine.ExitCode.OK;
    }

    private static Map<String, Object> journal(int number) {
        long first = FIRST_ID + (long) number * LEGS;
        List<Map<String, String>> legs = LongStream.range(first, first + LEGS)
                .mapToObj(id -> Map.of(
                        "from_account_id",
                        "clearing:trading",
                        "to_account_id",
                        Long.toString(id),
                        "amount",
                        decimal(cents(id)),
                        "ccy",
                        "USD"))
                .toList();
        return Map.of("legs", legs, "category", "dividend", "description", "Final dividend");
    }

    private static long cents(long accountId) {
        return 1 + accountId % 99991;
    }

    private static String decimal(long cents) {
        return BigDecimal.valueOf(cents, 2).toPlainString();
    }
}
