package io.sluice.api;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Each thing that the simulated bank can do, from the request to the bank's own book. */
class AirstarTransfersTest {
    private final Sandbox sandbox = Sandbox.shared();

    @ParameterizedTest
    @CsvSource(textBlock = """
            withdrawals, 1234, end_ok/transfer_done,      900.00,  paid,     1
            withdrawals, 0001, end_reject/,               1000.00, refused,  1
            withdrawals, 0002, end_ok/transfer_done,      900.00,  paid,     1
            withdrawals, 0004, end_ok/transfer_done,      900.00,  paid,     1
            withdrawals, 0005, end_reverse/transfer_done, 1000.00, returned, 1
            withdrawals, 0006, end_ok/transfer_done,      900.00,  paid,     1
            withdrawals, 0007, end_reject/,               1000.00, returned, 1
            withdrawals, 0008, end_ok/transfer_done,      900.00,  paid,     3
            deposits,    1234, end_ok/deposit_ok,         1100.00, paid,     1
            deposits,    0001, end_reject/,               1000.00, refused,  1
            deposits,    0002, end_ok/deposit_ok,         1100.00, paid,     1
            deposits,    0004, end_ok/deposit_ok,         1100.00, paid,     1
            deposits,    0005, end_reverse/deposit_ok,    1000.00, returned, 1
            deposits,    0006, end_ok/deposit_ok,         1100.00, paid,     1
            deposits,    0007, end_reject/,               1000.00, returned, 1
            deposits,    0008, end_ok/deposit_ok,         1100.00, paid,     3
            """)
    void endsAsTheBankSays(String kind, String ending, String end, String available, String atBank, int submissions) {
        Holder holder = sandbox.holder("airstar", ending, "1000.00");

        JsonNode procedure = sandbox.start("/v1/" + kind, holder.amount("100.00"));
        sandbox.advanceUntil(
                procedure, Duration.ofSeconds(20), now -> state(now).equals(end));

        assertThat(sandbox.balance(holder)).isEqualTo(available + "/0.00/0.00");
        assertThat(sandbox.atBank(procedure)).singleElement().satisfies(booking -> {
            assertThat(booking.get("state").asString()).isEqualTo(atBank);
            assertThat(booking.get("submissions").asInt()).isEqualTo(submissions);
        });
        assertThat(sandbox.viewer
                        .get("/v1/procedures/" + id(procedure) + "/bank-messages")
                        .toString())
                .contains("****" + ending)
                .doesNotContain("77665544");
    }

    @Test
    void repeatedAndReorderedReportsChangeNothing() {
        JsonNode paid = sandbox.withdraw(sandbox.holder("airstar", "0006", "1000.00"), "100.00");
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

    @Test
    void anOutageDelaysWithdrawalsAndLosesNone() {
        Holder holder = sandbox.holder("airstar", "1234", "1000.00");
        sandbox.admin.post("/sandbox/banks/airstar/outage", body("seconds", 1)).expect(200);

        List<JsonNode> started = Stream.generate(() -> sandbox.start("/v1/withdrawals", holder.amount("10.00")))
                .limit(10)
                .toList();

        for (JsonNode procedure : started) {
            sandbox.advanceUntil(
                    procedure, Duration.ofSeconds(5), now -> state(now).equals("end_ok/transfer_done"));
            assertThat(sandbox.atBank(procedure))
                    .singleElement()
                    .matches(booking -> booking.get("submissions").asInt() == 1);
        }
        assertThat(sandbox.viewer
                        .get("/v1/procedures/" + id(started.get(0)) + "/bank-messages")
                        .toString())
                .contains("not_sent");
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
