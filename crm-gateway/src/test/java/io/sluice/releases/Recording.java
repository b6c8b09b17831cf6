package io.sluice.releases;

import static io.sluice.sandbox.Api.body;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A release's demo, with notes of what was asked of it for the upgrade test to come back to. */
final class Recording extends Sandbox {
    final Map<String, Map<String, Object>> stories = new LinkedHashMap<>();
    final List<Map<String, Object>> requests = new ArrayList<>();

    Recording(Path folder) throws IOException {
        super(folder);
    }

    void note(String story, Object... namesAndValues) {
        stories.merge(story, body(namesAndValues), (known, more) -> Api.with(known, namesAndValues));
    }

    /** A customer who is named after their story. The number's ending chooses what the bank does. */
    Holder customer(String story, String channel, String ending, String funds) {
        String account = account(story);
        var registration =
                body("user_id", story, "channel", channel, "number", "77665544" + ending, "holder_name", "Holder");
        String bankAccount = id(service.post("/v1/bank-accounts", registration).expect(201));
        Rig.eventually(
                () -> viewer.get("/v1/bank-accounts/" + bankAccount).get("mandate"),
                mandate -> !mandate.asString().equals("pending"));
        if (funds != null) {
            create("/v1/deposits", arrival(account, funds, story + "-funds"));
        }
        note(story, "account", account, "bank_account", bankAccount);
        return new Holder(story, account, bankAccount);
    }

    /** Waits until the Procedure comes to rest. */
    JsonNode create(String path, Map<String, Object> request) {
        return send("service", path, nextKey(), request, "Prefer", "wait=20");
    }

    @Override
    public JsonNode start(String path, Map<String, Object> request) {
        return send("service", path, nextKey(), request);
    }

    /** An operator's request for some of a case's money. It waits for a supervisor. */
    JsonNode settle(String path, JsonNode found, String amount, Object... more) {
        var request = body("case_id", id(found), "amount", amount, "ccy", "HKD", "remark", "Checked");
        return send("operator1", path, nextKey(), Api.with(request, more), "Prefer", "wait=20");
    }

    JsonNode send(String person, String path, String key, Map<String, Object> request, String... more) {
        List<String> headers = new ArrayList<>(List.of(more));
        headers.addAll(List.of("Idempotency-Key", key));
        JsonNode made =
                as(person).post(path, request, headers.toArray(String[]::new)).expect(201);
        requests.add(body("by", person, "path", path, "key", key, "body", request, "id", id(made)));
        return made;
    }

    JsonNode approved(JsonNode request) {
        vote(supervisor1, request, "approve").expect(200);
        return request;
    }

    JsonNode upload(String channel, String... lines) {
        var file = new StringBuilder("date,reference,amount,currency,narrative\n");
        for (String line : lines) {
            file.append(now().toLocalDate()).append(',').append(line).append('\n');
        }
        String path = "/v1/reconciliations?channel=" + channel + "&date=" + now().toLocalDate();
        return operator1.post(path, file.toString(), "Prefer", "wait=30").expect(201);
    }

    JsonNode openCase(JsonNode procedure, String kind) {
        String path = "/v1/cases?state=open&kind=" + kind + "&procedure_id=" + id(procedure);
        return Rig.eventually(() -> viewer.list(path), found -> !found.isEmpty())
                .get(0);
    }

    void awaitAttention(JsonNode procedure) {
        advanceUntil(procedure, Duration.ofSeconds(20), now -> now.hasNonNull("attention"));
    }

    void bankEnds(JsonNode procedure, String outcome) {
        String path = "/sandbox/banks/%s/transfers/%s/resolve"
                .formatted(procedure.get("channel").asString(), reference(procedure));
        admin.post(path, body("outcome", outcome)).expect(200);
    }

    static String reference(JsonNode procedure) {
        return procedure.get("bank_ref_id").asString();
    }

    private String nextKey() {
        return "key-" + (requests.size() + 1);
    }
}
