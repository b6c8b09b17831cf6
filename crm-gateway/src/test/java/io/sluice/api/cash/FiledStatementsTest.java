package io.sluice.api.cash;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.Caller;
import io.sluice.simulation.Firm;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;
import tools.jackson.databind.JsonNode;

class FiledStatementsTest extends FileSteps {
    @BeforeAll
    static void start() throws IOException {
        start(10);
    }

    @Test
    void aThousandPaymentsTakeOneDownloadAndOneUpload() {
        Flux.range(0, 1000)
                .flatMap(number -> demo.node()
                        .engine()
                        .submit(new Withdraw(
                                new Caller(Firm.SERVICE, null, "many" + number),
                                new AccountId(Long.parseLong(holder.account())),
                                new Money(50, Currency.of("HKD")),
                                0,
                                new BankAccountId(Long.parseLong(holder.bankAccount())),
                                channel,
                                null,
                                WithdrawalDetails.PLAIN)))
                .blockLast();
        JsonNode file = file();
        LocalDate day = today();
        assertThat(sandbox.operator1
                        .send("GET", "/v1/payment-files/" + id(file) + "/pain.001.001.09.xml", null)
                        .text())
                .contains("<NbOfTxs>1000<");
        nextDayAt(9);

        JsonNode run = statement(
                sandbox.operator1,
                day,
                csv(
                        day,
                        IntStream.range(0, 1000)
                                .mapToObj(place -> reference(file, place) + ",-0.50")
                                .toArray(String[]::new)));

        assertThat(run.get("matched").asInt()).isEqualTo(1000);
        assertThat(run.get("difference_count").asInt()).isZero();
        assertThat(states(file)).startsWith("paid:");
        assertThat(sandbox.balance(holder)).isEqualTo("500.00/0.00/0.00");
        assertThat(cases("")).isEmpty();
    }

    @Test
    void anotherAmountIsAnExposureAndWhatIsMissingIsTheFilesCase() {
        JsonNode file = file("10.00", "20.00", "30.00", "40.00");
        LocalDate day = today();
        nextDayAt(9);

        statement(sandbox.operator1, day, csv(day, reference(file, 0) + ",-10.00", reference(file, 1) + ",-19.00"));
        sandbox.advance(Duration.ofSeconds(10));

        assertThat(states(file)).isEqualTo("at_bank: paid pending pending pending");
        assertThat(Rig.eventually(this::openCases, open -> open.size() > 1))
                .containsExactly("payment_file", "reconciliation");
    }

    @Test
    void oneDebitForABlockEndsThoseNotRejectedAndMayComeAgain() {
        JsonNode file = file("10.00", "20.00", "30.00");
        report(sandbox.service, file, "", block(file, "", "", "RJCT AC04")).expect(201);
        String mt940 = """
                :20:1
                :25:123456001
                :28C:1/1
                :60F:C%1$sHKD0,
                :61:%1$sD40,NTRF%2$s01//B7654321
                :62F:D%1$sHKD40,
                -""".formatted(
                        today().format(DateTimeFormatter.ofPattern("uuMMdd")),
                        file.get("message_id").asString());

        statement(sandbox.operator1, today(), mt940);
        assertThat(statement(sandbox.operator1, today(), mt940).get("new_lines").asInt())
                .isZero();

        assertThat(states(file)).isEqualTo("partly_paid: paid rejected paid");
        assertThat(cases("")).isEmpty();
    }

