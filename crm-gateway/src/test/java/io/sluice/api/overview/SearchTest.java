package io.sluice.api.overview;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Sandbox;
import io.sluice.testing.Rig;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What support is told on the phone: a name, an amount and the last four digits. */
class SearchTest {
    private final Sandbox sandbox = Sandbox.shared();

    @Test
    void aWithdrawalIsFoundByNameAmountOrLastFourDigitsAndByAllThree() {
        Sandbox.Holder holder = customer("Wan Suk Fong", "6071");
        String withdrawal = id(sandbox.withdraw(holder, "1607.15"));
        String other = id(sandbox.withdraw(customer("Wan Suk Fong", "6072"), "1607.15"));

        assertThat(matches("Wan Suk Fong"))
                .contains(
                        "accounts %s holder_name".formatted(holder.account()),
                        "procedures %s holder_name".formatted(withdrawal),
                        "procedures %s holder_name".formatted(other));
        for (String amount : List.of("1607.15", "1,607.150")) {
            assertThat(matches(amount))
                    .containsExactly("procedures " + other + " amount", "procedures " + withdrawal + " amount");
        }
        assertThat(matches("****6071"))
                .containsExactly(
                        "procedures " + withdrawal + " last_four",
                        "accounts " + holder.account() + " last_four",
                        "bank_accounts " + holder.bankAccount() + " last_four");
        String filters = "?holder_name=Wan+Suk+Fong&last_four=6071";
        assertThat(ids("/v1/procedures" + filters + "&amount=1607.15")).containsExactly(withdrawal);
        assertThat(ids("/v1/procedures?holder_name=Somebody+Else&last_four=6071"))
                .isEmpty();
        assertThat(ids("/v1/accounts" + filters)).containsExactly(holder.account());
        assertThat(ids("/v1/bank-accounts?last_four=6071")).containsExactly(holder.bankAccount());
        assertThat(sandbox.operator1
                        .send("GET", "/v1/procedures.csv" + filters, null)
                        .text())
                .hasLineCount(2);
        sandbox.viewer.send("GET", "/v1/procedures?last_four=607", null).refused(400, "invalid_request");
    }

    @Test
    void aNameThatManyShareIsPagedInOrder() {
        List<String> deposits = new ArrayList<>();
        for (int count = 0; count < 34; count++) {
            String account = account(UUID.randomUUID().toString(), "Yip Common Name");
            if (count % 16 == 0) {
                deposits.add(0, id(sandbox.report(new Sandbox.Holder(null, account, null), "1.00")));
            }
        }
        for (String time : List.of("", "&created_from=2020-01-01T00:00:00Z")) {
            String list = "/v1/procedures?holder_name=Yip+Common+Name&limit=2" + time;
            assertThat(ids(list)).isEqualTo(deposits.subList(0, 2));
            assertThat(ids(list + "&cursor="
                            + sandbox.viewer.get(list).get("next_cursor").asString()))
                    .isEqualTo(deposits.subList(2, 3));
        }
    }

    @Test
    void fourDigitsOpenNothingUnaskedEvenIfOneRecordHasThemAsItsOwn() {
        String reference = "6073";
        String procedure = id(sandbox.withdraw(customer("Lui Hoi Yan", "6074"), "1.00", "task_id", reference));
        assertThat(search(reference).get("certain").asBoolean()).isFalse();

        Sandbox.Holder holder = customer("Mok Chi Wai", reference);
        assertThat(matches(reference))
                .contains("procedures " + procedure + " reference", "accounts " + holder.account() + " last_four");
        assertThat(search(reference).get("certain").asBoolean()).isFalse();
        assertThat(matches("#" + procedure)).containsExactly("procedures " + procedure + " id");
        assertThat(search("#" + procedure).get("certain").asBoolean()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1234     | 1234 | 1234    | 1234
            １２３４ | 1234 | 1234    | 1234
            0042     |      |         | 0042
            '#1234'  | 1234 |         |
            1,234.50 |      | 1234.50 |
            12,34    |      |         |
            **** 1234|      |         | 1234
            """)
    void textIsReadInEveryWayThatFits(String text, Long id, BigDecimal amount, String lastFour) {
        assertThat(SearchText.of(text)).isEqualTo(new SearchText(text, id, amount, lastFour));
    }

    @Test
    void listsNameTheCustomerAsTheyAreNowCalled() {
        Sandbox.Holder holder = customer("Kwok Man Ho", "6075");
        String payee = account(UUID.randomUUID().toString(), "Tsui Trading");
        JsonNode withdrawal = sandbox.withdraw(holder, "5.00", "review", true);
        sandbox.service.create(
                "/v1/transfers",
                body("from_account_id", holder.account(), "to_account_id", payee, "amount", "1.00", "ccy", "HKD"));
        sandbox.service
                .send(
                        "PATCH",
                        "/v1/accounts/" + holder.account(),
                        body("holder_name", "Kwok Man Hou", "remark", "Spelling"))
                .expect(200);

        List<JsonNode> procedures = sandbox.viewer.list("/v1/procedures?account_id=" + holder.account());
        assertThat(procedures)
                .extracting(one -> one.get("holder_name").asString())
                .containsOnly("Kwok Man Hou");
        assertThat(procedures.get(0).get("to_holder_name").asString()).isEqualTo("Tsui Trading");
        assertThat(sandbox.viewer
                        .list("/v1/reviews?procedure_id=" + id(withdrawal))
                        .get(0)
                        .get("holder_name")
                        .asString())
                .isEqualTo("Kwok Man Hou");
        assertThat(withdrawal.get("holder_name").isNull()).isTrue();
        sandbox.act(sandbox.service, withdrawal, "cancel").expect(200);

        JsonNode rule = sandbox.admin
                .post(
                        "/v1/split-rules",
                        body("name", "Named", "shares", List.of(body("account_id", payee, "percent", "100"))))
                .expect(202);
        assertThat(sandbox.viewer
                        .get("/v1/split-rules/" + id(rule))
                        .at("/shares/0/holder_name")
                        .asString())
                .isEqualTo("Tsui Trading");
        sandbox.vote(sandbox.admin, rule, "withdraw").expect(200);
    }

    private Sandbox.Holder customer(String name, String lastFour) {
        String user = UUID.randomUUID().toString();
        String account = account(user, name);
        String bankAccount = id(sandbox.service
                .post(
                        "/v1/bank-accounts",
                        body(
                                "user_id",
                                user,
                                "channel",
                                "airstar",
                                "number",
                                "55443322" + lastFour,
                                "holder_name",
                                name))
                .expect(201));
        Rig.eventually(
                () -> sandbox.viewer
                        .get("/v1/bank-accounts/" + bankAccount)
                        .get("mandate")
                        .asString(),
                "open"::equals);
        var holder = new Sandbox.Holder(user, account, bankAccount);
        sandbox.report(holder, "2000.00");
        return holder;
    }

    private String account(String user, String name) {
        return id(sandbox.service
                .post(
                        "/v1/accounts",
                        body("user_id", user, "trade_acc_id", user, "market", "HK", "ccy", "HKD", "holder_name", name))
                .expect(201));
    }

    private JsonNode search(String text) {
        return sandbox.viewer.get("/v1/search?q=" + URLEncoder.encode(text, UTF_8));
    }

    private List<String> matches(String text) {
        return search(text)
                .get("matches")
                .valueStream()
                .map(match -> match.get("kind").asString() + " " + id(match) + " "
                        + match.get("by").asString())
                .toList();
    }

    private List<String> ids(String path) {
        return sandbox.viewer.list(path).stream().map(Sandbox::id).toList();
    }
}
