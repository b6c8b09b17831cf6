package io.sluice.perf.monthend;

import static io.sluice.perf.monthend.BackOffice.expect;
import static java.util.Objects.requireNonNull;

import io.sluice.demo.Customer;
import io.sluice.perf.Workbench;
import io.sluice.storage.sql.BulkSession;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;
import tools.jackson.databind.JsonNode;

/** Times a statement of 100,000 lines and one of a million, and then the million again beside live withdrawals. */
public final class ReconcileSuite {
    private static final int REQUESTS_PER_SECOND = 100;

    record Live(
            double seconds,
            int requestsPerSecond,
            int requests,
            double p50Millis,
            double p99Millis,
            double maxMillis) {}

    record Figures(long heapMb, int lines, double tenthSeconds, double seconds, double ratio, Live besideTraffic) {}

    private final BackOffice office;
    private final Map<String, Object> withdrawal;

    private ReconcileSuite(BackOffice office) {
        this.office = office;
        Customer customer = office.demo.customer();
        withdrawal = Map.of(
                "account_id",
                customer.account().toString(),
                "bank_account_id",
                customer.bankAccount().toString(),
                "amount",
                "0.01",
                "ccy",
                "HKD");
    }

    /** The one option is the number of lines. */
    public static void main(String[] arguments) throws IOException {
        try (var office = new BackOffice()) {
            Workbench.report(
                    "reconcile",
                    new ReconcileSuite(office).run(arguments.length > 0 ? Integer.parseInt(arguments[0]) : 1_000_000));
        }
    }

    private Figures run(int lines) throws IOException {
        long paid = ended("/v1/withdrawals", withdrawal);
        long received = ended(
                "/v1/deposits",
                Map.of(
                        "account_id",
                        requireNonNull(withdrawal.get("account_id")),
                        "amount",
                        "1.00",
                        "ccy",
                        "HKD",
                        "channel",
                        "airstar",
                        "transaction_id",
                        "first"));
        reconcile(BusyDay.make(office, paid, received, 30, 2 * BusyDay.FAULT_EVERY));
        double tenth = reconcile(BusyDay.make(office, paid, received, 20, lines / 10));
        BusyDay day = BusyDay.make(office, paid, received, 10, lines);
        double whole = reconcile(day);
        return new Figures(
                Runtime.getRuntime().maxMemory() >> 20,
                lines,
                tenth,
                whole,
                Math.round(whole / tenth * 10) / 10.0,
                besideTraffic(day));
    }

    private long ended(String path, Map<String, Object> body) {
        JsonNode procedure = office.post("service", path, body, 20).join();
        expect(procedure.path("status").asString().equals("end_ok"), procedure);
        return Long.parseLong(procedure.path("id").asString());
    }

    /** From the first byte of the upload until every case is open. */
    private double reconcile(BusyDay day) throws IOException {
        long began = System.nanoTime();
        JsonNode run = office.upload("/v1/reconciliations?channel=airstar&date=" + day.date(), day.statement());
        double seconds = BackOffice.secondsSince(began);
        int faults = 2 * day.procedures() / BusyDay.FAULT_EVERY;
        expect(
                run.path("difference_count").asInt(-1) == faults
                        && run.path("matched").asInt(-1) == day.procedures() - faults
                        && run.path("new_lines").equals(run.path("lines")),
                run);
        System.err.println(day.procedures() + " lines: " + seconds + " s");
        return seconds;
    }

    /** Requests leave on a fixed schedule and are timed from it, so a stall counts against all that it holds up. */
    private Live besideTraffic(BusyDay day) throws IOException {
        try (var session = new BulkSession(office.demo.node().database().address())) {
            session.execute("TRUNCATE statement_line, statement_day, difference");
        }
        Flux.range(0, 3000)
                .flatMap(warmUp -> Mono.fromFuture(office.post("service", "/v1/withdrawals", withdrawal, 5)), 16)
                .blockLast();
        long gap = TimeUnit.SECONDS.toNanos(1) / REQUESTS_PER_SECOND;
        long began = System.nanoTime();
        Sinks.Empty<Void> over = Sinks.empty();
        CompletableFuture<List<Double>> millis = Flux.interval(Duration.ZERO, Duration.ofNanos(gap))
                .takeUntilOther(over.asMono())
                .flatMap(
                        tick -> Mono.fromFuture(office.post("service", "/v1/withdrawals", withdrawal, 0))
                                .map(answer -> Math.round((System.nanoTime() - began - tick * gap) / 1e5) / 10.0),
                        Integer.MAX_VALUE)
                .collectSortedList()
                .toFuture();
        double seconds = reconcile(day);
        over.emitEmpty(Sinks.EmitFailureHandler.FAIL_FAST);
        List<Double> sorted = millis.join();
        return new Live(
                seconds,
                REQUESTS_PER_SECOND,
                sorted.size(),
                sorted.get(sorted.size() / 2),
                sorted.get(sorted.size() * 99 / 100),
                sorted.get(sorted.size() - 1));
    }
}