    @Test
    void aBatchsStatedChargeIsLeftAsTheBanks() {
        JsonNode file = file("10.00", "20.00");
        String camt = """
                <Document><BkToCstmrDbtCdtNtfctn><Ntfctn><Id>1</Id><Acct><Id><Othr><Id>123456001</Id></Othr></Id></Acct>
                <Ntry><Amt Ccy="HKD">32.50</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts>BOOK</Sts><BookgDt><Dt>%s</Dt></BookgDt>
                <Chrgs><TtlChrgsAndTaxAmt Ccy="HKD">2.50</TtlChrgsAndTaxAmt></Chrgs>
                <NtryDtls><Btch><MsgId>%s</MsgId></Btch></NtryDtls></Ntry></Ntfctn></BkToCstmrDbtCdtNtfctn></Document>""".formatted(today(), file.get("message_id").asString());

        statement(sandbox.operator1, today(), camt);
        statement(sandbox.operator1, today(), camt);

        assertThat(states(file)).isEqualTo("paid: paid paid");
        assertThat(sandbox.viewer.list("/v1/differences?channel=" + channel))
                .extracting(one -> one.get("bank_amount").asString())
                .containsExactly("-2.50");
        assertThat(cases("")).containsExactly("reconciliation");
    }

    @Test
    void aBatchThatComesBeforeItsRejectionFitsAfterwards() {
        JsonNode file = file("10.00", "20.00");
        statement(
                sandbox.operator1, today(), csv(today(), file.get("message_id").asString() + ",-20.00"));
        assertThat(states(file)).endsWith("pending pending");

        report(sandbox.service, file, "", block(file, "", "RJCT AC04")).expect(201);
        sandbox.advance(Duration.ofSeconds(10));

        Rig.eventually(() -> states(file), "partly_paid: rejected paid"::equals);
        Rig.eventually(this::openCases, List::isEmpty);
        assertThat(statement(
                                sandbox.operator1,
                                today(),
                                csv(today(), file.get("message_id").asString() + ",-20.00"))
                        .get("new_lines")
                        .asInt())
                .isZero();
    }

    @Test
    void aServicesStatementReversesAFullReturnAndLessIsAnExposure() {
        JsonNode file = file("10.00", "20.00");

        statement(
                sandbox.service, today(), csv(today(), reference(file, 0) + ",-10.00", reference(file, 1) + ",-20.00"));
        statement(sandbox.service, today(), csv(today(), reference(file, 0) + ",10.00", reference(file, 1) + ",19.00"));

        assertThat(states(file)).isEqualTo("paid: returned paid");
        assertThat(cases("")).containsExactly("reconciliation");
        assertThat(sandbox.balance(holder)).isEqualTo("980.00/0.00/0.00");
    }

    @Test
    void aPersonsReturnsWaitForOneApproval() {
        JsonNode file = file("10.00", "20.00");
        String text = returned(file);

        statement(sandbox.supervisor1, today(), text);
        statement(sandbox.operator1, today(), text);

        assertThat(states(file)).isEqualTo("paid: paid paid");
        sandbox.vote(sandbox.supervisor1, firstPayment(file), "approve").refused(403, "forbidden");
        sandbox.vote(sandbox.supervisor2, firstPayment(file), "approve").expect(200);
        assertThat(states(file)).isEqualTo("paid: returned returned");
        assertThat(sandbox.balance(holder)).isEqualTo("1000.00/0.00/0.00");
        assertThat(openCases()).isEmpty();
    }

    @Test
    void approvingARetractedReturnGivesNothingBack() {
        JsonNode file = file("10.00", "20.00");
        JsonNode run = statement(sandbox.operator1, today(), returned(file));
        sandbox.supervisor1
                .post("/v1/reconciliations/" + id(run) + "/actions/retract", body("remark", "Forged"))
                .expect(200);

        sandbox.vote(sandbox.supervisor2, firstPayment(file), "approve").expect(200);

        assertThat(sandbox.balance(holder)).isEqualTo("970.00/0.00/0.00");
    }

    private static String returned(JsonNode file) {
        return csv(
                today(),
                reference(file, 0) + ",-10.00",
                reference(file, 1) + ",-20.00",
                reference(file, 0) + ",10.00",
                reference(file, 1) + ",20.00");
    }

    private static JsonNode firstPayment(JsonNode file) {
        return sandbox.viewer
                .get("/v1/payment-files/" + id(file))
                .get("payments")
                .get(0);
    }
}
