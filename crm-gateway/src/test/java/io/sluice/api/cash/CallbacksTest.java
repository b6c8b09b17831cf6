package io.sluice.api.cash;

import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.keys.Secret;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.signedrest.RestSigning;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The test plays the bank of a debit that is still processing. */
class CallbacksTest {
    private final Sandbox sandbox = Sandbox.shared();
    private final Api bank = new Api(sandbox.ready.url(), null);
    private final Holder holder = sandbox.holder("hsbc_edda", "0003", "1000.00");
    private final JsonNode debit = sandbox.start("/v1/deposits", holder.amount("100.00"));
    private final byte[] paid = Api.JSON.writeValueAsBytes(Api.body(
            "kind",
            "status",
            "sequence",
            1,
            "code",
            "PAID",
            "reference",
            debit.get("bank_ref_id").asString(),
            "amount",
            "100.00",
            "ccy",
            "HKD"));

    @Test
    void aCallbackThatIsNotTheBanksMovesNoMoney() throws IOException {
        String stale = Long.toString(Instant.now().getEpochSecond() - 301);
        String early = Long.toString(Instant.now().getEpochSecond() + 400);

        bank.post("/callbacks/hsbc_edda", paid).refused(401, "unauthenticated");
        sandbox.admin.post("/callbacks/hsbc_edda", paid).refused(401, "unauthenticated");
        bank.post("/callbacks/hsbc_edda", paid, signed("hase_edda", RestSigning.now(), paid))
                .refused(401, "unauthenticated");
        bank.post("/callbacks/hsbc_edda", paid, signed("hsbc_edda", RestSigning.now(), new byte[0]))
                .refused(401, "unauthenticated");
        bank.post("/callbacks/hsbc_edda", paid, signed("hsbc_edda", stale, paid))
                .refused(401, "unauthenticated");
        bank.post("/callbacks/hsbc_edda", paid, signed("hsbc_edda", early, paid))
                .refused(401, "unauthenticated");
        bank.post("/callbacks/hsbc_edda", new byte[RestSigning.MAX_BODY_BYTES + 1])
                .refused(413, "too_large");
        bank.post("/callbacks/airstar", paid).refused(404, "not_found");

        assertThat(state(sandbox.reread(debit))).doesNotStartWith("end");
        assertThat(sandbox.balance(holder)).isEqualTo("1000.00/0.00/0.00");
    }

    @Test
    void aCallbackIsStoredBeforeItsAnswerAndItsReplayIsRefused() throws IOException {
        String[] headers = signed("hsbc_edda", RestSigning.now(), paid);

        assertThat(bank.post("/callbacks/hsbc_edda", paid, headers).status()).isEqualTo(204);
        assertThat(sandbox.balance(holder)).isEqualTo("1100.00/0.00/0.00");

        bank.post("/callbacks/hsbc_edda", paid, headers).refused(401, "unauthenticated");
        assertThat(sandbox.balance(holder)).isEqualTo("1100.00/0.00/0.00");
        assertThat(sandbox.viewer.list("/v1/procedures/" + id(debit) + "/bank-messages"))
                .filteredOn(message -> message.get("kind").asString().equals("report"))
                .hasSize(1);
    }

    private String[] signed(String asChannel, String time, byte[] body) throws IOException {
        var signing = new RestSigning(
                Secret.parse(Files.readString(sandbox.folder.resolve("banks/keys/" + asChannel + ".secret"))));
        String nonce = UUID.randomUUID().toString();
        return new String[] {
            "Edda-Time", time, "Edda-Nonce", nonce, "Edda-Signature", signing.callback(nonce, time, body)
        };
    }
}
