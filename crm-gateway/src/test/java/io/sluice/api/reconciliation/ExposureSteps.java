package io.sluice.api.reconciliation;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads and works exposures' cases through the API. */
abstract class ExposureSteps extends StatementSteps {
    static Holder customer() {
        return sandbox.holder("manual", "2222", "1000.00");
    }

    static JsonNode only(String channel) {
        assertThat(openCases(channel)).hasSize(1);
        return openCases(channel).get(0);
    }

    /** As {@code bank booked open}. */
    static String figures(JsonNode found) {
        return Stream.of("bank_amount", "booked_amount", "open_amount")
                .map(name -> found.get(name).asString())
                .collect(Collectors.joining(" "));
    }

    static String offer(JsonNode found) {
        JsonNode offer = found.get("correction");
        return "%s from %s to %s"
                .formatted(
                        offer.get("amount").asString(),
                        offer.get("from").asString(),
                        offer.get("to").asString());
    }

    static String status(Holder customer) {
        return sandbox.viewer
                .get("/v1/accounts/" + customer.account())
                .get("status")
                .asString();
    }

    static Api.Reply resolve(Api who, JsonNode found) {
        return who.post("/v1/cases/" + id(found) + "/actions/resolve", body("remark", "Looked into it"));
    }

    static Api.Reply correct(JsonNode found, String from, String to, String amount) {
        return sandbox.operator1.post(
                "/v1/adjustments",
                body("case_id", id(found), "from", from, "to", to, "amount", amount, "ccy", "HKD", "remark", "Checked"),
                "Idempotency-Key",
                UUID.randomUUID().toString());
    }

    static void retract(JsonNode run) {
        sandbox.supervisor1
                .post("/v1/reconciliations/" + id(run) + "/actions/retract", body("remark", "Wrong"))
                .expect(200);
    }

    static JsonNode caseOf(JsonNode difference) {
        return sandbox.viewer.get("/v1/cases/" + difference.get("case_id").asString());
    }

    static Api.Reply match(JsonNode difference, JsonNode procedure) {
        return sandbox.operator2.post(
                "/v1/differences/" + id(difference) + "/actions/match",
                body("procedure_id", id(procedure), "remark", "The same"));
    }

    static Api.Reply bookDeposit(JsonNode difference, Holder customer) {
        return sandbox.operator1.post(
                "/v1/differences/" + id(difference) + "/actions/book_deposit",
                body("account_id", customer.account(), "remark", "Theirs"),
                "Idempotency-Key",
                UUID.randomUUID().toString());
    }

    static Api.Reply report(Holder customer, String channel, String reference, String amount) {
        return sandbox.service.post(
                "/v1/deposits",
                Sandbox.arrival(customer.account(), amount, reference, "channel", channel),
                "Idempotency-Key",
                UUID.randomUUID().toString());
    }

    static void reactivate(Holder customer) {
        sandbox.supervisor1
                .post("/v1/accounts/" + customer.account() + "/actions/reactivate", body("remark", "Put right"))
                .expect(200);
    }
}
