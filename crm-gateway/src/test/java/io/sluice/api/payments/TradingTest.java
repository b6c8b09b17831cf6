package io.sluice.api.payments;

import static io.sluice.api.payments.TransfersTest.post;
import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Api.with;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The trading system's calls over HTTP and PostgreSQL. The rules' own tests have the many cases. */
class TradingTest {
    private static final String CLEARING = "clearing:trading";

    private final Sandbox sandbox = Sandbox.shared();
    private final Holder holder = sandbox.holder("airstar", "1234", "1000.00");
    private final String account = holder.account();
    private final String nextYear = sandbox.now().toLocalDate().plusYears(1).toString();

    @Test
    void racingWithdrawalsAndMovesGetOnlyWhatHasSettled() {
        transfer(CLEARING, account, "5000.00", "withdrawable_on", nextYear);
        String second = secondAccount();
        List<CompletableFuture<JsonNode>> racing = IntStream.range(0, 12)
                .mapToObj(turn -> CompletableFuture.supplyAsync(
                        () -> turn % 3 == 0
                                ? transfer(account, second, "700.00")
                                : sandbox.start(
                                        "/v1/withdrawals",
                                        holder.amount("300.00", "account_id", turn % 3 == 1 ? account : second)),
                        task -> new Thread(task).start()))
                .toList();
        racing.forEach(CompletableFuture::join);

        assertThat(Stream.of(account, second)
                        .flatMap(one -> read(one).get("unsettled").valueStream())
                        .map(lot -> new BigDecimal(lot.get("amount").asString()))
                        .reduce(BigDecimal.ZERO, BigDecimal::add))
                .isEqualByComparingTo("5000");
        assertThat(Stream.of(account, second)
                        .map(one -> new BigDecimal(
                                read(one).at("/balance/available").asString()))
                        .reduce(BigDecimal.ZERO, BigDecimal::add))
                .isGreaterThanOrEqualTo(new BigDecimal("5100"));
    }

    @Test
    void verifyFindsAnEditThatWouldFreeMoney() throws IOException {
        String second = secondAccount();
        transfer(CLEARING, account, "500.00", "withdrawable_on", nextYear);
        JsonNode order = transfer(account, CLEARING, "100.00", "hold", true);
        sandbox.act(sandbox.service, order, "increase", "amount", "50.00").expect(200);
        JsonNode filled = sandbox.act(sandbox.service, order, "capture", "amount", "120.00", "final", false)
                .expect(200);
        assertThat(filled.get("held_amount").asString()).isEqualTo("30.00");
        JsonNode refunded = transfer(account, CLEARING, "1.00", "hold", true);
        sandbox.act(sandbox.service, refunded, "increase", "amount", "9.00").expect(200);
        sandbox.act(sandbox.service, refunded, "capture").expect(200);
        sandbox.service.create("/v1/refunds", TransfersTest.refund(refunded, "10.00"));
        sandbox.service.create(
                "/v1/journals",
                body(
                        "legs",
                        List.of(
                                leg(account, CLEARING, "3.00"),
                                leg(CLEARING, sandbox.account(UUID.randomUUID().toString()), "3.00"))));
        JsonNode fee = transfer(second, "fees", "15.00", "force", true);
        assertThat(sandbox.cases(fee))
                .extracting(found -> found.get("kind").asString())
                .containsExactly("overdraft");
        assertThat(Stream.of(account, second)
                        .map(one -> read(one).at("/balance/withdrawable").asString()))
                .containsOnly("0.00");
        assertThat(sandbox.findings()).isEmpty();

        String edit = """
                UPDATE account SET unsettled = replace(unsettled, '=%s', '=%s'), overdrawn = %s WHERE id = %s;
                UPDATE procedure SET progress = replace(progress, '"increased":%s', '"increased":%s') WHERE id = %s""";
        sandbox.database().tamper(edit.formatted(35000, 1, null, account, 5000, 9000, id(order)));
        try {
            assertThat(String.join("\n", sandbox.findings()))
                    .contains("Account " + account + " has 1 minor units unsettled")
                    .contains("Account " + account + ": its column overdrawn")
                    .contains("Procedure " + id(order) + ": its progress has 9000 minor units as added");
        } finally {
            sandbox.database().tamper(edit.formatted(1, 35000, "'" + second + "'", account, 9000, 5000, id(order)));
        }
        sandbox.act(sandbox.service, order, "void").expect(200);
        transfer(account, second, "15.00");
        assertThat(read(account).at("/balance/withdrawable").asString()).isEqualTo("982.00");
    }

