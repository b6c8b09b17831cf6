package io.sluice.api.cash;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Listening;
import io.sluice.sandbox.Sandbox;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class IncomingCreditsTest extends CreditSteps {
    @Test
    void aFilesCreditsAreBookedWithNoCaseAndTheRestGetCandidates() {
        Customer byAccount = customer();
        Customer byReference = customer();
        Customer byNotice = customer("陳小明");
        Customer byNameAlone = customer();
        JsonNode notice = notice(byNotice, "350");

        JsonNode run = upload(
                one.service,
                camt053(
                        new Paid("FPS10000001", "100", "", "004-" + byAccount.number(), ""),
                        new Paid("FPS10000002", "100", "", byAccount.number(), ""),
                        new Paid(
                                "FPS10000003", "200", "MR " + byReference.name(), "", "To " + byReference.tradeAccId()),
                        new Paid("FPS10000004", "300", "陈小明", "", ""),
                        new Paid("FPS10000005", "400", byNameAlone.name(), "", ""),
                        new Paid("FPS10000006", "2000001", byNameAlone.name(), byNameAlone.number(), "")));

        assertThat(Stream.of(byAccount, byReference, byNotice, byNameAlone).map(CreditSteps::balance))
                .containsExactly("200.00", "200.00", "300.00", "0.00");
        assertThat(List.of(
                        run.get("matched").asInt(), run.get("difference_count").asInt()))
                .containsExactly(5, 1);
        assertThat(cases("")).hasSize(1);
        assertThat(one.viewer.list("/v1/procedures?account_id=" + byNameAlone.account()))
                .extracting(Sandbox::state)
                .containsExactly("new/manual_confirm");
        JsonNode deposit = one.viewer.get(
                "/v1/procedures/" + reread(notice).get("procedure_id").asString());
        assertThat(deposit.get("transaction_id").asString()).isEqualTo("FPS10000004");
        assertThat(deposit.get("matched_by").toString()).isEqualTo("[\"name\",\"notice\"]");

        JsonNode left = queue().get(0);
        assertThat(left.at("/candidates/0/account_id").asString()).isEqualTo(byNameAlone.account());
        assertThat(one.viewer
                        .get("/v1/cases/" + left.get("case_id").asString())
                        .at("/candidates/0/reasons")
                        .toString())
                .isEqualTo("[\"name\"]");
        JsonNode confirmed = one.operator1.create(
                "/v1/differences/" + id(left) + "/actions/book_deposit",
                body("account_id", byNameAlone.account(), "remark", "Rang her"));
        one.vote(one.operator1, confirmed, "approve").refused(403, "forbidden");
        one.vote(one.supervisor1, confirmed, "approve").expect(200);
        assertThat(balance(byNameAlone)).isEqualTo("400.00");
        assertThat(queue()).isEmpty();
    }

    @Test
    void aNoticeMayComeAfterItsCreditAndIsUsedOnce() {
        Customer payer = customer();
        Customer known = customer();
        upload(
                one.service,
                camt052(
                        new Paid("FPS60000001", "100", payer.name(), "", ""),
                        new Paid("FPS60000002", "100", payer.name(), "", ""),
                        new Paid("FPS60000003", "100", "", known.number(), "")));

        List<JsonNode> notices = List.of(notice(payer, "100"), notice(known, "100"));

        notices.forEach(notice -> inTime(() -> reread(notice), now -> now.hasNonNull("procedure_id")));
        assertThat(Stream.of(payer, known).map(CreditSteps::balance)).containsOnly("100.00");
        assertThat(queue()).hasSize(1);
        one.service
                .post("/v1/deposit-notices/" + id(notices.get(0)) + "/actions/cancel", body())
                .refused(409, "illegal_transition");
    }

    @Test
    void aCreditThatTwoCustomersFittedStaysWithPeopleWhenOneNoticeEnds() {
        List<Customer> namesakes = List.of(customer("WONG Ka Ming"), customer("WONG Ka Ming"));
        JsonNode first = notice(namesakes.get(0), "100");
        notice(namesakes.get(1), "100");
        Paid paid = new Paid("FPS70000001", "100", "KA MING WONG", "", "");
        upload(one.service, camt052(paid));

        one.service
                .post("/v1/deposit-notices/" + id(first) + "/actions/cancel", null)
                .expect(200);
        upload(one.service, camt053(paid));

        assertThat(namesakes).extracting(CreditSteps::balance).containsOnly("0.00");
        assertThat(queue().get(0).get("why").asString()).isEqualTo("two_customers");
    }

    @Test
    void whatAPersonUploadsWaitsForOneApproval() {
        Customer payer = customer();
        upload(one.service, camt052(new Paid("FPS80000001", "100", "", "", "")));
        JsonNode run = upload(
                one.supervisor2,
                camt053(
                        new Paid("FPS80000001", "100", "", payer.number(), ""),
                        new Paid("FPS80000002", "200", "", payer.number(), "")));
        assertThat(balance(payer)).isEqualTo("0.00");
        assertThat(queue())
                .extracting(credit -> credit.get("why").asString())
                .containsExactly("awaits_approval", "awaits_approval");
        JsonNode review = one.viewer.list("/v1/reviews?kind=statement_credits").get(0);
        assertThat(review.at("/facts/reconciliation_id").asString()).isEqualTo(id(run));
        assertThat(review.at("/facts/totals").asString()).isEqualTo("300.00 HKD");
        JsonNode asked = Api.JSON.valueToTree(body("review_id", id(review)));

        one.vote(one.supervisor2, asked, "approve").refused(403, "forbidden");
        one.vote(one.supervisor1, asked, "approve").expect(200);

        inTime(() -> balance(payer), "300.00"::equals);
    }

    @Test
    void aRetractedCreditIsAnExposureUntilTheRightFileShowsIt() {
        Customer payer = customer();
        JsonNode run = upload(one.service, mt910(new Paid("1", "100", payer.name(), payer.number(), "")));

        one.supervisor1
                .post("/v1/reconciliations/" + id(run) + "/actions/retract", body("remark", "Garbled"))
                .expect(200);

        assertThat(cases("&state=open"))
                .extracting(found -> found.get("open_amount").asString())
                .containsExactly("-100.00");
        assertThat(one.viewer
                        .get("/v1/accounts/" + payer.account())
                        .get("status")
                        .asString())
                .isEqualTo("suspended");

        upload(one.service, camt053(new Paid("FPS90000001", "100", payer.name(), payer.number(), "")));
        assertThat(balance(payer)).isEqualTo("100.00");
        assertThat(cases("&state=open")).isEmpty();
    }

    @Test
    void aReversedCreditIsAnExposureOrIsNeverBooked() {
        Customer early = customer();
        Customer late = customer();
        upload(one.service, camt052(new Paid("FPS11000001", "100", "", early.number(), "")));

        upload(
                one.service,
                camt052(
                        new Paid("FPS11000001", "-100", "", "", ""),
                        new Paid("FPS11000002", "200", "", late.number(), ""),
                        new Paid("FPS11000002", "-200", "", "", "")));

        assertThat(cases("&state=open"))
                .filteredOn(found -> found.hasNonNull("account_id"))
                .extracting(found -> found.at("/correction/from").asString() + " "
                        + found.get("open_amount").asString())
                .containsExactly(early.account() + " -100.00");
        assertThat(balance(late)).isEqualTo("0.00");
        assertThat(queue().get(0).get("why").asString()).isEqualTo("may_be_reversed");
    }

    @Test
    void aStrangersCreditIsReturnedFromItsCaseAndPaidLikeAWithdrawal() {
        Customer meant = customer();
        Paid paid = new Paid("FPS12000001", "100", "LEE SIU MING", "987654321", meant.tradeAccId());
        upload(one.service, camt052(paid));
        JsonNode credit = queue().get(0);
        assertThat(credit.get("why").asString()).isEqualTo("third_party");
        var asked = body(
                "case_id",
                credit.get("case_id").asString(),
                "channel",
                channel,
                "amount",
                "100",
                "ccy",
                "HKD",
                "bank_code",
                "012",
                "remark",
                "Not hers");

        one.operator1
                .post("/v1/returns-to-payer", Api.with(asked, "amount", "101"), "Idempotency-Key", "much")
                .refused(409, "insufficient_funds");
        assertThat(queue()).hasSize(1);
        JsonNode back = one.operator1
                .post("/v1/returns-to-payer", asked, "Idempotency-Key", channel)
                .expect(201);
        assertThat(id(other.operator1
                        .post("/v1/returns-to-payer", asked, "Idempotency-Key", channel)
                        .expect(200)))
                .isEqualTo(id(back));
        one.operator2
                .post("/v1/returns-to-payer", asked, "Idempotency-Key", channel)
                .refused(409, "insufficient_funds");
        assertThat(one.viewer
                        .get("/v1/cases/" + back.get("case_id").asString())
                        .get("payer_name")
                        .asString())
                .isEqualTo("LEE SIU MING");
        one.vote(one.supervisor1, back, "approve").expect(200);

        JsonNode file = one.operator1.create("/v1/payment-files", body("channel", channel, "remark", "Today"));
        assertThat(one.reread(back).get("owner").asString()).isEqualTo("operator1");
        one.operator2.post("/v1/procedures/" + id(back) + "/reveal", null).refused(403, "forbidden");
        assertThat(one.operator1
                        .post("/v1/procedures/" + id(back) + "/reveal", null)
                        .expect(200)
                        .get("number")
                        .asString())
                .isEqualTo("987654321");
        assertThat(one.operator1
                        .send("GET", "/v1/payment-files/" + id(file) + "/pain.001.001.09.xml", null)
                        .text())
                .contains("<Nm>LEE SIU MING</Nm>", "<Id>987654321</Id>", "<MmbId>012</MmbId>");

        upload(
                one.service,
                camt053(
                        paid,
                        new Paid(
                                "FPS12000002",
                                "-100",
                                "",
                                "",
                                back.get("bank_ref_id").asString())));
        assertThat(Sandbox.state(one.reread(back))).isEqualTo("end_ok/transfer_done");
        assertThat(cases("&state=open")).isEmpty();
        assertThat(fleet.database.number("SELECT count(*) FROM procedure WHERE procedure::text LIKE '%987654321%'"))
                .isZero();
    }

    @Test
    void noticesAreRepeatedSearchedHeardOfAndExpire() throws Exception {
        Customer payer = customer();
        var asked = body("account_id", payer.account(), "amount", "100", "ccy", "HKD", "channel", channel);
        try (Listening events = one.viewer.listen("/v1/events?account_id=" + payer.account())) {
            JsonNode notice = one.service
                    .post("/v1/deposit-notices", asked, "Idempotency-Key", channel)
                    .expect(201);
            String reference = notice.get("reference").asString();

            assertThat(other.service
                            .post("/v1/deposit-notices", asked, "Idempotency-Key", channel)
                            .expect(200))
                    .isEqualTo(notice);
            one.service
                    .post("/v1/deposit-notices", Api.with(asked, "amount", "1"), "Idempotency-Key", channel)
                    .refused(422, "idempotency_key_reused");
            one.service
                    .post("/v1/deposit-notices", Api.with(asked, "ccy", "USD"), "Idempotency-Key", "usd")
                    .refused(422, "invalid_request");
            one.operator1
                    .post("/v1/deposit-notices", asked, "Idempotency-Key", "mine")
                    .refused(403, "forbidden");
            assertThat(one.viewer.list("/v1/deposit-notices?state=waiting&user_id=" + payer.tradeAccId()))
                    .containsExactly(notice.asObject().deepCopy().put("holder_name", payer.name()));
            assertThat(one.viewer
                            .get("/v1/search?q=" + reference.toLowerCase(Locale.ROOT))
                            .at("/deposit_notices/0/id")
                            .asString())
                    .isEqualTo(id(notice));

            fleet.clock.advance(Duration.ofDays(7));

            assertThat(one.viewer.list("/v1/deposit-notices?state=expired&reference=" + reference))
                    .hasSize(1);
            assertThat(events.take(2))
                    .extracting(event ->
                            event.name() + " " + event.data().get("state").asString())
                    .containsExactly("deposit_notice waiting", "deposit_notice expired");
        }
    }

    @Test
    void aLineThatIsPutIntoTheDatabaseCreditsNobodyAndEditsAreFound() throws IOException {
        Customer payer = customer();
        JsonNode notice = notice(payer, "100");
        Paid paid = new Paid("FPS13000001", "100", payer.name(), "", "");
        upload(one.service, camt052(paid, new Paid("FPS13000002", "1", "", "", "")));
        fleet.database.execute(
                "UPDATE statement_line SET amount = 900, counterparty = '%s', narrative = '%s' WHERE bank_reference = 'FPS13000002'"
                        .formatted(payer.name(), payer.tradeAccId()));
        upload(one.service, camt052(paid));
        assertThat(balance(payer)).isEqualTo("100.00");
        fleet.database.execute(
                "UPDATE statement_line SET amount = 100, counterparty = NULL WHERE bank_reference = 'FPS13000002'");
        upload(one.service, camt052(paid));

        String edit = "UPDATE document SET body = replace(body, '%s', '%s') WHERE id = 'deposit_notice:" + id(notice)
                + "';" + " UPDATE statement_line SET by_hand = %s WHERE bank_reference = 'FPS13000001'";
        fleet.database.execute(edit.formatted("MATCHED", "WAITING", false));
        List<String> findings = one.findings();
        fleet.database.execute(edit.formatted("WAITING", "MATCHED", true));

        assertThat(findings)
                .anyMatch(found -> found.contains(id(notice)))
                .anyMatch(found -> found.contains("which no statement has shown"));
    }
}
