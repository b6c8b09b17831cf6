package io.sluice.api;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Api.with;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.demo.Demo;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/**
 * Every endpoint that moves or frees money, crossed with every role and grant. Each request is a good one: whoever the
 * table names gets a success, and everyone else a 403.
 */
class WhoMayMoveMoneyTest {
    private static final String PEOPLE = "operator1 supervisor1";

    @TempDir
    static Path folder;

    private static Demo demo;
    private static Sandbox sandbox;
    private static int strayLines;

    /** By name: a person of each role, a service with each single grant, and one that is not listed. */
    private static final Map<String, Api> CALLERS = new TreeMap<>();

    /** Sets the scene anew, and gives the request that each caller then tries. */
    private record Row(String what, String allowed, Supplier<Function<Api, Api.Reply>> scene) {}

    @BeforeAll
    static void start() throws IOException {
        List<String> settings = new ArrayList<>(List.of("--sluice.timings.manual-wait=0s"));
        List<String> grants = Stream.of(Grant.values()).map(Wire::name).toList();
        grants.forEach(grant -> settings.add("--sluice.services." + grant + "=" + grant));
        demo = new Demo(new Demo.Options(folder, 0, Instant.parse("2026-03-02T02:00:00Z"), false, settings));
        sandbox = new Sandbox(folder);
        Stream.of("viewer", "operator1", "supervisor1", "admin")
                .forEach(person -> CALLERS.put(person, sandbox.as(person)));
        for (String service :
                Stream.concat(grants.stream(), Stream.of("unlisted")).toList()) {
            CALLERS.put(
                    service,
                    sandbox.as(Actor.of(service, Role.SERVICE), Instant.now().plusSeconds(900)));
        }
    }

    @AfterAll
    static void stop() throws IOException {
        try {
            assertThat(sandbox.findings()).isEmpty();
        } finally {
            demo.close();
        }
    }

    @TestFactory
    Stream<DynamicTest> onlyThoseNamedMay() {
        return Stream.of(accounts(), creations(), actions(), backOffice())
                .flatMap(List::stream)
                .map(row -> DynamicTest.dynamicTest(row.what(), () -> {
                    List<String> allowed = List.of(row.allowed().split(" ", -1));
                    Function<Api, Api.Reply> refused = row.scene().get();
                    CALLERS.forEach((name, caller) -> {
                        Api.Reply reply = (allowed.contains(name) ? row.scene().get() : refused).apply(caller);
                        assertThat(reply.status() < 300 ? 200 : reply.status())
                                .as("%s: %s", name, reply.text())
                                .isEqualTo(allowed.contains(name) ? 200 : 403);
                    });
                }));
    }

    // spotless:off
    private static List<Row> accounts() {
        return List.of(
            post("open an account", "accounts", () -> "/v1/accounts", () -> newAccount()),
            post("open one with credit, which takes two grants", "", () -> "/v1/accounts", () -> with(newAccount(), "credit_limit", "1")),
            amend("raise a credit limit", "credit", "credit_limit", "9000000000"),
            amend("lower a credit limit", "accounts credit", "credit_limit", "1"),
            amend("rename a holder", "names", "holder_name", "Another"),
            amend("add an alias", "names", "aliases", List.of("Another")),
            post("register a bank account", "accounts", () -> "/v1/bank-accounts", () -> body("user_id", unique(), "channel", "manual", "number", "12345678", "holder_name", "Holder")),
            remark("open a mandate", "accounts", () -> "/v1/bank-accounts/" + sandbox.holder("airstar", "1234", null).bankAccount() + "/actions/open_mandate"),
            remark("close a mandate", "accounts supervisor1", () -> "/v1/bank-accounts/" + sandbox.holder("airstar", "1234", null).bankAccount() + "/actions/close_mandate"),
            remark("close an account", "accounts supervisor1", () -> "/v1/accounts/" + sandbox.account(unique()) + "/actions/close"),
            remark("reopen one", "accounts supervisor1", () -> "/v1/accounts/" + sandbox.account(unique()) + "/actions/reopen"),
            remark("suspend", "supervisor1", () -> "/v1/accounts/" + sandbox.account(unique()) + "/actions/suspend"),
            remark("reactivate", "supervisor1", () -> "/v1/accounts/" + sandbox.account(unique()) + "/actions/reactivate"));
    }

