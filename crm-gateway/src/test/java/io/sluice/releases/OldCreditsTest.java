package io.sluice.releases;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.demo.Demo;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.testing.Rig;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What 0.1.0 stored can be matched, once its channel is set to. */
class OldCreditsTest {
    @Test
    void anOldLineReachesAnOldAccountAfterOneApproval(@TempDir Path folder) throws Exception {
        Release release = Release.all().stream()
                .filter(one -> one.version().equals("0.1.0"))
                .findFirst()
                .orElseThrow();
        Demo demo = release.upgrade(folder, "--sluice.channels.hase.match-deposits=true");
        try (demo) {
            var sandbox = new Sandbox(folder);
            var holder = new Sandbox.Holder("demo", "1", "");
            // That release left no credit unbooked, so this is a copy of one that it had booked.
            sandbox.database().execute("""
                    INSERT INTO statement_line (reconciliation_id, amount, day, late, by_hand, channel, ccy, reference, counterparty, mark, ours)
                    SELECT reconciliation_id, 7700, day, late, false, channel, ccy, 'CREDIT2', 'DEMO, DEMO CUSTOMER', 1, ours
                    FROM statement_line WHERE id = 3002""");
            sandbox.service.create(
                    "/v1/deposit-notices", Api.body("account_id", holder.account(), "amount", "77", "ccy", "HKD"));

            JsonNode review = Rig.eventually(
                            () -> sandbox.viewer.list("/v1/reviews?kind=statement_credits"), all -> !all.isEmpty())
                    .get(0);
            assertThat(sandbox.balance(holder)).startsWith("1000000.00/");
            sandbox.vote(
                            sandbox.supervisor1,
                            Api.JSON.valueToTree(Api.body("review_id", Sandbox.id(review))),
                            "approve")
                    .expect(200);

            Rig.eventually(() -> sandbox.balance(holder), now -> now.startsWith("1000077.00/"));
        }
    }
}
