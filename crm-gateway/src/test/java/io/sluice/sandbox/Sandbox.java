package io.sluice.sandbox;

import static io.sluice.sandbox.Api.body;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sluice.auth.SharedSecret;
import io.sluice.backoffice.audit.Verifier;
import io.sluice.database.DatabaseAddress;
import io.sluice.datafolder.DataFolder;
import io.sluice.demo.Demo;
import io.sluice.keys.Secret;
import io.sluice.rules.calendar.CalendarFile;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingCalendar;
import io.sluice.rules.kernel.Actor;
import io.sluice.runtime.node.Node;
import io.sluice.testing.Rig;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A running demo as its users see it, with the steps that most tests start with. */
public class Sandbox {
    private static Sandbox shared;
    private static Demo demo;

    /** An account with money in it, and a bank account. */
    public record Holder(String userId, String account, String bankAccount) {
        public Map<String, Object> amount(String amount, Object... more) {
            return Api.with(
                    body("account_id", account, "bank_account_id", bankAccount, "amount", amount, "ccy", "HKD"), more);
        }
    }

    public final Path folder;
    public final DataFolder.Ready ready;
    public final Api service;
    public final Api viewer;
    public final Api operator1;
    public final Api operator2;
    public final Api supervisor1;
    public final Api supervisor2;
    public final Api admin;

    /** The demo that is running in a folder. */
    public Sandbox(Path folder) throws IOException {
        this.folder = folder;
        ready = new DataFolder(folder).ready();
        service = as("service");
        viewer = as("viewer");
        operator1 = as("operator1");
        operator2 = as("operator2");
        supervisor1 = as("supervisor1");
        supervisor2 = as("supervisor2");
        admin = as("admin");
    }

