package io.sluice.api.document;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Contract;
import io.sluice.sandbox.Sandbox;
import java.net.http.HttpHeaders;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Every other test checks its answers against the document. These check the document, and that check. */
class DocumentTest {
    private static final Set<String> CHOSEN_FROM_A_LIST =
            Set.of("status", "ext_status", "state", "kind", "action", "actions", "mode", "biz_type", "priority");

    /** History names its steps freely, a problem's status is a number, and a review's action is an object. */
    private static final Set<String> FREE = Set.of(
            "Problem.status",
            "BadRows.status",
            "Review.action",
            "HistoryEntry.action",
            "ReviewEvent.action",
            "CaseEvent.action",
            "MandateEvent.action",
            "DepositNoticeEvent.action",
            "ChannelEvent.action");

    private static final Sandbox SANDBOX = Sandbox.shared();
    private static final JsonNode DOCUMENT = new Api(SANDBOX.ready.url(), null).get("/v3/api-docs");

    /** Each schema's fields and each operation's parameters, as {@code owner.name}. */
    private final Map<String, JsonNode> places = new TreeMap<>();

    private final List<String> operations = new ArrayList<>();

    DocumentTest() {
        DOCUMENT.at("/components/schemas")
                .forEachEntry((name, schema) ->
                        schema.path("properties").forEachEntry((field, type) -> places.put(name + "." + field, type)));
        DOCUMENT.get("paths")
                .forEach(methods -> methods.forEach(operation -> {
                    String name = operation.get("operationId").asString();
                    operations.add(name);
                    operation
                            .path("parameters")
                            .forEach(parameter -> places.put(
                                    name + "." + parameter.get("name").asString(), parameter.get("schema")));
                }));
    }

    @Test
    void everyStateKindAndActionListsItsValues() {
        assertThat(places.keySet())
                .as("Give these allowableValues, or a place in Choices")
                .filteredOn(place -> CHOSEN_FROM_A_LIST.contains(place.substring(place.indexOf('.') + 1)))
                .filteredOn(place -> !FREE.contains(place))
                .filteredOn(place -> values(places.get(place)).isEmpty())
                .isEmpty();
        assertThat(values(places.get("changeMandate.action"))).containsExactly("open_mandate", "close_mandate");
        assertThat(values(places.get("Procedure.status"))).contains("end_ok", "pending");
        assertThat(values(places.get("act.action"))).contains("force", "cancel");
    }

    @Test
    void everyListOfChoicesIsUsedAndEveryOperationHasItsOwnName() {
        assertThat(Choices.ALL.stream()
                        .map(Choices::name)
                        .filter(name -> !DOCUMENT.at("/components/schemas").has(name)))
                .isEmpty();
        assertThat(operations).doesNotHaveDuplicates();
    }

    @Test
    void anAnswerThatDiffersFromTheDocumentInAnyWayIsNoticed() {
        JsonNode deposit = SANDBOX.report(SANDBOX.holder("manual", "1234", null), "1.00");

        assertThat(faults(201, "application/json", deposit, same -> {})).isEmpty();
        assertThat(faults(202, "application/json", deposit, same -> {}))
                .singleElement()
                .asString()
                .contains("status is not declared");
        assertThat(faults(201, "text/csv", deposit, same -> {}))
                .singleElement()
                .asString()
                .contains("content type");
        assertThat(faults(422, "application/problem+json", deposit, same -> {}))
                .anyMatch(fault -> fault.contains("$.code is missing"));
        assertThat(faults(201, "application/json", deposit, changed -> {
                    changed.remove(List.of("id", "reason"));
                    changed.putNull("amount")
                            .put("status", "end_okay")
                            .put("version", "1")
                            .put("colour", "red");
                    changed.withObjectProperty("voucher").putNull("channel");
                }))
                .extracting(fault -> fault.replaceAll(".*: \\$\\.(\\S+) .*", "$1"))
                .containsExactlyInAnyOrder("id", "reason", "amount", "status", "version", "colour", "voucher.channel");
    }

    private static List<String> faults(int status, String type, JsonNode answer, Consumer<ObjectNode> change) {
        var changed = (ObjectNode) answer.deepCopy();
        change.accept(changed);
        var headers = HttpHeaders.of(Map.of("Content-Type", List.of(type)), (name, value) -> true);
        return new Contract(DOCUMENT)
                .faults("POST", "/v1/deposits", new Api.Reply(status, headers, changed.toString()));
    }

    private static List<String> values(JsonNode schema) {
        JsonNode reference = schema.findValue("$ref");
        JsonNode resolved =
                reference == null ? schema : DOCUMENT.at(reference.asString().substring(1));
        return resolved.findPath("enum").valueStream().map(JsonNode::asString).toList();
    }
}
