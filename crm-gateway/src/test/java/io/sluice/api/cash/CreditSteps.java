package io.sluice.api.cash;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.servers.Fleet;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Two nodes on one database with a clock that stands still, and a matching channel for each test. */
abstract class CreditSteps {
    private static final int CHANNELS = 18;

    @TempDir
    static Path folder;

    static Fleet fleet;
    static Sandbox one;
    static Sandbox other;
    private static int channels;
    private static int customers;

    String channel;

    /** Each has a name that nobody else has. */
    record Customer(String account, String tradeAccId, String name, String number) {}

    /** What is empty is left out. */
    record Paid(String id, String amount, String payer, String number, String typed) {}

    @BeforeAll
    static void start() throws IOException {
        List<String> settings = new ArrayList<>(List.of(
                "--sluice.services.service=accounts,deposits,withdrawals,statements,names",
                "--sluice.timings.manual-wait=0s"));
        for (int number = 0; number < CHANNELS; number++) {
            String at = "--sluice.channels.bank" + number + ".";
            Stream.of(
                            "kind=manual",
                            "match-deposits=true",
                            "fee-tolerance.HKD=50",
                            "scheme=fps",
                            "payer-name=Firm",
                            "payer-account=123456001",
                            "payer-bank=004")
                    .forEach(setting -> settings.add(at + setting));
        }
        channels = 0;
        fleet = new Fleet(folder);
        one = fleet.start(settings.toArray(String[]::new));
        other = fleet.start(settings.toArray(String[]::new));
    }

    @AfterAll
    static void stop() throws IOException {
        try {
            assertThat(one.findings()).isEmpty();
        } finally {
            fleet.close();
        }
    }

    @BeforeEach
    void takeAChannel() {
        channel = "bank" + channels++;
    }

    static Customer customer() {
        int number = ++customers;
        return customer("CHAN Tai " + (char) ('A' + number / 26) + "man" + (char) ('a' + number % 26));
    }

    static Customer customer(String name) {
        String user = "T" + (7000 + ++customers);
        String number = Integer.toString(600_000_000 + customers);
        String account = id(one.service
                .post(
                        "/v1/accounts",
                        body("user_id", user, "trade_acc_id", user, "market", "HK", "ccy", "HKD", "holder_name", name))
                .expect(201));
        one.service
                .post(
                        "/v1/bank-accounts",
                        body(
                                "user_id",
                                user,
                                "channel",
                                "bank0",
                                "number",
                                number,
                                "holder_name",
                                name,
                                "bank_code",
                                "004"))
                .expect(201);
        return new Customer(account, user, name, number);
    }

    static JsonNode notice(Customer customer, String amount) {
        return one.service.create(
                "/v1/deposit-notices", body("account_id", customer.account(), "amount", amount, "ccy", "HKD"));
    }

    static JsonNode reread(JsonNode notice) {
        return one.viewer.get("/v1/deposit-notices/" + id(notice));
    }

    static String balance(Customer customer) {
        return one.viewer
                .get("/v1/accounts/" + customer.account())
                .at("/balance/available")
                .asString();
    }

    /** The routines run only when the clock moves. */
    static <T> T inTime(Callable<T> value, Predicate<? super T> wanted) {
        return Rig.eventually(
                () -> {
                    fleet.clock.advance(Duration.ofMillis(250));
                    return value.call();
                },
                wanted);
    }

    static LocalDate today() {
        return TradingDay.dateAt(fleet.clock.instant());
    }

    JsonNode upload(Api who, String file) {
        JsonNode run = who.post(
                        "/v1/reconciliations?channel=" + channel + "&date=" + today(), file, "Prefer", "wait=60")
                .expect(201);
        assertThat(run.get("state").asString()).isEqualTo("done");
        return run;
    }

    List<JsonNode> queue() {
        return one.viewer.list("/v1/unmatched-credits?channel=" + channel);
    }

    List<JsonNode> cases(String query) {
        return one.viewer.list("/v1/cases?limit=1000" + query).stream()
                .filter(found -> found.path("channel").asString("").equals(channel))
                .toList();
    }

    static String mt910(Paid paid) {
        return "{1:F01BANK}{2:O910BANK}{4:\n:20:ADVICE%s\n:21:NONREF\n:25:004123456001\n:32A:%sHKD%s,\n:50K:%s%s\n:72:%s\n-}\n"
                .formatted(
                        paid.id(),
                        DateTimeFormatter.ofPattern("uuMMdd").format(today()),
                        paid.amount(),
                        paid.number().isEmpty() ? "" : "/" + paid.number() + "\n",
                        paid.payer(),
                        paid.typed());
    }

    static String camt052(Paid... all) {
        return camt("BkToCstmrAcctRpt", "Rpt", "", all);
    }

    /** It opens at zero. */
    static String camt053(Paid... all) {
        String balance =
                "<Bal><Tp><CdOrPrtry><Cd>%s</Cd></CdOrPrtry></Tp><Amt Ccy='HKD'>%d</Amt><CdtDbtInd>CRDT</CdtDbtInd><Dt><Dt>%s</Dt></Dt></Bal>";
        long closing =
                Stream.of(all).mapToLong(paid -> Long.parseLong(paid.amount())).sum();
        return camt(
                "BkToCstmrStmt",
                "Stmt",
                balance.formatted("OPBD", 0, today()) + balance.formatted("CLBD", closing, today()),
                all);
    }

    private static String camt(String message, String part, String balances, Paid... all) {
        String entries = Stream.of(all)
                .map(paid -> """
                    <Ntry><Amt Ccy='HKD'>%s</Amt><CdtDbtInd>%s</CdtDbtInd><Sts>BOOK</Sts><BookgDt><Dt>%s</Dt></BookgDt>
                    <AcctSvcrRef>%s</AcctSvcrRef><NtryDtls><TxDtls><RltdPties><Dbtr><Nm>%s</Nm></Dbtr>
                    <DbtrAcct><Id><Othr><Id>%s</Id></Othr></Id></DbtrAcct></RltdPties>
                    <RmtInf><Ustrd>%s</Ustrd></RmtInf></TxDtls></NtryDtls></Ntry>""".formatted(
                                paid.amount().replace("-", ""),
                                paid.amount().startsWith("-") ? "DBIT" : "CRDT",
                                today(),
                                paid.id(),
                                paid.payer(),
                                paid.number(),
                                paid.typed()))
                .collect(Collectors.joining());
        return "<Document><%1$s><%2$s><Id>%3$s</Id><Acct><Id><Othr><Id>004123456001</Id></Othr></Id><Ccy>HKD</Ccy></Acct>%4$s%5$s</%2$s></%1$s></Document>"
                .formatted(message, part, entries.hashCode(), balances, entries);
    }
}
