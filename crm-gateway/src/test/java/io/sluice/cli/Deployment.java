package io.sluice.cli;

import static io.sluice.sandbox.Api.body;

import io.sluice.auth.SharedSecret;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.database.DatabaseAddress;
import io.sluice.keys.Secret;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.server.Server;
import io.sluice.server.Setup;
import io.sluice.splitprovider.SplitProviderKind;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A production deployment in this process, with banks that pay a reference each time it is submitted. */
final class Deployment implements AutoCloseable {
    static final String BANK = "cmb";

    /** An account with money in it, and its bank account at {@link #BANK}. */
    record Customer(String account, String bankAccount) {}

    final Map<String, String> settings = new HashMap<>();
    final SimulatedBanks banks;
    /** What {@code verify} has printed. */
    final java.io.StringWriter printed = new java.io.StringWriter();

    private final SharedSecret tokens = new SharedSecret(Secret.random());
    private Server server;

    Deployment(Path folder, DatabaseAddress database) throws IOException {
        banks = SimulatedBanks.start(folder.resolve("banks"), InstantSource.system(), false);
        for (String channel : List.of(BANK, SplitProviderKind.NAME)) {
            banks.find(channel)
                    .orElseThrow()
                    .settings()
                    .forEach((name, value) -> settings.put("sluice.channels." + channel + "." + name, value));
        }
        settings.putAll(Map.of(
                "server.port",
                "0",
                "server.address",
                "127.0.0.1",
                "sluice.keys.audit",
                Secret.random().encoded(),
                "sluice.keys.encryption",
                Secret.random().encoded(),
                "sluice.auth.secret",
                tokens.secret().encoded(),
                "sluice.markets.HK.always-open",
                "true",
                "sluice.timings.manual-wait",
                "0s",
                "sluice.channels." + BANK + ".withdrawal-poll-interval",
                "200ms",
                "sluice.channels." + BANK + ".deposit-poll-interval",
                "30ms",
                "sluice.channels." + SplitProviderKind.NAME + ".split-poll-interval",
                "200ms"));
        use(database);
    }

    void use(DatabaseAddress database) {
        settings.put("sluice.database.url", database.url());
    }

    void start() {
        server = Server.start(Server.Plan.production(Setup.isolated(arguments())));
    }

    /** On a business clock that the test moves. */
    void start(InstantSource clock) {
        Server.Plan plan = Server.Plan.production(Setup.isolated(arguments()));
        server = Server.start(new Server.Plan(
                plan.setup(), plan.database(), plan.keys(), plan.tokens(), clock, List.of(), false, List.of()));
    }

    void stop() {
        if (server != null) {
            server.close();
            server = null;
        }
    }

    /** Runs a command with these settings, and returns its exit code followed by any complaint. */
    String run(String... command) {
        var complaint = new java.io.StringWriter();
        int exit = Sluice.commandLine()
                .setOut(new PrintWriter(printed, true))
                .setErr(new PrintWriter(complaint))
                .execute(Stream.concat(Stream.of(command), arguments().stream()).toArray(String[]::new));
        return (exit + " " + complaint).strip();
    }

    boolean connected() {
        return server.node().switchboard().lines().stream()
                .allMatch(line -> line.channel().connected());
    }

    Api as(Role role) {
        return as(Wire.name(role), role);
    }

    Api as(String name, Role role) {
        return new Api(url(), token(name, role));
    }

    String url() {
        return "http://127.0.0.1:" + server.port();
    }

    String token(String name, Role role) {
        return tokens.issue(Actor.of(name, role), Instant.now().plusSeconds(600));
    }

    Customer customer(String user, String number) {
        Api service = as(Role.SERVICE);
        String account = Sandbox.account(service, user);
        service.create("/v1/deposits", Sandbox.arrival(account, "1000", user));
        JsonNode bankAccount = Rig.eventually(
                () -> register(user, number),
                found -> found.get("mandate").asString().equals("open"));
        return new Customer(account, Sandbox.id(bankAccount));
    }

    JsonNode register(String user, String number) {
        return as(Role.SERVICE)
                .post(
                        "/v1/bank-accounts",
                        body("user_id", user, "channel", BANK, "number", number, "holder_name", "Holder"))
                .json();
    }

    /** Answers once it is at rest. */
    JsonNode withdraw(Customer customer, Object... more) {
        return as(Role.SERVICE).create("/v1/withdrawals", Api.with(order(customer), more));
    }

    static Map<String, Object> order(Customer customer) {
        return body(
                "account_id",
                customer.account(),
                "bank_account_id",
                customer.bankAccount(),
                "amount",
                "10",
                "ccy",
                "HKD");
    }

    @Override
    public void close() throws IOException {
        stop();
        banks.close();
    }

    private List<String> arguments() {
        return settings.entrySet().stream()
                .map(setting -> "--" + setting.getKey() + "=" + setting.getValue())
                .toList();
    }
}