    private static List<Row> creations() {
        return List.of(
            post("withdraw", "withdrawals", () -> "/v1/withdrawals", () -> funded().amount("1.00")),
            post("report a deposit", "deposits", () -> "/v1/deposits", () -> Sandbox.arrival(funded().account(), "1.00", unique())),
            post("transfer", "payments", () -> "/v1/transfers", () -> transfer()),
            post("force a debit, which takes two grants", "", () -> "/v1/transfers", () -> with(transfer(), "to_account_id", "fees", "force", true)),
            post("book a journal", "payments", () -> "/v1/journals", () -> body("legs", List.of(with(transfer(), "to_account_id", "fees")))),
            post("split", "payments", () -> "/v1/splits", () -> split()),
            post("refund its own", "payments", () -> "/v1/refunds", () -> body("procedure_id", id(made("payments", "transfers", transfer())), "amount", "1.00")),
            post("refund another's", "", () -> "/v1/refunds", () -> body("procedure_id", id(sandbox.service.create("/v1/transfers", transfer())), "amount", "1.00")),
            post("authorise debits", "payments", () -> "/v1/authorisations", () -> authorisation()),
            remark("revoke them", "payments " + PEOPLE, () -> "/v1/authorisations/" + id(made("payments", "authorisations", authorisation())) + "/actions/revoke"),
            new Row("schedule payouts", "payments", () -> scheduling(funded())),
            post("run a payout", "payments supervisor1", () -> scheduled() + "/actions/run", () -> null));
    }

    private static List<Row> actions() {
        return List.of(
            act("cancel", "withdrawals supervisor1", () -> inReview(CALLERS.get("withdrawals"))),
            act("cancel", "supervisor1", () -> inReview(sandbox.service)),
            act("reject", PEOPLE, () -> inReview(CALLERS.get("withdrawals"))),
            act("manual_confirm", PEOPLE, () -> inReview(CALLERS.get("withdrawals"))),
            act("manual_reject", PEOPLE, () -> inReview(CALLERS.get("withdrawals"))),
            act("start_transfer", PEOPLE, () -> deducted()),
            act("move_next", PEOPLE, () -> deducted()),
            act("transfer_done", PEOPLE, () -> started(), "transfer_ref_id", "B1"),
            act("transfer_failed", PEOPLE, () -> started()),
            act("force", "supervisor1", () -> started(), "mode", "rollback"),
            act("force", "supervisor1", () -> started(), "mode", "complete"),
            act("reverse", "supervisor1", () -> made("deposits", "deposits", Sandbox.arrival(funded().account(), "1.00", unique()))),
            act("release_hold", "deposits " + PEOPLE, () -> made("deposits", "deposits", Sandbox.arrival(funded().account(), "1.00", unique(), "deposit_type", "NORMAL_HOLD", "hold_type", "EXCHANGE", "apply_id", unique().replace("-", "")))),
            act("capture", "payments supervisor1", () -> made("payments", "transfers", with(transfer(), "hold", true))),
            act("capture", "supervisor1", () -> sandbox.service.create("/v1/transfers", with(transfer(), "hold", true))),
            act("increase", "payments", () -> made("payments", "transfers", with(transfer(), "hold", true)), "amount", "1.00"),
            act("void", "payments " + PEOPLE, () -> made("payments", "transfers", with(transfer(), "hold", true))),
            vote("approve a withdrawal", PEOPLE, () -> inReview(sandbox.service)),
            vote("approve giving one back", "supervisor1", () -> sandbox.act(sandbox.operator2, started(), "transfer_failed").expect(202)));
    }

    private static List<Row> backOffice() {
        return List.of(
            post("allocate", PEOPLE, () -> "/v1/allocations", () -> with(inSuspense(), "account_id", funded().account())),
            post("return to a payer", PEOPLE, () -> "/v1/returns-to-payer", () -> with(inSuspense(), "channel", "manual")),
            post("adjust", PEOPLE, () -> "/v1/adjustments", () -> with(inSuspense(), "from", "suspense", "to", "fees")),
            post("make a payment file", PEOPLE, () -> "/v1/payment-files", () -> body("channel", deducted().get("channel").asString(), "remark", "Today's")),
            new Row("upload a statement", "statements " + PEOPLE, () -> caller -> upload(caller, "2.00", "")),
            post("book a statement's line", PEOPLE, () -> "/v1/differences/" + id(strayLine("")) + "/actions/book_deposit", () -> body("account_id", funded().account(), "remark", "Traced")),
            remark("retract a statement", "supervisor1", () -> "/v1/reconciliations/" + id(upload(sandbox.operator2, "3.00", "").expect(201)) + "/actions/retract"),
            remark("resume a channel", "supervisor1", () -> "/v1/channels/manual/actions/resume"),
            post("take off the blacklist", "admin", () -> "/v1/blacklist/remove", () -> body("id", listed("user", unique()), "remark", "Cleared")),
            new Row("propose an import", PEOPLE, () -> caller -> caller.post("/v1/imports", "user_id,trade_acc_id,market,ccy,holder_name,balance\nu,%s,HK,HKD,Holder,1.00\n".formatted(unique()), "Content-Type", "text/csv")),
            post("propose a split rule", "admin", () -> "/v1/split-rules", () -> rule()),
            new Row("propose a policy", "admin", () -> caller -> caller.send("PUT", "/v1/policy", body("currencies", Map.of(), "sla", sandbox.viewer.get("/v1/policy").get("sla"), "remark", "Stricter"))));
    }
    // spotless:on

