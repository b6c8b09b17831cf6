package io.sluice.api;

import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ReadingTest {
    private final Sandbox sandbox = Sandbox.shared();
    private final Sandbox.Holder holder = sandbox.holder("airstar", "1234", "1000.00");

    @Test
    void flowsAndPostingsTellAWithdrawalsStory() {
        String path = "/v1/procedures/" + id(sandbox.withdraw(holder, "100.00", "fee", "2.50"));

        assertThat(lines(path + "/flows", "version", "to_status", "to_ext_status", "operator"))
                .containsExactly(
                        "1 new freeze service",
                        "2 new waiting system",
                        "3 new  system",
                        "4 pending deduct_done system",
                        "5 pending transfer_auto system",
                        "6 end_ok transfer_done system");
        assertThat(lines(path + "/postings", "from", "to", "amount"))
                .containsExactly(
                        "available frozen 102.50",
                        "frozen in_transit 102.50",
                        "in_transit bank:airstar 100.00",
                        "in_transit fees 2.50");
        assertThat(lines(
                        "/v1/accounts/" + holder.account() + "/entries", "balance_before/total", "balance_after/total"))
                .containsExactly(
                        "900.00 897.50", "1000.00 900.00", "1000.00 1000.00", "1000.00 1000.00", "0.00 1000.00");
    }

    @Test
    void eachFilterFindsWhatItShould() {
        JsonNode paid = sandbox.withdraw(holder, "12.34", "task_id", holder.userId(), "approval_ref", "APR-1");
        JsonNode rejected = sandbox.withdraw(holder, "5000.00");
        String mine = "/v1/procedures?user_id=" + holder.userId();

        for (String filter : List.of(
                "status=end_ok&biz_type=cash_withdraw",
                "ext_status=transfer_done",
                "amount=12.340",
                "reference=APR-1",
                "reference=" + holder.userId(),
                "reference=" + paid.get("bank_ref_id").asString(),
                "reference=" + paid.get("transfer_ref_id").asString())) {
            assertThat(lines(mine + "&" + filter, "id")).as(filter).containsExactly(id(paid));
        }
        assertThat(lines(mine + "&ext_status=", "id")).containsExactly(id(rejected));
        assertThat(lines(mine + "&channel=airstar", "id")).containsExactly(id(rejected), id(paid));
        assertThat(lines(mine + "&created_from=" + paid.get("created_at").asString(), "id"))
                .containsExactly(id(rejected), id(paid));
        assertThat(lines(mine + "&created_to=" + paid.get("created_at").asString(), "biz_type"))
                .containsExactly("cash_deposit");
        assertThat(lines(mine + "&attention=any", "id")).isEmpty();
    }

    @Test
    void aSearchOfAllAccountsFindsWhatIsAtTheBankAndWhatIsNot() {
        JsonNode paid = sandbox.withdraw(holder, "31.41");
        JsonNode atBank = sandbox.start(
                "/v1/withdrawals", sandbox.holder("airstar", "0003", "100.00").amount("31.41"));
        for (String filter : List.of(
                "amount=31.41",
                "amount=31.41&channel=airstar&biz_type=cash_withdraw",
                "amount=31.41&created_from=" + paid.get("created_at").asString())) {
            assertThat(lines("/v1/procedures?" + filter, "id")).as(filter).containsExactly(id(atBank), id(paid));
        }
        for (String filter : List.of("status=end_ok", "ext_status=transfer_done", "status=end_ok&attention=none")) {
            assertThat(lines("/v1/procedures?" + filter, "id"))
                    .as(filter)
                    .contains(id(paid))
                    .doesNotContain(id(atBank));
        }
        assertThat(lines("/v1/procedures?ext_status=deposit_ok", "biz_type")).containsOnly("cash_deposit");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/v1/procedures?account_id=%s&",
                "/v1/procedures?account_id=%s&created_from=2020-01-01T00:00:00Z&",
                "/v1/accounts/%s/entries?"
            })
    void pagingNeitherSkipsNorRepeatsWhileMoreArrive(String list) {
        IntStream.range(0, 6).forEach(n -> sandbox.withdraw(holder, "1.00"));
        String path = list.formatted(holder.account());
        List<JsonNode> all = sandbox.viewer.list(path + "limit=1000");

        List<JsonNode> paged = new ArrayList<>();
        for (String cursor = ""; cursor != null; sandbox.report(holder, "1.00")) {
            JsonNode page = sandbox.viewer.get(path + "limit=3" + cursor);
            page.get("data").forEach(paged::add);
            cursor = page.get("next_cursor").isNull()
                    ? null
                    : "&cursor=" + page.get("next_cursor").asString();
        }

        assertThat(paged).hasSizeGreaterThan(6).isEqualTo(all);
    }

    @Test
    void aNumberIsMaskedInAnswersAndEncryptedAtRest() {
        assertThat(sandbox.viewer
                        .get("/v1/bank-accounts/" + holder.bankAccount())
                        .get("number")
                        .asString())
                .isEqualTo("****1234");
        sandbox.withdraw(holder, "1.00");

        for (String table : sandbox.database().column("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")) {
            assertThat(sandbox.database()
                            .number("SELECT count(*) FROM " + table + " t WHERE t::text LIKE '%776655441234%'"))
                    .as(table)
                    .isZero();
        }
    }

    @Test
    void theOpenApiDocumentListsEveryFieldOfARealAnswer() {
        JsonNode document = new Api(sandbox.ready.url(), null).get("/v3/api-docs");

        for (JsonNode procedure : List.of(sandbox.withdraw(holder, "1.00"), sandbox.report(holder, "1.00"))) {
            assertThat(document.at("/components/schemas/Procedure/properties").propertyNames())
                    .containsAll(sandbox.reread(procedure).propertyNames());
        }
        assertThat(document.at("/components/schemas/NewWithdrawal/required")
                        .valueStream()
                        .map(JsonNode::asString))
                .containsExactlyInAnyOrder("account_id", "amount", "ccy", "bank_account_id");
    }

    private List<String> lines(String path, String... fields) {
        return sandbox.viewer.list(path).stream()
                .map(row -> Arrays.stream(fields)
                        .map(field -> row.at("/" + field).asString())
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