    /** The one demo that a test run shares, in this process, at 10:00 in Hong Kong on a trading day. */
    public static synchronized Sandbox shared() {
        try {
            if (shared == null) {
                Path folder = Files.createTempDirectory(Path.of("target"), "demo");
                demo = new Demo(new Demo.Options(folder, 0, Instant.parse("2026-03-02T02:00:00Z"), false, List.of()));
                Runtime.getRuntime().addShutdownHook(new Thread(() -> remove(folder)));
                shared = new Sandbox(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        shared.toMorning();
        return shared;
    }

    /** The shared demo's own node, for making more traffic than HTTP soon could. */
    public static Node node() {
        return demo.node();
    }

    public final Api as(String person) {
        return new Api(ready.url(), ready.tokens().get(person));
    }

    /** A token for anyone, signed with this demo's own secret. */
    public Api as(Actor actor, Instant expiresAt) throws IOException {
        String secret = Api.JSON
                .readTree(folder.resolve("secrets.json"))
                .get("token_secret")
                .asString();
        return new Api(ready.url(), new SharedSecret(Secret.parse(secret)).issue(actor, expiresAt));
    }

    public TestDatabase database() {
        return new TestDatabase(DatabaseAddress.parse(ready.databaseUrl()));
    }

    public OffsetDateTime now() {
        return OffsetDateTime.parse(admin.get("/sandbox/clock").get("now").asString());
    }

    public void moveTo(OffsetDateTime later) {
        admin.post("/sandbox/clock", body("now", later.format(DateTimeFormatter.ISO_OFFSET_DATE_TIME)))
                .expect(200);
    }

    public void advance(Duration time) {
        String later = now().plus(time).format(DateTimeFormatter.ISO_OFFSET_DATE_TIME);
        Api.Reply reply = admin.post("/sandbox/clock", body("now", later));
        // The clock runs, and on a slow machine may have got there by itself.
        if (!reply.text().contains("only goes forward")) {
            reply.expect(200);
        }
    }

    /** Opens an empty HKD account, and returns its id. */
    public String account(String user) {
        return account(service, user);
    }

    public static String account(Api service, String user) {
        return id(service.post(
                        "/v1/accounts",
                        body(
                                "user_id",
                                user,
                                "trade_acc_id",
                                user,
                                "market",
                                "HK",
                                "ccy",
                                "HKD",
                                "holder_name",
                                "Holder"))
                .expect(201));
    }

    /** The bank account's number ends as given, which chooses what the bank does. */
    public Holder holder(String channel, String ending, String funds) {
        String user = UUID.randomUUID().toString();
        String account = account(user);
        String bankAccount = id(service.post(
                        "/v1/bank-accounts",
                        body(
                                "user_id",
                                user,
                                "channel",
                                channel,
                                "number",
                                "77665544" + ending,
                                "holder_name",
                                "Holder",
                                "bank_code",
                                "004"))
                .expect(201));
        var holder = new Holder(user, account, bankAccount);
        if (funds != null) {
            Rig.eventually(
                    () -> viewer.get("/v1/bank-accounts/" + bankAccount)
                            .get("mandate")
                            .asString(),
                    mandate -> !mandate.equals("pending"));
            assertThat(state(report(holder, funds))).isEqualTo("end_ok/deposit_ok");
        }
        return holder;
    }

    /** The body that reports a deposit on the channel {@code manual}. */
    public static Map<String, Object> arrival(String account, String amount, String transactionId, Object... more) {
        return Api.with(
                body(
                        "account_id",
                        account,
                        "amount",
                        amount,
                        "ccy",
                        "HKD",
                        "channel",
                        "manual",
                        "transaction_id",
                        transactionId),
                more);
    }

    public JsonNode report(Holder holder, String amount, Object... more) {
        return service.create(
                "/v1/deposits",
                arrival(holder.account(), amount, UUID.randomUUID().toString(), more));
    }

    public JsonNode withdraw(Holder holder, String amount, Object... more) {
        return service.create("/v1/withdrawals", holder.amount(amount, more));
    }

    /** Creates a Procedure without waiting for it. */
    public JsonNode start(String path, Map<String, Object> request) {
        return service.post(path, request, "Idempotency-Key", UUID.randomUUID().toString())
                .expect(201);
    }

    public JsonNode reread(JsonNode procedure) {
        return viewer.get("/v1/procedures/" + id(procedure));
    }

    public JsonNode awaitState(JsonNode procedure, String state) {
        return Rig.eventually(() -> reread(procedure), now -> state(now).equals(state));
    }

    /** Moves the clock on in steps until the Procedure passes the test. */
    public JsonNode advanceUntil(JsonNode procedure, Duration step, Predicate<JsonNode> wanted) {
        return await().atMost(Duration.ofSeconds(60))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .until(
                        () -> {
                            JsonNode now = reread(procedure);
                            if (!wanted.test(now)) {
                                advance(step);
                            }
                            return now;
                        },
                        wanted);
    }

    /** Acts on the Procedure's present version. */
    public Api.Reply act(Api who, JsonNode procedure, String action, Object... more) {
        var request = body("version", reread(procedure).get("version").asInt(), "remark", "Checked");
        return who.post("/v1/procedures/" + id(procedure) + "/actions/" + action, Api.with(request, more));
    }

    /** Acts on the present version of the review that an answer's {@code review_id} names. */
    public Api.Reply vote(Api who, JsonNode answer, String action) {
        String path = "/v1/reviews/" + answer.get("review_id").asString();
        return who.post(
                path + "/actions/" + action,
                body("version", viewer.get(path).get("version").asInt(), "remark", "Checked"));
    }

    /** As {@code available/frozen/in_transit}. */
    public String balance(Holder holder) {
        JsonNode balance = viewer.get("/v1/accounts/" + holder.account()).get("balance");
        return Stream.of("available", "frozen", "in_transit")
                .map(bucket -> balance.get(bucket).asString())
                .collect(Collectors.joining("/"));
    }

    /** What the bank's own book has under a Procedure's reference. */
    public List<JsonNode> atBank(JsonNode procedure) {
        return admin.list("/sandbox/banks/%s/transfers?reference=%s"
                .formatted(
                        procedure.get("channel").asString(),
                        procedure.get("bank_ref_id").asString()));
    }

    public List<JsonNode> cases(JsonNode procedure) {
        return viewer.list("/v1/cases?procedure_id=" + id(procedure));
    }

    public List<String> findings() throws IOException {
        return Verifier.check(database().address(), new DataFolder(folder).auditKey(), null, (stage, done, total) -> {})
                .findings();
    }

    public static String id(JsonNode record) {
        return record.get("id").asString();
    }

    public static String state(JsonNode procedure) {
        return procedure.get("status").asString() + "/"
                + procedure.get("ext_status").asString();
    }

    private void toMorning() {
        TradingCalendar calendar = TradingCalendar.of(Map.of(), CalendarFile.shipped());
        OffsetDateTime now = now();
        LocalDate day = calendar.onOrAfter(Market.HK, now.toLocalDate().plusDays(now.getHour() < 12 ? 0 : 1))
                .date();
        OffsetDateTime morning = day.atTime(10, 0).atOffset(now.getOffset());
        if (morning.isAfter(now.plusSeconds(5))) {
            moveTo(morning);
        }
    }

    private static void remove(Path folder) {
        demo.close();
        try {
            TestDatabase.deleteTree(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
