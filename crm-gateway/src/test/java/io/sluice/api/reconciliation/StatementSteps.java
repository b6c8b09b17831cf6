package io.sluice.api.reconciliation;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.demo.Demo;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A demo of its own, with a channel for each test, since a statement speaks for everything on its channel. */
abstract class StatementSteps {
    static final String HEADER = "date,reference,amount,currency,narrative,counterparty\n";

    @TempDir
    static Path folder;

    static Demo demo;
    static Sandbox sandbox;
    static Holder holder;

    /** Each channel is a manual one. */
    static void start(List<String> channels, String... more) throws IOException {
        List<String> settings = new ArrayList<>(List.of(more));
        settings.add("--sluice.timings.manual-wait=0s");
        channels.forEach(name -> settings.add("--sluice.channels." + name + ".kind=manual"));
        demo = new Demo(
                new Demo.Options(folder.resolve("demo"), 0, Instant.parse("2026-03-02T02:00:00Z"), false, settings));
        sandbox = new Sandbox(folder.resolve("demo"));
        holder = sandbox.holder("manual", "1111", "100000.00");
    }

    @AfterAll
    static void stop() throws IOException {
        try {
            assertThat(sandbox.findings()).isEmpty();
        } finally {
            demo.close();
        }
    }

    @BeforeEach
    void toAWeekdayMorning() {
        while (sandbox.now().getHour() != 10 || sandbox.now().getDayOfWeek().getValue() > 5) {
            nextDayAt(10, 0);
        }
    }

    /** As a file that has only just been downloaded. */
    static JsonNode upload(String channel, LocalDate day, String file) {
        return uploadBytes(channel, day, file.getBytes(UTF_8));
    }

    static JsonNode uploadBytes(String channel, LocalDate day, byte[] file) {
        JsonNode run = sandbox.operator1
                .post(
                        "/v1/reconciliations?channel=" + channel + "&date=" + day + "&as_of="
                                + demo.node().clock().instant(),
                        file,
                        "Content-Type",
                        "application/x-www-form-urlencoded",
                        "Prefer",
                        "wait=30")
                .expect(201);
        assertThat(run.get("state").asString()).isEqualTo("done");
        return run;
    }

    static List<String> differences(JsonNode run) {
        return named("/v1/reconciliations/" + id(run) + "/differences");
    }

    private static List<String> named(String path) {
        return sandbox.viewer.list(path).stream()
                .map(one ->
                        one.get("kind").asString() + " " + one.get("reference").asString())
                .toList();
    }

    static JsonNode bankOnly(String channel, String amount) {
        return sandbox.viewer.list("/v1/differences?kind=bank_only&channel=" + channel).stream()
                .filter(one -> one.get("bank_amount").asString().equals(amount))
                .findFirst()
                .orElseThrow();
    }

    static List<JsonNode> openCases(String channel) {
        return sandbox.viewer.list("/v1/cases?state=open&limit=1000").stream()
                .filter(found -> found.path("channel").asString("").equals(channel))
                .toList();
    }

    static JsonNode deposit(String channel, String reference, String amount) {
        return sandbox.report(holder, amount, "channel", channel, "transaction_id", reference);
    }

    static JsonNode startedByHand(Holder customer, String channel, String amount) {
        JsonNode withdrawal = sandbox.withdraw(customer, amount, "channel", channel);
        return sandbox.act(sandbox.operator1, withdrawal, "start_transfer").expect(200);
    }

    static String ours(JsonNode procedure) {
        return procedure.get("bank_ref_id").asString();
    }

    static String line(String reference, String amount) {
        return today() + "," + reference + "," + amount + ",HKD,,\n";
    }

    static LocalDate today() {
        return sandbox.now().toLocalDate();
    }

    static void nextDayAt(int hour, int minute) {
        sandbox.moveTo(sandbox.now().plusDays(1).withHour(hour).withMinute(minute));
    }

    static JsonNode adjust(JsonNode found, String from, String to, String amount) {
        return sandbox.operator1.create(
                "/v1/adjustments",
                body(
                        "case_id", id(found), "from", from, "to", to, "amount", amount, "ccy", "HKD", "remark",
                        "Checked"));
    }

    /** Books the correction that a case offers. */
    static void bookOffer(JsonNode found) {
        JsonNode offer = found.get("correction");
        approve(adjust(
                found,
                offer.get("from").asString(),
                offer.get("to").asString(),
                offer.get("amount").asString()));
    }

    static void approve(JsonNode request) {
        sandbox.vote(sandbox.supervisor1, request, "approve").expect(200);
    }

    static void paid(JsonNode payment, String reference) {
        sandbox.act(sandbox.operator1, payment, "transfer_done", "transfer_ref_id", reference)
                .expect(200);
    }

    /** A withdrawal of 7.00 at cmb that people gave back when the bank would not say what became of it. */
    static JsonNode givenBackUnanswered() {
        Holder customer = sandbox.holder("cmb", "0003", "100.00");
        JsonNode procedure = sandbox.start("/v1/withdrawals", customer.amount("7.00"));
        sandbox.advanceUntil(procedure, Duration.ofSeconds(30), now -> now.hasNonNull("attention"));
        approve(sandbox.act(sandbox.operator1, procedure, "transfer_failed").expect(202));
        return procedure;
    }

    static void bankSaysPaid(JsonNode procedure) {
        sandbox.admin
                .post("/sandbox/banks/cmb/transfers/" + ours(procedure) + "/resolve", body("outcome", "paid"))
                .expect(200);
        sandbox.advanceUntil(procedure, Duration.ofSeconds(30), now -> now.hasNonNull("attention"));
    }

    /** As {@code kind amount}. */
    static List<String> casesWithMoney(JsonNode procedure) {
        return sandbox.cases(procedure).stream()
                .filter(found -> found.hasNonNull("amount")
                        && found.get("state").asString().equals("open"))
                .map(found ->
                        found.get("kind").asString() + " " + found.get("amount").asString())
                .toList();
    }

    /** As {@code kind reference}. */
    static List<String> openDifferences(String channel) {
        return named("/v1/differences?state=open&channel=" + channel);
    }

    static void awaitNoCases(String channel) {
        sandbox.advance(Duration.ofSeconds(11));
        Rig.eventually(() -> openCases(channel), List::isEmpty);
    }
}
