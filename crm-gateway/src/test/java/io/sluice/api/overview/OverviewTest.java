package io.sluice.api.overview;

import static io.sluice.sandbox.Sandbox.id;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sluice.rules.kernel.Times;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.payments.transfer.MakeTransfer;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Procedure;
import io.sluice.sandbox.Sandbox;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OverviewTest {
    private final Sandbox sandbox = Sandbox.shared();

    @Test
    void recentActivityIsAddedUpAcrossBlocksAndGapsAndStopsAtTheWindow() {
        var clock = new TestClock();
        try (var rig = new Rig(TestDatabase.create(), clock)) {
            var activity = new RecentActivity(rig.node.database(), rig.node.clock());
            assertThat(activity.since(Instant.EPOCH).block()).isEqualTo(new RecentActivity.Since(List.of(), true));
            Rig.Client payee = rig.client("manual", "88001234", "1.00");
            clock.advance(Duration.ofHours(2));
            Instant from = clock.instant().truncatedTo(java.time.temporal.ChronoUnit.MINUTES);
            for (long firstId : List.of(9_997L, 9_997L, 500_000_000_000L)) {
                rig.node.startReferencesAt(firstId).block();
                Rig.Client client = rig.client("manual", "88001234", "100.25");
                rig.run(Rig.withdrawal(client, "999.00"));
            }

            Rig.Client payer = rig.client("manual", "88001234", "50.00");
            var hold = new TransferDetails(
                    Side.customer(payer.account()), Side.customer(payee.account()), true, null, null);
            Procedure held = rig.run(new MakeTransfer(Rig.caller(), Rig.hkd("40.00"), null, hold))
                    .value();
            rig.run(new Act(held.id(), Action.CAPTURE, held.version(), null, "12.50", Rig.SERVICE, "Part of it"));

            RecentActivity.Since since = activity.since(from).block();

            assertThat(since.complete()).isTrue();
            assertThat(ActivityView.of(from, since.tallies()))
                    .isEqualTo(new ActivityView(Times.format(from), 8, 5, 3, null, null));
            assertThat(ActivityView.volumes(since.tallies()))
                    .containsExactly(
                            new ActivityView.VolumeView("cash_deposit", "HKD", 4, "350.75"),
                            new ActivityView.VolumeView("transfer", "HKD", 1, "12.50"));
        }
    }

    @Test
    void theQueuesAndTheMoneyInTransitFollowAWithdrawalThatIsPaidByHand() {
        Sandbox.Holder holder = sandbox.holder("airstar", "1234", "1000.00");
        JsonNode withdrawal = sandbox.withdraw(holder, "100.00", "channel", "manual", "review", true, "fee", "0.50");
        sandbox.vote(sandbox.supervisor2, withdrawal, "claim").expect(200);
        assertThat(sandbox.supervisor2.get("/v1/queues").get("my_reviews").asInt())
                .isPositive()
                .isEqualTo(sandbox.viewer
                        .list("/v1/reviews?limit=1000&state=open&assignee=supervisor2")
                        .size());
        assertThat(sandbox.viewer.get("/v1/queues").get("my_reviews").asInt()).isZero();

        sandbox.vote(sandbox.supervisor2, withdrawal, "approve").expect(200);

        await().untilAsserted(() -> {
            assertThat(sandbox.viewer.get("/v1/queues").get("to_pay").asLong())
                    .isPositive()
                    .isEqualTo(sandbox.database()
                            .number("SELECT count(*) FROM procedure WHERE state = 'pending/deduct_done'"));
            assertThat(sandbox.viewer
                            .get("/v1/overview")
                            .get("in_transit")
                            .valueStream()
                            .filter(one -> one.get("ccy").asString().equals("HKD"))
                            .map(one -> Rig.hkd(one.get("amount").asString()).minorUnits()))
                    .containsExactly(
                            sandbox.database().number("SELECT sum(in_transit) FROM account WHERE ccy = 'HKD'"));
        });
        sandbox.viewer.send("GET", "/v1/overview?window=year", null).refused(400, "invalid_request");
    }

    @Test
    void oneBoxFindsARecordByWhateverIsInHand() {
        Sandbox.Holder holder = sandbox.holder("airstar", "1234", "1000.00");
        String task = "task & 任务 " + holder.account();
        JsonNode withdrawal = sandbox.withdraw(holder, "100.00", "review", true, "task_id", task);
        String review = withdrawal.get("review_id").asString();

        for (String text :
                List.of(id(withdrawal), task, withdrawal.get("bank_ref_id").asString())) {
            assertThat(found(text, "procedures")).as(text).contains(id(withdrawal));
        }
        assertThat(found(holder.userId(), "accounts")).containsExactly(holder.account());
        assertThat(found(holder.account(), "accounts")).contains(holder.account());
        assertThat(found(review, "reviews")).containsExactly(review);
        assertThat(found(review.substring(0, 8), "reviews")).containsExactly(review);
        assertThat(found("%", "procedures")).isEmpty();
        sandbox.viewer.send("GET", "/v1/search?q=%00", null).refused(400, "invalid_request");
    }

    @Test
    void anExportTakesTheSearchsFiltersKeepsFormulasInertAndIsNotForViewers() {
        Sandbox.Holder holder = sandbox.holder("airstar", "1234", "1000.00");
        sandbox.withdraw(holder, "100.00", "task_id", "=1+" + holder.account());
        String procedures = "/v1/procedures.csv?biz_type=cash_withdraw&account_id=" + holder.account();
        String entries = "/v1/accounts/" + holder.account() + "/entries.csv";

        assertThat(sandbox.operator1.send("GET", procedures, null).text())
                .hasLineCount(2)
                .contains(",'=1+");
        assertThat(sandbox.operator1.send("GET", entries, null).text())
                .hasLineCount(5)
                .contains("in_transit,bank:airstar,100.00,HKD,900.00,0.00,0.00,900.00");
        sandbox.operator1.send("GET", procedures + "&usr_id=1", null).refused(400, "invalid_request");
        sandbox.operator1.send("GET", procedures + "&status=lost", null).refused(400, "invalid_request");
        sandbox.viewer.send("GET", procedures, null).refused(403, "forbidden");
        sandbox.viewer.send("GET", entries, null).refused(403, "forbidden");
    }

    @Test
    void aSupervisorIsAlsoAnOperatorAndGetsNobodyElsesToken() {
        sandbox.supervisor1.send("GET", "/sandbox/staff", null).refused(403, "forbidden");
        assertThat(sandbox.supervisor1.get("/v1/me").get("roles").toString())
                .isEqualTo("[\"operator\",\"supervisor\"]");
    }

    private List<String> found(String text, String kind) {
        return sandbox.viewer
                .get("/v1/search?q=" + URLEncoder.encode(text, UTF_8))
                .get(kind)
                .valueStream()
                .map(Sandbox::id)
                .toList();
    }
}