    /** These need a restore or a doubtful line to act on, so here those who may are only let through to the next check. */
    @ParameterizedTest
    @CsvSource({
        "differences/0/actions/match, " + PEOPLE,
        "statement-questions/0/actions/same, " + PEOPLE,
        "statement-questions/0/actions/separate, " + PEOPLE,
        "lost-payments/0/actions/tie, supervisor1",
        "lost-times/manual/actions/waive, supervisor1",
        "procedures/0/reveal, " + PEOPLE,
        "cases/0/actions/resolve, " + PEOPLE
    })
    void othersAreTurnedAwayAtOnce(String path, String allowed) {
        assertThat(CALLERS.keySet().stream()
                        .filter(name -> CALLERS.get(name)
                                        .post("/v1/" + path, body("remark", "Checked"))
                                        .status()
                                != 403))
                .containsExactly(allowed.split(" ", -1));
    }

    @Test
    void anotherServicesClashingSplitStopsNothing() {
        Map<String, Object> request = split();
        String user = sandbox.viewer
                .get("/v1/accounts/" + request.get("from_account_id"))
                .get("user_id")
                .asString();
        listed("user", user);
        JsonNode waiting = sandbox.service.create("/v1/splits", request);

        CALLERS.get("payments")
                .post("/v1/splits", with(request, "amount", "2.00"), "Idempotency-Key", unique())
                .refused(409, "duplicate_business_key");

        assertThat(Sandbox.state(sandbox.reread(waiting))).isEqualTo("new/manual_confirm");
        assertThat(sandbox.cases(waiting)).isEmpty();
    }

    @Test
    void theReviewerOfALineHearsThatItsAccountNumberIsListed() {
        listed("bank_account", "004-555-123456");
        String path = "/v1/differences/" + id(strayLine("From 004555123456")) + "/actions/book_deposit";
        JsonNode booked = sandbox.operator1.create(path, body("account_id", funded().account(), "remark", "Traced"));
        JsonNode line = strayLine("Payer 004 555 123456");
        JsonNode adjusted = sandbox.operator1.create(
                "/v1/adjustments",
                body(
                        "case_id",
                        line.get("case_id"),
                        "from",
                        "bank:manual",
                        "to",
                        funded().account(),
                        "amount",
                        line.get("bank_amount"),
                        "ccy",
                        "HKD",
                        "remark",
                        "Traced"));

        for (JsonNode request : List.of(booked, adjusted)) {
            JsonNode review =
                    sandbox.viewer.get("/v1/reviews/" + request.get("review_id").asString());
            assertThat(review.get("reasons").toString()).contains("blacklisted_bank_account");
            assertThat(review.get("tier").asString()).isEqualTo("supervisor");
        }
    }

    @Test
    void aPayoutRunsOnceUnderItsKey() {
        String run = scheduled() + "/actions/run";
        String shop = run.split("/", -1)[3];
        String key = unique();
        sandbox.service.create("/v1/transfers", with(transfer(), "to_account_id", shop));
        JsonNode first =
                sandbox.supervisor1.post(run, null, "Idempotency-Key", key).expect(201);
        sandbox.service.create("/v1/transfers", with(transfer(), "to_account_id", shop));

        assertThat(id(sandbox.supervisor1
                        .post(run, null, "Idempotency-Key", key)
                        .expect(200)))
                .isEqualTo(id(first));
    }

    private static Row post(String what, String allowed, Supplier<String> path, Supplier<Map<String, Object>> body) {
        return new Row(what, allowed, () -> {
            String url = path.get();
            Map<String, Object> request = body.get();
            return caller -> caller.post(url, request, "Idempotency-Key", unique());
        });
    }

    private static Row remark(String what, String allowed, Supplier<String> path) {
        return post(what, allowed, path, () -> body("remark", "Checked"));
    }

