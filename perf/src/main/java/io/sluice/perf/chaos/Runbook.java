package io.sluice.perf.chaos;

import static java.util.Objects.requireNonNull;

import io.netty.handler.codec.http.HttpMethod;
import io.sluice.perf.cluster.AccountHolder;
import io.sluice.perf.cluster.ApiClient;
import io.sluice.perf.cluster.Cluster;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Role;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import reactor.core.publisher.Flux;
import reactor.util.retry.Retry;
import tools.jackson.databind.JsonNode;

/** Two supervisors who follow docs/backup.md, through the API alone. */
final class Runbook {
    private static final Map<String, String> REMARK = Map.of("remark", "By the runbook.");
    private static final Retry PATIENTLY = Retry.fixedDelay(120, Duration.ofMillis(500));

    private final Cluster cluster;
    private final List<String> banks;
    private final Complaints complaints;
    private final ApiClient first;
    private final ApiClient second;
    private final LocalDate firstDay = TradingDay.dateAt(Instant.now());
    private final AtomicLong tied = new AtomicLong();

    Runbook(Cluster cluster, List<String> banks, Complaints complaints) {
        this.cluster = cluster;
        this.banks = banks;
        this.complaints = complaints;
        first = new ApiClient(cluster.url(0), cluster.token("supervisor1", Role.SUPERVISOR));
        second = new ApiClient(cluster.url(1), cluster.token("supervisor2", Role.SUPERVISOR));
    }

    long tied() {
        return tied.get();
    }

    /** Waits until both nodes commit again, and tells whether they have found time lost. */
    boolean findLostTime() {
        for (int node = 0; node < 2; node++) {
            AccountHolder.openAccount(
                            cluster.caller(node, Role.SERVICE),
                            "bystander",
                            UUID.randomUUID().toString())
                    .retryWhen(PATIENTLY)
                    .block();
        }
        return !openLostTimes().isEmpty();
    }

    /** The channels that nobody has used have no statements, so the two vouch for those. */
    void reconcileAndResume() throws InterruptedException {
        List<JsonNode> lostTimes = openLostTimes();
        for (JsonNode lost : lostTimes) {
            String channel = lost.get("channel").asString();
            if (banks.contains(channel)) {
                Instant until =
                        OffsetDateTime.parse(lost.get("until").asString()).toInstant();
                Thread.sleep(Math.max(0, Duration.between(Instant.now(), until).toMillis() + 1));
                reconcile(channel);
            } else {
                first.create("/v1/lost-times/" + channel + "/actions/waive", REMARK)
                        .block();
                second.create("/v1/lost-times/" + channel + "/actions/waive", REMARK)
                        .block();
            }
            first.create("/v1/channels/" + channel + "/actions/resume", REMARK).block();
        }
    }

    void reconcile() {
        banks.forEach(this::reconcile);
    }

    /** No two orders have one amount, so a withdrawal that could be a lost payment is that payment. */
    void tieRepeats() {
        first.list("/v1/procedures?status=new&ext_status=manual_confirm&limit=1000")
                .map(held -> held.get("id").asString())
                .flatMap(
                        id -> first.get("/v1/procedures/" + id + "/lost-payments")
                                .map(payments -> payments.at("/data/0/id").asString())
                                .flatMap(payment -> first.create(
                                        "/v1/lost-payments/" + payment + "/actions/tie",
                                        Map.of("procedure_id", id, "remark", "The same customer and amount.")))
                                .doOnNext(done -> tied.incrementAndGet())
                                .doOnError(
                                        failure -> complaints.add("Procedure " + id + " could not be tied: " + failure))
                                .onErrorComplete(),
                        32)
                .blockLast();
    }

    boolean anyOpen() {
        return requireNonNull(Flux.just("new", "pending")
                .concatMap(status -> first.get("/v1/procedures?limit=1&status=" + status))
                .any(page -> !page.get("data").isEmpty())
                .block());
    }

    private List<JsonNode> openLostTimes() {
        return requireNonNull(first.list("/v1/lost-times?")
                .filter(lost -> lost.get("state").asString().equals("open"))
                .collectList()
                .retryWhen(PATIENTLY)
                .block());
    }

    private void reconcile(String bank) {
        Instant downloaded = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        firstDay.datesUntil(TradingDay.dateAt(downloaded).plusDays(1))
                .forEach(day -> cluster.bankCounter()
                        .flatMap(counter -> counter.send(
                                HttpMethod.GET, "/sandbox/banks/" + bank + "/statement?date=" + day, "", Map.of()))
                        .flatMap(statement -> first.send(
                                HttpMethod.POST,
                                "/v1/reconciliations?channel=" + bank + "&date=" + day + "&as_of=" + downloaded,
                                statement.text(),
                                Map.of("Content-Type", "text/csv", "Prefer", "wait=30")))
                        .flatMap(started -> first.get("/v1/reconciliations/"
                                        + started.json().get("id").asString())
                                .filter(run -> !run.get("state").asString().equals("running"))
                                .repeatWhenEmpty(600, empty -> empty.delayElements(Duration.ofMillis(200))))
                        .retryWhen(Retry.fixedDelay(3, Duration.ofSeconds(1)))
                        .block());
    }
}
