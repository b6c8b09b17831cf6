package io.sluice.api.cash;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Sandbox;
import java.time.format.DateTimeFormatter;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class MisleadingCreditsTest extends CreditSteps {
    @Test
    void theSameNumberAtAnotherBankIsNotTheCustomers() {
        Customer payer = customer();
        upload(
                one.service,
                camt052(new Paid("FPS61000001", "100", "", payer.number(), ""))
                        .replace(
                                "</RltdPties>",
                                "</RltdPties><RltdAgts><DbtrAgt><FinInstnId><ClrSysMmbId><MmbId>012</MmbId></ClrSysMmbId></FinInstnId></DbtrAgt></RltdAgts>"));
        assertThat(balance(payer)).isEqualTo("0.00");
    }

    @Test
    void aNamelessCreditFromAnotherPersonsAccountNeedsASupervisor() {
        Customer payer = customer();
        Customer favoured = customer();
        upload(one.service, camt052(new Paid("FPS66000001", "100", "", payer.number(), favoured.tradeAccId())));

        JsonNode confirmed = one.operator1.create(
                "/v1/differences/" + id(queue().get(0)) + "/actions/book_deposit",
                body("account_id", favoured.account(), "remark", "It quotes her account"));

        one.vote(one.operator2, confirmed, "approve").refused(403, "forbidden");
        one.vote(one.supervisor1, confirmed, "approve").expect(200);
        assertThat(balance(favoured)).isEqualTo("100.00");
    }

    @Test
    void aLineIsNotCreditedWhileItsReportLiesInSuspense() {
        Customer payer = customer();
        upload(one.service, camt052(new Paid("FPS67000001", "100", "", "", "")));
        JsonNode reported = one.service.create(
                "/v1/deposits",
                body(
                        "account_id",
                        payer.account(),
                        "amount",
                        "100",
                        "ccy",
                        "HKD",
                        "channel",
                        channel,
                        "transaction_id",
                        "OWN-1",
                        "payer_name",
                        "HO MEI"));
        one.vote(one.supervisor1, reported, "reject").expect(200);

        one.operator1
                .post(
                        "/v1/differences/" + id(queue().get(0)) + "/actions/book_deposit",
                        body("account_id", payer.account(), "remark", "Rang her"),
                        "Idempotency-Key",
                        "in-suspense")
                .refused(409, "illegal_transition");
    }

    @Test
    void oneIdWithAnotherAmountInTheStatement() {
        Customer payer = customer();
        upload(one.service, camt052(new Paid("FPS62000001", "1000", payer.name(), payer.number(), "")));
        upload(one.service, camt053(new Paid("FPS62000001", "990", payer.name(), payer.number(), "")));
        assertThat(balance(payer)).isIn("1000.00", "990.00");
    }

    @Test
    void theStatementRenumbersTheIntradayEntry() {
        Customer payer = customer();
        upload(one.service, camt052(new Paid("INT63000001", "1000", payer.name(), payer.number(), "")));
        upload(one.service, camt053(new Paid("EOD77123456", "1000", payer.name(), payer.number(), "")));
        assertThat(balance(payer)).isEqualTo("1000.00");
    }

    @Test
    void noIdsAndOtherWords() {
        Customer payer = customer();
        upload(one.service, camt052(new Paid("", "1000", payer.name(), payer.number(), "FPS IN")));
        upload(one.service, camt053(new Paid("", "1000", payer.name(), payer.number(), "Funds for shares")));
        assertThat(balance(payer)).isEqualTo("1000.00");
    }

    @Test
    void aJointNameWithAnAmpersand() {
        Customer payer = customer();
        upload(
                one.service,
                camt052(new Paid(
                        "FPS64000001", "100", "MR &amp; MRS " + payer.name(), "999888777", payer.tradeAccId())));
        assertThat(balance(payer)).isEqualTo("0.00");
    }

    private String mt940(String info) {
        String day = DateTimeFormatter.ofPattern("uuMMdd").format(today());
        return ":20:S1\n:25:004123456001\n:28C:1/1\n:60F:C%1$sHKD0,\n:61:%1$sC100,NTRFNONREF//FPS65000001\n:86:%2$s\n:62F:C%1$sHKD100,\n-\n"
                .formatted(day, info);
    }

    @Test
    void aPayerTypesTheHoldersNameAsATag() {
        Customer payer = customer();
        upload(one.service, mt940("/NAME/HO MEI/REMI/" + payer.tradeAccId() + " /ORDP/" + payer.name()));
        assertThat(balance(payer)).isEqualTo("0.00");
    }

    @Test
    void aJointNameWithAndOr() {
        Customer payer = customer();
        upload(one.service, mt940("/ORDP/" + payer.name() + " &/OR HO MEI/REMI/" + payer.tradeAccId()));
        assertThat(balance(payer)).isEqualTo("0.00");
    }

    @Test
    void aNameThatThePayerTypedWhereTheBankGivesNone() {
        Customer holder = customer();
        upload(one.service, mt940("/REMI/" + holder.tradeAccId() + " /NAME/" + holder.name()));

        assertThat(balance(holder)).isEqualTo("0.00");
        assertThat(queue().get(0).at("/candidates/0/reasons").toString()).isEqualTo("[\"reference\",\"name_in_text\"]");
    }

    @Test
    void aNameIsCutOnlyAtItsOwnFormatsLength() {
        Customer holder = customer("ABC INTERNATIONAL HOLDINGS ASIA LIMITED");
        upload(
                one.service,
                camt052(new Paid("FPS68000001", "7", "ABC INTERNATIONAL HOLDINGS", "", holder.tradeAccId())));
        assertThat(balance(holder)).isEqualTo("0.00");

        upload(one.service, mt940("166?20 " + holder.tradeAccId() + "?32ABC INTERNATIONAL HOLDINGS"));
        assertThat(balance(holder)).isEqualTo("100.00");
    }

    @Test
    void whatTheBankMarksAsAReturnOrMayBeABounceIsNoDeposit() {
        Customer payer = customer();
        upload(one.service, camt052(new Paid("FPS69000001", "100", payer.name(), payer.number(), "")));
        JsonNode payment = one.service.create(
                "/v1/withdrawals",
                body(
                        "account_id",
                        payer.account(),
                        "amount",
                        "60",
                        "ccy",
                        "HKD",
                        "channel",
                        channel,
                        "bank_account_id",
                        id(one.viewer
                                .list("/v1/bank-accounts?user_id=" + payer.tradeAccId())
                                .get(0))));
        one.act(one.operator1, payment, "start_transfer").expect(200);
        one.act(one.operator1, payment, "transfer_done", "transfer_ref_id", "PAID69")
                .expect(200);

        upload(one.service, camt052(new Paid("FPS69000002", "60", payer.name(), payer.number(), "")));
        upload(
                one.service,
                camt052(new Paid("FPS69000003", "11", payer.name(), payer.number(), ""))
                        .replace("<Sts>", "<RvslInd>true</RvslInd><Sts>"));
        upload(
                one.service,
                camt052(new Paid("FPS69000004", "12", payer.name(), payer.number(), ""))
                        .replace("</TxDtls>", "<RtrInf><Rsn><Cd>AC01</Cd></Rsn></RtrInf></TxDtls>"));

        assertThat(balance(payer)).isEqualTo("40.00");
        assertThat(queue())
                .extracting(credit -> credit.get("why").asString())
                .hasSize(3)
                .containsOnly("possible_duplicate");
    }

    @Test
    void aThirdPartyThatOnlyTheSecondFileNamesNeedsASupervisor() {
        Customer holder = customer();
        upload(one.service, mt940("/NAME/" + holder.name()));
        upload(one.service, camt052(new Paid("FPS65000001", "100", "HO MEI", "", "")));

        assertThat(queue()).hasSize(1);
        JsonNode confirmed = one.operator1.create(
                "/v1/differences/" + id(queue().get(0)) + "/actions/book_deposit",
                body("account_id", holder.account(), "remark", "Her name"));
        one.vote(one.operator2, confirmed, "approve").refused(403, "forbidden");
    }

    @Test
    void theRightFileGivesARetractedIdToItsOwnPayer() {
        Customer wrong = customer();
        Customer right = customer();
        JsonNode run = upload(one.service, camt052(new Paid("FPS60100001", "100", wrong.name(), wrong.number(), "")));
        one.supervisor1
                .post("/v1/reconciliations/" + id(run) + "/actions/retract", body("remark", "Garbled"))
                .expect(200);
        upload(one.service, camt053(new Paid("FPS60100001", "100", right.name(), right.number(), "")));

        assertThat(balance(right)).isEqualTo("100.00");
        assertThat(cases("&state=open"))
                .filteredOn(found -> found.hasNonNull("correction"))
                .extracting(found -> found.at("/correction/from").asString())
                .containsExactly(wrong.account());
    }

    @Test
    void aListedHolderIsReviewedThoughTheLineHasNoName() {
        Customer payer = customer();
        one.admin
                .post("/v1/blacklist/add", body("kind", "payer", "value", payer.name(), "remark", "Sanctioned"))
                .expect(200);
        upload(one.service, camt052(new Paid("FPS60200001", "100", "", payer.number(), "")));

        assertThat(one.viewer.list("/v1/procedures?account_id=" + payer.account()))
                .extracting(Sandbox::state)
                .containsExactly("new/manual_confirm");
    }

    @Test
    void theRightFileMaySayMoreOfTheSamePayer() {
        Customer payer = customer();
        notice(payer, "100");
        JsonNode run = upload(one.service, camt052(new Paid("FPS60300001", "100", payer.name(), "", "")));
        one.supervisor1
                .post("/v1/reconciliations/" + id(run) + "/actions/retract", body("remark", "Garbled"))
                .expect(200);
        upload(one.service, camt053(new Paid("FPS60300001", "100", payer.name(), "999888777", "")));

        assertThat(balance(payer)).isEqualTo("100.00");
        assertThat(cases("&state=open")).isEmpty();
    }
}
