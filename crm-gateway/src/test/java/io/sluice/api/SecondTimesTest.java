package io.sluice.api;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Api.with;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Sandbox;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Asking for something again either finds the first, or is refused. It never makes a second, and never drops a change. */
class SecondTimesTest {
    private final Sandbox sandbox = Sandbox.shared();
    private final String key = UUID.randomUUID().toString();

    @Test
    void quotesAreNoPartOfAKey() {
        Map<String, Object> request = sandbox.holder("manual", "1234", "100.00").amount("1.00");

        JsonNode first = sandbox.service
                .post("/v1/withdrawals", request, "Idempotency-Key", '"' + key + "\\\"\"")
                .expect(201);

        assertThat(id(sandbox.service
                        .post("/v1/withdrawals", request, "Idempotency-Key", key + '"')
                        .expect(200)))
                .isEqualTo(id(first));
    }

    @ParameterizedTest
    @CsvSource({
        "accounts, holder_name",
        "accounts, aliases",
        "accounts, credit_limit",
        "bank-accounts, holder_name",
        "bank-accounts, bank_code"
    })
    void registeringAgainWithOtherContentNamesTheField(String kind, String field) {
        Map<String, Object> first = kind.equals("accounts")
                ? body(
                        "user_id",
                        key,
                        "trade_acc_id",
                        key,
                        "market",
                        "HK",
                        "ccy",
                        "HKD",
                        "holder_name",
                        "Holder",
                        "aliases",
                        List.of("H"),
                        "credit_limit",
                        "5")
                : body(
                        "user_id",
                        key,
                        "channel",
                        "manual",
                        "number",
                        "12345678",
                        "holder_name",
                        "Holder",
                        "bank_code",
                        "004");
        sandbox.service.post("/v1/" + kind, first).expect(201);

        JsonNode refusal = sandbox.service
                .post("/v1/" + kind, with(first, field, field.equals("aliases") ? List.of() : "012"))
                .expect(409);

        assertThat(refusal.get("field").asString()).isEqualTo(field);
        sandbox.service.post("/v1/" + kind, first).expect(200);
    }

    @Test
    void aPolicyIsProposedOnce() {
        JsonNode policy = sandbox.admin.get("/v1/policy");
        Map<String, Object> proposal =
                body("currencies", policy.get("currencies"), "sla", policy.get("sla"), "remark", "Again");
        JsonNode first = sandbox.admin
                .send("PUT", "/v1/policy", proposal, "Idempotency-Key", key)
                .expect(202);
        sandbox.vote(sandbox.supervisor1, first, "approve").expect(200);

        assertThat(sandbox.admin
                        .send("PUT", "/v1/policy", proposal, "Idempotency-Key", key)
                        .expect(202))
                .isEqualTo(first);
        sandbox.admin
                .send("PUT", "/v1/policy", with(proposal, "currencies", Map.of()), "Idempotency-Key", key)
                .refused(422, "idempotency_key_reused");
    }

    @Test
    void aRuleAndEachOfItsVersionsAreProposedOnce() {
        Map<String, Object> rule =
                body("name", "Once", "shares", List.of(body("account_id", sandbox.account(key), "percent", "100")));
        String first = id(sandbox.admin
                .post("/v1/split-rules", rule, "Idempotency-Key", key)
                .expect(202));
        String versions = "/v1/split-rules/" + first + "/versions";

        assertThat(id(sandbox.admin
                        .post("/v1/split-rules", rule, "Idempotency-Key", key)
                        .expect(202)))
                .isEqualTo(first);
        sandbox.admin.post(versions, rule, "Idempotency-Key", key).refused(422, "idempotency_key_reused");
        sandbox.admin.post(versions, rule, "Idempotency-Key", key + 2).expect(202);
        assertThat(sandbox.admin
                        .post(versions, rule, "Idempotency-Key", key + 2)
                        .expect(202)
                        .get("versions"))
                .hasSize(2);
    }

    @Test
    void removingFromTheBlacklistNamesOneEntry() {
        Function<String, Map<String, Object>> number =
                value -> body("kind", "bank_account", "value", value, "remark", "Fraud");
        String one = id(sandbox.admin
                .post("/v1/blacklist/add", number.apply("10005151"))
                .expect(200));
        String alike = id(sandbox.admin
                .post("/v1/blacklist/add", number.apply("20005151"))
                .expect(200));
        List<JsonNode> history = sandbox.viewer.list("/v1/settings/blacklist/history");

        sandbox.admin.post("/v1/blacklist/remove", number.apply("30005151")).refused(404, "not_found");
        sandbox.admin.post("/v1/blacklist/add", number.apply("10005151")).expect(200);
        assertThat(sandbox.viewer.list("/v1/settings/blacklist/history")).isEqualTo(history);

        sandbox.admin
                .post("/v1/blacklist/remove", body("id", one, "remark", "Cleared"))
                .expect(200);
        sandbox.admin
                .post("/v1/blacklist/remove", body("id", one, "remark", "Cleared"))
                .refused(404, "not_found");
        assertThat(sandbox.viewer.list("/v1/blacklist"))
                .extracting(Sandbox::id)
                .contains(alike)
                .doesNotContain(one);
        sandbox.admin.post("/v1/blacklist/remove", number.apply("2000-5151")).expect(200);
    }

    @Test
    void aSecondSuspensionIsRecordedWithWhoMadeIt() {
        String path = "/v1/accounts/" + sandbox.account(key);
        sandbox.supervisor1
                .post(path + "/actions/suspend", body("remark", "Fraud"))
                .expect(200);
        sandbox.supervisor2
                .post(path + "/actions/suspend", body("remark", "Court order"))
                .expect(200);

        assertThat(sandbox.viewer.list(path + "/history"))
                .map(line -> Stream.of("action", "operator", "operator_name", "remark")
                        .map(field -> line.path(field).asString(""))
                        .collect(Collectors.joining("|")))
                .containsExactly(
                        "opened|service||",
                        "suspended|supervisor1|First supervisor|Fraud",
                        "suspended|supervisor2|Second supervisor|Court order");
    }
}
