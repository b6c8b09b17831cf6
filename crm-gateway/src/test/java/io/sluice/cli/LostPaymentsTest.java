package io.sluice.cli;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.kernel.Role;
import io.sluice.sandbox.Api;
import io.sluice.testing.TestDatabase;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Withdrawals and payouts that are asked for again after a restore. */
class LostPaymentsTest extends AfterRestore {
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

    @Test
    void aRepeatThatWasInReviewAlreadyIsTiedAtOnce() {
        lose(() -> await(withdraw(customer, "200", "lost"), PAID));
        JsonNode repeat = sluice.withdraw(customer, "amount", "200", "review", true);
        reconcile();
        resume().expect(200);

        tie(candidates(repeat).get(0), repeat).expect(200);

        await(repeat, PAID);
        assertThat(paid()).containsExactly("200.00");
    }

    @Test
    void verifyFindsATieToAWithdrawalThatWasSent() {
        JsonNode sent = withdraw(customer, "200", "sent");
        await(sent, PAID);
        String tie =
                "procedure_key (key, scope, procedure_id) VALUES ('line-7', 'line:%s', %s)".formatted(BANK, id(sent));
        TestDatabase original = database;
        sluice.stop();
        TestDatabase altered = database.copy();
        altered.execute("INSERT INTO " + tie);
        sluice.use(altered.address());

        assertThat(sluice.run("verify")).isNotEqualTo("0");

        assertThat(sluice.printed.toString())
                .contains("is tied to the lost payment 7, and the bank has taken it as well");
        sluice.use(original.address());
    }
}