    private static Row amend(String what, String allowed, String field, Object value) {
        return new Row(what, allowed, () -> {
            String id = id(sandbox.service
                    .post("/v1/accounts", with(newAccount(), "credit_limit", "5"))
                    .expect(201));
            return caller -> caller.send("PATCH", "/v1/accounts/" + id, body(field, value, "remark", "Checked"));
        });
    }

    private static Row act(String action, String allowed, Supplier<JsonNode> procedure, Object... more) {
        return new Row(action + " by " + allowed, allowed, () -> {
            JsonNode subject = procedure.get();
            return caller -> sandbox.act(caller, subject, action, more);
        });
    }

    private static Row vote(String what, String allowed, Supplier<JsonNode> request) {
        return new Row(what, allowed, () -> {
            JsonNode subject = request.get();
            return caller -> sandbox.vote(caller, subject, "approve");
        });
    }

    private static JsonNode made(String service, String kind, Map<String, Object> request) {
        return CALLERS.get(service).create("/v1/" + kind, request);
    }

    private static Holder funded() {
        return sandbox.holder("manual", "1234", "100.00");
    }

    private static JsonNode inReview(Api service) {
        return service.create("/v1/withdrawals", funded().amount("1.00", "review", true));
    }

    private static JsonNode deducted() {
        return sandbox.awaitState(made("withdrawals", "withdrawals", funded().amount("1.00")), "pending/deduct_done");
    }

    private static JsonNode started() {
        return sandbox.act(sandbox.operator2, deducted(), "start_transfer").expect(200);
    }

    // spotless:off
    private static Map<String, Object> newAccount() {
        return body("user_id", unique(), "trade_acc_id", unique(), "market", "HK", "ccy", "HKD", "holder_name", "Holder");
    }

    private static Map<String, Object> transfer() {
        return body("from_account_id", funded().account(), "to_account_id", sandbox.account(unique()), "amount", "1.00", "ccy", "HKD");
    }

    private static Map<String, Object> authorisation() {
        return body("account_id", sandbox.account(unique()), "merchant_account_id", sandbox.account(unique()), "limit", "1.00", "ccy", "HKD", "period", "total");
    }

    private static Map<String, Object> rule() {
        return body("name", "All", "shares", List.of(body("account_id", sandbox.account(unique()), "percent", "100")));
    }

    private static Map<String, Object> split() {
        JsonNode rule = sandbox.admin.post("/v1/split-rules", rule()).expect(202);
        sandbox.vote(sandbox.supervisor2, rule, "approve").expect(200);
        return body("from_account_id", funded().account(), "rule_id", id(rule), "amount", "1.00", "ccy", "HKD", "order_id", unique(), "batch_no", "1", "amount_basis", "paid");
    }
    // spotless:on

    private static Function<Api, Api.Reply> scheduling(Holder shop) {
        return caller -> caller.send(
                "PUT",
                "/v1/accounts/" + shop.account() + "/settlement-schedule",
                body("trading_days", 0, "bank_account_id", shop.bankAccount(), "paused", true));
    }

    private static String scheduled() {
        Holder shop = funded();
        scheduling(shop).apply(sandbox.service).expect(200);
        return "/v1/accounts/" + shop.account() + "/settlement-schedule";
    }

    private static Map<String, Object> inSuspense() {
        JsonNode deposit = sandbox.report(funded(), "1.00", "deposit_type", "HIGH_RISK");
        sandbox.act(sandbox.operator2, deposit, "manual_reject").expect(200);
        return body("case_id", id(sandbox.cases(deposit).get(0)), "amount", "1.00", "ccy", "HKD", "remark", "Traced");
    }

    private static Api.Reply upload(Api caller, String amount, String narrative) {
        LocalDate day = sandbox.now().toLocalDate();
        String file = "date,reference,amount,currency,narrative\n%s,R%s,%s,HKD,%s\n"
                .formatted(day, unique(), amount, narrative);
        return caller.post(
                "/v1/reconciliations?channel=manual&date=" + day,
                file,
                "Content-Type",
                "text/csv",
                "Prefer",
                "wait=30");
    }

    private static JsonNode strayLine(String narrative) {
        String amount = ++strayLines + "00.07";
        upload(sandbox.operator2, amount, narrative).expect(201);
        return sandbox.viewer.list("/v1/differences?kind=bank_only&channel=manual").stream()
                .filter(one -> one.get("bank_amount").asString().equals(amount))
                .findFirst()
                .orElseThrow();
    }

    private static String listed(String kind, String value) {
        return id(sandbox.admin
                .post("/v1/blacklist/add", body("kind", kind, "value", value, "remark", "Fraud"))
                .expect(200));
    }

    private static String unique() {
        return UUID.randomUUID().toString();
    }
}
