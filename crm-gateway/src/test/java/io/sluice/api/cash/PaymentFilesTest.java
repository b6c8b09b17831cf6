package io.sluice.api.cash;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import java.io.StringReader;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.InputSource;
import tools.jackson.databind.JsonNode;

class PaymentFilesTest {
    private static final Map<String, Object> REQUEST = body("channel", "hsbc", "remark", "Morning run");

    private final Sandbox sandbox = Sandbox.shared();
    private final Sandbox.Holder holder = sandbox.holder("manual", "1234", "1000.00");

    @Test
    void aWithdrawalGoesIntoOneFileAndDownloadingAgainChangesNothing() throws XPathExpressionException {
        JsonNode first = waiting(holder, "100.00");
        JsonNode second = waiting(holder, "0.50");

        JsonNode file = sandbox.operator1
                .post("/v1/payment-files", REQUEST, "Idempotency-Key", holder.userId())
                .expect(201);
        String xml = download(sandbox.operator1, file, "09").text();
        JsonNode inFile = sandbox.reread(first);

        assertThat(sandbox.operator1
                        .post("/v1/payment-files", REQUEST, "Idempotency-Key", holder.userId())
                        .expect(200))
                .isEqualTo(file);
        sandbox.operator2
                .post("/v1/payment-files", REQUEST, "Idempotency-Key", holder.userId())
                .refused(409, "illegal_transition");
        assertThat(download(sandbox.supervisor1, file, "09").text()).isEqualTo(xml);
        assertThat(sandbox.reread(first)).isEqualTo(inFile);
        assertThat(inFile.get("payment_file_id").asString()).isEqualTo(id(file));
        assertThat(at(xml, "concat(//GrpHdr/NbOfTxs, ' ', //GrpHdr/CtrlSum, ' ', //ReqdExctnDt/Dt)"))
                .isEqualTo("2 100.50 " + sandbox.now().toLocalDate());
        assertThat(
                        at(
                                xml,
                                "concat(//CdtTrfTxInf[2]//EndToEndId, ' ', //CdtTrfTxInf[2]//InstdAmt, ' ', //CdtrAcct//Othr/Id)"))
                .isEqualTo(second.get("bank_ref_id").asString() + " 0.50 776655441234");
        download(sandbox.operator2, file, "09").refused(403, "forbidden");
        download(sandbox.viewer, file, "09").refused(403, "forbidden");
        sandbox.act(sandbox.operator1, first, "move_next").refused(409, "illegal_transition");
    }

    @Test
    void theLastCheckKeepsAWithdrawalOutAndOneThatIsGivenBackRetiresItsFile() {
        Sandbox.Holder suspended = sandbox.holder("manual", "1234", "1000.00");
        JsonNode stopped = waiting(suspended, "100.00");
        JsonNode going = waiting(holder, "100.00");
        sandbox.supervisor1
                .post("/v1/accounts/" + suspended.account() + "/actions/suspend", body("remark", "Court order"))
                .expect(200);

        JsonNode file = sandbox.operator1.create("/v1/payment-files", REQUEST);

        assertThat(file.get("payments").findValuesAsString("procedure_id")).containsExactly(id(going));
        assertThat(sandbox.reread(stopped).get("reason_code").asString()).isEqualTo("account_suspended");
        sandbox.vote(
                        sandbox.supervisor1,
                        sandbox.act(sandbox.operator1, going, "transfer_failed").expect(202),
                        "approve")
                .expect(200);
        download(sandbox.operator1, file, "09").refused(409, "illegal_transition");
    }

    @Test
    void onAPausedChannelNoOperatorStartsAnything() {
        JsonNode held = waiting(holder, "100.00");
        sandbox.supervisor1
                .post("/v1/channels/hsbc/actions/pause", body("remark", "Checking"))
                .expect(200);

        sandbox.act(sandbox.operator1, held, "start_transfer").refused(403, "forbidden");
        sandbox.supervisor1
                .post("/v1/payment-files", REQUEST, "Idempotency-Key", holder.userId())
                .refused(409, "illegal_transition");

        sandbox.supervisor1
                .post("/v1/channels/hsbc/actions/resume", body("remark", "Checked"))
                .expect(200);
        assertThat(sandbox.operator1
                        .create("/v1/payment-files", REQUEST)
                        .get("payments")
                        .findValuesAsString("procedure_id"))
                .containsExactly(id(held));
    }

    @Test
    void aReversedPaymentRetiresItsFileToo() {
        JsonNode paid = waiting(holder, "100.00");
        JsonNode file = sandbox.operator1.create("/v1/payment-files", REQUEST);
        sandbox.act(sandbox.operator1, paid, "transfer_done", "transfer_ref_id", holder.userId())
                .expect(200);
        assertThat(download(sandbox.operator1, file, "09").text()).contains("The bank has this file");

        sandbox.vote(
                        sandbox.supervisor2,
                        sandbox.act(sandbox.supervisor1, paid, "reverse").expect(202),
                        "approve")
                .expect(200);

        download(sandbox.operator1, file, "09").refused(409, "illegal_transition");
    }

