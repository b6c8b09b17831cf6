package io.sluice.api.cash;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.channel.Notice;
import io.sluice.channel.Payee;
import io.sluice.channel.Transfer;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.testing.Rig;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What customers do at their banks reaches Sluice by fetch, push or callback. */
class StartedAtBankTest {
    private final Sandbox sandbox = Sandbox.shared();

    @ParameterizedTest
    @CsvSource(textBlock = """
            airstar,  deposit,    1234, 100.00,  end_ok/deposit_ok,      1100.00, paid
            airstar,  deposit,    0005, 100.00,  end_reverse/deposit_ok, 1000.00, returned
            airstar,  withdrawal, 1234, 100.00,  end_ok/transfer_done,   900.00,  paid
            airstar,  withdrawal, 1234, 1000.01, end_reject/,            1000.00, refused
            cmb,      deposit,    0006, 100.00,  end_ok/deposit_ok,      1100.00, paid
            cmb,      deposit,    0005, 100.00,  end_reverse/deposit_ok, 1000.00, returned
            cmb,      withdrawal, 0008, 100.00,  end_ok/transfer_done,   900.00,  paid
            cmb,      withdrawal, 1234, 1000.01, end_reject/,            1000.00, refused
            minsheng, deposit,    1234, 100.00,  end_ok/deposit_ok,      1100.00, paid
            minsheng, deposit,    0005, 100.00,  end_reverse/deposit_ok, 1000.00, returned
            minsheng, withdrawal, 1234, 100.00,  end_ok/transfer_done,   900.00,  paid
            minsheng, withdrawal, 1234, 1000.01, end_reject/,            1000.00, refused
            """)
    void aTransferTakesTheOrdinaryPath(
            String channel,
            String direction,
            String ending,
            String amount,
            String end,
            String available,
            String atBank) {
        Holder holder = sandbox.holder(channel, ending, "1000.00");
        String transfers = "/sandbox/banks/" + channel + "/transfers";
        JsonNode started = sandbox.admin
                .post(transfers, transfer(holder, direction, ending, amount))
                .expect(200);

        if (channel.equals("airstar")) {
            sandbox.advance(direction.equals("deposit") ? Duration.ofMinutes(2) : Duration.ofHours(2));
        }
        JsonNode procedure = Rig.eventually(
                        () -> sandbox.viewer.list("/v1/procedures?channel=" + channel + "&user_id=" + holder.userId()),
                        found -> !found.isEmpty())
                .get(0);
        sandbox.advanceUntil(
                procedure, Duration.ofSeconds(30), now -> state(now).equals(end));

        assertThat(sandbox.balance(holder)).isEqualTo(available + "/0.00/0.00");
        Rig.eventually(
                () -> sandbox.admin.list(transfers).stream()
                        .filter(booking -> booking.get("bank_reference").equals(started.get("bank_reference")))
                        .map(booking -> booking.get("state").asString())
                        .toList(),
                List.of(atBank)::equals);
        assertThat(sandbox.viewer
                        .get("/v1/procedures/" + Sandbox.id(procedure) + "/bank-messages")
                        .toString())
                .contains("****" + ending)
                .doesNotContain("77665544");
    }

    @ParameterizedTest
    @ValueSource(strings = {"airstar", "cmb", "minsheng", "hsbc_edda", "hase_edda"})
    void aMandateOpensAndClosesAtTheBank(String channel) {
        Holder holder = sandbox.holder("manual", "1234", null);
        String number = "66" + System.nanoTime();

        for (String mandate : List.of("open", "closed")) {
            sandbox.admin
                    .post(
                            "/sandbox/banks/" + channel + "/mandates",
                            body(
                                    "mandate",
                                    mandate,
                                    "number",
                                    number,
                                    "trade_acc_id",
                                    holder.userId(),
                                    "holder_name",
                                    "Holder"))
                    .expect(200);
            sandbox.advance(Duration.ofMinutes(2));

            Rig.eventually(
                    () -> sandbox.viewer.list("/v1/bank-accounts?user_id=" + holder.userId()).stream()
                            .filter(account -> account.get("channel").asString().equals(channel))
                            .map(account -> account.get("mandate").asString())
                            .toList(),
                    List.of(mandate)::equals);
        }
    }

    @Test
    void aRequestThatTheFormerSystemAnsweredIsNotPaidAgain() {
        Holder holder = sandbox.holder("airstar", "1234", "1000.00");
        String key = holder.userId();
        JsonNode proposed = sandbox.operator1
                .post("/v1/imports", "channel,transaction_id\nairstar," + key + "\n")
                .expect(201);
        sandbox.vote(sandbox.supervisor2, proposed, "approve").expect(200);
        Rig.eventually(
                () -> sandbox.viewer.list("/v1/procedures?reference=" + key + "&biz_type=opening"),
                found -> !found.isEmpty());

        for (String reference : List.of(key, key + "-new")) {
            var payee = new Payee("776655441234", "Holder", null);
            Sandbox.node()
                    .inboxes()
                    .of("airstar")
                    .store(new Notice.Initiated(
                            Transfer.Direction.WITHDRAWAL,
                            reference,
                            payee,
                            holder.userId(),
                            "HK",
                            Rig.hkd("9999.00"),
                            ""))
                    .block();
        }

        assertThat(sandbox.viewer.list("/v1/procedures?biz_type=cash_withdraw&user_id=" + holder.userId()))
                .singleElement()
                .matches(
                        procedure -> procedure.get("transfer_ref_id").asString().equals(key + "-new"));
    }

    @Test
    void anEddaBankOnlyCollects() {
        Holder holder = sandbox.holder("hsbc_edda", "1234", "1000.00");

        sandbox.admin
                .post("/sandbox/banks/hsbc_edda/transfers", transfer(holder, "deposit", "1234", "1.00"))
                .refused(422, "invalid_request");
        sandbox.service
                .post("/v1/withdrawals", holder.amount("1.00"), "Idempotency-Key", holder.userId())
                .refused(422, "invalid_request");
    }

    private static Map<String, Object> transfer(Holder holder, String direction, String ending, String amount) {
        return body(
                "direction",
                direction,
                "number",
                "77665544" + ending,
                "trade_acc_id",
                holder.userId(),
                "market",
                "HK",
                "amount",
                amount,
                "ccy",
                "HKD");
    }
}
