package io.sluice.perf.gatling;

import static io.gatling.javaapi.core.CoreDsl.StringBody;
import static io.gatling.javaapi.core.CoreDsl.doIf;
import static io.gatling.javaapi.core.CoreDsl.exec;
import static io.gatling.javaapi.core.CoreDsl.jsonPath;
import static io.gatling.javaapi.core.CoreDsl.pause;
import static io.gatling.javaapi.core.CoreDsl.responseTimeInMillis;
import static io.gatling.javaapi.core.CoreDsl.substring;
import static io.gatling.javaapi.core.CoreDsl.uniformRandomSwitch;
import static io.gatling.javaapi.http.HttpDsl.http;
import static io.gatling.javaapi.http.HttpDsl.sse;
import static io.gatling.javaapi.http.HttpDsl.status;
import static java.util.Objects.requireNonNull;

import io.gatling.javaapi.core.ChainBuilder;
import io.gatling.javaapi.core.Session;
import io.gatling.javaapi.http.HttpRequestActionBuilder;
import io.sluice.perf.cluster.AccountHolder;
import io.sluice.perf.cluster.ApiClient;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.function.Supplier;

/** The requests that workloads are made of. Whatever can end by itself is timed until {@code end_ok}. */
record Calls(Run run, int rate) {
    private static final String HOLDER = "holder";
    private static final String MILLIS = "millis";
    private static final String END_OK = "\"status\":\"end_ok\"";

    ChainBuilder withdraw() {
        return uniformRandomSwitch()
                .on(run.market().payers().keySet().stream()
                        .map(channel -> as(() -> run.market().payer(channel))
                                .exec(finish("withdraw on " + channel, "/v1/withdrawals", Calls::order)))
                        .toList());
    }

    ChainBuilder reportDeposit() {
        return as(run.market()::anyPayer)
                .exec(finish(
                        "report a deposit",
                        "/v1/deposits",
                        holder -> with(holder.report(amount()), "transaction_id", key())));
    }

    /** The bank answers later, by calling back. */
    ChainBuilder pullDeposit() {
        return as(run.market()::anyDebtor)
                .exec(timed(
                        Tally.Kind.CREATION, "pull a deposit", create("pull a deposit", "/v1/deposits", Calls::order)));
    }

    ChainBuilder transfer() {
        return as(run.market()::anyPayer)
                .exec(finish(
                        "pay the merchant",
                        "/v1/transfers",
                        holder -> with(
                                payment(holder), "to_account_id", run.market().merchant())));
    }

    ChainBuilder split(boolean atProvider) {
        return as(run.market()::anyPayer)
                .exec(finish(atProvider ? "split at the provider" : "split on the ledger", "/v1/splits", holder -> {
                    Map<String, Object> body =
                            with(with(payment(holder), "rule_id", run.market().rule()), "order_id", key());
                    return atProvider ? with(body, "channel", run.market().provider()) : body;
                }));
    }

    ChainBuilder readBalance() {
        return as(run.market()::anyPayer).exec(read("read a balance", holder -> "/v1/accounts/" + holder.account()));
    }

    ChainBuilder search() {
        return as(run.market()::anyPayer)
                .uniformRandomSwitch()
                .on(
                        read("search by user", holder -> "/v1/procedures?limit=20&user_id=" + holder.user()),
                        read(
                                "search by reference",
                                holder -> "/v1/procedures?reference=" + holder.user() + "/" + AccountHolder.OPENING),
                        read("search by state", holder -> "/v1/procedures?limit=20&status=pending"),
                        read("read a statement", holder -> "/v1/accounts/" + holder.account() + "/entries?limit=20"));
    }