    @Test
    void aNameStaysTextAndAnIbanAndABicAreMarkedAsSuch() throws XPathExpressionException {
        String name = "</Nm> & 陳\u001b";
        var payee = body(
                "user_id",
                holder.userId(),
                "channel",
                "manual",
                "number",
                "GB82 WEST 1234 5698 7654 32",
                "holder_name",
                name,
                "bank_code",
                "NWBKGB2L");
        sandbox.service
                .send(
                        "PATCH",
                        "/v1/accounts/" + holder.account(),
                        body("aliases", List.of(name), "remark", "Other name"))
                .expect(200);
        waiting(
                new Sandbox.Holder(
                        holder.userId(),
                        holder.account(),
                        id(sandbox.service.post("/v1/bank-accounts", payee).expect(201))),
                "1.00");

        String xml = download(sandbox.operator1, sandbox.operator1.create("/v1/payment-files", REQUEST), "03")
                .text();

        assertThat(at(xml, "concat(//Cdtr/Nm, //CdtrAcct//IBAN, ' ', //CdtrAgt//BIC)"))
                .isEqualTo("</Nm> & 陳 GB82WEST12345698765432 NWBKGB2L");
    }

    @ParameterizedTest
    @CsvSource({"bank_code, my bank!!", "bank_code, 021000022", "number, GB83 WEST 1234 5698 7654 32"})
    void aMistypedBankOrIbanIsRefused(String field, String value) {
        var payee = body("user_id", holder.userId(), "channel", "hsbc", "number", "12345678", "holder_name", "Holder");

        assertThat(sandbox.service
                        .post("/v1/bank-accounts", Api.with(payee, field, value))
                        .expect(422)
                        .get("field")
                        .asString())
                .isEqualTo(field);
    }

    @Test
    void aWithdrawalIsRefusedUntilItsBankAccountHasWhatTheSchemeNeeds() throws Exception {
        String payee = id(sandbox.service
                .post(
                        "/v1/bank-accounts",
                        body(
                                "user_id",
                                holder.userId(),
                                "channel",
                                "hsbc",
                                "number",
                                "12345678",
                                "holder_name",
                                "Holder"))
                .expect(201));
        var owner = new Sandbox.Holder(holder.userId(), holder.account(), payee);
        String path = "/v1/bank-accounts/" + payee;

        assertThat(sandbox.service
                        .post("/v1/withdrawals", owner.amount("1.00"), "Idempotency-Key", payee)
                        .expect(422)
                        .get("field")
                        .asString())
                .isEqualTo("bank_code");

        sandbox.service
                .send(
                        "PATCH",
                        path,
                        body(
                                "bank_code",
                                "012",
                                "address",
                                body("country", "hk", "town", "Kowloon"),
                                "remark",
                                "Asked"))
                .expect(200);
        sandbox.service
                .send("PATCH", path, body("bank_code", "004", "remark", "Another"))
                .refused(409, "duplicate_business_key");
        JsonNode withdrawal = waiting(owner, "1.00");

        assertThat(sandbox.operator1
                        .get("/v1/payment-files/preview?channel=hsbc")
                        .get("payments")
                        .findValuesAsString("procedure_id"))
                .containsExactly(id(withdrawal));
        String xml = download(sandbox.operator1, sandbox.operator1.create("/v1/payment-files", REQUEST), "09")
                .text();
        assertThat(at(xml, "concat(//CdtrAgt//MmbId, ' ', //Cdtr//TwnNm, ' ', //Cdtr//Ctry)"))
                .isEqualTo("012 Kowloon HK");
        assertThat(sandbox.findings()).isEmpty();
    }

    private JsonNode waiting(Sandbox.Holder who, String amount) {
        JsonNode procedure = sandbox.start("/v1/withdrawals", who.amount(amount, "channel", "hsbc"));
        sandbox.advance(Duration.ofSeconds(60));
        return sandbox.awaitState(procedure, "pending/deduct_done");
    }

    private static Api.Reply download(Api who, JsonNode file, String version) {
        return who.send("GET", "/v1/payment-files/" + id(file) + "/pain.001.001." + version + ".xml", null);
    }

    private static String at(String xml, String path) throws XPathExpressionException {
        String plain = xml.replaceFirst(" xmlns=\"urn:iso:std:iso:20022:tech:xsd:pain.001.001.0[39]\"", "");
        return XPathFactory.newInstance().newXPath().evaluate(path, new InputSource(new StringReader(plain)));
    }
}