    @Test
    void aJournalIsBookedOnceAndItsFaultsNameTheirLeg() throws IOException {
        var good = leg(CLEARING, account, "0.01", "description", "Lot");
        var request =
                body("legs", Collections.nCopies(1000, good), "category", "dividend", "order_id", account + "-div");
        JsonNode first = sandbox.service
                .post("/v1/journals", request, "Idempotency-Key", account)
                .expect(201);
        assertThat(sandbox.service
                        .post("/v1/journals", request, "Idempotency-Key", account)
                        .expect(200))
                .isEqualTo(first);
        sandbox.service
                .post("/v1/journals", with(request, "category", "bonus"), "Idempotency-Key", account)
                .refused(422, "idempotency_key_reused");
        assertThat(sandbox.viewer.list("/v1/order-trace?order_id=" + account + "-div"))
                .hasSize(1);

        assertThat(Stream.<List<Object>>of(
                                List.of(),
                                Collections.nCopies(1001, good),
                                Arrays.asList(good, null),
                                List.of(good, with(good, "amount", "0.001")),
                                List.of(good, with(good, "ccy", "USD")),
                                List.of(good, with(good, "to_account_id", "999999999")),
                                List.of(good, with(good, "from_account_id", "bank:airstar")),
                                List.of(good, with(good, "from_account_id", account)),
                                List.of(good, with(good, "force", true)),
                                List.of(good, with(good, "withdrawable_on", "soon")))
                        .map(legs -> post("/v1/journals", body("legs", legs))
                                .expect(422)
                                .get("field")
                                .asString()))
                .containsExactly(
                        "legs",
                        "legs",
                        "legs[1]",
                        "legs[1].amount",
                        "legs[1].ccy",
                        "legs[1].to_account_id",
                        "legs[1].from_account_id",
                        "legs[1].to_account_id",
                        "legs[1].force",
                        "legs[1].withdrawable_on");
        post("/v1/journals", body("legs", List.of(good), "rate", "0.0")).refused(422, "invalid_request");
        Api other = sandbox.as(Actor.of("other", Role.SERVICE), Instant.now().plusSeconds(600));
        other.post("/v1/journals", body("legs", List.of(good)), "Idempotency-Key", account)
                .refused(403, "forbidden");
        other.post(
                        "/v1/journals",
                        body("legs", List.of(leg(account, "fees", "1.00", "force", true))),
                        "Idempotency-Key",
                        account)
                .refused(403, "forbidden");
        assertThat(sandbox.balance(holder)).isEqualTo("1010.00/0.00/0.00");
    }

    @Test
    void equalLegsKeepTheirOwnWords() {
        JsonNode journal = sandbox.service.create(
                "/v1/journals",
                body(
                        "category",
                        "trade",
                        "legs",
                        List.of(
                                leg(account, "fees", "15.00", "category", "levy", "force", true),
                                leg(account, "fees", "15.00", "category", "commission"),
                                leg(account, "fees", "15.00"))));
        assertThat(sandbox.viewer.list("/v1/accounts/" + account + "/entries?limit=3"))
                .extracting(entry -> entry.get("category").asString())
                .containsExactly("levy", "trade", "commission");
        assertThat(sandbox.operator1
                        .send("GET", "/v1/general-ledger.csv", null)
                        .text()
                        .lines()
                        .filter(line -> line.contains("," + id(journal) + ",") && line.contains(",journal,"))
                        .map(line -> line.replaceAll(".*(commission|trade|levy).*", "$1")))
                .containsExactly("commission", "trade", "levy");
    }

