package io.sluice.api.reconciliation;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Someone marks a withdrawal as paid, and the statement does not show it. Its case is then not theirs to close. */
class OwnCasesTest extends StatementSteps {
    @BeforeAll
    static void open() throws IOException {
        start(List.of("resolved", "matched", "uploaded", "replaced", "early"));
    }

    @Test
    void whoeverMarkedItPaidCannotResolveItsCase() {
        JsonNode payment = markedPaidAndNotShown("resolved");
        String resolve = "/v1/cases/" + id(sandbox.cases(payment).get(0)) + "/actions/resolve";

        assertThat(sandbox.supervisor1.post(resolve, body("remark", "Paid")).text())
                .contains("You had a hand in");
        sandbox.supervisor2.post(resolve, body("remark", "Paid")).expect(200);
    }

    @Test
    void norCloseItByMatchingAnotherLine() {
        JsonNode payment = markedPaidAndNotShown("matched");
        String match = "/v1/differences/" + id(bankOnly("matched", "-3.00")) + "/actions/match";
        var request = body("procedure_id", id(payment), "remark", "Ours");

        sandbox.supervisor1.post(match, request).refused(403, "forbidden");
        assertThat(openCases("matched")).hasSize(2);

        sandbox.operator2.post(match, request).expect(200);
        awaitNoCases("matched");
    }

    @Test
    void norByUploadingAStatementThatShowsIt() {
        JsonNode payment = markedPaidAndNotShown("uploaded");
        String file = HEADER + line(ours(payment), "-3.00");

        upload("uploaded", today(), file);
        assertThat(reasons(payment)).containsExactly("own_upload");

        sandbox.operator2
                .post(
                        "/v1/reconciliations?channel=uploaded&date=" + today(),
                        file.getBytes(UTF_8),
                        "Content-Type",
                        "application/x-www-form-urlencoded",
                        "Prefer",
                        "wait=30")
                .expect(201);
        assertThat(reasons(payment)).isEmpty();
    }

    @Test
    void norByRetractingTheStatementThatLacksItFirst() {
        JsonNode payment = markedPaidAndNotShown("replaced");
        sandbox.viewer.list("/v1/reconciliations?channel=replaced").forEach(ExposureSteps::retract);
        String file = HEADER + line(ours(payment), "-3.00");

        upload("replaced", today(), file);
        assertThat(reasons(payment)).containsExactly("own_upload");

        ExposureSteps.resolve(sandbox.supervisor2, sandbox.cases(payment).get(0))
                .expect(200);
        upload("replaced", today(), file);
        assertThat(reasons(payment)).isEmpty();
    }

    @Test
    void norByUploadingOneBeforeTheBanksOwnComes() {
        JsonNode forged = startedByHand(holder, "early", "3.00");
        JsonNode real = startedByHand(holder, "early", "4.00");
        paid(forged, "TYPED1");
        paid(real, "TYPED2");
        var day = today();
        String truth = HEADER + line(ours(real), "-4.00");
        upload("early", day, truth + line(ours(forged), "-3.00"));
        assertThat(openCases("early")).isEmpty();

        nextDayAt(10, 0);
        sandbox.operator2
                .post(
                        "/v1/reconciliations?channel=early&date=" + day,
                        truth.getBytes(UTF_8),
                        "Content-Type",
                        "application/x-www-form-urlencoded",
                        "Prefer",
                        "wait=30")
                .expect(201);

        assertThat(reasons(forged)).containsExactly("own_upload");
        assertThat(reasons(real)).isEmpty();
    }

    /** Of its open cases. */
    private static List<String> reasons(JsonNode payment) {
        return sandbox.viewer.list("/v1/cases?state=open&procedure_id=" + id(payment)).stream()
                .map(found -> found.get("summary_code").asString())
                .toList();
    }

    private static JsonNode markedPaidAndNotShown(String channel) {
        JsonNode payment = startedByHand(holder, channel, "3.00");
        sandbox.act(sandbox.supervisor1, payment, "transfer_done", "transfer_ref_id", "TYPED")
                .expect(200);
        String file = HEADER + line("ANOTHER", "-3.00");
        var day = today();
        nextDayAt(10, 0);
        upload(channel, day, file);
        nextDayAt(10, 0);
        upload(channel, day.plusDays(1), HEADER);
        assertThat(sandbox.cases(payment)).hasSize(1);
        return payment;
    }
}
