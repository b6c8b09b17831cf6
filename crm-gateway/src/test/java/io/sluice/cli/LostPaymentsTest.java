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
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A restore that loses payments, worked as docs/backup.md says. The bank pays whatever it is sent. */
class LostPaymentsTest {
    private static final String BANK = Deployment.BANK;
    private static final String PAID = "end_ok/transfer_done";
    private static final String IN_REVIEW = "new/manual_confirm";
    private static final Map<String, Object> REMARK = body("remark", "Checked");

    private final LocalDate firstDay = TradingDay.dateAt(Instant.now());
    private final TestDatabase database = TestDatabase.create();
    private Deployment sluice;
    private Deployment.Customer customer;
    private Deployment.Customer other;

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

    @Test
    void aRepeatedWithdrawalAndAPayoutAreTiedToWhatTheBankPaid() {
        String schedule = "/v1/accounts/" + other.account() + "/settlement-schedule";
        Api service = sluice.as(Role.SERVICE);
        service.send("PUT", schedule, body("bank_account_id", other.bankAccount(), "trading_days", 0, "paused", true))
                .expect(200);
        sell("300");
        lose(() -> {
            await(withdraw(customer, "200", "lost"), PAID);
            await(sluice.as(Role.SERVICE).post(schedule + "/actions/run", null).expect(201), PAID);
        });

        JsonNode repeat = withdraw(customer, "200", "lost");
        sell("50");
        JsonNode payout =
                sluice.as(Role.SERVICE).post(schedule + "/actions/run", null).expect(201);
        JsonNode unrelated = withdraw(customer, "7", "new");
        resume().refused(409, "illegal_transition");
        supervisor()
                .post(
                        "/v1/procedures/" + id(repeat) + "/actions/start_transfer",
                        Api.with(REMARK, "version", repeat.get("version")))
                .refused(409, "illegal_transition");
        reconcile();
        assertThat(openCases()).as("one for each payment").hasSize(2);
        resume().expect(200);

        await(unrelated, PAID);
        assertThat(candidates(repeat))
                .map(payment -> payment.get("amount").asString())
                .containsExactly("200.00");
        tie(candidates(repeat).get(0), repeat).expect(200);
        assertThat(candidates(payout))
                .map(payment -> payment.get("amount").asString())
                .containsExactly("300.00");
        tie(candidates(payout).get(0), payout).expect(200);
        await(repeat, PAID);
        await(payout, PAID);
        reconcile();
        // The payout holds a sale that the lost one did not.
        adjust(openCases().get(0), "bank:" + BANK, other.account(), "50");

        assertThat(paid()).containsExactlyInAnyOrder("200.00", "300.00", "7.00");
        assertThat(available(customer)).isEqualTo("443.00");
        assertThat(available(other)).isEqualTo("1050.00");
        assertThat(openCases()).isEmpty();
        assertThat(supervisor().list("/v1/lost-payments"))
                .map(payment -> payment.get("procedure_id").asString())
                .containsExactlyInAnyOrder(id(repeat), id(payout));
        await(withdraw(customer, "200", "another"), PAID);
    }

    @Test
    void aPaymentThatHasBeenBookedStillHoldsUpItsOwnCustomerAlone() {
        lose(() -> await(withdraw(customer, "200", "lost"), PAID));
        reconcile();
        resume().expect(200);
        JsonNode lookalike = withdraw(other, "200", "lookalike");
        await(lookalike, IN_REVIEW);
        supervisor()
                .post(
                        "/v1/procedures/" + id(lookalike) + "/actions/manual_confirm",
                        Api.with(REMARK, "version", lookalike.get("version")))
                .expect(200);
        await(lookalike, PAID);

        adjust(openCases().get(0), customer.account(), "bank:" + BANK, "200");
        await(withdraw(other, "200", "no longer a lookalike"), PAID);
        JsonNode repeat = withdraw(customer, "200", "lost");
        JsonNode twin = withdraw(customer, "200", "twin");
        JsonNode payment = candidates(repeat).get(0);
        sluice.as(Role.OPERATOR)
                .post("/v1/lost-payments/" + id(payment) + "/actions/tie", Api.with(REMARK, "procedure_id", id(repeat)))
                .refused(403, "forbidden");
        tie(payment, repeat).expect(200);
        tie(payment, repeat).expect(200);
        tie(payment, twin).refused(409, "illegal_transition");
        adjust(openCases().get(0), "bank:" + BANK, customer.account(), "200");

        assertThat(paid()).hasSize(3);
        assertThat(available(customer)).as("with the twin still frozen").isEqualTo("600.00");
        assertThat(openCases()).isEmpty();
    }