    @Test
    void aQuoteSaysWhatTheWithdrawalThenDoes() {
        sandbox.report(holder, "500000.00");
        transfer(CLEARING, account, "900000.00", "withdrawable_on", nextYear);
        String path =
                "/v1/accounts/" + account + "/withdrawal-quote?bank_account_id=" + holder.bankAccount() + "&amount=";
        List<String> quoted = new ArrayList<>();
        List<JsonNode> made = new ArrayList<>();
        for (String amount : List.of("600000.00", "399000.00", "1000.01")) {
            String before = sandbox.balance(holder);
            JsonNode quote = sandbox.viewer.get(path + amount + "&channel=manual");
            assertThat(sandbox.balance(holder)).isEqualTo(before);
            JsonNode real = sandbox.start("/v1/withdrawals", holder.amount(amount, "channel", "manual"));
            assertThat(quote.get("expected_date")).isEqualTo(real.get("expected_date"));
            assertThat(quote.get("reason_code")).isEqualTo(real.get("reason_code"));
            quoted.add(quote.get("allowed") + " " + quote.get("review") + " " + state(real));
            made.add(real);
        }
        made.subList(1, 3)
                .forEach(real -> sandbox.act(sandbox.service, real, "cancel").expect(200));
        assertThat(quoted)
                .containsExactly("false false end_reject/", "true false new/waiting", "true true new/manual_confirm");
        String outside = id(sandbox.service
                .post(
                        "/v1/accounts",
                        body(
                                "user_id",
                                holder.userId(),
                                "trade_acc_id",
                                "o-" + holder.userId(),
                                "market",
                                "HK",
                                "ccy",
                                "HKD",
                                "holder_name",
                                "Holder",
                                "funds",
                                "outside"))
                .expect(201));
        JsonNode unchecked = sandbox.viewer.get(path.replace("/" + account + "/", "/" + outside + "/") + "400000.01");
        assertThat(Stream.of("allowed", "review", "funds_checked")
                        .map(field -> unchecked.get(field).asBoolean()))
                .containsExactly(true, true, false);
        post("/v1/journals", body("legs", List.of(leg(CLEARING, outside, "1.00"))))
                .refused(422, "invalid_request");
        sandbox.viewer.send("GET", path + "1.001", null).refused(400, "invalid_request");
        String theirs = sandbox.holder("manual", "1234", null).bankAccount();
        sandbox.viewer
                .send("GET", "/v1/accounts/" + account + "/withdrawal-quote?amount=1&bank_account_id=" + theirs, null)
                .refused(400, "invalid_request");
    }

    @Test
    void anAccountIsClosedOnlyWhenNothingIsInItOrOnItsWay() {
        String close = "/v1/accounts/" + account + "/actions/close";
        var remark = body("remark", "The customer asked");
        sandbox.service.post(close, remark).refused(409, "illegal_transition");
        transfer(account, CLEARING, "1000.00");
        JsonNode doubtful = sandbox.report(holder, "5.00", "deposit_type", "HIGH_RISK");
        sandbox.service.post(close, remark).refused(409, "illegal_transition");
        sandbox.vote(sandbox.supervisor1, doubtful, "approve").expect(200);
        transfer(account, "fees", "5.00");

        sandbox.operator1.post(close, remark).refused(403, "forbidden");
        assertThat(sandbox.service.post(close, remark).expect(200).get("status").asString())
                .isEqualTo("closed");
        post("/v1/deposits", holder.amount("1.00")).refused(409, "illegal_transition");
        assertThat(transfer(CLEARING, account, "1.00").get("reason_code").asString())
                .isEqualTo("account_closed");
        sandbox.supervisor1
                .post("/v1/accounts/" + account + "/actions/reopen", remark)
                .expect(200);
        assertThat(sandbox.viewer.list("/v1/accounts/" + account + "/history"))
                .extracting(line -> line.get("action").asString())
                .containsExactly("opened", "closed", "reopened");
    }

    private String secondAccount() {
        return id(sandbox.service
                .post(
                        "/v1/accounts",
                        body(
                                "user_id",
                                holder.userId(),
                                "trade_acc_id",
                                "2-" + holder.userId(),
                                "market",
                                "HK",
                                "ccy",
                                "HKD",
                                "holder_name",
                                "Holder"))
                .expect(201));
    }

    private JsonNode read(String id) {
        return sandbox.viewer.get("/v1/accounts/" + id);
    }

    private JsonNode transfer(String from, String to, String amount, Object... more) {
        return sandbox.service.create("/v1/transfers", leg(from, to, amount, more));
    }

    private static Map<String, Object> leg(String from, String to, String amount, Object... more) {
        return with(body("from_account_id", from, "to_account_id", to, "amount", amount, "ccy", "HKD"), more);
    }
}