    ChainBuilder review() {
        HttpRequestActionBuilder ask = create(
                        "ask for a review", "/v1/withdrawals", holder -> with(order(holder), "review", true))
                .check(jsonPath("$.review_id").saveAs("review"));
        HttpRequestActionBuilder look = http("read a review")
                .get("/v1/reviews/#{review}")
                .check(jsonPath("$.version").saveAs("version"));
        HttpRequestActionBuilder vote = http("approve a review")
                .post("/v1/reviews/#{review}/actions/approve")
                .header("Authorization", "Bearer " + run.target().supervisor().token())
                .body(StringBody("{\"version\":#{version},\"remark\":\"Load test\"}"))
                // The router may have given it to someone since it was read.
                .check(status().in(200, 409));
        return as(run.market()::anyPayer)
                .exec(timed(Tally.Kind.CREATION, "ask for a review", ask))
                .exitHereIfFailed()
                .exec(
                        timed(Tally.Kind.OTHER, "read a review", look),
                        timed(Tally.Kind.OTHER, "approve a review", vote));
    }

    /** Opens a stream for one user, withdraws, and waits to hear that it has ended. */
    ChainBuilder listen() {
        return as(run.market()::anyPayer)
                .exec(sse("open a stream")
                        .get(session -> "/v1/events?status=end_ok&user_id="
                                + holder(session).user()))
                .exec(timed(Tally.Kind.CREATION, "withdraw", create("withdraw", "/v1/withdrawals", Calls::order)))
                .asLongAsDuring(session -> !session.contains("heard"), Duration.ofSeconds(30))
                .on(
                        pause(Duration.ofMillis(50)),
                        sse.processUnmatchedMessages((events, session) -> events.stream()
                                        .anyMatch(event -> event.message().contains("end_ok"))
                                ? session.set("heard", true)
                                : session))
                .exec(
                        sse("close a stream").close(),
                        doIf(session -> !session.contains("heard")).then(exec(session -> {
                            run.tally().add(rate, Tally.Kind.OTHER, "hear the end", 30_000, false);
                            return session.markAsFailed();
                        })));
    }

    private ChainBuilder finish(String name, String path, Function<AccountHolder, Map<String, ?>> body) {
        return timed(
                Tally.Kind.CREATION,
                name,
                create(name, path, body).header("Prefer", "wait=30").check(substring(END_OK)));
    }

    private static HttpRequestActionBuilder create(
            String name, String path, Function<AccountHolder, Map<String, ?>> body) {
        return http(name)
                .post(path)
                .header("Idempotency-Key", session -> key())
                .body(StringBody(session -> ApiClient.JSON.writeValueAsString(body.apply(holder(session)))))
                .check(status().is(201));
    }

    private ChainBuilder read(String name, Function<AccountHolder, String> path) {
        return timed(
                Tally.Kind.OTHER,
                name,
                http(name).get(session -> path.apply(holder(session))).check(status().is(200)));
    }

    /** Gatling's report is for people. The tally is the same times, for the JSON file. */
    private ChainBuilder timed(Tally.Kind kind, String name, HttpRequestActionBuilder request) {
        return exec(request.check(responseTimeInMillis().saveAs(MILLIS))).exec(session -> {
            run.tally()
                    .add(rate, kind, name, session.contains(MILLIS) ? session.getInt(MILLIS) : 0, !session.isFailed());
            return session.remove(MILLIS);
        });
    }

    private static ChainBuilder as(Supplier<AccountHolder> someone) {
        return exec(session -> session.set(HOLDER, someone.get()));
    }

    private static AccountHolder holder(Session session) {
        return requireNonNull(session.get(HOLDER));
    }

    private static Map<String, ?> order(AccountHolder holder) {
        return holder.order(amount());
    }

    private static Map<String, ?> payment(AccountHolder holder) {
        return Map.of(
                "from_account_id",
                holder.account(),
                "amount",
                AccountHolder.decimal(amount()),
                "ccy",
                AccountHolder.CCY);
    }

    private static Map<String, Object> with(Map<String, ?> body, String name, Object value) {
        Map<String, Object> more = new HashMap<>(body);
        more.put(name, value);
        return more;
    }

    /** So small that no day's total reaches a review. */
    private static long amount() {
        return ThreadLocalRandom.current().nextLong(100, 1000);
    }

    private static String key() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return new UUID(random.nextLong(), random.nextLong()).toString();
    }
}
