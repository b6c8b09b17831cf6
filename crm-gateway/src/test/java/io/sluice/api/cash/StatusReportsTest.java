package io.sluice.api.cash;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class StatusReportsTest extends FileSteps {
    @BeforeAll
    static void start() throws IOException {
        start(20);
    }

    @ParameterizedTest(name = "{0} / {1} / {2}: {3}")
    @CsvSource(delimiter = '|', emptyValue = "", textBlock = """
            ACSC      | ''        | ''        | paid: paid paid
            ''        | ACCC      | RJCT AC04 | partly_paid: rejected paid
            RJCT FF01 | ''        | ''        | rejected: rejected rejected
            ACTC      | CANC      | ACSC      | partly_paid: paid rejected
            RJCT      | ACSP      | ''        | at_bank: pending pending
            PART      | PART      | RJCT AC04 | at_bank: rejected pending
            ACSC      | ''        | PDNG      | at_bank: pending paid
            ''        | ''        | WHAT      | at_bank: pending pending
            RJCT DU01 | ''        | RJCT      | at_bank: pending pending
            ''        | RJCT DU02 | ''        | at_bank: pending pending
            ''        | ''        | RJCT AM05 | at_bank: pending pending
            """)
    void theMostSpecificLevelHoldsAndADuplicateGivesNothingBack(
            String ofFile, String ofBlock, String ofFirst, String expected) {
        JsonNode file = file("10.00", "20.00");

        report(sandbox.service, file, ofFile, block(file, ofBlock, ofFirst)).expect(201);

        assertThat(states(file)).isEqualTo(expected);
        assertThat(cases("")).isEmpty();
        sandbox.operator1
                .send("GET", "/v1/payment-files/" + id(file) + "/pain.001.001.09.xml", null)
                .refused(409, "illegal_transition");
    }

    @Test
    void whatAPersonsReportGivesBackWaitsForOneApproval() {
        JsonNode file = file("10.00", "20.00", "30.00");
        String blocks = block(file, "", "RJCT AC04", "RJCT AC04", "ACSC");

        JsonNode receipt = report(sandbox.supervisor1, file, "", blocks).expect(201);

        assertThat(states(file)).isEqualTo("at_bank: pending pending paid");
        assertThat(report(sandbox.operator1, file, "", blocks).expect(200)).isEqualTo(receipt);
        sandbox.act(sandbox.operator1, withdrawal(file, 0), "transfer_done", "transfer_ref_id", "B1")
                .refused(409, "illegal_transition");
        sandbox.vote(sandbox.supervisor1, receipt, "approve").refused(403, "forbidden");
        sandbox.vote(sandbox.supervisor2, receipt, "approve").expect(200);
        assertThat(states(file)).isEqualTo("partly_paid: rejected rejected paid");
        assertThat(withdrawal(file, 0).toString()).contains("RJCT AC04: About ****1234", "bank_refused");
        assertThat(sandbox.balance(holder)).isEqualTo("970.00/0.00/0.00");
    }

    @Test
    void aReportThatIsTurnedDownGivesNothingBack() {
        JsonNode file = file("10.00");

        sandbox.vote(
                        sandbox.supervisor1,
                        report(sandbox.operator1, file, "RJCT", "").expect(201),
                        "reject")
                .expect(200);

        assertThat(sandbox.balance(holder)).isEqualTo("990.00/0.00/10.00");
        act(file, "paid").expect(200);
        assertThat(states(file)).isEqualTo("paid: paid");
    }

    @Test
    void aLateReportChangesNothingAndAContradictionIsAnExposure() {
        JsonNode file = file("10.00", "20.00");
        report(sandbox.service, file, "", block(file, "", "ACSC", "RJCT")).expect(201);
        report(sandbox.service, file, "ACTC", block(file, "", "PDNG", "ACSP")).expect(201);
        assertThat(cases("")).isEmpty();

        report(sandbox.service, file, "", block(file, "", "RJCT", "ACSC")).expect(201);

        assertThat(states(file)).isEqualTo("partly_paid: paid rejected");
        assertThat(openCases()).containsExactly("bank_contradiction", "bank_contradiction");
    }

    @Test
    void aReferenceThatCannotBePlacedKeepsTheWiderRejectionFromTheOthers() {
        JsonNode file = file("10.00");

        JsonNode receipt = report(
                        sandbox.service, file, "RJCT", block(file, "", "ACSC").replace(reference(file, 0), "GARBLED"))
                .expect(201);

        assertThat(receipt.get("unknown").toString()).isEqualTo("[\"GARBLED\"]");
        assertThat(states(file)).isEqualTo("at_bank: pending");
        assertThat(openCases()).containsExactly("unmatched_report");
    }

    @Test
    void aBadFileIsRefusedWhole() {
        JsonNode file = file("10.00");

        assertThat(report(sandbox.service, file, "ACSC", "<Cut").text()).contains("cut off or not well-formed");
        assertThat(sandbox.service
                        .post("/v1/status-reports?channel=" + channel, "date,amount".getBytes(UTF_8))
                        .text())
                .contains("not an ISO 20022 pain.002");
        report(sandbox.viewer, file, "ACSC", "").refused(403, "forbidden");
        assertThat(states(file)).isEqualTo("created: pending");
    }

    @Test
    void anOperatorSettlesAFileInTwoStepsAndOneApproval() {
        JsonNode file = file("10.00", "20.00", "30.00");

        act(file, "paid", "except", List.of("1")).refused(422, "invalid_request");
        act(file, "paid", "except", List.of(id(withdrawal(file, 1)), id(withdrawal(file, 2))))
                .expect(200);
        JsonNode asked = act(file, "rejected").expect(202);

        assertThat(act(file, "rejected").expect(202)).isEqualTo(asked);
        act(file, "paid").refused(409, "illegal_transition");
        report(sandbox.operator1, file, "ACSC", "").refused(409, "illegal_transition");
        sandbox.vote(sandbox.operator2, asked, "approve").refused(403, "forbidden");
        sandbox.vote(sandbox.supervisor1, asked, "approve").expect(200);
        assertThat(states(file)).isEqualTo("partly_paid: paid rejected rejected");
        assertThat(sandbox.balance(holder)).isEqualTo("990.00/0.00/0.00");
    }

    @Test
    void aRejectionIsNotApprovedOnceTheBankHasPaid() {
        JsonNode file = file("10.00", "20.00");
        JsonNode asked = act(file, "rejected").expect(202);
        report(sandbox.service, file, "", block(file, "", "ACSC")).expect(201);

        sandbox.vote(sandbox.supervisor1, asked, "approve").refused(409, "illegal_transition");

        assertThat(states(file)).isEqualTo("at_bank: paid pending");
    }

    @Test
    void aFileGetsOneCaseWhenItsStatementIsOverdueAndItsPaymentsGetNone() {
        JsonNode file = file("10.00", "20.00");

        nextDayAt(12);
        Rig.eventually(this::openCases, open -> !open.isEmpty());

        assertThat(cases("")).containsExactly("payment_file");
        act(file, "paid").expect(200);
        sandbox.advance(Duration.ofSeconds(10));
        Rig.eventually(this::openCases, List::isEmpty);
    }

    private static Api.Reply act(JsonNode file, String action, Object... more) {
        return sandbox.operator1.post(
                "/v1/payment-files/" + id(file) + "/actions/" + action,
                Api.with(body("remark", "Seen at the bank"), more));
    }
}
