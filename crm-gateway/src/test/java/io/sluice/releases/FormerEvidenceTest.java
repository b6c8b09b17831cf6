package io.sluice.releases;

import static io.sluice.sandbox.Api.body;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.demo.Demo;
import io.sluice.sandbox.Sandbox;
import io.sluice.testing.Rig;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What 0.1.0 did not keep: the ids of a line that it adjusted, and a provider's list. */
class FormerEvidenceTest {
    private static final String MISMATCH = "00000000-0000-3000-8000-000000000001";

    /**
     * Two stories that the recording lacks, made from its rows. Line 3002 was adjusted to account 92, and nobody has
     * reported it. Split 49 has a {@code split_mismatch}, in which 100.00 went back to its payer, account 35.
     */
    private static final String STORIES = """
            UPDATE statement_line SET procedure_id = NULL, reference = 'CREDIT2', narrative = 'Order AB-12345' WHERE id = 3002;
            INSERT INTO operations_case (id, number, revision, procedure_id, open, kind, priority, body) OVERRIDING SYSTEM VALUE
            SELECT '%1$s', 9000, 1, 49, true, 'split_mismatch', 'P1', (body::jsonb || '{"id": "%1$s", "finding": {
                "kind": "SPLIT_MISMATCH", "priority": "P1", "summary": "The lines differ.", "procedure_id": "49",
                "account_id": "35", "channel": "split_provider"}}')::text
            FROM operations_case WHERE procedure_id = 85 AND open;
            CREATE TEMP TABLE adjustment AS SELECT * FROM procedure WHERE id = 99;
            UPDATE adjustment SET id = 9000, account_id = 44, amount = 10000, details = '{"case_id": "%1$s", "remark": "Checked",
                "from": {"book": "available", "account_id": "44"}, "to": {"book": "available", "account_id": "35"}}';
            INSERT INTO procedure SELECT * FROM adjustment;
            DELETE FROM job WHERE subject = 'routine:check merchants'""".formatted(MISMATCH);

    @TempDir
    static Path folder;

    private static Demo demo;
    private static Sandbox sandbox;

    @BeforeAll
    static void upgrade() throws Exception {
        demo = new Release("0.1.0").upgrade(folder, database -> database.tamper(STORIES));
        sandbox = new Sandbox(folder);
        sandbox.advance(Duration.ofSeconds(11));
        Rig.eventually(() -> sandbox.database().number("SELECT count(*) FROM exposure_due"), due -> due == 0);
    }

    @AfterAll
    static void stop() {
        demo.close();
    }

    @Test
    void anAdjustedLineReservesItsIds() {
        for (String id : List.of("credit2", "AB-12345")) {
            sandbox.service
                    .post("/v1/deposits", Sandbox.arrival("92", "80.00", id, "channel", "hase"), "Idempotency-Key", id)
                    .refused(409, "duplicate_business_key");
        }
    }

    @Test
    void nobodyIsSuspendedOverAMismatchUntilTheProvidersListIsBack() {
        sandbox.supervisor2
                .post("/v1/cases/" + MISMATCH + "/actions/resolve", body("remark", "Adjusted"))
                .expect(200);
        assertThat(payersStatus()).isEqualTo("active");

        // The list has the split as it was ordered, so the adjustment was wrong.
        sandbox.operator1.post("/v1/merchant-checks?date=2026-03-02", null).expect(200);
        assertThat(sandbox.viewer.get("/v1/cases/" + MISMATCH).get("amount").asString())
                .isEqualTo("100.00");
        assertThat(payersStatus()).isEqualTo("suspended");
    }

    private static String payersStatus() {
        return sandbox.viewer.get("/v1/accounts/35").get("status").asString();
    }
}