    @Test
    void withoutStatementsItTakesTwoSupervisors() {
        lose(() -> {});
        String waive = "/v1/lost-times/" + BANK + "/actions/waive";

        sluice.as(Role.OPERATOR).post(waive, REMARK).refused(403, "forbidden");
        supervisor().post(waive, REMARK).expect(200);
        supervisor().post(waive, REMARK).refused(403, "forbidden");
        resume().refused(409, "illegal_transition");
        JsonNode waived =
                sluice.as("second", Role.SUPERVISOR).post(waive, REMARK).expect(200);

        assertThat(waived.at("/data/0/state").asString()).isEqualTo("waived");
        resume().expect(200);
        await(withdraw(customer, "1", "new"), PAID);
    }

    /** Nobody runs {@code sluice restored}: the node must notice. */
    private void lose(Runnable work) {
        sluice.stop();
        TestDatabase backup = database.copy();
        sluice.start();
        work.run();
        sluice.stop();
        sluice.use(backup.address());
        sluice.start();
    }

    private void reconcile() {
        Instant until = supervisor().list("/v1/lost-times").stream()
                .filter(lost -> lost.get("channel").asString().equals(BANK))
                .map(lost -> OffsetDateTime.parse(lost.get("until").asString()).toInstant())
                .findFirst()
                .orElseThrow();
        Rig.eventually(Instant::now, until::isBefore);
        firstDay.datesUntil(TradingDay.dateAt(Instant.now()).plusDays(1))
                .forEach(day -> sluice.as(Role.OPERATOR)
                        .post(
                                "/v1/reconciliations?channel=" + BANK + "&date=" + day,
                                new String(
                                        BankStatements.write(book(), day, BankStatements.Format.CSV),
                                        StandardCharsets.UTF_8),
                                "Content-Type",
                                "text/csv",
                                "Prefer",
                                "wait=30")
                        .expect(201));
    }

    private void adjust(JsonNode found, String from, String to, String amount) {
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

    private void sell(String amount) {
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

    private JsonNode withdraw(Deployment.Customer from, String amount, String key) {
        return sluice.as(Role.SERVICE)
                .post(
                        "/v1/withdrawals",
                        Api.with(Deployment.order(from), "amount", amount),
                        "Idempotency-Key",
                        key.replace(' ', '-'))
                .expect(201);
    }

    private List<JsonNode> candidates(JsonNode withdrawal) {
        await(withdrawal, IN_REVIEW);
        return supervisor().list("/v1/procedures/" + id(withdrawal) + "/lost-payments");
    }

    private Api.Reply tie(JsonNode payment, JsonNode withdrawal) {
        return supervisor()
                .post(
                        "/v1/lost-payments/" + id(payment) + "/actions/tie",
                        Api.with(REMARK, "procedure_id", id(withdrawal)));
    }

    private Api.Reply resume() {
        return supervisor().post("/v1/channels/" + BANK + "/actions/resume", REMARK);
    }

    private void await(JsonNode procedure, String wanted) {
        Rig.eventually(() -> state(supervisor().get("/v1/procedures/" + id(procedure))), wanted::equals);
    }

    private List<JsonNode> openCases() {
        return supervisor().list("/v1/cases?state=open").stream()
                .filter(open -> !open.get("kind").asString().equals("calendar_ending"))
                .toList();
    }

    private String available(Deployment.Customer holder) {
        return supervisor()
                .get("/v1/accounts/" + holder.account())
                .at("/balance/available")
                .asString();
    }

    private List<String> paid() {
        return book().stream().map(booking -> booking.order().amount()).toList();
    }

    private List<Booking> book() {
        return sluice.banks.find(BANK).orElseThrow().book().transfers().block();
    }

    private Api supervisor() {
        return sluice.as(Role.SUPERVISOR);
    }
}
