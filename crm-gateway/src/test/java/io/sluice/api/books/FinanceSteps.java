package io.sluice.api.books;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Steps for tests of the books. In the shared demo each takes a currency that no other test moves, so its sums are its own. */
abstract class FinanceSteps {
    final Sandbox sandbox = Sandbox.shared();
    final String ccy;

    FinanceSteps(String ccy) {
        this.ccy = ccy;
    }

    String account(String creditLimit) {
        String user = UUID.randomUUID().toString();
        return id(sandbox.service
                .post(
                        "/v1/accounts",
                        body(
                                "user_id",
                                user,
                                "trade_acc_id",
                                user,
                                "market",
                                "HK",
                                "ccy",
                                ccy,
                                "holder_name",
                                "Holder",
                                "credit_limit",
                                creditLimit))
                .expect(201));
    }

    /** These currencies have no thresholds, so a deposit may be reviewed. */
    JsonNode arrive(String account, String amount, String channel) {
        return sandbox.service.create(
                "/v1/deposits",
                Sandbox.arrival(account, amount, UUID.randomUUID().toString(), "ccy", ccy, "channel", channel));
    }

    JsonNode deposit(String account, String amount, String channel) {
        return approved(arrive(account, amount, channel));
    }

    JsonNode transfer(String from, String to, String amount, Object... more) {
        return approved(sandbox.service.create(
                "/v1/transfers",
                Api.with(body("from_account_id", from, "to_account_id", to, "amount", amount, "ccy", ccy), more)));
    }

    JsonNode approved(JsonNode procedure) {
        for (Api supervisor : List.of(sandbox.supervisor1, sandbox.supervisor2)) {
            JsonNode now = sandbox.reread(procedure);
            if (now.hasNonNull("review_id")) {
                sandbox.vote(supervisor, now, "approve").expect(200);
            }
        }
        return sandbox.reread(procedure);
    }

    LocalDate today() {
        return sandbox.now().toLocalDate();
    }

    void nextMorning() {
        sandbox.moveTo(sandbox.now().plusDays(1).withHour(10));
    }

    JsonNode own(List<JsonNode> rows) {
        return rows.stream()
                .filter(row -> row.get("ccy").asString().equals(ccy))
                .findFirst()
                .orElseThrow();
    }

    static String fields(JsonNode row, String... names) {
        return Stream.of(names).map(name -> row.at("/" + name).asString()).collect(Collectors.joining(" "));
    }

    List<String> csv(String path) {
        Api.Reply reply = sandbox.operator1.send("GET", path, null);
        assertThat(reply.status()).as(reply.text()).isEqualTo(200);
        return reply.text().substring(1).lines().toList();
    }
}
