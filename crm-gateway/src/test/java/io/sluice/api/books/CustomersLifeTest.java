package io.sluice.api.books;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Listening;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CustomersLifeTest extends FinanceSteps {
    private final Holder holder = sandbox.holder("airstar", "1234", "1000.00");
    private final String entries = "/v1/accounts/" + holder.account() + "/entries";
    private final String bankAccount = "/v1/bank-accounts/" + holder.bankAccount();

    CustomersLifeTest() {
        super("HKD");
    }

    @Test
    void aStatementAndTheExportsAddUp() {
        LocalDate first = today();
        sandbox.withdraw(holder, "100.00", "fee", "2.50");
        nextMorning();
        transfer(holder.account(), "clearing:trading", "7.50", "order_id", "=order");
        assertThat(fields(transfer("clearing:trading", account("0"), "1.00"), "customer_message_code"))
                .isEqualTo("booked");

        JsonNode firstDay = sandbox.viewer.get(entries + "?bucket_moves=false&to=" + first);
        assertThat(fields(firstDay, "opening_balance", "closing_balance")).isEqualTo("0.00 897.50");
        assertThat(firstDay.get("data").valueStream().map(entry -> fields(entry, "type", "change")))
                .containsExactly("fee -2.50", "cash_withdraw -100.00", "cash_deposit 1000.00");
        assertThat(csv(entries + ".csv?from=" + today()))
                .hasSize(2)
                .last()
                .asString()
                .endsWith(",transfer,-7.50,'=order,,,897.50,890.00");
        assertThat(fields(
                        sandbox.viewer.get(entries + "?from=" + today().plusDays(1)),
                        "opening_balance",
                        "closing_balance"))
                .isEqualTo("890.00 890.00");
        sandbox.viewer
                .send("GET", entries + "?from=" + today() + "&to=" + first, null)
                .refused(400, "invalid_request");

        assertThat(csv("/v1/balances.csv?date=" + first))
                .contains("%s,%s,%3$s,%3$s,HK,HKD,897.50,0.00,0.00,897.50"
                        .formatted(first, holder.account(), holder.userId()));
        assertThat(csv("/v1/general-ledger.csv?date=" + first).stream()
                        .map(row -> row.split("," + holder.account() + ",", -1))
                        .filter(halves -> halves.length == 2)
                        .map(halves -> halves[1]))
                .containsExactly(
                        "bank:manual,available,1000.00,HKD,,",
                        "available,frozen,102.50,HKD,,",
                        "frozen,in_transit,102.50,HKD,,",
                        "in_transit,bank:airstar,100.00,HKD,,",
                        "in_transit,fees,2.50,HKD,,");
        assertThat(csv("/v1/general-ledger.csv?date=2020-01-01")).hasSize(1);
    }

    @Test
    void eachAccountInAJournalFindsItWithItsOwnLegsWords() {
        String other = sandbox.account(UUID.randomUUID().toString());
        var leg = body("from_account_id", "clearing:trading", "amount", "3.00", "ccy", "HKD");
        JsonNode journal = sandbox.service.create(
                "/v1/journals",
                body(
                        "category",
                        "dividend",
                        "description",
                        "Final",
                        "legs",
                        List.of(
                                Api.with(leg, "to_account_id", holder.account()),
                                Api.with(leg, "to_account_id", other, "description", "Scrip"))));

        assertThat(sandbox.viewer.list("/v1/procedures?biz_type=journal&account_id=" + other))
                .extracting(Sandbox::id)
                .containsExactly(id(journal));
        assertThat(fields(sandbox.viewer.list(entries).get(0), "type", "change", "category", "description"))
                .isEqualTo("journal 3.00 dividend Final");
        assertThat(csv("/v1/general-ledger.csv").stream()
                        .filter(row -> row.contains("," + id(journal) + ",journal,"))
                        .map(row -> row.substring(row.indexOf("clearing"))))
                .containsExactly(
                        "clearing:trading,available,3.00,HKD,dividend,Final",
                        "clearing:trading,available,3.00,HKD,dividend,Scrip");
    }

    @Test
    void laterPagesKeepTheFirstPagesClosingBalance() {
        sandbox.report(holder, "1.00");
        String cursor =
                sandbox.viewer.get(entries + "?limit=1").get("next_cursor").asString();

        sandbox.report(holder, "5.00");

        assertThat(fields(
                        sandbox.viewer.get(entries + "?limit=1&cursor=" + cursor), "closing_balance", "data/0/change"))
                .isEqualTo("1001.00 1000.00");
    }

    @Test
    void bothSidesOfATransferFindItAndHearOfIt() throws Exception {
        String user = UUID.randomUUID().toString();
        String payee = sandbox.account(user);
        try (Listening byAccount = sandbox.viewer.listen("/v1/events?account_id=" + payee);
                Listening byUser = sandbox.viewer.listen("/v1/events?user_id=" + user)) {
            JsonNode paid = transfer(holder.account(), payee, "10.00");
            JsonNode refused = transfer(holder.account(), payee, "5000.00");
            JsonNode back = transfer(payee, holder.account(), "1.00");

            for (String filter :
                    List.of("account_id=" + payee, "user_id=" + user, "biz_type=transfer&user_id=" + holder.userId())) {
                assertThat(sandbox.viewer.list("/v1/procedures?" + filter))
                        .as(filter)
                        .extracting(Sandbox::id)
                        .containsExactly(id(back), id(refused), id(paid));
            }
            for (Listening stream : List.of(byAccount, byUser)) {
                JsonNode event = stream.take(2).get(1).data();
                assertThat(fields(event, "procedure_id", "status")).isEqualTo(id(paid) + " end_ok");
                assertThat(event.has("other_user_ids"))
                        .as("one customer's stream names no others")
                        .isFalse();
            }
            try (Listening all = sandbox.viewer.listen(
                    "/v1/events?after=" + byUser.startedAt.join() + "&procedure_id=" + id(paid))) {
                assertThat(fields(all.take(1).get(0).data(), "other_account_ids/0", "other_user_ids/0"))
                        .isEqualTo(payee + " " + user);
            }
        }
    }

    @Test
    void theCustomersWordsFollowTheirLanguageAndHaveNoRemarkBesideThem() {
        JsonNode withdrawal = sandbox.withdraw(holder, "50.00", "review", true);
        sandbox.act(sandbox.operator1, withdrawal, "reject", "remark", "suspected laundering")
                .expect(200);
        String path = "/v1/procedures/" + id(withdrawal);

        Api.Reply read = sandbox.service.send("GET", path, null, "Accept-Language", "zh-HK,en;q=0.8");

        assertThat(fields(read.json(), "customer_message_code", "customer_message"))
                .isEqualTo("withdrawal_rejected 這筆提款未能完成，資金仍在您的戶口中。");
        assertThat(read.text()).doesNotContain("laundering");
        assertThat(sandbox.operator1.get(path).get("reason").asString()).isEqualTo("suspected laundering");
    }

    @Test
    void aBankAccountIsCorrectedRetiredAndReinstatedUnderItsSeal() throws Exception {
        var correction = body("holder_name", "HOLDER", "bank_code", "012", "remark", "Mistyped");
        JsonNode asked = sandbox.service
                .post(bankAccount + "/actions/correct", correction, "Idempotency-Key", holder.userId())
                .expect(202);
        assertThat(fields(asked, "holder_name", "bank_code")).isEqualTo("Holder 004");
        sandbox.vote(sandbox.supervisor1, asked, "approve").expect(200);
        JsonNode again = sandbox.service
                .post(bankAccount + "/actions/correct", correction, "Idempotency-Key", holder.userId())
                .expect(202);
        assertThat(fields(again, "holder_name", "bank_code", "review_id"))
                .isEqualTo("HOLDER 012 " + fields(asked, "review_id"));
        assertThat(state(sandbox.withdraw(holder, "1.00"))).isEqualTo("end_ok/transfer_done");

        JsonNode waiting = sandbox.withdraw(holder, "2.00", "review", true);
        sandbox.operator1
                .post(bankAccount + "/actions/retire", body("remark", "Closed"))
                .refused(403, "forbidden");
        JsonNode retired = sandbox.service
                .post(bankAccount + "/actions/retire", body("remark", "Closed"))
                .expect(200);
        assertThat(fields(retired, "status", "mandate")).isEqualTo("retired closed");
        assertThat(fields(sandbox.reread(waiting), "reason_code")).isEqualTo("bank_account_retired");
        assertThat(sandbox.balance(holder)).isEqualTo("999.00/0.00/0.00");

        sandbox.vote(
                        sandbox.supervisor1,
                        sandbox.operator1
                                .post(bankAccount + "/actions/reinstate", body("remark", "Open again"))
                                .expect(202),
                        "approve")
                .expect(200);
        JsonNode possible = sandbox.withdraw(holder, "3.00", "channel", "manual", "review", true);
        sandbox.act(sandbox.service, possible, "cancel").expect(200);
        assertThat(sandbox.findings())
                .noneMatch(finding -> finding.startsWith("Bank account " + holder.bankAccount() + ":")
                        || finding.startsWith("Review " + fields(asked, "review_id")));
    }
}
