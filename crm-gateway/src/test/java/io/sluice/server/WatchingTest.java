package io.sluice.server;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.opentelemetry.proto.collector.trace.v1.ExportTraceServiceRequest;
import io.opentelemetry.proto.trace.v1.Span;
import io.sluice.banksim.Behaviour;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.OpenCase;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.servers.Endpoint;
import io.sluice.servers.Fleet;
import io.sluice.servers.Fleet.Member;
import io.sluice.testing.Rig;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What a collector of traces and Prometheus see of a node. */
class WatchingTest {
    private static final String TRACE = "0af7651916cd43dd8448eb211c80319c";
    private static final String CALLERS_SPAN = "b7ad6b7169203331";

    @TempDir
    Path folder;

    @Test
    void oneTraceRunsFromTheRequestToItsEventThoughAnotherNodeFinishesIt() throws Exception {
        try (var outside = new Endpoint();
                var fleet = new Fleet(folder).withBank("airstar")) {
            String[] settings = {
                "--sluice.tracing.endpoint=" + outside.url() + "/v1/traces",
                "--sluice.tracing.sample=0",
                "--sluice.webhooks.allowed-hosts=" + outside.url()
            };
            Member first = fleet.start(settings);
            Holder holder = holder(first, Behaviour.BUSY_TWICE);
            first.admin
                    .post(
                            "/v1/webhooks",
                            body("url", outside.url() + "/hook", "event_types", List.of("procedure.end_ok")))
                    .expect(201);
            JsonNode withdrawal = first.service
                    .post(
                            "/v1/withdrawals",
                            holder.amount("1.00"),
                            "Idempotency-Key",
                            "k",
                            "traceparent",
                            "00-" + TRACE + "-" + CALLERS_SPAN + "-01")
                    .expect(201);
            fleet.stop(first);
            Member second = fleet.start(settings);
            advanceUntilEnded(fleet, second, withdrawal);

            JsonNode event = Rig.eventually(
                            () -> outside.calls("/hook").stream()
                                    .map(Endpoint.Call::json)
                                    .filter(sent ->
                                            sent.get("subject").asString().equals(id(withdrawal)))
                                    .findFirst(),
                            Optional::isPresent)
                    .orElseThrow();
            fleet.stop(second);

            List<Span> spans = new ArrayList<>();
            for (Endpoint.Call export : outside.calls("/v1/traces")) {
                ExportTraceServiceRequest.parseFrom(export.body())
                        .getResourceSpansList()
                        .forEach(node -> node.getScopeSpansList().forEach(scope -> spans.addAll(scope.getSpansList())));
            }
            assertThat(spans).allMatch(span -> hex(span.getTraceId()).equals(TRACE));
            Map<String, List<Span>> byName = spans.stream().collect(Collectors.groupingBy(Span::getName));
            assertThat(byName)
                    .containsKeys("POST /v1/withdrawals", "commit", "job", "submit airstar", "publish webhook:1");
            assertThat(byName.get("submit airstar")).hasSize(3);
            Span request = byName.get("POST /v1/withdrawals").get(0);
            assertThat(hex(request.getParentSpanId())).isEqualTo(CALLERS_SPAN);
            assertThat(spans)
                    .filteredOn(span -> !span.equals(request))
                    .allMatch(span -> span.getParentSpanId().equals(request.getSpanId()));
            assertThat(event.get("traceparent").asString())
                    .startsWith("00-" + TRACE + "-"
                            + hex(byName.get("publish webhook:1").get(0).getSpanId()));
            assertThat(fleet.database.column("SELECT procedure_id FROM procedure_trace"))
                    .containsExactly(id(withdrawal));
        }
    }

