package io.sluice.api;

import static io.sluice.sandbox.Api.body;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class BadInputTest {
    private final Sandbox sandbox = Sandbox.shared();
    private final Sandbox.Holder holder = sandbox.holder("airstar", "1234", "1000.00");

    /** Each row replaces or adds one field, as raw JSON. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            withdrawals | amount          | "10.999"
            withdrawals | amount          | 10.999
            withdrawals | amount          | "0.00"
            withdrawals | amount          | "-1.00"
            withdrawals | amount          | "1e2"
            withdrawals | amount          | "1,000.00"
            withdrawals | amount          | "10000000000000.01"
            withdrawals | amount          | 1e999999999
            withdrawals | amount          | 1e99999999999
            withdrawals | amount          | null
            withdrawals | amount          | true
            withdrawals | amount          | {"value": 1}
            withdrawals | fee             | "-1"
            withdrawals | ccy             | "USD"
            withdrawals | ccy             | "hkd"
            withdrawals | ccy             | 344
            withdrawals | account_id      | "999999999"
            withdrawals | account_id      | "99999999999999999999"
            withdrawals | account_id      | ["1"]
            withdrawals | bank_account_id | "3"
            withdrawals | channel         | "nowhere"
            withdrawals | task_id         | ""
            withdrawals | task_id         | "nul\\u0000"
            withdrawals | task_id         | "half\\ud800"
            withdrawals | task_id         | "two\\nlines"
            withdrawals | review          | "yes"
            withdrawals | review          | 1
            withdrawals | review          | " "
            withdrawals | operator        | "someone else"
            deposits    | transaction_id  | null
            deposits    | deposit_type    | 6
            deposits    | hold_type       | "EXCHANGE"
            deposits    | apply_id        | "short"
            deposits    | value_date      | "2027-02-30"
            deposits    | expected_amount | "1.001"
            """)
    void aBadFieldIsNamedAndMovesNothing(String kind, String field, String json) {
        Map<String, Object> request = kind.equals("withdrawals")
                ? holder.amount("10.00", field, "RAW")
                : holder.amount(
                        "10.00",
                        "bank_account_id",
                        null,
                        "channel",
                        "manual",
                        "transaction_id",
                        holder.userId(),
                        field,
                        "RAW");

        Api.Reply reply =
                post("/v1/" + kind, Api.JSON.writeValueAsString(request).replace("\"RAW\"", json));

        assertThat(reply.status()).as(reply.text()).isIn(400, 422);
        assertThat(reply.json().get("code").asString()).isEqualTo("invalid_request");
        assertThat(reply.json().path("field").asString()).isEqualTo(field);
        assertThat(reply.json().get("detail").asString()).startsWith(field);
        assertThat(sandbox.balance(holder)).isEqualTo("1000.00/0.00/0.00");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " ",
                "null",
                "[]",
                "[{}]",
                "\"text\"",
                "7",
                "{",
                "{'a': 1}",
                "{} {}",
                "{\"ccy\": \"HKD\", \"ccy\": \"USD\"}"
            })
    void aBodyThatIsNotOneObjectIsRefused(String text) {
        post("/v1/withdrawals", text).refused(400, "invalid_request");
    }

    @Test
    void bytesThatAreNotUtf8AreRefused() {
        post("/v1/withdrawals", "{\"task_id\": \"é\"}".getBytes(StandardCharsets.ISO_8859_1))
                .refused(400, "invalid_request");
    }

    @Test
    void sizeAndNestingHaveLimits() {
        post("/v1/withdrawals", holder.amount("1.00", "task_id", "x".repeat(1 << 20)))
                .refused(413, "too_large");
        post("/v1/withdrawals", holder.amount("1.00", "task_id", "x".repeat(256)))
                .refused(422, "invalid_request");
        post("/v1/reviews", "{\"payload\": " + "[".repeat(5000)).refused(400, "invalid_request");
    }

    @Test
    void exactNumbersAndAnyUnicodeAreTakenAsTheyAre() {
        String task = "😀".repeat(200) + "'; DROP TABLE flow; -- \\ {\"} \u001b";

        JsonNode created = post(
                        "/v1/withdrawals", holder.amount("", "amount", new BigDecimal("10.99"), "task_id", task))
                .expect(201);

        assertThat(sandbox.reread(created).get("amount").asString()).isEqualTo("10.99");
        assertThat(sandbox.viewer.list("/v1/procedures?reference=" + URLEncoder.encode(task, UTF_8)))
                .singleElement()
                .matches(found -> found.get("task_id").asString().equals(task));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /v1/procedures?limit=0                    | limit
            /v1/procedures?limit=1001                 | limit
            /v1/procedures?cursor=abc                 | cursor
            /v1/procedures?status=done                | status
            /v1/procedures?status=new&status=pending  | status
            /v1/procedures?user=1                     | user
            /v1/procedures?user_id=%00                | user_id
            /v1/procedures?amount=1e9                 | amount
            /v1/procedures?created_from=yesterday     | created_from
            /v1/procedures?created_to=%2B999999-01-01T00:00:00Z | created_to
            /v1/cases?state=maybe                     | state
            /v1/reviews?kind=other                    | kind
            /v1/events?after=latest                   | after
            /v1/events?token=secret                   | token
            """)
    void aBadQueryIsNamed(String path, String field) {
        Api.Reply reply = sandbox.viewer.send("GET", path, null);

        reply.refused(400, "invalid_request");
        assertThat(reply.json().get("field").asString()).isEqualTo(field);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "procedures/999999999",
                "procedures/abc/flows",
                "accounts/-1",
                "accounts/%00",
                "reviews/1",
                "cases/x",
                "nothing"
            })
    void whatDoesNotExistIsNotFound(String path) {
        sandbox.viewer.send("GET", "/v1/" + path, null).refused(404, "not_found");
    }

    @Test
    void headersAndMethodsGetProblemsToo() {
        sandbox.service.post("/v1/withdrawals", holder.amount("1.00")).refused(400, "invalid_request");
        sandbox.service
                .post("/v1/accounts", "a=b", "Content-Type", "text/plain")
                .refused(415, "invalid_request");
        sandbox.service.post("/v1/accounts", "{}", "Content-Type", "nonsense").refused(415, "invalid_request");
        sandbox.service.send("DELETE", "/v1/accounts", null).refused(405, "invalid_request");
    }

    @Test
    void aRefusedAccountNumberIsNotQuoted() {
        Api.Reply reply = sandbox.service.post(
                "/v1/bank-accounts",
                body("user_id", "u", "channel", "manual", "number", 123_456_789_012L, "holder_name", "Holder"));

        reply.refused(400, "invalid_request");
        assertThat(reply.text()).doesNotContain("123456");
    }

    @Test
    void clientsThatDisconnectLeakNothing() throws IOException {
        URI url = URI.create(sandbox.ready.url());
        for (int n = 0; n < 60; n++) {
            String json = Api.JSON.writeValueAsString(holder.amount("1.00"));
            String head = """
                    %s HTTP/1.1\r
                    Host: x\r
                    Authorization: Bearer %s\r
                    Idempotency-Key: %s-%d\r
                    Prefer: wait=30\r
                    Content-Type: application/json\r
                    Content-Length: %d\r
                    \r
                    """;
            String target = List.of(
                            "POST /v1/withdrawals",
                            "POST /v1/withdrawals",
                            "GET /v1/procedures",
                            "GET /v1/events?after=0")
                    .get(n % 4);
            try (var socket = new Socket(url.getHost(), url.getPort())) {
                String request =
                        head.formatted(target, sandbox.service.token(), holder.userId(), n, json.length()) + json;
                socket.getOutputStream()
                        .write(request.substring(0, request.length() - (n % 4 == 1 ? 9 : 0))
                                .getBytes(UTF_8));
            }
        }

        assertThat(Sandbox.state(sandbox.withdraw(holder, "1.00"))).isEqualTo("end_ok/transfer_done");
        Rig.eventually(
                () -> sandbox.viewer
                        .send("GET", "/actuator/prometheus", null, "Accept", "text/plain")
                        .text(),
                metrics -> Stream.of(
                                "sluice_engine_queued 0.0",
                                "sluice_workers_busy{pool=\"readers\"} 0.0",
                                "sluice_event_clients 0.0")
                        .allMatch(metrics::contains));
        Rig.eventually(() -> sandbox.balance(holder), balance -> balance.endsWith("/0.00/0.00"));
        assertThat(sandbox.findings()).isEmpty();
    }

    private Api.Reply post(String path, Object request) {
        return sandbox.service.post(
                path, request, "Idempotency-Key", UUID.randomUUID().toString());
    }
}
