package io.sluice.api.reconciliation;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.rules.procedure.bank.BankReported;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox.Holder;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A statement, a bank's own word and people's corrections, all about the same money. */
class StatementDisputesTest extends StatementSteps {
    @BeforeAll
    static void start() throws IOException {
        start(List.of("missing", "late"));
    }

    @Test
    void aReversedDepositThatItsStatementLacksIsOnlyWrittenOffAndIsMissedIfItComes() {
        JsonNode deposit = deposit("missing", "IN", "5.00");
        upload("missing", today(), HEADER);
        approve(sandbox.act(sandbox.supervisor2, deposit, "reverse").expect(202));
        JsonNode suspense = openCase(deposit, "suspense");

        ask("/v1/adjustments", openCase(deposit, "reconciliation"), "from", holder.account(), "to", "bank:missing")
                .refused(422, "invalid_request");
        ask("/v1/allocations", suspense, "account_id", holder.account()).refused(409, "illegal_transition");
        sandbox.advance(Duration.ofSeconds(11));
        upload("missing", today(), HEADER);
        approve(adjust(suspense, "suspense", "bank:missing", "5.00"));
        awaitNoCases("missing");

        JsonNode empty = upload("missing", today(), emptyStatement());
        assertThat(empty.at("/balances/0/unexplained").asString()).isEqualTo("0.00");

        upload("missing", today(), HEADER + line("IN", "5.00"));
        assertThat(casesWithMoney(deposit)).containsExactly("reconciliation 5.00");
        assertThat(openCase(deposit, "reconciliation").get("priority").asString())
                .isEqualTo("P0");
    }

    @Test
    void anAdjustmentThatNeverWentAheadDoesNotStopAReversal() {
        JsonNode payment = startedByHand(holder, "late", "6.00");
        paid(payment, "L1");
        upload("late", today(), HEADER);
        JsonNode adjustment = adjust(openCase(payment, "reconciliation"), "bank:late", holder.account(), "6.00");
        upload("late", today(), HEADER + line(ours(payment), "-6.00"));
        sandbox.vote(sandbox.supervisor1, adjustment, "reject").expect(200);

        approve(sandbox.act(sandbox.supervisor2, payment, "reverse").expect(202));

        sandbox.awaitState(payment, "end_reverse/transfer_done");
    }

    @Test
    void anAdjustedDisputeAgreesWithItsStatementUntilThatShowsTheMoneyBack() {
        JsonNode withdrawal = givenBackUnanswered();
        bankSaysPaid(withdrawal);
        String account = withdrawal.get("account_id").asString();
        approve(adjust(openCase(withdrawal, "bank_contradiction"), account, "bank:cmb", "7.00"));

        String paid = HEADER + line(ours(withdrawal), "-7.00");
        assertThat(differences(upload("cmb", today(), paid))).doesNotContain("status_mismatch " + ours(withdrawal));

        upload("cmb", today(), paid + line(ours(withdrawal), "7.00"));
        assertThat(casesWithMoney(withdrawal)).containsExactly("bank_contradiction 7.00");

        var returned = BankAnswer.of(BankResult.RETURNED, null);
        demo.node()
                .engine()
                .submit(new BankReported("cmb", ours(withdrawal), returned))
                .block();
        assertThat(casesWithMoney(withdrawal)).containsExactly("reconciliation 7.00");
    }

    @Test
    void aReversalThatWasAdjustedCanBeRepaidWhenItsStatementShowsTheReturn() {
        Holder customer = sandbox.holder("cmb", "1234", "100.00");
        JsonNode withdrawal = sandbox.withdraw(customer, "8.00");
        approve(sandbox.act(sandbox.supervisor2, withdrawal, "reverse").expect(202));
        approve(adjust(openCase(withdrawal, "bank_contradiction"), customer.account(), "bank:cmb", "8.00"));
        upload("cmb", today(), HEADER + line(ours(withdrawal), "-8.00") + line(ours(withdrawal), "8.00"));

        bookOffer(openCase(withdrawal, "bank_contradiction"));

        assertThat(sandbox.balance(customer)).isEqualTo("100.00/0.00/0.00");
    }

    private static JsonNode openCase(JsonNode procedure, String kind) {
        return sandbox.viewer
                .list("/v1/cases?state=open&kind=" + kind + "&procedure_id=" + id(procedure))
                .get(0);
    }

    private static Api.Reply ask(String path, JsonNode found, Object... more) {
        Map<String, Object> request = body("case_id", id(found), "amount", "5.00", "ccy", "HKD", "remark", "Checked");
        return sandbox.operator1.post(
                path,
                Api.with(request, more),
                "Idempotency-Key",
                UUID.randomUUID().toString());
    }

    private static String emptyStatement() {
        return """
                :20:S
                :25:1
                :60F:C%1$ty%1$tm%1$tdHKD0,
                :62F:C%1$ty%1$tm%1$tdHKD0,
                """.formatted(today());
    }
}