    @Test
    void successIsCountedForProceduresApartFromCalls() throws Exception {
        try (var fleet = new Fleet(folder).withBank("airstar")) {
            Member node = fleet.start("--sluice.measure-every=100ms");
            Holder busy = holder(node, Behaviour.BUSY_TWICE);
            Holder refused = holder(node, Behaviour.REFUSES);
            advanceUntilEnded(fleet, node, node.start("/v1/withdrawals", busy.amount("1.00")));
            advanceUntilEnded(fleet, node, node.start("/v1/withdrawals", refused.amount("1.00")));
            advanceUntilEnded(fleet, node, node.start("/v1/deposits", refused.amount("1.00")));
            node.withdraw(busy, "5000.00");
            JsonNode held = node.withdraw(busy, "1.00", "review", true);
            node.awaitMetric("sluice_procedures_unfinished", 1);
            node.act(node.supervisor1, held, "cancel", "version", 1).refused(409, "version_conflict");
            node.act(node.service, held, "cancel").expect(200);
            node.server
                    .node()
                    .engine()
                    .submit(new OpenCase(
                            CaseId.of(CaseKind.INVARIANT_FAILED, "test"),
                            Case.Finding.of(CaseKind.INVARIANT_FAILED, "Wrong")))
                    .block();
            node.awaitMetric("sluice_cases_open{priority=\"P0\"}", 1);

            """
            sluice_procedures_ended_total{biz_type="cash_withdraw",outcome="ok"} 1
            sluice_procedures_ended_total{biz_type="cash_withdraw",outcome="failed"} 1
            sluice_procedures_ended_total{biz_type="cash_withdraw",outcome="declined"} 2
            sluice_procedure_duration_seconds_count{biz_type="cash_withdraw"} 4
            sluice_bank_calls_seconds_count{channel="airstar",kind="submit",result="try_again"} 2
            sluice_deductions_total{from="account",result="ok"} 2
            sluice_deductions_total{from="account",result="failed"} 1
            sluice_deductions_total{from="bank",result="failed"} 1
            sluice_interventions_total 1
            sluice_conflicts_total{kind="version"} 1
            sluice_procedures_unfinished 0
            sluice_differences_open 0
            sluice_channel_tripped{channel="airstar"} 0
            sluice_workers_limit{pool="bank:airstar"} 256
            sluice_workers_limit{pool="readers"} 8""".lines().map(line -> line.split(" ", -1)).forEach(series ->
                    assertThat(node.metric(series[0])).as(series[0]).isEqualTo(Double.parseDouble(series[1])));

            JsonNode endless = node.start(
                    "/v1/withdrawals", holder(node, Behaviour.KEEPS_PROCESSING).amount("1.00"));
            advanceUntil(fleet, () -> node.reread(endless).hasNonNull("attention"));
            node.awaitMetric("sluice_procedures_attention{attention=\"outcome_unknown\"}", 1);
            assertThat(node.metric("sluice_unknown_outcomes_total")).isEqualTo(1);

            fleet.database.execute(
                    "INSERT INTO feed_follower VALUES ('kafka', 1, 0, NULL, NULL), ('webhook:7', 1, 0, 'Down', now())");
            node.awaitMetric("sluice_feed_failing{follower=\"webhook:7\"}", 1);
            assertThat(node.metric("sluice_feed_lag{follower=\"webhook:7\"}")).isPositive();
            assertThat(node.metric("sluice_feed_lag{follower=\"kafka\"}")).isNaN();

            fleet.database.execute("""
                    INSERT INTO job (subject, revision, channel, call_at, follows_settings)
                    VALUES ('mandate:999', 1, 'unreachable', '2027-01-01', false)""");
            Rig.eventually(() -> node.metric("sluice_backlog_age_seconds"), age -> age > 50 * 86_400.0);
            node.awaitMetric("sluice_backlog", 1);
            assertThat(fleet.database.number("SELECT count(*) FROM procedure_trace"))
                    .isZero();
        }
    }

    private static Holder holder(Member node, Behaviour behaviour) {
        return node.holder("airstar", behaviour.ending(), "100.00");
    }

    private static void advanceUntilEnded(Fleet fleet, Member node, JsonNode procedure) {
        advanceUntil(fleet, () -> state(node.reread(procedure)).startsWith("end_"));
    }

    private static void advanceUntil(Fleet fleet, BooleanSupplier done) {
        Rig.eventually(
                () -> {
                    fleet.clock.advance(Duration.ofSeconds(1));
                    return done.getAsBoolean();
                },
                reached -> reached);
    }

    private static String hex(com.google.protobuf.ByteString id) {
        return HexFormat.of().formatHex(id.toByteArray());
    }
}
