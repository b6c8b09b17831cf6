package io.sluice.api.procedures;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.frames.SignatureProof;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.sm2.Sm2Certificate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What is kept of a bank's words, and what happens while it is slow, repeats itself or is down. */
class BankTransfersTest {
    private final Sandbox sandbox = Sandbox.shared();

    @ParameterizedTest
    @ValueSource(strings = {"cmb", "minsheng"})
    void aSocketsAnswerIsKeptWithProofThatTheBankSignedIt(String channel) {
        JsonNode paid = sandbox.withdraw(sandbox.holder(channel, "1234", "1000.00"), "100.00");

        String kept = sandbox.viewer
                .list("/v1/procedures/" + id(paid) + "/bank-messages")
                .get(0)
                .get("received")
                .asString();

        Sm2Certificate bank = Sm2Certificate.readAll(sandbox.folder.resolve("banks/keys/" + channel + ".crt"))
                .get(0);
        assertThat(kept).contains("PAID", paid.get("bank_ref_id").asString()).doesNotContain("77665544");
        assertThat(SignatureProof.holds(kept, bank)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"airstar", "cmb", "minsheng"})
    void repeatedAndReorderedReportsChangeNothing(String channel) {
        JsonNode paid = sandbox.withdraw(sandbox.holder(channel, "0006", "1000.00"), "100.00");
        String messages = "/v1/procedures/" + id(paid) + "/bank-messages";

        JsonNode later = sandbox.advanceUntil(
                paid,
                Duration.ofMinutes(2),
                now -> sandbox.viewer.list(messages).size() == 4);

        assertThat(later.get("version")).isEqualTo(paid.get("version"));
        assertThat(sandbox.cases(paid)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"paid, end_ok/transfer_done, 900.00", "refused, end_reject/, 1000.00"})
    void noAnswerHoldsTheMoneyUntilALateOneComes(String outcome, String end, String available) {
        Holder holder = sandbox.holder("airstar", "0003", "1000.00");
        JsonNode procedure = sandbox.start("/v1/withdrawals", holder.amount("100.00"));

        JsonNode unknown = sandbox.advanceUntil(
                procedure, Duration.ofSeconds(30), now -> !now.get("attention").isNull());

        assertThat(unknown.get("attention").asString()).isEqualTo("outcome_unknown");
        assertThat(sandbox.balance(holder)).isEqualTo("900.00/0.00/100.00");
        assertThat(sandbox.cases(procedure))
                .singleElement()
                .matches(found -> found.get("state").asString().equals("open"));

        String resolve = "/sandbox/banks/airstar/transfers/"
                + procedure.get("bank_ref_id").asString() + "/resolve";
        sandbox.admin.post(resolve, body("outcome", outcome)).expect(200);
        JsonNode ended = sandbox.advanceUntil(
                procedure, Duration.ofMinutes(1), now -> state(now).equals(end));

        assertThat(ended.get("attention").isNull()).isTrue();
        assertThat(sandbox.balance(holder)).isEqualTo(available + "/0.00/0.00");
        assertThat(sandbox.cases(procedure))
                .singleElement()
                .matches(found -> found.get("state").asString().equals("closed"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"airstar", "cmb", "minsheng"})
    void anOutageDelaysWithdrawalsAndLosesNone(String channel) {
        Holder holder = sandbox.holder(channel, "1234", "1000.00");
        sandbox.admin
                .post("/sandbox/banks/" + channel + "/outage", body("seconds", 2))
                .expect(200);

        List<JsonNode> started = new ArrayList<>(List.of(sandbox.start("/v1/withdrawals", holder.amount("10.00"))));
        assertThat(sandbox.atBank(started.get(0))).isEmpty();
        while (started.size() < 10) {
            started.add(sandbox.start("/v1/withdrawals", holder.amount("10.00")));
        }

        for (JsonNode procedure : started) {
            sandbox.advanceUntil(
                    procedure, Duration.ofSeconds(5), now -> state(now).equals("end_ok/transfer_done"));
            assertThat(sandbox.atBank(procedure))
                    .singleElement()
                    .matches(booking -> booking.get("submissions").asInt() == 1);
        }
        assertThat(sandbox.balance(holder)).isEqualTo("900.00/0.00/0.00");
    }

    @Test
    void shortFundsEndInARejectionAndReachNoBank() {
        Holder holder = sandbox.holder("airstar", "1234", "100.00");

        JsonNode rejected = sandbox.withdraw(holder, "100.00", "fee", "0.01");

        assertThat(state(rejected)).isEqualTo("end_reject/");
        assertThat(rejected.get("reason_code").asString()).isEqualTo("insufficient_funds");
        assertThat(sandbox.atBank(rejected)).isEmpty();
        assertThat(sandbox.balance(holder)).isEqualTo("100.00/0.00/0.00");
    }
}
