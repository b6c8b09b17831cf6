package io.sluice.cli;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.banksim.BankStatements;
import io.sluice.banksim.Booking;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Role;
import io.sluice.sandbox.Api;
import io.sluice.testing.Rig;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A deployment whose restore loses transfers, worked as docs/backup.md says. The bank pays whatever it is sent. */
public abstract class AfterRestore {
    protected static final String BANK = Deployment.BANK;
    protected static final String PAID = "end_ok/transfer_done";
    protected static final String IN_REVIEW = "new/manual_confirm";
    protected static final Map<String, Object> REMARK = body("remark", "Checked");

    private final LocalDate firstDay = TradingDay.dateAt(Instant.now());
    TestDatabase database = TestDatabase.create();
    Deployment sluice;
    Deployment.Customer customer;
    Deployment.Customer other;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        sluice = new Deployment(folder, database.address());
        sluice.start();
        customer = sluice.customer("user", "88001111");
        other = sluice.customer("other", "88002222");
    }

    @AfterEach
    void stop() throws IOException {
        String verified = sluice.run("verify");
        sluice.close();
        assertThat(verified).as("%s", sluice.printed).isEqualTo("0");
    }

    /** Nobody runs {@code sluice restored}: the node must notice. */
    protected void lose(Runnable work) {
        sluice.stop();
        TestDatabase backup = database.copy();
        sluice.start();
        work.run();
        sluice.stop();
        database = backup;
        sluice.use(backup.address());
        sluice.start();
    }

    protected void reconcile() {
        Instant now = afterLostTime(BANK);
        firstDay.datesUntil(TradingDay.dateAt(now).plusDays(1))
                .forEach(day -> sluice.as(Role.OPERATOR)
                        .post(
                                "/v1/reconciliations?channel=" + BANK + "&date=" + day + "&as_of=" + now,
                                new String(
                                        BankStatements.write(book(), day, BankStatements.Format.CSV),
                                        StandardCharsets.UTF_8),
                                "Content-Type",
                                "text/csv",
                                "Prefer",
                                "wait=30")
                        .expect(201));
    }

    protected void adjust(JsonNode found, String from, String to, String amount) {
        JsonNode adjustment = sluice.as(Role.OPERATOR)
                .create(
                        "/v1/adjustments",
                        Api.with(REMARK, "case_id", id(found), "from", from, "to", to, "amount", amount, "ccy", "HKD"));
        sluice.as("second", Role.SUPERVISOR)
                .post(
                        "/v1/procedures/" + id(adjustment) + "/actions/manual_confirm",
                        Api.with(REMARK, "version", adjustment.get("version")))
                .expect(200);
    }

    protected void sell(String amount) {
        sluice.as(Role.SERVICE)
                .create(
                        "/v1/transfers",
                        body(
                                "from_account_id",
                                customer.account(),
                                "to_account_id",
                                other.account(),
                                "amount",
                                amount,
                                "ccy",
                                "HKD"));
    }

    JsonNode withdraw(Deployment.Customer from, String amount, String key) {
        return sluice.as(Role.SERVICE)
                .post(
                        "/v1/withdrawals",
                        Api.with(Deployment.order(from), "amount", amount),
                        "Idempotency-Key",
                        key.replace(' ', '-'))
                .expect(201);
    }

    protected List<JsonNode> candidates(JsonNode withdrawal) {
        await(withdrawal, IN_REVIEW);
        return supervisor().list("/v1/procedures/" + id(withdrawal) + "/lost-payments");
    }

    protected Api.Reply tie(JsonNode payment, JsonNode withdrawal) {
        return supervisor()
                .post(
                        "/v1/lost-payments/" + id(payment) + "/actions/tie",
                        Api.with(REMARK, "procedure_id", id(withdrawal)));
    }

    protected Api.Reply resume() {
        return supervisor().post("/v1/channels/" + BANK + "/actions/resume", REMARK);
    }

    protected void await(JsonNode procedure, String wanted) {
        Rig.eventually(() -> state(supervisor().get("/v1/procedures/" + id(procedure))), wanted::equals);
    }

    protected List<JsonNode> openCases() {
        return supervisor().list("/v1/cases?state=open").stream()
                .filter(open -> !open.get("kind").asString().equals("calendar_ending"))
                .toList();
    }

    String available(Deployment.Customer holder) {
        return supervisor()
                .get("/v1/accounts/" + holder.account())
                .at("/balance/available")
                .asString();
    }

    protected List<String> paid() {
        return book().stream().map(booking -> booking.order().amount()).toList();
    }

    protected List<Booking> book() {
        return sluice.banks.find(BANK).orElseThrow().book().transfers().block();
    }

    protected Api supervisor() {
        return sluice.as(Role.SUPERVISOR);
    }

    /** Waits for its end, and returns the time. */
    Instant afterLostTime(String channel) {
        Instant until = supervisor().list("/v1/lost-times").stream()
                .filter(lost -> lost.get("channel").asString().equals(channel))
                .map(lost -> OffsetDateTime.parse(lost.get("until").asString()).toInstant())
                .findFirst()
                .orElseThrow();
        return Rig.eventually(() -> Instant.now().truncatedTo(ChronoUnit.MILLIS), until::isBefore);
    }

    /** Loses a withdrawal of 200.00, and returns its repeat. */
    protected JsonNode loseAndRepeat() {
        lose(() -> await(withdraw(customer, "200", "lost"), PAID));
        return withdraw(customer, "200", "lost");
    }

    protected String url() {
        return sluice.url();
    }

    protected String supervisorsToken() {
        return sluice.token("supervisor", Role.SUPERVISOR);
    }
}
